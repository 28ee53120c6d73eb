"""`check`: try a function on an exercise's cases, and report the smallest failure."""

import difflib
from typing import NamedTuple

from lib2048.exercises.catalog import EXERCISES
from lib2048.exercises.diagnosis import diagnose
from lib2048.exercises.exercise import Finding, Trial
from lib2048.exercises.report import Report
from lib2048.exercises.runner import Failed, Runner
from lib2048.guard.calling import Function, adapted, parameters_of
from lib2048.language import say
from lib2048.validation import quote


class Attempt(NamedTuple):
    """How a function fared with one kind of input: tuples, or lists."""

    trials: list[Trial]
    finding: Finding | None

    def merit(self) -> tuple[int, ...]:
        """Rank it. The kind that the reader had in mind makes the more sense."""
        wrong = [i for i, trial in enumerate(self.trials) if not trial.ok]
        if self.finding is None or not wrong:
            return 2, self.finding is None
        if self.trials[wrong[0]].error is None:
            return 1, self.finding.name is not None
        return 0, wrong[0]


def check(name: str, function: Function) -> Report:
    """Try your function on the exercise called `name`, and return a report.

    End a cell with it to see the report, or print it. It has `.passed`, and
    `.mistake`, which is a short name if the mistake was recognised and otherwise None.

    >>> check("transpose", lambda board: board[::-1]).mistake
    'mirrors'
    """
    if not isinstance(name, str) or name not in EXERCISES:
        close = difflib.get_close_matches(str(name), EXERCISES, 1)
        raise ValueError(
            f"no exercise is called {quote(name)}"
            + (f" (did you mean {close[0]!r}?)" if close else "")
            + f": expected one of {', '.join(EXERCISES)}"
        )
    if not callable(function):
        raise ValueError(
            f"expected a function, got {quote(function)}: give its name without "
            f'brackets, as in check("{name}", my_{name})'
        )
    exercise = EXERCISES[name]
    names = parameters_of(exercise.right)
    callee = adapted(function, names)
    if callee is None:
        advice = say("Your function should take ({names}).", names=", ".join(names))
        return Report.failure(name, Finding("wrong-arguments", advice))

    runner = Runner(exercise, callee, lists=False)
    best = with_tuples = attempt(runner)
    if isinstance(best.trials[0].error, NotImplementedError):
        return Report.not_started(name)
    if best.finding and not runner.out_of_time:
        with_lists = attempt(Runner(exercise, callee, lists=True))
        best = max(with_tuples, with_lists, key=Attempt.merit)
    if best.finding:
        return Report.failure(name, best.finding)
    return Report.success(name, len(best.trials), only_lists=best is not with_tuples)


def attempt(runner: Runner) -> Attempt:
    """Try the cases, and if all are right, then what no single case can show."""
    review, reviewed = runner.exercise.review, None
    trials = runner.try_all(list(runner.exercise.cases()))
    if review and all(trial.ok for trial in trials):
        try:
            with runner.running():
                reviewed = review(runner.reviewer())
        except Failed as failed:
            trials.append(failed.trial)
    if all(trial.ok for trial in trials):
        return Attempt(trials, reviewed)
    return Attempt(trials, diagnose(runner, trials))
