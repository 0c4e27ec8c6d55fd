"""Five levels that differ in how far ahead they see, and how carefully they judge the rest."""

import random
from typing import NamedTuple

from twoplayer.core.errors import Error
from twoplayer.core.game import Position
from twoplayer.core.rules import Move
from twoplayer.core.typed import listing, quoted, suggestion, tidy
from twoplayer.solve.search import DEEPEST, search
from twoplayer.solve.values import merit


class Level(NamedTuple):
    name: str
    depth: int
    carelessness: int


LEVELS = {
    level.name: level
    for level in (
        Level("beginner", 1, 600),
        Level("easy", 2, 150),
        Level("medium", 3, 50),
        Level("hard", 5, 10),
        Level("best", DEEPEST, 0),
    )
}


DEFAULT_LEVEL = "easy"


def level_named(name: str) -> Level:
    word = tidy(name)
    if word not in LEVELS:
        raise Error(
            f"There is no level {quoted(name)}.{suggestion(word, LEVELS)} "
            f"The levels are {listing(LEVELS)}."
        )
    return LEVELS[word]


class Computer:
    """A built-in player. With a seed, its move depends only on the game so far."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        self.level = level_named(level)
        self.seed = seed

    def choose(self, position: Position) -> Move:
        if len(position._legal) == 1:
            return position._legal[0]
        rng = random.Random(
            None if self.seed is None else f"{self.seed} {position._ply} {position.text}"
        )
        moves = search(position, deepest=self.level.depth, stop_at_win=True)
        blur = self.level.carelessness

        def appeal(index: int) -> tuple[int, float]:
            kind, amount = merit(moves[index])
            return kind, amount + rng.random() * (1 if kind else 1 + blur)

        return moves[max(range(len(moves)), key=appeal)].move
