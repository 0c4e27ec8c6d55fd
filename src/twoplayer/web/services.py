"""What the routes share, and who is asking."""

import hashlib
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from twoplayer.store.database import Database
from twoplayer.store.saves import LOCAL, Saves
from twoplayer.web.guards import is_loopback
from twoplayer.web.thinkers import Thinkers

VISITOR_COOKIE = "twoplayer-visitor"


@dataclass
class Services:
    host: str
    database: Database
    thinkers: Thinkers = field(default_factory=Thinkers)

    def __post_init__(self) -> None:
        self.saves = Saves(self.database)

    def close(self) -> None:
        self.thinkers.close()
        self.database.close()


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _owner(connection: HTTPConnection) -> str:
    """This computer's user, or a visitor. A cookie, unlike storage, outlives a change of port."""
    if connection.client and is_loopback(connection.client.host):
        return LOCAL
    address = connection.client.host if connection.client else ""
    return hashlib.sha256(connection.cookies.get(VISITOR_COOKIE, address).encode()).hexdigest()


Shared = Annotated[Services, Depends(_services)]
Owner = Annotated[str, Depends(_owner)]
