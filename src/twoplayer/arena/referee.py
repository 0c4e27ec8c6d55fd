"""Drawing up games, and refereeing one."""

import random
from collections.abc import Sequence
from contextlib import closing
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from twoplayer.arena.entrants import Entrant
from twoplayer.arena.seats import Limits, seat_for
from twoplayer.core.errors import Error, ForfeitError
from twoplayer.core.game import Game, Position
from twoplayer.core.record import DRAWN, SCORES, Record
from twoplayer.core.typed import printable
from twoplayer.games import load
from twoplayer.players.levels import LEVELS
from twoplayer.solve.methods import solver_for

LONGEST_LOOPING_GAME = 1_000


class Fixture(NamedTuple):
    number: int
    game: str
    players: tuple[int, int]
    """Places in the list of entrants, in the order of the game's sides."""
    entrants: tuple[Entrant, Entrant]
    opening: tuple[str, ...]
    seed: int
    limits: Limits


class Played(NamedTuple):
    number: int
    players: tuple[int, int]
    winner: int | None
    """A place in the list of entrants."""
    reason: str
    forfeit: bool
    traceback: str
    moves: tuple[str, ...]
    record: str


def needs_solver(players: Sequence[Entrant]) -> bool:
    return any(
        p.kind == "built-in" and p.command[0] in LEVELS and LEVELS[p.command[0]].needs_solver
        for p in players
    )


def _opening(game: Game, plies: int, fair: bool, rng: random.Random) -> tuple[str, ...]:
    position = game.start()
    for _ in range(plies):
        moves = position.legal_moves()
        if fair:
            values = solver_for(game).values(position)
            moves = [found.move for found in values if found.value == values[0].value]
        following = position.play(moves[int(rng.random() * len(moves))])
        if following.result:
            break
        position = following
    return tuple(map(str, position.history))


def fixtures(
    game: Game, players: Sequence[Entrant], games: int, seed: int, plies: int | None, limits: Limits
) -> list[Fixture]:
    """Everyone plays everyone from the same openings, each once from either side."""
    solver, rng = solver_for(game), random.Random(f"openings {seed}")
    # An opening keeps the game's value, unless knowing that would need a table for it alone.
    fair = solver.exact and (needs_solver(players) or not solver.needs_preparing)
    plies = (2 if solver.exact else 4) if plies is None else plies
    openings = [_opening(game, plies, fair, rng) for _ in range(0, games, 2)]
    drawn: list[Fixture] = []
    for index in range(games):
        for pair in combinations(range(len(players)), 2):
            a, b = pair[::-1] if index % 2 else pair
            own_seed = int(rng.random() * 2**31)
            seated = players[a], players[b]
            drawn.append(
                Fixture(
                    len(drawn) + 1,
                    game.spec,
                    (a, b),
                    seated,
                    openings[index // 2],
                    own_seed,
                    limits,
                )
            )
    return drawn


def _play(fixture: Fixture) -> tuple[Position, ForfeitError | None]:
    position = load(fixture.game).start()._after(fixture.opening)
    longest = LONGEST_LOOPING_GAME if position.game._rules.can_repeat else float("inf")
    first, second = (
        seat_for(e, fixture.seed + n, fixture.limits) for n, e in enumerate(fixture.entrants)
    )
    with closing(first), closing(second):
        while not position.result and position._ply < longest:
            try:
                position = position.play(
                    (first, second)[int(position._state.turn)].choose(position)
                )
            except ForfeitError as forfeit:
                return position, forfeit
    return position, None


def referee(fixture: Fixture) -> Played:
    for each in fixture.entrants:
        # On a cluster, this is no fault of the bot's.
        if each.kind != "built-in" and not Path(each.command[0]).exists():
            raise Error(f"A worker can't find {each.command[0]}. Each needs it at the same path.")
    position, forfeit = _play(fixture)
    names = [each.name for each in fixture.entrants]
    tags = {"Round": str(fixture.number), "Player1": names[0], "Player2": names[1]}
    if forfeit:
        loser = position._state.turn
        tags |= {
            "Result": SCORES[1 - loser],
            "Termination": printable(f"{names[loser]} {forfeit.reason}"),
        }
    elif not position.result:
        tags |= {"Result": DRAWN, "Termination": f"it reached {LONGEST_LOOPING_GAME:,} plies"}
    record = Record(
        position, tags, {len(fixture.opening): ("end of the opening",)} if fixture.opening else {}
    )
    result = record.result
    assert result
    return Played(
        fixture.number,
        fixture.players,
        fixture.players[position.game.sides.index(result.winner)] if result.winner else None,
        f"Forfeit: {tags['Termination']}." if forfeit else result.reason,
        bool(forfeit),
        forfeit.detail if forfeit else "",
        tuple(map(str, position.history)),
        str(record),
    )
