"""How a player is named on the command line."""

import ast
import hashlib
import os
import re
import shlex
import shutil
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from twoplayer.core.errors import Error
from twoplayer.core.game import Game
from twoplayer.core.typed import listing, printable, quoted, suggestion, tidy
from twoplayer.players.levels import LEVELS

BUILT_IN = (*LEVELS, "random")
_FILE_AND_CLASS = re.compile(r"(.+?\.py)(?::(\w+(?:\(.*\))?))?", re.IGNORECASE)


class Entrant(NamedTuple):
    name: str
    kind: str
    """`built-in`, `python`, `ugi` or `agent`."""
    command: tuple[str, ...]
    """A level; a file, and perhaps a class to make; or a program and its arguments."""

    def fingerprint(self) -> str:
        """Changes when the player's own files do."""
        digest = hashlib.sha256(repr(self).encode())
        for part in self.command:
            with suppress(OSError):
                digest.update(Path(part).read_bytes() if Path(part).is_file() else b"")
        return digest.hexdigest()[:16]


def _program(kind: str, line: str) -> Entrant:
    try:
        words = [word.strip('"') for word in shlex.split(line, posix=os.name != "nt")]
    except ValueError as error:
        raise Error(f"Can't read the command {quoted(line)}: {str(error).lower()}.") from None
    program = words and (shutil.which(words[0]) or shutil.which(Path(words[0]).absolute()))
    if not program:
        raise Error(f"There is no program to run in {quoted(line)}.")
    name = " ".join(Path(word).name for word in words)
    return Entrant(printable(name), kind, (str(Path(program).absolute()), *words[1:]))


def entrant(text: str) -> Entrant:
    kind, _, rest = text.partition(":")
    if tidy(text) in BUILT_IN:
        return Entrant(tidy(text), "built-in", (tidy(text),))
    if tidy(kind) in ("ugi", "agent"):
        return _program(tidy(kind), rest)
    if match := _FILE_AND_CLASS.fullmatch(text):
        path, made = Path(match[1]), match[2] or ""
        if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for a very long name.
            raise Error(f"There is no file {printable(str(path))}.")
        name = printable(f"{path.stem}:{made}" if made else path.stem)
        return Entrant(name, "python", (str(path.resolve()), made))
    raise Error(
        f"{quoted(text)} isn't a player.{suggestion(tidy(text), BUILT_IN)} "
        f"Give {listing(BUILT_IN)}, a .py file, ugi:COMMAND or agent:COMMAND."
    )


def _looks_like_a_bot(path: Path) -> bool:
    """A broken file counts, so that its author learns why it lost; a file of helpers does not."""
    try:
        tree = ast.parse(path.read_bytes())
    except (SyntaxError, ValueError, OSError):
        return True
    names = {
        getattr(node, field, None) for node in ast.walk(tree) for field in ("name", "asname", "id")
    }
    return bool(names & {"choose", "getMove"})


def entrants(texts: Iterable[str], game: Game) -> list[Entrant]:
    """Players, with each folder's bots in its place, and no two of the same name."""
    found = []
    for text in texts:
        if tidy(text) not in BUILT_IN and os.path.isdir(text):  # noqa: PTH112
            files = sorted(
                p for p in Path(text).glob("[!_.]*.py") if p.is_file() and _looks_like_a_bot(p)
            )
            if not files:
                raise Error(f"There is no bot in {printable(text)}: no .py file defines choose.")
            found += [entrant(str(path)) for path in files]
        else:
            found.append(entrant(text))
    if any(e.kind == "agent" for e in found) and game.name != "konane":
        raise Error("An agent: program plays only Kōnane.")
    seen: Counter[str] = Counter()
    for index, each in enumerate(found):
        seen[each.name] += 1
        found[index] = (
            each._replace(name=f"{each.name} ({seen[each.name]})") if seen[each.name] > 1 else each
        )
    return found
