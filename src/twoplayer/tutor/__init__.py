"""Private: hints, review, puzzles and lessons. Each claim comes from the solver or the rules."""
