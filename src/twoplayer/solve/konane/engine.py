"""Kōnane for the rest of the package: `search` to play and analyse, and `prove` to solve."""

import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from typing import Literal, NamedTuple

import psutil

from twoplayer.core.game import Position
from twoplayer.solve.konane.analysis import Analysis
from twoplayer.solve.konane.board import board_of
from twoplayer.solve.konane.budget import Budget, Stop
from twoplayer.solve.konane.lookahead import Lookahead
from twoplayer.solve.konane.native import Record
from twoplayer.solve.konane.proof_table import new_table
from twoplayer.solve.konane.prover import Prover, new_claims
from twoplayer.solve.values import MoveValue

PLAY_NODES = 20_000_000
"""About 0.7 s. A node is a position evaluated; past 64 squares, each counts as several."""
ANALYSIS_NODES = 90_000_000
"""About 3 s."""
_SMALLEST_TABLE, _LARGEST_SEARCH_TABLE, _LARGEST_PROOF_TABLE = 1 << 16, 1 << 25, 1 << 33
_DISTANCE_NODES = 30_000_000
_REPORT_SECONDS = 0.1


class Proof(NamedTuple):
    value: Literal["win", "loss", "unknown"]
    plies: int | None
    nodes: int


def search(
    position: Position,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    depth: int | None = None,
    every_move: bool = True,
    stop: Stop | None = None,
) -> tuple[MoveValue, ...]:
    """Every legal move, best first. A win or a loss is proven, and `plies` is exact or None.

    The search ends at the first limit that it meets; with none, it has `ANALYSIS_NODES`. `depth`
    makes it a plain look-ahead of so many plies. Unless `every_move`, only the first move's
    estimate is accurate. Without `seconds` or `stop`, the same call always gives the same answer.
    """
    if position.result:
        return ()
    if nodes is None and seconds is None and depth is None:
        nodes = ANALYSIS_NODES
    size = min(_LARGEST_SEARCH_TABLE, _table_bytes(position))
    if nodes is not None:
        size = min(size, nodes)
    if seconds is not None:
        size = int(min(size, seconds * PLAY_NODES))
    if depth is not None:
        size = min(size, 1 << 2 * min(max(depth, 0), 16) + 8)
    budget = Budget(board_of(position.game), nodes, seconds, stop)
    analysis = Analysis(position, every_move, depth is not None, max(size, _SMALLEST_TABLE))
    if depth is None:
        analysis.think(budget)
    else:
        analysis.look(depth, budget)
    return analysis.values()


def prove(
    position: Position,
    *,
    threads: int = 1,
    seconds: float | None = None,
    progress: Callable[[int], object] | None = None,
    stop: Stop | None = None,
) -> Proof:
    """Who wins, for the side to move, and how soon if that takes little longer to find."""
    if position.result:
        return Proof("loss", 0, 0)
    board, threads = board_of(position.game), max(1, threads)
    [root] = board.nodes([position._state])
    size = min(_table_bytes(position), _LARGEST_PROOF_TABLE, psutil.virtual_memory().available // 3)
    table, claims = new_table(board, size), new_claims(threads)
    provers = [
        Prover(board, table, Lookahead(board, min(size // 8, _LARGEST_SEARCH_TABLE)), claims)
        for _ in range(threads)
    ]
    halt = threading.Event()
    budgets = [Budget(board, seconds=seconds, stop=halt) for _ in provers]

    def nodes() -> int:
        return sum(prover.nodes for prover in provers)

    def race(question: Callable[[Prover, Budget], bool | int | None]) -> bool | int | None:
        """Put one question to every thread, and take the first answer."""
        halt.clear()
        with ThreadPoolExecutor(threads) as pool:
            try:
                asked = [
                    pool.submit(question, *pair) for pair in zip(provers, budgets, strict=True)
                ]
                while not (stop is not None and stop.is_set()):
                    if wait(asked, _REPORT_SECONDS, FIRST_COMPLETED).done:
                        break
                    if progress:
                        progress(nodes())
            finally:
                halt.set()
        return next((a for future in asked if (a := future.result()) is not None), None)

    wins = race(lambda prover, budget: prover.wins(root, budget))
    if wins is None:
        return Proof("unknown", None, nodes())
    plies = race(
        lambda prover, budget: _distance(
            prover, root, bool(wins), budget.part(most=_DISTANCE_NODES)
        )
    )
    return Proof("win" if wins else "loss", plies, nodes())


def warm_up(position: Position) -> None:
    """Compile, or load from the cache, all that `search` and `prove` need for this board."""
    board = board_of(position.game)
    [root] = board.nodes([position._state])
    lookahead = Lookahead(board, _SMALLEST_TABLE)
    lookahead.score(root, 0, -1, 0, Budget(board))
    Prover(board, new_table(board, _SMALLEST_TABLE), lookahead).ends_within(root, 0, Budget(board))


def _table_bytes(position: Position) -> int:
    """About as much as a proof can fill: it doubles with every stone or so."""
    stones: int = position._state.full.bit_count()
    return max(_SMALLEST_TABLE, 1 << min(40, max(0, stones - 9)))


def _distance(prover: Prover, root: Record, wins: bool, budget: Budget) -> int | None:
    plies = 1 if wins else 2
    while (ends := prover.ends_within(root, plies, budget)) is False:
        plies += 2
    return plies if ends else None
