"""What one request or visitor may ask of the server. docs/browser.md states these."""

LARGEST_BODY = 1_000_000
MOST_MOVES = 2_000
THINKING_SECONDS = 30
MOST_THINKING = 64
"""Requests for the computer's thoughts that may be waiting at once."""


class BusyError(Exception):
    """A limit that waiting will cure."""
