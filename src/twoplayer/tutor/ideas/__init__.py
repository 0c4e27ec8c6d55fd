"""Each game's own ways of saying why.

A game's module may define:

- `NUDGE`, a question that points a player the right way.
- `plan(line)`: how the winner of a line wins, without naming the first move.
- `blame(slip)`: what a mistake got wrong, where comparing it with a better move says more.
- `outlook(position)`: what is worth noticing where nothing is proven.

Each gives None where its idea does not apply. None of them may guess.
"""

from typing import NamedTuple

from twoplayer.core.game import Position
from twoplayer.core.knowledge import module_for
from twoplayer.core.rules import Move
from twoplayer.core.scene import Mark
from twoplayer.solve.solver import Solver
from twoplayer.tutor.lines import Line

USUAL_NUDGE = "What could the other side do next?"


class Idea(NamedTuple):
    name: str
    text: str
    position: Position
    """The board that the text and marks are about."""
    marks: tuple[Mark, ...] = ()


class Slip(NamedTuple):
    """A move that gave value away."""

    solver: Solver
    position: Position
    played: Move
    better: tuple[Move, ...]
    missed: Line | None
    """The win that was there."""
    refutation: Line | None
    """The opponent's win after the move."""

    @property
    def after(self) -> Position:
        return self.position.play(self.played)


def _ask(position: Position, question: str, subject: object) -> Idea | None:
    answer = getattr(module_for(__name__, position.game.name), question, None)
    return answer(subject) if answer else None


def nudge(position: Position) -> str:
    return str(getattr(module_for(__name__, position.game.name), "NUDGE", USUAL_NUDGE))


def plan(line: Line) -> Idea | None:
    return None if line.start.result else _ask(line.start, "plan", line)


def outlook(position: Position) -> Idea | None:
    return _ask(position, "outlook", position)


def blame(slip: Slip) -> Idea | None:
    if idea := _ask(slip.position, "blame", slip):
        return idea
    missed = (slip.missed, "There was a win here.")
    punished = (slip.refutation, f"Look at the board after {slip.played}.")
    # The sooner a line ends, the easier it is to see.
    lines = [(line, lead) for line, lead in (punished, missed) if line]
    for line, lead in sorted(lines, key=lambda pair: pair[0].plies or 0):
        if idea := plan(line):
            return idea._replace(text=f"{lead} {idea.text}")
    return None


def move_marks(position: Position, move: Move, alert: bool = False) -> tuple[Mark, ...]:
    """A move, drawn on the board."""
    gesture = position.game._rules.gesture(position._state, move)
    if len(gesture.taps) > 1:
        return (Mark("arrow", gesture.route, alert=alert),)
    return tuple(Mark("ring", (point,), alert=alert) for point in gesture.takes or gesture.taps)
