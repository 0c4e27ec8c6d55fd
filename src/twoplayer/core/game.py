"""Game and Position: the public face of a game's rules.

Attributes that start with an underscore are for the rest of this package, not for its users.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Any, ClassVar, TypeAlias

from twoplayer.core import occurrences
from twoplayer.core.errors import IllegalMoveError, PositionError
from twoplayer.core.rules import PASS, Move, Result, Rules
from twoplayer.core.scene import Gesture, Scene
from twoplayer.core.typed import tidy

LONGEST_MOVE = 40
LONGEST_POSITION = 2_000
REPETITION = Result(None, "The same position came up three times.")

# The last move, the state that it was played in, and the trail before that.
Trail: TypeAlias = "tuple[Move, Any, Trail] | None"


class Game:
    """One game with its options set. Make one with `twoplayer.load`."""

    __slots__ = ("_rules", "_spec")

    def __init__(self, rules: Rules[Any]) -> None:
        self._rules = rules
        changed = [f"{k}={v}" for k, v in rules.settings.items() if v != rules.defaults[k]]
        self._spec = f"{rules.name}:{','.join(changed)}" if changed else rules.name

    @property
    def name(self) -> str:
        return self._rules.name

    @property
    def title(self) -> str:
        return self._rules.title

    @property
    def spec(self) -> str:
        """The shortest spec that loads this game."""
        return self._spec

    @property
    def sides(self) -> tuple[str, str]:
        return self._rules.sides

    @property
    def options(self) -> Mapping[str, str]:
        """Every option's value, spelt as in a spec."""
        return MappingProxyType(self._rules.settings)

    def start(self) -> Position:
        return Position(self, self._rules.start())

    def position(self, text: str) -> Position:
        """The position that a one-line text describes; see `Position.text`."""
        rules = self._rules
        if not isinstance(text, str) or len(text) > LONGEST_POSITION:
            raise rules.unreadable_position()
        layout, *words = re.sub(r" ?([,/]) ?", r"\1", tidy(text)).split(" ")
        if not words:
            raise rules.unreadable_position()
        turn = rules.side_named(words[0])
        if turn is None:
            raise PositionError(rules.no_such_side(words[0]))
        return Position(self, rules.read_state(layout, turn, words[1:]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._spec == other._spec

    def __hash__(self) -> int:
        return hash(self._spec)

    def __str__(self) -> str:
        return self._spec

    def __repr__(self) -> str:
        return f"twoplayer.load({self._spec!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_game, (type(self._rules), self._rules.settings)


class Position:
    """A moment in a game. It never changes: `play` gives a new one."""

    __slots__ = ("_counts", "_game", "_legal", "_ply", "_result", "_state", "_trail", "_twice")

    # Drawing lives in a higher layer, so the package sets this when it is imported.
    _draw: ClassVar[Callable[[Position, str], str]]

    def __init__(
        self, game: Game, state: Any, before: Position | None = None, move: Move = PASS
    ) -> None:
        self._game = game
        self._state = state
        self._legal, self._result = game._rules.status(state)
        self._trail: Trail = (move, before._state, before._trail) if before else None
        self._ply: int = before._ply + 1 if before else 0
        self._counts: occurrences.Counts = before._counts if before else {}
        self._twice: tuple[Any, ...] = before._twice if before else ()
        if game._rules.can_repeat:
            self._counts, seen = occurrences.add(self._counts, state)
            if seen == 2:
                self._twice = (state, self._twice)
            elif seen == 3:
                self._legal, self._result = (), REPETITION

    @property
    def game(self) -> Game:
        return self._game

    @property
    def turn(self) -> str | None:
        """The side to move; None once the game is over."""
        return None if self._result else self._game._rules.sides[int(self._state.turn)]

    @property
    def result(self) -> Result | None:
        return self._result

    @property
    def text(self) -> str:
        """One line that `Game.position` reads back. It leaves history out."""
        return self._game._rules.write_state(self._state)

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves played since the start, or since a set position."""
        moves, trail = [], self._trail
        while trail:
            move, _, trail = trail
            moves.append(move)
        return tuple(reversed(moves))

    def legal_moves(self) -> list[Move]:
        return list(self._legal)

    def play(self, move: Move | str) -> Position:
        """The position after a move, which is checked against the rules."""
        checked = Move(move) if move in self._legal else self._read(move)
        state = self._game._rules.after(self._state, checked)
        return Position(self._game, state, self, checked)

    def _read(self, text: object) -> Move:
        rules = self._game._rules
        if self._result:
            raise IllegalMoveError(f"The game is over. {self._result.reason}")
        typed = str(text)
        words = tidy(typed) if len(typed) <= LONGEST_MOVE else ""
        move = PASS if words == PASS else rules.read_move(words)
        if move is None:
            raise rules.unreadable_move(typed.strip())
        if move in self._legal:
            return move
        if move == PASS:
            raise IllegalMoveError("You can't pass while you have a move.")
        raise IllegalMoveError(rules.refusal(self._state, move))

    def _after(self, moves: Iterable[str]) -> Position:
        position = self
        for move in moves:
            position = position.play(move)
        return position

    def _origin(self) -> Position:
        """Where `history` starts."""
        state, trail = self._state, self._trail
        while trail:
            _, state, trail = trail
        return Position(self._game, state)

    def _seen_twice(self) -> frozenset[Any]:
        """The states that would draw the game if they came up again."""
        states, chain = [], self._twice
        while chain:
            state, chain = chain
            states.append(state)
        return frozenset(states)

    def _scene(self) -> Scene:
        return self._game._rules.scene(self._state)

    def _last_gesture(self) -> Gesture | None:
        if self._trail is None:
            return None
        move, before, _ = self._trail
        return self._game._rules.gesture(before, move)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Position)
            and self._state == other._state
            and self._game == other._game
        )

    def __hash__(self) -> int:
        return hash(self._state)

    def __str__(self) -> str:
        return Position._draw(self, "text")

    def _repr_svg_(self) -> str:
        return Position._draw(self, "svg")

    def __repr__(self) -> str:
        return f"{self._game!r}.position({self.text!r})"

    def __copy__(self) -> Position:
        return self

    def __deepcopy__(self, memo: object) -> Position:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # As moves, because the nested trail of a long game is too deep for pickle.
        return _unpickle_position, (self._game, self._origin().text, " ".join(self.history))


def _unpickle_game(rules: type[Rules[Any]], settings: Mapping[str, str]) -> Game:
    return Game(rules(settings))


def _unpickle_position(game: Game, origin: str, moves: str) -> Position:
    return game.position(origin)._after(moves.split())
