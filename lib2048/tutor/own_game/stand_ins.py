"""What an exported game has in place of the library. It is copied into `my2048.py`."""

import linecache
import sys
import traceback
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from lib2048.game.paths import points_between
from lib2048.rules import Board, move


def say(sentence: str, **values: object) -> str:
    """Fill the gaps in a sentence."""
    return sentence.format(**values)


def display(*_: object, **__: object) -> None:
    """Do nothing, since only a notebook draws."""


def move_score(board: Board, direction: str) -> int:
    """Return the points that a move earns, by whatever rules it is made."""
    return points_between(board, move(board, direction), direction)


def blank(name: str) -> object:
    """Return what stands in for a name of lib2048's that only draws or reports."""
    if not name.startswith(("show", "check", "step_through")):
        raise AttributeError(f"{name} needs lib2048, which is not installed")
    return display


def stand_in_for_lib2048(book: dict[str, Any]) -> None:
    """Let my code import the book's rules, on a machine that has no lib2048."""
    if "lib2048" not in sys.modules and not find_spec("lib2048"):
        module = sys.modules["lib2048"] = ModuleType("lib2048")
        module.__dict__.update(book, __path__=[], __getattr__=blank)
        for part in ("rules", "exercises", "figures"):
            module.__dict__[part] = sys.modules[f"lib2048.{part}"] = module


def apart(book: dict[str, Any], function: str, source: str) -> Any:
    """Return a function of mine, whose names mean something else in this file."""
    file = f"<{function}>"
    names = book | {"__name__": "__main__", "display": display}
    linecache.cache[file] = (len(source), None, source.splitlines(True), file)
    exec(compile(source, file, "exec"), names)
    return eval(function, names)


def own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """Return the calls on the way to an error that are in my code, which comes next."""
    here = own_frames.__code__
    return [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != here.co_filename
        or (frame.lineno or 0) > here.co_firstlineno
    ]
