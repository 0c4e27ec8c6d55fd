"""Where each position lives in a table.

Each turn has a matrix, with a row for every arrangement of the mover's tokens and a column for
each of the opponent's. It is cut into strips of 64 columns, one machine word wide:

              strip 0  strip 1        With a mirror, the columns hold only one of each pair of
    row 0     [ word ] [ word ]       reflected arrangements. The rows hold those in their first
    row 1     [ word ] [ word ]       half, and their reflections in the same order in the second.
    ...                               With a side swap, one matrix serves both turns.
"""

from math import comb
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from twoplayer.core.sliding import Layout
from twoplayer.core.squares import members
from twoplayer.solve.tables.plan import IDLE_SHIFT, Plan, Reflection, SidePlan

Words = NDArray[np.int64]
WORD = 64
TOKENS = (1 << IDLE_SHIFT) - 1
PADDING = -1
"""The key of a row or column that only rounds the matrix up to whole words."""

Keys = TypeVar("Keys", int, Words)


def reflected(keys: Keys, images: Reflection) -> Keys:
    result = keys & ~TOKENS
    for point in members(keys & TOKENS) if isinstance(keys, int) else range(len(images)):
        result |= (keys >> point & 1) << images[point]
    return result


def _all_keys(side: SidePlan) -> Words:
    layers = [np.zeros(1, np.int64)]
    for count in range(1, side.token_counts[-1] + 1):
        # In rising order, the sets that use only the first n points come first.
        tops = enumerate(side.points)
        layers.append(np.concatenate([layers[-1][: comb(n, count - 1)] | 1 << p for n, p in tops]))
    tokens = np.sort(np.concatenate(layers[side.token_counts[0] :]), kind="stable")
    return np.concatenate([tokens | idle << IDLE_SHIFT for idle in range(side.idle_limit + 1)])


def _padded(keys: Words) -> Words:
    return np.concatenate([keys, np.full(-len(keys) % WORD, PADDING)])


class Arrangements:
    """One side's arrangements, in the order of a matrix's rows."""

    def __init__(self, side: SidePlan, mirror: Reflection) -> None:
        self.sorted = keys = _all_keys(side)
        if mirror:
            chosen = keys[keys <= reflected(keys, mirror)]
            self.columns = _padded(chosen)
            self.rows = np.concatenate([self.columns, _padded(reflected(chosen, mirror))])
            order = np.argsort(self.rows, kind="stable")
            self.slots = order[np.searchsorted(self.rows[order], keys)]
        else:
            self.rows = self.columns = _padded(keys)
            self.slots = np.arange(len(keys))

    def slot(self, key: int) -> int:
        return int(self.slots[self.sorted.searchsorted(key)])


class Numbering:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.movers = [Arrangements(plan.sides[turn], plan.mirror) for turn in plan.turns]
        self.columns = [self.movers[-1 - turn].columns for turn in plan.turns]
        if plan.swap:
            keys = self.columns[0]
            self.columns = [np.where(keys == PADDING, PADDING, reflected(keys, plan.swap))]

    def locate(self, state: Layout) -> tuple[int, int, int]:
        """A position's matrix, row and column."""
        turn, (first, second), idle = state
        keys = [first | idle << IDLE_SHIFT, second]
        if self.plan.swap:
            keys[1] = reflected(second, self.plan.swap)
        matrix = turn % len(self.movers)
        mover, other = self.movers[matrix], self.movers[-1 - matrix]
        key, column = keys[turn], other.slot(keys[1 - turn])
        if column >= len(other.columns):
            key, column = reflected(key, self.plan.mirror), column - len(other.columns)
        return matrix, mover.slot(key), column
