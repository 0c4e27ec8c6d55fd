"""Kōnane is won by having a jump left, so count each side's jumps."""

from collections.abc import Sequence

from twoplayer.core.rules import Move
from twoplayer.games.konane import Konane, Stones


def score(rules: Konane, state: Stones, moves: Sequence[Move]) -> int:
    if rules.removable(state):
        return 0
    return 30 * (len(moves) - len(rules.moves(Stones(1 - state.turn, state.full))))
