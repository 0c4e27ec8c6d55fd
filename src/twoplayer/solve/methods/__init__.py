"""Which solver serves which game. A game's own module here names its class SOLVER."""

from functools import lru_cache
from typing import Any

from twoplayer.core.game import Game
from twoplayer.core.knowledge import module_for
from twoplayer.core.rules import Rules
from twoplayer.core.sliding import SlidingRules
from twoplayer.solve.solver import Solver


def solver_for(game: Game) -> Solver:
    return _solver(game._rules)


@lru_cache(maxsize=32)
def _solver(rules: Rules[Any]) -> Solver:
    if module := module_for(__name__, rules.name):
        solver: Solver = module.SOLVER(rules)
        return solver
    if isinstance(rules, SlidingRules):
        from twoplayer.solve.tables.plan import plan_for
        from twoplayer.solve.tables.solver import OversizeSolver, TableSolver

        return TableSolver(rules) if plan_for(rules).feasible else OversizeSolver(rules)
    return Solver(rules)
