"""Games played in the browser, kept on the server so that no port or browser setting hides them."""

import sqlite3
import time
from typing import NamedTuple

from twoplayer._records import parse_records
from twoplayer.core.record import Record
from twoplayer.store.database import Database, StoreError

LOCAL = "local"
"""The owner of whatever is played on this computer itself."""
MOST_IN_ALL = 20_000
VISITOR_DAYS = 90


class Save(NamedTuple):
    id: str
    record: Record
    opponent: str
    side: str
    revision: int = 0
    """How many times it has been stored."""


def _save(row: sqlite3.Row) -> Save:
    return Save(
        row["id"], parse_records(row["record"])[0], row["opponent"], row["side"], row["revision"]
    )


class Saves:
    def __init__(self, database: Database) -> None:
        self.database = database
        with database.transaction() as sql:
            oldest = time.time() - VISITOR_DAYS * 86_400
            sql.execute("DELETE FROM saves WHERE owner != ? AND updated < ?", (LOCAL, oldest))

    def put(self, owner: str, save: Save) -> bool:
        """False, with nothing stored, if another tab has saved this game since it was read."""
        finished = save.record.result is not None
        values = owner, save.id, str(save.record), save.opponent, save.side, finished, time.time()
        with self.database.transaction() as sql:
            stored = sql.execute(
                "SELECT revision FROM saves WHERE owner = ? AND id = ?", values[:2]
            )
            if any(row["revision"] != save.revision for row in stored.fetchall()):
                return False
            query = "INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            sql.execute(query, (*values, save.revision + 1))
            if owner != LOCAL:
                visitors = sql.execute("SELECT count(*) FROM saves WHERE owner != ?", (LOCAL,))
                if visitors.fetchone()[0] > MOST_IN_ALL:
                    raise StoreError("This server has no room for more saved games.")
        return True

    def get(self, owner: str, save_id: str) -> Save | None:
        rows = self.database.rows("SELECT * FROM saves WHERE owner = ? AND id = ?", owner, save_id)
        return _save(rows[0]) if rows else None

    def recent(self, owner: str, count: int, skip: int = 0) -> list[Save]:
        query = "SELECT * FROM saves WHERE owner = ? ORDER BY updated DESC LIMIT ? OFFSET ?"
        return [_save(row) for row in self.database.rows(query, owner, count, skip)]

    def delete(self, owner: str, save_id: str) -> None:
        with self.database.transaction() as sql:
            sql.execute("DELETE FROM saves WHERE owner = ? AND id = ?", (owner, save_id))
