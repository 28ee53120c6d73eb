"""Call the reader's function: with a time limit, and with its printing held back."""

import contextlib
import inspect
import io
import math
import random
import sys
import time
from collections.abc import Iterator
from typing import Any

from lib2048.exercises.exercise import Arguments, Exercise, Function, Trial
from lib2048.exercises.values import as_lists, plain
from lib2048.exercises.watchdog import Stopped, stopping_when

SECONDS_A_CALL = 1.5
SECONDS_IN_ALL = 30
MOST_PRINTED = 300  # characters
SEED = 2048


class Failed(Exception):
    """Ends a review, with the trial that went wrong."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial


class Sink(io.TextIOBase):
    """Keeps the beginning of what is printed."""

    def __init__(self, limit: int) -> None:
        self.limit, self.text = limit, ""

    def write(self, text: str) -> int:
        self.text += text[: self.limit - len(self.text)]
        return len(text)


def parameters_of(function: Function) -> list[str]:
    """Return the names of a function's parameters."""
    return list(inspect.signature(function).parameters)


def adapted(function: Function, names: list[str]) -> Function | None:
    """Return a way to pass it these arguments in order, or None if there is none."""
    try:
        signature = inspect.signature(function)
    except ValueError:  # A built-in that doesn't say.
        return function

    def takes(*arguments: str, **keywords: str) -> bool:
        try:
            return bool(signature.bind(*arguments, **keywords))
        except TypeError:
            return False

    *first, last = names
    n = len(first)
    if takes(*names):
        return function
    if takes(*first, **{last: last}):
        return lambda *given: function(
            *given[:n], **dict(zip([last], given[n:], strict=False))
        )
    if last == "rng" and takes(*first):  # It draws its numbers some other way.
        return lambda *given: function(*given[:n])
    return None


class Runner:
    """Runs one function on cases, giving it either tuples or lists."""

    def __init__(self, exercise: Exercise, function: Function, lists: bool) -> None:
        self.exercise, self.function, self.lists = exercise, function, lists
        self.out_of_time = False
        wants_rng = parameters_of(exercise.right)[-1] == "rng"
        self.rng = (random.Random(SEED),) if wants_rng else ()
        self._sink = Sink(MOST_PRINTED)
        self._deadline = math.inf
        self._end = time.monotonic() + SECONDS_IN_ALL

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """Prepare for calls, and leave everything as it was afterwards."""
        with contextlib.ExitStack() as stack:
            stack.callback(random.setstate, random.getstate())
            random.seed(SEED)
            stack.enter_context(contextlib.redirect_stdout(self._sink))
            stack.enter_context(contextlib.redirect_stderr(self._sink))
            if capture := sys.modules.get("IPython.utils.capture"):  # Pictures, too.
                stack.enter_context(capture.capture_output(stdout=False, stderr=False))
            stack.enter_context(
                stopping_when(lambda: time.monotonic() > self._deadline)
            )
            yield

    def call(self, arguments: Arguments) -> Trial:
        """Call the function once, without judging its answer."""
        self._sink.text = ""
        given = as_lists(arguments) if self.lists else arguments
        if time.monotonic() > self._end:
            self.out_of_time = True
            return Trial(arguments, error=Stopped())
        try:
            try:
                self._deadline = time.monotonic() + SECONDS_A_CALL
                answer = plain(self.exercise.read(self.function(*given, *self.rng)))
            finally:
                self._deadline = math.inf
        except (Exception, Stopped, SystemExit) as error:
            return Trial(arguments, error=error, printed=self._sink.text)
        changed = self.lists and given != as_lists(arguments)
        return Trial(arguments, answer, False, None, changed, self._sink.text)

    def judge(self, trial: Trial) -> Trial:
        """Return the trial, marked as right if it is."""
        if trial.error or trial.changed_argument:
            return trial
        if self.exercise.accepts:
            ok = self.exercise.accepts(trial.answer, *trial.arguments)
        else:
            ok = trial.answer == self.exercise.right(*trial.arguments)
        return trial._replace(ok=ok)

    def reviewer(self) -> Function:
        """Return the function as a review sees it: a wrong answer ends the review."""
        accepted: set[Any] = set()

        def answer_to(*arguments: Any) -> Any:
            trial = self.call(arguments)
            key = (arguments, trial.answer, trial.error, trial.changed_argument)
            if key not in accepted:
                if not self.judge(trial).ok:
                    raise Failed(trial)
                accepted.add(key)
            return trial.answer

        return answer_to
