"""Answering from a table, which is built on first need and again if it is found damaged."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import TYPE_CHECKING

from twoplayer.core.game import Position
from twoplayer.core.rules import Move
from twoplayer.core.sliding import SlidingRules
from twoplayer.solve.limits import SolveTerms
from twoplayer.solve.progress import Progress, all_cores, silently
from twoplayer.solve.repetition import corrected, live_draws
from twoplayer.solve.solver import ExactSolver, Solver
from twoplayer.solve.tables.paths import DamagedTableError, path_for
from twoplayer.solve.tables.plan import plan_for
from twoplayer.solve.values import MoveValue, Outcome, best_first, leading_to, summed_up

# The store needs NumPy, so it is imported only where a table is really used.
if TYPE_CHECKING:
    from twoplayer.solve.tables.file import Table


class TableSolver(ExactSolver):
    needs_preparing = True
    rules: SlidingRules

    def __init__(self, rules: SlidingRules) -> None:
        super().__init__(rules)
        self.plan = plan_for(rules)
        self._table: Table | None = None

    def ready(self) -> bool:
        if not os.path.lexists(path_for(self.plan)):
            # It may have been deleted. One that could never be saved is still good.
            self._table = self._table if self._table and self._table.in_memory else None
        elif self._table is None:
            from twoplayer.solve.tables.store import stored

            self._table = stored(self.plan)
        return self._table is not None

    def prepare(self, progress: Progress = silently) -> None:
        self.table(progress)

    def table(self, progress: Progress = silently) -> Table:
        if self._table is None:
            self.ready()
        return self._table or self._build(all_cores(), progress, fresh=False)

    def _build(self, threads: int, progress: Progress, fresh: bool) -> Table:
        from twoplayer.solve.tables.store import build

        table = self._table = build(self.plan, threads, progress, fresh)
        return table

    def values(self, position: Position, effort: float = 1) -> tuple[MoveValue, ...]:
        with suppress(DamagedTableError):
            return self._values(self.table(), position)
        self._table = None
        return self._values(self.table(), position)

    def _values(self, table: Table, position: Position) -> tuple[MoveValue, ...]:
        children = [self.rules.after(position._state, move) for move in position._legal]
        plain = list(map(leading_to, position._legal, map(table.outcome, children)))
        draws = live_draws(self.rules, position)
        if not draws:
            return best_first(plain)
        found = map(
            leading_to, position._legal, corrected(self.rules, table.outcome, draws, children)
        )
        return best_first(map(_leaning_on_the_table, found, plain))

    def onward(self, position: Position, winning: bool) -> Move | None:
        """The distance says what to look for, so most moves need no probe."""
        with suppress(DamagedTableError):
            probe = self.table().outcome
            value, plies = probe(position._state)
            for move in position._legal if plies and not position._twice else ():
                if leading_to(move, probe(self.rules.after(position._state, move)))[1:3] == (
                    value,
                    plies,
                ):
                    return move
        return super().onward(position, winning)

    def solve(self, position: Position, terms: SolveTerms, progress: Progress) -> Outcome:
        if terms.fresh or not self.ready():
            self._build(terms.threads, progress, terms.fresh)
        return super().solve(position, terms, progress)


def _leaning_on_the_table(found: MoveValue, plain: MoveValue) -> MoveValue:
    """Where repetition leaves a doubt, what the table says is still the best guess."""
    if found.value != "unknown":
        return found
    guess = 1000 - (plain.plies or 0)
    return found._replace(estimate=guess if plain.value == "win" else -guess)


class OversizeSolver(Solver):
    """Search, for a board too big for a table. Asked to solve it, it says how big."""

    rules: SlidingRules

    def solve(self, position: Position, terms: SolveTerms, progress: Progress) -> Outcome:
        outcome = Outcome(*summed_up(self.choices(position))[:2])
        if outcome.value == "unknown":
            from twoplayer.solve.tables.store import check_size

            check_size(plan_for(self.rules))
        return outcome
