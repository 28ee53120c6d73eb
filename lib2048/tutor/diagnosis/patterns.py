"""What the pattern of right and wrong answers shows, and what one run does."""

import ast
import contextlib
import copy
from collections.abc import Sequence
from typing import Any

from lib2048.guard.adapter import parameters_of, plain
from lib2048.guard.errors import own_frames
from lib2048.language import say
from lib2048.tutor.diagnosis.circumstances import only_where
from lib2048.tutor.diagnosis.experiments import CHANGEABLE, Bench
from lib2048.tutor.diagnosis.sightings import quoted
from lib2048.tutor.exercises.exercise import Exercise, Mistake, Trial
from lib2048.tutor.exercises.shapes import is_grid, is_row
from lib2048.tutor.source.cells import is_a_stub
from lib2048.tutor.stepping.recording import Step

Cause = tuple[str | None, str]  # the name of a mistake, if it has one, and a sentence


def assumes_four(trials: list[Trial]) -> Cause | None:
    """Find that a size of 4 works, or at least gets an answer, and others don't."""
    sized = [(len(t.arguments[0]), t) for t in trials if type(t.arguments[0]) is tuple]
    failing = {size for size, it in sized if not it.ok}
    right = {size for size, _ in sized} - failing
    answered = {size for size, it in sized if not it.error}
    first = next((repr(it.error) for it in trials if it.error), None)
    raising = {size for size, it in sized if repr(it.error) == first}
    if {2, 3} <= failing and {4} in (right, answered & {2, 3, 4}) and 4 not in raising:
        return "assumes-four", say(
            "Your function copes with a size of 4, and fails with 2 and 3. Take the "
            "size from what you are given, with len."
        )
    return None


def known_mistake(
    mistakes: Sequence[Mistake], trials: list[Trial], shown: Trial
) -> Cause | None:
    """Find the exercise's mistake that explains every trial."""
    for mistake in mistakes:
        fits = map(mistake.explains, comparable(trials, shown))
        if mistake.raises == bool(shown.error) and all(fits):
            return mistake.name, say(mistake.advice)
    return None


def likely_mistake(
    mistakes: Sequence[Mistake], trials: list[Trial], shown: Trial
) -> Cause | None:
    """Find a known mistake that is there beside another, which spoils some cases.

    Unless the case shown proves it, it must also explain nearly all that passed, and
    most failures in the same direction. Too many mistakes fit the small cases.
    """
    trials = comparable(trials, shown)
    passed = [trial for trial in trials if trial.ok]
    failed = [t for t in trials if not t.ok and way_of(t) == way_of(shown)]
    for mistake in mistakes:
        if mistake.raises != bool(shown.error) or not mistake.explains(shown):
            continue
        if mistake.is_evident or (
            not isinstance(shown.answer, bool)  # Any mistake fits half of those.
            and share(mistake, passed) > 0.95
            and share(mistake, failed) > 0.5
        ):
            return mistake.name, say(mistake.advice)
    return None


def comparable(trials: list[Trial], shown: Trial) -> list[Trial]:
    """Leave out an error or a None, as another mistake, if the case shown has none."""
    if shown.error:
        return trials
    return [trial for trial in trials if not trial.error and trial.answer is not None]


def share(mistake: Mistake, trials: list[Trial]) -> float:
    """Return the share of some trials that a mistake explains."""
    return sum(map(mistake.explains, trials)) / len(trials) if trials else 1


def way_of(trial: Trial) -> object:
    """Return the direction of a case, or None if it has none."""
    last = trial.arguments[-1]
    return last if isinstance(last, str | bool) else None


def shared_rows(steps: list[Step]) -> Cause | None:
    """Find a board that has one list for two of its rows, and is then changed."""
    for step in steps:
        for names in step.same:
            rows = [
                name for name in names if name.startswith(names[-1].split("[")[0] + "[")
            ]
            board = rows[0].split("[")[0] if len(rows) > 1 else None
            if board in step.before and step.before[board] != step.variables[board]:
                return "shared-rows", say(
                    "{rows} are one and the same list, so a change to one shows in "
                    "all. Make a new list for each row.",
                    rows=", ".join(rows),
                )
    return None


def remembers(bench: Bench) -> Cause | None:
    """Find a value outside the call that a second call finds changed, and shows it."""

    def kept() -> dict[str, object]:
        values: dict[str, object] = {}
        for it in bench.functions.values():
            values |= {name: it.__globals__.get(name) for name in sorted(bench.used)}
            given = it.__code__.co_varnames[: it.__code__.co_argcount][::-1]
            values |= zip(given, (it.__defaults__ or ())[::-1], strict=False)
        kinds = (int, *CHANGEABLE)
        return {name: copy.copy(it) for name, it in values.items() if type(it) in kinds}

    def matters(name: str) -> bool:
        """A default is not among the names, and every copy has a new one."""
        tries = [bench.try_shown({}, **{name: it[name]}) for it in (before, after)]
        old, new = (it and it.answer for it in tries)
        return old != (new if name in bench.names else again.answer)

    before, again = kept(), bench.try_case(bench.shown.arguments, bench.seed)
    if again.answer == bench.shown.answer:
        return None
    after, changed = kept(), []
    with contextlib.suppress(ValueError):  # NumPy's arrays don't say if they differ.
        changed = [it for it in before if before[it] != after.get(it, before[it])]
    if not (name := next(filter(matters, changed), None)):
        return None
    return "remembers", say(
        "Called again with the same arguments, your function gives another answer. "
        "“{name}” is made only once, and still holds what earlier calls put there. "
        "Make it afresh inside the function.",
        name=name,
    )


