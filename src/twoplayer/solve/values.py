"""The answer to "what is this position worth?", however it was found."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from twoplayer.core.rules import Move

Value = Literal["win", "loss", "draw", "unknown"]
OPPOSITE: dict[Value, Value] = {"win": "loss", "loss": "win", "draw": "draw", "unknown": "unknown"}
_FAR = 10**9


class MoveValue(NamedTuple):
    """A move as its player sees it. `plies` counts the move itself."""

    move: Move
    value: Value
    plies: int | None = None
    estimate: int | None = None
    """For an unknown value, a search's guess: above 0 is good, and 100 is a clear edge."""


def merit(move: MoveValue) -> tuple[int, int]:
    """Larger is better: the winner hurries and the loser delays."""
    plies = _FAR if move.plies is None else move.plies
    if move.value == "win":
        return 1, -plies
    if move.value == "loss":
        return -1, plies
    return 0, move.estimate or 0


def best_first(moves: Iterable[MoveValue]) -> tuple[MoveValue, ...]:
    return tuple(sorted(moves, key=merit, reverse=True))
