"""Put an error of the reader's into words, with the lines of theirs that led to it."""

import inspect
import linecache
import re
import sysconfig
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path

from lib2048.guard.adapter import without_addresses
from lib2048.guard.stand_ins import Refused
from lib2048.guard.watchdog import Stopped
from lib2048.language import say


@cache
def is_the_readers(file: str) -> bool:
    """Say whether code in this file is neither ours, nor Python's, nor a package's."""
    ours, in_a_browser = str(Path(__file__).parents[1]), "/lib/python3"
    installed = map(sysconfig.get_path, ("stdlib", "purelib"))
    return not file.startswith((ours, in_a_browser, "<frozen ", *installed))


def own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """Return the calls on the way to an error that are in the reader's code."""
    frames = traceback.extract_tb(error.__traceback__)
    return [frame for frame in frames if is_the_readers(frame.filename)]


def message_of(error: BaseException) -> str:
    """Return Python's words for an error, or ours if the guard has stepped in."""
    if isinstance(error, Stopped):
        return say("It did not finish, so it was stopped.")
    if isinstance(error, Refused):
        return say("{name}() can't be used here.", name=error.name)
    words = "".join(traceback.format_exception_only(error))
    return without_addresses(
        re.sub(r'^  File "<.*>", |^lib2048\S+: ', "", words)
    ).strip()[:1000]


def place_of(line: int | None, function: str, code: str | None) -> str:
    """Return a line of code, with where it is."""
    function = say("a code cell") if function == "<module>" else function
    words = say("line {line}, in {function}", line=line, function=function)
    return f"{words}: {(code or '').strip()}"


def describe(error: BaseException, lines: int = 1) -> str:
    """Return an error's message, under the last of the reader's lines on the way."""
    places = [place_of(f.lineno, f.name, f.line) for f in own_frames(error)[-lines:]]
    return "\n".join([*places, message_of(error)])


def heading_of(function: Callable[..., object]) -> str:
    """Return the line on which a function begins, in the same form."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code is None:
        return ""
    line = linecache.getline(code.co_filename, code.co_firstlineno)
    return place_of(code.co_firstlineno, code.co_name, line)