def unused_argument(bench: Bench) -> Cause | None:
    """Find an argument that the answer depends on, and that is never looked at."""
    wanted = [it for it in parameters_of(bench.runner.exercise.right) if it != "rng"]
    for tree in bench.definitions[:1]:
        used = {it.id for it in ast.walk(tree) if isinstance(it, ast.Name)}
        for _, given in zip(wanted, tree.args.args, strict=False):
            if not used & {given.arg, "eval", "locals"}:
                return "unused-argument", say(
                    "Your function never uses “{name}”, and the right answer depends "
                    "on it.",
                    name=given.arg,
                )
    return None


def stuck_loop(bench: Bench) -> str:
    """Say which loop is still going round at the end, and with what."""
    seen = bench.seen
    for loop in (bench.parents[it.node] for it in reversed(seen[-200:])):
        is_long = sum(it.node is getattr(loop, "test", None) for it in seen) > 20
        if isinstance(loop, ast.While) and is_long:
            names = [it for it in ast.walk(loop.test) if isinstance(it, ast.Name)]
            words = say(
                "The loop in line {line}, {code}, comes round again and again.",
                line=loop.lineno,
                code=quoted(loop),
            )
            return f"{words} {seen.values(names)}".strip()
    return ""


def wrong_shape(shown: Trial, exercise: Exercise) -> Cause | None:
    """Find an answer that isn't even the kind of thing that is wanted."""
    answer, right = shown.answer, plain(exercise.right(*shown.arguments))
    if is_grid(right) and is_row(answer):
        return "flat-board", say(
            "You return one long run of numbers. A board is made of rows, so each "
            "needs a list or a tuple of its own."
        )
    if depth_of(answer) > depth_of(right) > 0:
        return "extra-brackets", say(
            "Your answer is nested too deeply: a row stands where a number should. Do "
            "you put a whole row in as one item, where you mean to add its items?"
        )
    if isinstance(answer, str) and not isinstance(right, str | tuple):
        return "text-for-value", say(
            "You return text. True, False and numbers are written without quotation "
            "marks."
        )
    if depth_of(answer) != depth_of(right):
        return "wrong-kind", say(
            "You return another kind of thing than the task asks for. Look at what "
            "stands after each return."
        )
    if is_grid(right) and depth_of(answer) == 2 and shape_of(answer) != shape_of(right):
        return "wrong-shape", say(
            "Your rows have the lengths {yours}, and should have {right}. Look at "
            "where you add cells and rows, and how often.",
            yours=shape_of(answer),
            right=shape_of(right),
        )
    return None


def depth_of(value: Any) -> int:
    """Return 0 for a number, 1 for a row, 2 for a board, and so on."""
    return 1 + max(map(depth_of, value), default=0) if type(value) is tuple else 0


def shape_of(board: Any) -> list[int]:
    """Return the length of each row."""
    return [len(row) if type(row) is tuple else 0 for row in board]


def no_answer(bench: Bench, trials: list[Trial]) -> Cause:
    """Explain a None."""
    if bench.shown.printed and all(it.answer is None for it in trials):
        return "prints-answer", say(
            "Your function prints, but returns nothing. Printing shows a value to a "
            "person. To hand it to the caller, return it."
        )
    own = {*ast.walk(bench.definitions[0])} if bench.definitions else set()
    lines = [it.node for it in bench.seen if isinstance(it.node, ast.stmt)]
    match [it for it in lines if it in own][-1:]:
        case [ast.Return() as last]:
            words = say(
                "Line {line}, {code}, returns None.",
                line=last.lineno,
                code=quoted(last),
            )
        case _:
            words = say(
                "Your function returns None here, as it does whenever Python reaches "
                "its end without a return."
            )
    return "returns-none", f"{words} {only_where(trials)}".strip()


def unfinished(error: BaseException, bench: Bench) -> Cause | None:
    """Explain a `NotImplementedError`, unless the function is simply not started."""
    last = own_frames(error)[-1:]
    trees = {getattr(tree, "name", ""): tree for tree in bench.definitions}
    if not last or last[0].name not in trees:
        return None
    tree = trees[last[0].name]
    if not is_a_stub(tree):
        return "raise-left-in", say(
            "Line {line} still has the raise that says “not written yet”, and your "
            "function reaches it. Take it out, and see that every path returns.",
            line=last[0].lineno,
        )
    if tree is bench.definitions[0]:
        return None
    return "calls-unstarted", say(
        "Your function calls {name}, which is not started yet. Write that one first.",
        name=last[0].name,
    )
