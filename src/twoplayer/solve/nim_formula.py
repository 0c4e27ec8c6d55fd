"""Who wins at Nim: Bouton's rule, its misère form, and rows counted modulo the limit plus one."""

from functools import reduce
from operator import xor

from twoplayer.games.nim import Nim


def mover_wins(rules: Nim, rows: tuple[int, ...]) -> bool:
    heaps = [row % (rules.limit + 1) for row in rows]
    unbalanced = reduce(xor, heaps) != 0
    if rules.misere and max(heaps) <= 1:
        return not unbalanced
    return unbalanced
