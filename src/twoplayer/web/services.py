"""What the routes share, and who is asking."""

import re
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from twoplayer.club.entry import hashed
from twoplayer.club.storage import Gatherings
from twoplayer.store.database import Database
from twoplayer.store.saves import LOCAL, Saves
from twoplayer.web.bots import Bots
from twoplayer.web.guards import is_loopback
from twoplayer.web.live.hub import Hub
from twoplayer.web.thinkers import Thinkers

VISITOR_COOKIE = "twoplayer-visitor"


@dataclass
class Services:
    host: str
    port: int
    database: Database
    bots: Bots
    thinkers: Thinkers = field(default_factory=Thinkers)

    def __post_init__(self) -> None:
        self.saves = Saves(self.database)
        self.hub = Hub(Gatherings(self.database), self.thinkers.computer_move)

    def close(self) -> None:
        self.thinkers.close()
        self.database.close()


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def device_secret(connection: HTTPConnection) -> str:
    """What this browser was given on its first visit. A cookie outlives a change of port."""
    secret = connection.cookies.get(VISITOR_COOKIE, "")
    return secret if re.fullmatch("[0-9a-f]{32}", secret) else ""


async def _device(connection: HTTPConnection) -> str:
    secret = device_secret(connection)
    return secret and hashed(secret)


async def _owner(connection: HTTPConnection) -> str:
    """Whose saved games and progress: this computer's own user's, or a visitor's."""
    address = await _address(connection)
    return LOCAL if is_loopback(address) else await _device(connection) or hashed(address)


Shared = Annotated[Services, Depends(_services)]
Address = Annotated[str, Depends(_address)]
Device = Annotated[str, Depends(_device)]
Owner = Annotated[str, Depends(_owner)]
