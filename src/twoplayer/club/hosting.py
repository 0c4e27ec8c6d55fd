"""What a night's host may do."""

from dataclasses import replace

from twoplayer.club.entry import hashed, letters, nickname
from twoplayer.club.model import Gathering, Settings
from twoplayer.club.refereeing import changed
from twoplayer.core.errors import Error
from twoplayer.core.record import SCORES, Record
from twoplayer.games import position_from
from twoplayer.players.levels import level_named

_RETURN_LETTERS = 6


def configure(night: Gathering, settings: Settings) -> Gathering:
    starts = [position_from(spec, position) for spec, position in settings.games]
    if not starts:
        raise Error("Choose at least one game.")
    if any(start.result for start in starts):
        raise Error("That position is the end of a game, so there would be nothing to play.")
    games = tuple((s.game.spec, "" if s == s.game.start() else s.text) for s in starts)
    return replace(
        night, settings=replace(settings, games=games, level=level_named(settings.level).name)
    )


def end_game(
    night: Gathering, number: int, score: str, why: str = "the host decided it"
) -> Gathering:
    game = night.pairing(number)
    if game.over:
        return night
    return night.with_pairing(
        changed(game, Record(game.position, {"Result": score, "Termination": why}))
    )


def rename(night: Gathering, number: int, name: str) -> Gathering:
    return night.with_player(replace(night.player(number), name=nickname(night, name, number)))


def remove(night: Gathering, number: int) -> Gathering:
    night = night.with_player(replace(night.player(number), removed=True, claim=""))
    if game := night.latest_for(number):
        night = end_game(night, game.number, SCORES[1 - game.seats.index(number)], "a player left")
    return night


def offer_return(night: Gathering, number: int) -> tuple[Gathering, str]:
    """A code that moves a player's seat to another device, and lets a removed one back in."""
    code = letters(_RETURN_LETTERS)
    return night.with_player(replace(night.player(number), claim=hashed(code))), code
