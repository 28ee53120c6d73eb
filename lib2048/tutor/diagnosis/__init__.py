"""Work out why a function fails: from its answers, its error, its run and its text.

A name is given only on evidence. Without any, the report says what it has seen.
"""

import random

from lib2048.guard.adapter import plain
from lib2048.guard.limits import Limit
from lib2048.guard.stand_ins import Refused
from lib2048.guard.watchdog import Stopped
from lib2048.language import say
from lib2048.tutor.diagnosis import patterns
from lib2048.tutor.diagnosis.error_messages import meaning_of
from lib2048.tutor.diagnosis.evidence import evidence_of
from lib2048.tutor.diagnosis.experiments import Bench
from lib2048.tutor.diagnosis.patterns import Cause
from lib2048.tutor.diagnosis.repairs import slip_in
from lib2048.tutor.diagnosis.traps import trap_in
from lib2048.tutor.diagnosis.type_traps import miscounts, no_choice
from lib2048.tutor.exercises.exercise import Arguments, Finding, Trial
from lib2048.tutor.exercises.runner import HOPELESS, Runner
from lib2048.tutor.stepping.recording import Step, record


def diagnose(runner: Runner, trials: list[Trial]) -> Finding | None:
    """Return the first failure among the trials, with its cause and its steps.

    Return None for a function that is not started.
    """
    shown, seed = repeated(runner, next(trial for trial in trials if not trial.ok))
    steps = steps_of(runner, shown.arguments, seed)
    bench = Bench(runner, trials, shown, seed)
    name: str | None
    if isinstance(shown.error, NotImplementedError):
        if (cause := patterns.unfinished(shown.error, bench)) is None:
            return None
        name, advice = cause
    elif runner.out_of_time:
        name, advice = (
            "too-slow",
            say(
                "Your function is too slow for all the cases to be tried. Does it do "
                "some of its work many times over?"
            ),
        )
    elif isinstance(shown.error, Refused | SystemExit):
        name, advice = harmful_call(getattr(shown.error, "name", "sys.exit"))
    else:
        with bench.runner.running():
            name, advice = cause_of(bench, trials, steps)
    return Finding(name, advice, evidence_of(shown, runner), steps)


def explained(finding: Finding, runner: Runner, trials: list[Trial]) -> Finding:
    """Return what a review has found, with the steps of a case, and a line if any."""
    bench = Bench(runner, trials, trials[0], 0)
    with bench.runner.running():
        trap = trap_in(bench, [no_choice, miscounts])
    advice = f"{finding.advice} {trap[1]}" if trap else finding.advice
    steps = finding.steps or steps_of(runner, trials[0].arguments)
    return finding._replace(advice=advice, steps=steps)


def repeated(runner: Runner, failure: Trial) -> tuple[Trial, int]:
    """Return a failure again, with a seed that brings it about every time."""
    if runner.rng or runner.exercise.accepts:
        with runner.running():
            for seed in range(0 if isinstance(failure.error, HOPELESS) else 200):
                if not (trial := runner.judge(runner.call(failure.arguments, seed))).ok:
                    return trial, seed
    return failure, 0


def steps_of(runner: Runner, arguments: Arguments, seed: int = 0) -> list[Step]:
    """Return the steps of one case."""
    function, state = runner.function, random.getstate()
    try:
        given = runner.given(arguments, seed)
        return record(function, lambda: plain(function(*given)), Limit.EXPERIMENT)
    finally:
        random.setstate(state)


def cause_of(
    bench: Bench, trials: list[Trial], steps: list[Step]
) -> tuple[str | None, str]:
    """Return the name of the mistake, or None, and what there is to say about it."""
    shown, mistakes = bench.shown, bench.runner.exercise.mistakes
    if sure := patterns.assumes_four(bench, trials) or trap_in(bench):
        return sure
    slip = slip_in(bench)
    if not slip and not shown.error and (shared := patterns.shared_rows(steps)):
        return shared
    symptom = (
        symptom_of(shown, trials, steps)
        or patterns.known_mistake(mistakes, trials, shown)
        or (meaning_of(shown.error) if shown.error else None)
    )
    # Taking a line out often mends a function by luck, so that is no help to add.
    if symptom and slip and slip[0] != "one-step-too-many":
        return symptom[0], f"{symptom[1]} {slip[1]}"
    if cause := symptom or slip:
        return cause
    if cause := patterns.likely_mistake(mistakes, trials, shown):
        return cause
    right = plain(bench.runner.exercise.right(*shown.arguments))
    if not shown.error and (cause := patterns.wrong_shape(shown, right)):
        return cause
    if shown.error:
        return None, say("Your function raised an error.")
    advice = say(
        "Open the steps below. Before each, say what you expect, and find the first "
        "that surprises you."
    )
    return None, f"{patterns.wrong_directions(trials)} {advice}".strip()


def symptom_of(shown: Trial, trials: list[Trial], steps: list[Step]) -> Cause | None:
    """Return the mistake, if it is one that any exercise can have."""
    if isinstance(shown.error, Stopped | MemoryError):
        advice = say(
            "Your function was still running after more than a second, so it was "
            "stopped. Look for a loop in which some path never gets nearer to the end."
        )
        return "endless-loop", f"{advice} {patterns.stuck_loop(steps)}".strip()
    if isinstance(shown.error, RecursionError):
        return "endless-recursion", say(
            "Your function keeps calling itself. It needs a case that answers without "
            "another call, and every call must get nearer to that case."
        )
    if shown.error or shown.answer is not None:
        return None
    if shown.printed and all(trial.ok or trial.answer is None for trial in trials):
        return "prints-answer", say(
            "Your function prints, but returns nothing. Printing shows a value to a "
            "person. To hand it to the caller, return it."
        )
    return "returns-none", say(
        "Your function returned None, which is what happens when Python reaches "
        "its end without a return. Does every path through it return a value?"
    )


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
