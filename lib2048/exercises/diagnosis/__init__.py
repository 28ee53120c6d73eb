"""Work out what went wrong from a function's behaviour. Its source is never read."""

from typing import Any

from lib2048.exercises.exercise import Finding, Trial
from lib2048.exercises.runner import Runner
from lib2048.guard.blame import describe
from lib2048.guard.calling import parameters_of
from lib2048.guard.stand_ins import Refused
from lib2048.guard.values import Other, plain, without_addresses
from lib2048.guard.watchdog import Stopped
from lib2048.language import say


def diagnose(runner: Runner, trials: list[Trial]) -> Finding:
    """Return the first failure among the trials, and its cause if that is certain."""
    failure = next(trial for trial in trials if not trial.ok)
    name, advice = cause_of(failure, runner, trials)
    return Finding(name, advice, evidence_of(failure, runner))


def cause_of(
    failure: Trial, runner: Runner, trials: list[Trial]
) -> tuple[str | None, str]:
    """Return the name of the mistake, or None, and a sentence about it."""
    if runner.out_of_time:
        return "too-slow", say(
            "Your function is too slow for all the cases to be tried. Does it do some "
            "of its work many times over?"
        )
    if isinstance(failure.error, Refused | SystemExit):
        return harmful_call(getattr(failure.error, "name", "sys.exit"))
    if isinstance(failure.error, Stopped | MemoryError):
        return "endless-loop", say(
            "Your function was still running after more than a second, so it was "
            "stopped. Look for a loop in which some path never gets nearer to the end."
        )
    if isinstance(failure.error, RecursionError):
        return "endless-recursion", say(
            "Your function keeps calling itself. It needs a case that answers without "
            "another call, and every call must get nearer to that case."
        )
    if failure.changed_argument:
        return "changes-argument", say(
            "Your function changes the list that it is given, so its caller loses the "
            "original. Work on a copy, and for a board, copy each row too."
        )
    if works_only_for_four(trials):
        return "assumes-four", say(
            "Your function is right for a size of 4, and for no other. Take the size "
            "from what you are given."
        )
    if failure.error:
        for mistake in runner.exercise.mistakes:
            if mistake.raises and all(map(mistake.explains, trials)):
                return mistake.name, say(mistake.advice)
        return None, say("Your function raised an error.")
    if failure.answer is None and failure.printed and all_none(trials):
        return "prints-answer", say(
            "Your function prints, but returns nothing. Printing shows a value to a "
            "person. To hand it to the caller, return it."
        )
    if failure.answer is None:
        return "returns-none", say(
            "Your function returned None, which is what happens when Python reaches "
            "its end without a return. Does every path through it return a value?"
        )
    answered = [trial for trial in trials if not trial.error]
    for mistake in runner.exercise.mistakes:
        if not mistake.raises and all(map(mistake.explains, answered)):
            return mistake.name, say(mistake.advice)
    return None, say("Follow your function through this case by hand, line by line.")


def all_none(trials: list[Trial]) -> bool:
    """Say whether no wrong answer was anything but None."""
    return all(trial.ok or trial.answer is None for trial in trials)


def works_only_for_four(trials: list[Trial]) -> bool:
    """Say whether 4 is the one length of row or board with no failure."""
    sized = [trial for trial in trials if type(trial.arguments[0]) is tuple]
    sizes = {len(trial.arguments[0]) for trial in sized}
    failing = {len(trial.arguments[0]) for trial in sized if not trial.ok}
    return sizes - failing == {4} and len(failing) > 1


def evidence_of(failure: Trial, runner: Runner) -> list[tuple[str, Any]]:
    """Return what was given, what came back and what is right, with labels."""
    exercise = runner.exercise
    names = parameters_of(exercise.right)
    evidence = [
        (say("given {name}", name=name), Other(str(value)) if name == "cell" else value)
        for name, value in zip(names, failure.arguments, strict=False)
    ]
    if failure.error is None:
        evidence.append((say("yours"), failure.answer))
    with runner.running():  # A random right answer is the same on every run.
        right = plain(exercise.right(*failure.arguments))
    evidence.append(
        (say("one correct answer") if exercise.accepts else say("correct"), right)
    )
    if failure.error and not isinstance(failure.error, Stopped | RecursionError):
        evidence.append((say("the error"), Other(describe(failure.error))))
    if failure.printed.strip():
        evidence.append((say("it printed"), Other(without_addresses(failure.printed))))
    return evidence


def harmful_call(call: str) -> tuple[str, str]:
    """Return the name of the mistake, and a sentence, for a call that was refused."""
    if call == "input":
        return "calls-input", say(
            "Your function calls input(), which waits for somebody to type. All that "
            "it needs to know is in its arguments."
        )
    if call == "time.sleep":
        return "calls-sleep", say(
            "Your function calls time.sleep(), and the check would have to wait for "
            "it in every case. Take that call out."
        )
    return "calls-exit", say(
        "Your function calls {call}(), which would end Python itself. To leave a "
        "function, use return.",
        call=call,
    )
