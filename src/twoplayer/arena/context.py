"""What a bot's `choose` is given if it takes a second argument."""

import random
import time


class Context:
    """`time_left` for this move, in seconds, and `rng`, a generator seeded for this game."""

    def __init__(self, seconds: float, rng: random.Random) -> None:
        self._deadline = time.monotonic() + seconds
        self.rng = rng

    @property
    def time_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0)
