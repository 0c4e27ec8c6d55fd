"""The sentences that every screen says about a position."""

from twoplayer.core.game import Game, Position
from twoplayer.core.rules import Result


def headline(game: Game, result: Result) -> str:
    """`Red wins` or `Draw`."""
    if result.winner is None:
        return "Draw"
    return f"{game._rules.subject(game.sides.index(result.winner))} wins"


def status_line(position: Position, result: Result | None = None) -> str:
    """Whose turn it is, or the result and its reason. `result` is one that the board can't show."""
    game = position.game
    if result := result or position.result:
        return f"{headline(game, result)}. {result.reason}"
    return f"{game._rules.side_titles[position._state.turn]} to move."


def last_move_line(position: Position) -> str:
    """`Red moves c1 to c2.`, or nothing at the start."""
    gesture = position._last_gesture()
    mover = position.game._rules.subject(1 - position._state.turn)
    return f"{mover} {gesture.words}." if gesture else ""
