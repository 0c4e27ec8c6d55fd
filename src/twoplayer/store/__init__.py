"""Private: what is kept in SQLite."""
