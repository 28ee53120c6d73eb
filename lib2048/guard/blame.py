"""Find the line of the reader's own that led to an error."""

import inspect
import linecache
import sysconfig
import traceback
from collections.abc import Callable
from pathlib import Path

from lib2048.guard.values import without_addresses

NOT_THE_READERS = (
    str(Path(__file__).parents[1]),
    sysconfig.get_path("stdlib"),
    sysconfig.get_path("purelib"),
    "/lib/python3",  # in a browser
)


def describe(error: BaseException) -> str:
    """Return an error's message, under the reader's own line that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(NOT_THE_READERS)]
    where = [f"line {f.lineno}, in {f.name}: {f.line or ''}\n" for f in own[-1:]]
    if not isinstance(error, Exception | SystemExit):  # The guard's, not Python's.
        return "".join(where).strip()
    message = without_addresses("".join(traceback.format_exception_only(error)))
    return "".join(where) + message.strip()[:400]


def heading_of(function: Callable[..., object]) -> str:
    """Return the line on which a function begins, in the same form."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code is None:
        return ""
    line = linecache.getline(code.co_filename, code.co_firstlineno).strip()
    return f"line {code.co_firstlineno}, in {code.co_name}: {line}"
