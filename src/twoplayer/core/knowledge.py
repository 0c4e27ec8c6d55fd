"""Finding what a higher layer knows about one game: an optional module named for that game."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


@cache
def module_for(package: str, game_name: str) -> ModuleType | None:
    name = f"{package}.{game_name}"
    return import_module(name) if find_spec(name) else None
