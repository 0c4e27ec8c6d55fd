"""Private: the print pack."""
