"""Private: refereeing programs that play, and grading them."""
