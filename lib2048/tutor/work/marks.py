"""Check an answer afresh, from the notebook that it is in."""

from pathlib import Path
from typing import NamedTuple

from lib2048.tutor.exercises.report import Report
from lib2048.tutor.work.answers import Answer, Unreadable, saved_in
from lib2048.tutor.work.defining import beside, checked, define

PASSED, FAILED, NOT_STARTED = "passed", "failed", "not started"
BORROWS = "calls-the-book"  # the one mistake that goes with a pass


class Mark(NamedTuple):
    """How one exercise stands. `note` says where to look, if it can't be read."""

    status: str
    mistake: str = ""
    note: str = ""


class Judged(NamedTuple):
    """A mark, and the answer and the report that it comes from, if there are any."""

    mark: Mark
    answer: Answer | None = None
    report: Report | None = None


def mark(folder: Path, exercise: str) -> Mark:
    """Return the mark of an exercise."""
    return judged(folder, exercise).mark


def judged(folder: Path, exercise: str) -> Judged:
    """Check the answer that counts."""
    try:
        answers = saved_in(folder, exercise)
    except Unreadable as problem:
        return Judged(mark_for(problem))
    return best_of(answers) if answers else Judged(Mark(NOT_STARTED))


def best_of(answers: list[Answer]) -> Judged:
    """Return the answer that counts: the first that passes, or else the first."""
    tried = []
    for answer in answers:
        tried.append(judge(answer))
        if tried[-1].mark.status == PASSED:
            return tried[-1]
    return tried[0]


def judge(answer: Answer) -> Judged:
    """Run an answer with what it uses of its own chapter, and check it."""
    try:
        with beside(answer):
            report = checked(answer, define(answer, {})[0])
    except Unreadable as problem:
        return Judged(mark_for(problem), answer)
    if report is None:
        return Judged(Mark(FAILED, "error"), answer)
    status = PASSED if report.passed else FAILED
    mistake = BORROWS if report.borrowed else report.mistake or ""
    return Judged(Mark(status, mistake), answer, report)


def the_answer_among(answers: list[Answer]) -> Answer:
    """Return the one that counts, with no check if there is only one."""
    return (answers[1:] and best_of(answers).answer) or answers[0]


def mark_for(problem: Unreadable) -> Mark:
    """Return the mark of an answer that can't be had."""
    is_absent = problem.kind in ("", "no-notebook", "no-cell")
    return Mark(NOT_STARTED if is_absent else FAILED, problem.kind, str(problem))
