"""The options that a game takes, and how their values are read."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from twoplayer.core.errors import SpecError
from twoplayer.core.typed import listing, quoted, suggestion, whole_number

_SYNONYMS = {"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"}


class Option(NamedTuple):
    name: str
    label: str
    default: str
    allowed: str
    """The values that it takes, in words."""
    read: Callable[[str], str | None]
    """Gives the standard spelling of a value, or None for one that is not allowed."""
    choices: Mapping[str, str] = {}
    """Each value with its label, where there are few enough to list."""
    popular: tuple[str, ...] = ()
    """Values to suggest, where there are too many to list."""

    def standard(self, value: str) -> str:
        spelling = self.read(value)
        if spelling is None:
            raise SpecError(
                f"The option '{self.name}' can't be {quoted(value)}: it takes {self.allowed}."
                + suggestion(value, filter(str.isalpha, self.choices))
            )
        return spelling


class Variant(NamedTuple):
    """A way to play that is offered by name whenever the game is started."""

    title: str
    options: Mapping[str, str]
    recommended: bool = False


def choice(name: str, label: str, choices: Mapping[str, str], default: str = "") -> Option:
    """One of a few values. Unless told otherwise, the first is the default."""

    def read(value: str) -> str | None:
        return next((v for v in (value, _SYNONYMS.get(value)) if v in choices), None)

    return Option(
        name, label, default or next(iter(choices)), listing(choices, "or"), read, choices
    )


def number(name: str, label: str, default: int, least: int, most: int) -> Option:
    def read(value: str) -> str | None:
        amount = whole_number(value)
        return str(amount) if amount is not None and least <= amount <= most else None

    few = {str(n): str(n) for n in range(least, most + 1)} if most - least < 20 else {}
    return Option(name, label, str(default), f"{least} to {most}", read, few)
