"""Run an exercise's cell in the book, as a notebook would."""

import ast
import contextlib
import json
import linecache
import traceback
from typing import Any

from lib2048.exercises.report import Report
from lib2048.guard import Sink

FILE = "<your code>"
MOST_PRINTED = 3000  # characters


def run_cell(preamble: list[str], source: str) -> str:
    """Return the `text` that a cell prints, and the `html` of the report it ends in.

    The preamble is the statements that give the cell the chapter's names.
    """
    names: dict[str, Any] = {"__name__": "__main__"}
    for statement in preamble:
        with contextlib.suppress(ImportError, NameError):  # matplotlib, for one
            exec(statement, names)
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    sink, html, ending = Sink(MOST_PRINTED), "", ""
    try:
        with contextlib.redirect_stdout(sink), contextlib.redirect_stderr(sink):
            value = last_value(source, names)
        if isinstance(value, Report):
            html = value._repr_html_()
        elif value is not None:
            ending = repr(value)
    except (Exception, SystemExit) as error:
        ending = explain(error)
    return json.dumps({"text": sink.text + ending[:MOST_PRINTED], "html": html})


def last_value(source: str, names: dict[str, Any]) -> object:
    """Run some code, and return the value of its last line if that has one."""
    module = ast.parse(source, FILE)
    last = module.body[-1] if module.body else None
    if not isinstance(last, ast.Expr):
        exec(compile(module, FILE, "exec"), names)
        return None
    module.body.pop()
    exec(compile(module, FILE, "exec"), names)
    return eval(compile(ast.Expression(last.value), FILE, "eval"), names)


def explain(error: BaseException) -> str:
    """Return a traceback that has only the last of the reader's own lines in it."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == FILE][-3:]
    return "".join(traceback.format_list(own) + traceback.format_exception_only(error))
