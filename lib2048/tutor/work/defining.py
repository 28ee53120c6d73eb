"""Run what an answer needs: unseen, and where it can spoil nothing."""

import contextlib
import os
import random
import shutil
import sys
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lib2048.guard import FAILURES, Sink, guarding
from lib2048.guard.errors import describe, retyping
from lib2048.guard.limits import Limit
from lib2048.language import say
from lib2048.tutor.exercises.checker import report_on
from lib2048.tutor.exercises.report import Report
from lib2048.tutor.source.running import execute, fresh_names
from lib2048.tutor.source.slicer import ANY_NAME, OUTSIDE, Placed, to_run
from lib2048.tutor.stepping.source import is_unstarted
from lib2048.tutor.work.answers import Answer, NotStarted, Unreadable, is_the_books
from lib2048.tutor.work.folders import home_of

MOST_FILES, MOST_BYTES = 500, 5_000_000  # that are copied for an answer to read


@contextlib.contextmanager
def beside(answer: Answer) -> Iterator[None]:
    """Work in a scratch folder, with copies of any files that it may read."""
    place = answer.file.parent
    home = home_of(place)
    with (
        TemporaryDirectory(prefix="lib2048-") as scratch,
        contextlib.ExitStack() as undo,
    ):
        if any(OUTSIDE in it.leads_to for it in answer.needs):
            for file in islice(small_files_in(home), MOST_FILES):
                copy = Path(scratch, file.relative_to(home))
                copy.parent.mkdir(parents=True, exist_ok=True)
                with contextlib.suppress(OSError):
                    shutil.copyfile(file, copy)
            undo.callback(forget_modules_in, os.path.realpath(scratch))
            sys.path_importer_cache.clear()  # It has ".." as some other folder.
        undo.callback(random.setstate, random.getstate())
        undo.callback(setattr, sys, "path", sys.path)
        (here := Path(scratch, place.relative_to(home))).mkdir(exist_ok=True)
        sys.path = [os.path.realpath(here), *sys.path]
        undo.enter_context(contextlib.chdir(here))
        yield


def small_files_in(folder: Path) -> Iterator[Path]:
    """Yield the files that are neither hidden nor large, the nearest first."""
    for place, inner, names in os.walk(folder):
        inner[:] = [name for name in inner if name[0] != "." and name != "__pycache__"]
        files = (Path(place, name) for name in names)
        yield from (
            it for it in files if it.is_file() and it.stat().st_size < MOST_BYTES
        )


def forget_modules_in(folder: str) -> None:
    """Let another reader's module of the same name be imported afresh."""
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(folder):
            del sys.modules[name]


def as_in_a_notebook(answer: Answer) -> list[Placed]:
    """Return what an answer needs, and any plain lines that could fail before it."""
    last = {it.cell: it.at for it in answer.needs}
    before = [
        it
        for it in answer.placed
        if it.at < last.get(it.cell, 0)
        and not (is_the_books(it) or it.imports or OUTSIDE in it.leads_to)
    ]
    return to_run(answer.needs + before, answer.placed, {})


def define(answer: Answer, supplies: Mapping[str, Any]) -> tuple[Any, Answer]:
    """Return the function, and the answer less the statements that fail.

    An error ends its cell and no other, as in a notebook. What only the guard objects
    to, such as `input`, costs only that statement. `supplies` has values by the text
    of the imports that they stand in for.
    """
    lost: dict[str, BaseException] = {}  # why each name went undefined
    is_lenient = False
    while True:
        names = fresh_names()
        try:
            with guarding(Sink(0)):
                for it in as_in_a_notebook(answer):
                    if it.statement.text in supplies:
                        names |= dict.fromkeys(it.writes, supplies[it.statement.text])
                    else:
                        function = execute(it.statement, names, Limit.STATEMENT)
            break
        except FAILURES as error:
            if it is answer.placed[-1]:
                raise trouble_in(answer, lost) or unreadable(answer, error) from None
            is_lenient |= not isinstance(error, Exception | SystemExit)
            rest = [each for each in answer.placed[it.at :] if each.cell == it.cell]
            for each in (dropped := rest[:1] if is_lenient else rest):
                for name in each.statement.defines | each.writes & {ANY_NAME}:
                    lost.setdefault(name, error)
            answer = answer.without(dropped)
    trouble = trouble_in(answer, lost)
    if trouble and not checked(answer, function):
        raise trouble
    if is_unstarted(function):
        raise NotStarted  # It only seemed to be started.
    return function, answer


def checked(answer: Answer, value: Any) -> Report | None:
    """Return the report on a function or a tuple of them, or None if it is neither."""
    with contextlib.suppress(ValueError):
        return report_on(answer.exercise, *(value if type(value) is tuple else [value]))
    return None


def trouble_in(answer: Answer, lost: Mapping[str, BaseException]) -> Unreadable | None:
    """Return the first failure that took away a name which the answer uses."""
    used = {ANY_NAME}.union(*(it.reads.keys() | it.lacks for it in answer.needs))
    return next((unreadable(answer, lost[it]) for it in lost if it in used), None)


def unreadable(answer: Answer, error: BaseException) -> Unreadable:
    """Return an error of the reader's, as the reason why an answer can't be had."""
    if isinstance(error, SyntaxError):
        words = say(
            "a code cell of {file} has a syntax error in line {number}: {line}",
            file=answer.file.name,
            number=error.lineno,
            line=(error.text or "").strip(),
        )
        return Unreadable("syntax-error", f"{words}\n{retyping(error) or error.msg}")
    words = say("your code in {file} can't be run.", file=answer.file.name)
    return Unreadable("error", f"{words}\n{describe(error)}")
