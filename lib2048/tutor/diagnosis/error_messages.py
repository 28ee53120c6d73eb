"""Say what an error means, in the words of the game."""

import ast
import builtins
import contextlib
import difflib
import linecache
import re
import tomllib
import traceback
from pathlib import Path
from types import FrameType
from typing import Any

from lib2048.guard.errors import is_the_readers
from lib2048.language import say

MEANINGS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def meaning_of(error: BaseException) -> tuple[str, str] | None:
    """Return the name of the mistake that an error shows, and a sentence about it."""
    text = f"{type(error).__name__}: {error}"
    frames = [f for f, _ in traceback.walk_tb(error.__traceback__)]
    if type(error) is NameError:
        return "unknown-name", unknown_name(error.name or "", frames[-1])
    if isinstance(error, IndexError) and "empty" not in text:
        return "index-out-of-range", bad_index(error, frames[-1])
    for name, meaning in MEANINGS.items():
        if re.search(meaning["pattern"], text):
            return name, say(meaning["advice"])
    return None


def unknown_name(name: str, frame: FrameType) -> str:
    """Say that a name means nothing, and what may have been meant."""
    known = [*frame.f_code.co_varnames, *frame.f_globals, *vars(builtins)]
    close = [n for n in known if n.lower() == name.lower()]
    close += difflib.get_close_matches(name, known, 1, 0.75)
    if close:
        return say(
            "Python knows no “{name}”. Do you mean “{close}”?",
            name=name,
            close=close[0],
        )
    return say(
        "Python knows no “{name}”. A word needs quotation marks, a variable needs a "
        "value first, and a function from another code cell needs that cell to have "
        "run.",
        name=name,
    )


def bad_index(error: BaseException, frame: FrameType) -> str:
    """Say which index was past the end of what, as far as that can be found out."""
    if not is_the_readers(frame.f_code.co_filename):
        return say(
            "You hand {function} something that it can't pick from: nothing at all, or "
            "a cell that is off the board.",
            function=frame.f_code.co_name,
        )
    place = traceback.extract_tb(error.__traceback__)[-1]
    line = linecache.getline(place.filename, place.lineno or 0).encode()
    with contextlib.suppress(Exception):
        node: Any = ast.parse(line[place.colno : place.end_colno], mode="eval").body
        code = ast.unparse(node)
        if not re.search(
            r"(?<!\blen)\(", code
        ):  # Nothing of the reader's may run again.
            items, index = (
                eval(ast.unparse(part), frame.f_globals, dict(frame.f_locals))
                for part in (node.value, node.slice)
            )
            return say(
                "In “{code}” the index is {index}, but the length of “{items}” is "
                "{length}, and indexes stop one below the length.",
                code=code,
                index=index,
                items=ast.unparse(node.value),
                length=len(items),
            )
    return say("An index is past the end. Indexes stop one below the length.")
