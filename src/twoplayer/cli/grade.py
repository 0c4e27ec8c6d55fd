"""`twoplayer grade`."""

from typing import Annotated

import typer

from twoplayer.cli import console
from twoplayer.cli.arguments import AsJson, Megabytes, MoveSeconds, Player, Spec
from twoplayer.core.errors import Error
from twoplayer.games import load

_MOST_SHOWN = 5


def grade(
    spec: Spec,
    player: Player,
    positions: Annotated[int, typer.Option(min=1, max=100_000, help="How many.")] = 200,
    seed: Annotated[int, typer.Option(help="Another number gives other positions.")] = 1,
    move_time: MoveSeconds = 5,
    memory: Megabytes = 1000,
    as_json: AsJson = False,
) -> None:
    """Measure a player against perfect play."""
    from twoplayer.arena import grading
    from twoplayer.arena.entrants import entrants
    from twoplayer.arena.seats import Limits
    from twoplayer.cli.waiting import prepared_solver, progress_bar

    game = load(spec)
    graded, *others = entrants([player], game, console.warn)
    if others:
        raise Error("Grade one player at a time.")
    prepared_solver(game)
    with progress_bar("Grading") as progress:
        found = grading.grade(game, graded, positions, seed, Limits(move_time, memory), progress)
    if as_json:
        mistakes = [dict(zip(miss._fields[:4], miss, strict=False)) for miss in found.misses]
        figures = {"share": found.share, "interval": found.interval, "by_chance": found.by_chance}
        console.emit(
            {"game": game.spec, "positions": found.positions, **figures, "mistakes": mistakes}
        )
        return
    low, high = found.interval
    console.heading(
        f"{graded.name} kept the value in {found.share:.1%} of {found.positions:,} positions."
    )
    console.say(
        f"The 95% interval is {low:.1%} to {high:.1%}. Random play scores {found.by_chance:.1%}."
    )
    for miss in found.misses[:_MOST_SHOWN]:
        console.say(f"\n{miss.move or 'It'} {miss.what}. Better: {' '.join(miss.better[:8])}")
        console.say(f'  {console.own_command()} hint {game.spec} --position "{miss.position}"')
