"""Find the line of the reader's own that led to an error."""

import inspect
import linecache
import sysconfig
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path

from lib2048.guard.values import without_addresses


@cache
def is_the_readers(file: str) -> bool:
    """Say whether code in this file is neither ours, nor Python's, nor a package's."""
    ours, in_a_browser = str(Path(__file__).parents[1]), "/lib/python3"
    installed = map(sysconfig.get_path, ("stdlib", "purelib"))
    return not file.startswith((ours, in_a_browser, "<frozen ", *installed))


def describe(error: BaseException) -> str:
    """Return an error's message, under the reader's own line that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if is_the_readers(frame.filename)]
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
