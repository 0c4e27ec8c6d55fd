"""Private: what a position is worth, by table, formula or search."""
