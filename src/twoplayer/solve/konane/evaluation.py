"""A guess at a position's worth to the side to move: a weighted sum of counts of stones.

A score is 100 times the log-odds of winning, in whole numbers so that every machine agrees.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from twoplayer.solve.compiled import helper
from twoplayer.solve.konane.moves import colour, hops, neighbours
from twoplayer.solve.konane.native import Array, Bits, Record, count, dot, read, without

WON = 30_000
"""A proven win. No guess comes near it."""
SUREST_GUESS = 20_000
WEIGHT_BITS = 4
FULLNESS = (30, 50, 70, 100)
"""Each feature has a weight at each of these percentages of the board, and a blend between."""
FEATURES = (
    *(
        f"{side} {name}"
        for name in (
            "movers",
            "victims",
            "landings",
            "safe movers",
            "reserve movers",
            "reserve victims",
            "edge movers",
            "double jumps",
            "quiet landings",
            "stones",
            "touching stones",
            "touching edge stones",
            "touching corner stones",
            "scarcity",
        )
        for side in ("own", "enemy")
    ),
    "turn",
)
Weights = tuple[tuple[int, ...], ...]
_SCARCITY = np.array([48 // (movers + 1) for movers in range(401)])


@helper
def _by_colour(squares: Bits, own: Bits) -> tuple[int, int]:
    return count(squares & own), count(without(squares, own))


@helper
def features(shape: Record, full: Bits, turn: int) -> tuple[int, ...]:
    """The counts that `FEATURES` names. Each mask is worked out for both colours at once."""
    own, up, edges = colour(shape, turn), shape.files, read(shape.edges)
    can_east, can_west, can_north, can_south = hops(shape, full)
    east, west, north, south = can_east & full, can_west & full, can_north & full, can_south & full
    movers = east | west | north | south
    victims = east << 1 | west >> 1 | north << up | south >> up
    to_east, to_west, to_north, to_south = east << 2, west >> 2, north << 2 * up, south >> 2 * up
    landings = to_east | to_west | to_north | to_south
    doubles = to_east & can_east | to_west & can_west | to_north & can_north | to_south & can_south
    # A jump is in reserve when its stone can't be taken and its victim can't move away.
    safe, stuck = without(movers, victims), without(victims, movers)
    reserve = safe & (
        east & stuck >> 1 | west & stuck << 1 | north & stuck >> up | south & stuck << up
    )
    doomed = stuck & (
        (east & safe) << 1 | (west & safe) >> 1 | (north & safe) << up | (south & safe) >> up
    )
    # A landing is quiet when the stone will have no neighbour to either side of its path.
    beside = read(shape.beside)
    flanked_across, flanked_up = (full & beside) << 1 | full >> 1 & beside, full << up | full >> up
    quiet = without(to_east | to_west, flanked_up) | without(to_north | to_south, flanked_across)
    touching = full & neighbours(shape, full)
    own_movers, enemy_movers = _by_colour(movers, own)
    return (
        (own_movers, enemy_movers)  # noqa: RUF005 (Numba can't unpack into a tuple)
        + _by_colour(victims, own)
        + _by_colour(landings, own)
        + _by_colour(safe, own)
        + _by_colour(reserve, own)
        + _by_colour(doomed, own)
        + _by_colour(movers & edges, own)
        + _by_colour(doubles, own)
        + _by_colour(quiet, own)
        + _by_colour(full, own)
        + _by_colour(touching, own)
        + _by_colour(touching & edges, own)
        + _by_colour(touching & read(shape.corners), own)
        + (_SCARCITY[own_movers], _SCARCITY[enemy_movers], 1)
    )


@helper
def evaluate(shape: Record, weights: Array, full: Bits, turn: int) -> int:
    """Exactly -WON if the side to move has no move, and otherwise a guess."""
    counts = features(shape, full, turn)
    guess: int = dot(weights[count(full)].of, counts) >> WEIGHT_BITS
    if counts[0] == 0:
        return -WON if count(read(shape.board) ^ full) > 1 else 0
    return max(-SUREST_GUESS, min(SUREST_GUESS, guess))


def blend(stones: int, squares: int) -> Sequence[int]:
    """How much, out of 1,000, each of a feature's weights counts with so many stones left."""
    fullness = max(1000 * FULLNESS[0], 100_000 * stones // squares)
    shares = [0] * len(FULLNESS)
    upper = next(i for i in range(1, len(FULLNESS)) if fullness <= 1000 * FULLNESS[i])
    shares[upper] = (fullness - 1000 * FULLNESS[upper - 1]) // (
        FULLNESS[upper] - FULLNESS[upper - 1]
    )
    shares[upper - 1] = 1000 - shares[upper]
    return shares


@lru_cache(maxsize=32)
def weights_by_stones(weights: Weights, squares: int) -> Array:
    shares = np.array([blend(stones, squares) for stones in range(squares + 1)], np.int64)
    table = np.zeros(squares + 1, [("of", "i8", (len(FEATURES),))])
    table["of"] = (shares @ np.array(weights, np.int64).T + 500) // 1000
    return table
