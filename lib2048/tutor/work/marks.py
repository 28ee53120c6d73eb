"""Check an answer afresh, from the notebook that it is in."""

from pathlib import Path
from typing import NamedTuple

from lib2048.guard import FAILURES, Sink, guarding
from lib2048.tutor.exercises.checker import check
from lib2048.tutor.work.answers import Answer, Unreadable, saved_in

PASSED, FAILED, NOT_STARTED = "passed", "failed", "not started"
SECONDS_TO_DEFINE = 30


class Mark(NamedTuple):
    """How one exercise stands. `note` says where to look, if it can't be read."""

    status: str
    mistake: str = ""
    note: str = ""


def mark(folder: Path, exercise: str) -> Mark:
    """Return the mark of an exercise. Of several answers, one that passes is enough."""
    try:
        marks = [mark_of(answer, exercise) for answer in saved_in(folder, exercise)]
    except Unreadable as problem:
        is_absent = problem.kind in ("no-notebook", "no-cell")
        return Mark(NOT_STARTED if is_absent else FAILED, problem.kind, str(problem))
    return max(marks, key=lambda it: it.status == PASSED, default=Mark(NOT_STARTED))


def mark_of(answer: Answer, exercise: str) -> Mark:
    """Run an answer with what it uses of its own chapter, and check it."""
    try:
        with guarding(Sink(0)) as watchdog:
            function = watchdog.call(
                lambda: answer.run(answer.needs(), {}), SECONDS_TO_DEFINE
            )
        report = check(exercise, function)
    except FAILURES:
        return Mark(FAILED, "error")
    return Mark(PASSED if report.passed else FAILED, report.mistake or "")
