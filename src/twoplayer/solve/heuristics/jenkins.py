"""Chips that share a line with no enemy on it are on their way to winning."""

from collections.abc import Sequence

from twoplayer.core.rules import Move
from twoplayer.core.sliding import Layout
from twoplayer.games.jenkins import Jenkins

_WORTH = (0, 2, 12, 45, 45)


def _prospects(rules: Jenkins, state: Layout, side: int) -> int:
    own, other = state.tokens[side], state.tokens[1 - side]
    lines = rules.winning_lines[side]
    return sum([_WORTH[(line & own).bit_count()] for line in lines if not line & other])


def score(rules: Jenkins, state: Layout, moves: Sequence[Move]) -> int:
    return 2 * (_prospects(rules, state, state.turn) - _prospects(rules, state, 1 - state.turn))
