"""Nim has no halfway signs: a position is won or lost, and only its formula can tell."""

from collections.abc import Sequence

from twoplayer.core.rules import Move
from twoplayer.games.nim import Nim, Rows
from twoplayer.solve.nim_formula import mover_wins


def score(rules: Nim, state: Rows, moves: Sequence[Move]) -> int:
    return 300 if mover_wins(rules, state.rows) else -300
