"""Seven classic two-player games to play, learn and study.

The names in `__all__` are the public interface. Every module beneath is private, and may change.
"""

from twoplayer import draw as _draw
from twoplayer._records import parse_records, read_records, save_records
from twoplayer.core.errors import (
    Error,
    IllegalMoveError,
    MoveError,
    PositionError,
    RecordError,
    SpecError,
    UnreadableMoveError,
)
from twoplayer.core.game import Game, Position
from twoplayer.core.record import Record
from twoplayer.core.rules import Move, Result
from twoplayer.games import load

__version__ = "1.0.0"
__all__ = [
    "Error",
    "Game",
    "IllegalMoveError",
    "Move",
    "MoveError",
    "Position",
    "PositionError",
    "Record",
    "RecordError",
    "Result",
    "SpecError",
    "UnreadableMoveError",
    "load",
    "parse_records",
    "read_records",
    "save_records",
]

Position._draw = _draw.show
