"""Where a game's table is kept. Asking costs no import of NumPy."""

from pathlib import Path

from twoplayer._home import cache_folder
from twoplayer.core.errors import Error
from twoplayer.solve.tables.plan import Plan

FORMAT = 1
"""Raise this when the numbering or the file changes. Tables under the old number are not read."""
SUFFIX = ".table"


class DamagedTableError(Error):
    """A table's file is not as it was written."""


def folder() -> Path:
    return cache_folder() / "tables"


def path_for(plan: Plan) -> Path:
    return folder() / f"{plan.rules.name}-{plan.fingerprint}-v{FORMAT}{SUFFIX}"
