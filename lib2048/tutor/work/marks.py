"""Check an answer afresh, from the notebook that it is in."""

from pathlib import Path
from typing import NamedTuple

from lib2048.tutor.work.answers import Answer, Unreadable, saved_in
from lib2048.tutor.work.defining import beside, checked, define

PASSED, FAILED, NOT_STARTED = "passed", "failed", "not started"


class Mark(NamedTuple):
    """How one exercise stands. `note` says where to look, if it can't be read."""

    status: str
    mistake: str = ""
    note: str = ""


def mark(folder: Path, exercise: str) -> Mark:
    """Return the mark of an exercise."""
    try:
        answers = saved_in(folder, exercise)
    except Unreadable as problem:
        return mark_for(problem)
    return best_of(answers)[1] if answers else Mark(NOT_STARTED)


def best_of(answers: list[Answer]) -> tuple[Answer, Mark]:
    """Return the answer that counts: the first that passes, or else the first."""
    marks = []
    for answer in answers:
        marks.append(mark_of(answer))
        if marks[-1].status == PASSED:
            return answer, marks[-1]
    return answers[0], marks[0]


def mark_of(answer: Answer) -> Mark:
    """Run an answer with what it uses of its own chapter, and check it."""
    try:
        with beside(answer):
            report = checked(answer, define(answer, {})[0])
    except Unreadable as problem:
        return mark_for(problem)
    if report is None:
        return Mark(FAILED, "error")
    return Mark(PASSED if report.passed else FAILED, report.mistake or "")


def mark_for(problem: Unreadable) -> Mark:
    """Return the mark of an answer that can't be had."""
    is_absent = problem.kind in ("", "no-notebook", "no-cell")
    return Mark(NOT_STARTED if is_absent else FAILED, problem.kind, str(problem))
