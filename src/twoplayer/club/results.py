"""A night's standings and records."""

import csv
import io
import unicodedata
from collections import Counter
from typing import NamedTuple

from twoplayer.club.model import Gathering
from twoplayer.core.record import SCORES, Record


class Standing(NamedTuple):
    place: int
    player: int
    name: str
    points: float
    won: int
    drawn: int
    lost: int


def standings(night: Gathering) -> list[Standing]:
    tally: Counter[tuple[int, str]] = Counter()
    for game in (game for game in night.pairings if game.over):
        outcomes = (("won", "lost"), ("lost", "won"), ("drawn", "drawn"))
        tally.update(
            zip(game.seats, outcomes[SCORES.index(game.record.tags["Result"])], strict=True)
        )
    players = [player for player in night.players if not player.removed]
    points = {p.number: tally[p.number, "won"] + tally[p.number, "drawn"] / 2 for p in players}
    ranked = sorted(points.values(), reverse=True)
    return sorted(
        Standing(
            ranked.index(points[p.number]) + 1,
            p.number,
            p.name,
            points[p.number],
            *(tally[p.number, outcome] for outcome in ("won", "drawn", "lost")),
        )
        for p in players
    )


def _as_text(name: str) -> str:
    """A spreadsheet runs what starts like a formula, and some split cells at semicolons too."""
    parts = name.split(";")
    risky = [
        unicodedata.normalize("NFKC", part).lstrip(' "')[:1] in ("=", "+", "-", "@")
        for part in parts
    ]
    return ";".join("'" * risk + part for risk, part in zip(risky, parts, strict=True))


def standings_csv(night: Gathering) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Place", "Nickname", "Points", "Won", "Drawn", "Lost"])
    for place, _, name, points, *counts in standings(night):
        writer.writerow([place, _as_text(name), f"{points:g}", *counts])
    # Without the mark, Excel would not read it as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def records(night: Gathering) -> list[Record]:
    return [
        Record(
            game.position,
            {
                "Event": f"Games night {night.code}",
                "Round": str(game.round),
                "Player1": night.name_of(game.seats[0]),
                "Player2": night.name_of(game.seats[1]),
                **game.record.tags,
            },
        )
        for game in night.pairings
    ]
