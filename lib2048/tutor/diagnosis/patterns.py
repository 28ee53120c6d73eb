"""What the pattern of right and wrong answers shows, and what one run does."""

import ast
import re
from collections.abc import Sequence
from typing import Any

from lib2048.guard.errors import own_frames
from lib2048.language import say
from lib2048.tutor.diagnosis.experiments import Bench
from lib2048.tutor.exercises.exercise import Mistake, Trial
from lib2048.tutor.exercises.shapes import is_grid, is_row
from lib2048.tutor.source.cells import is_a_stub
from lib2048.tutor.stepping.recording import Step

Cause = tuple[str, str]  # the name of a mistake, and a sentence about it


def size_of(trial: Trial) -> int | None:
    """Return the length of the row or the board in a case, if it has one."""
    first = trial.arguments[0]
    return len(first) if type(first) is tuple else None


def assumes_four(bench: Bench, trials: list[Trial]) -> Cause | None:
    """Find a size of 4 that is written into the function, whatever else is wrong."""
    sizes = {size_of(trial) for trial in trials}
    failing = {size_of(trial) for trial in trials if not trial.ok}
    crashing = {size_of(t) for t in trials if isinstance(t.error, IndexError)}
    size = size_of(bench.shown)
    is_seen = sizes - failing == {4} and len(failing) > 1
    is_seen |= size in crashing and {2, 3} <= crashing and 4 in sizes - crashing
    fours = [
        (node, "value", node.value + size - 4)
        for node in bench.nodes()
        if size is not None
        and isinstance(node, ast.Constant)
        and node.value in (3, 4)
        and is_a_size(bench, node)
    ]
    if not is_seen and not (fours and bench.helps(fours)):
        return None
    return "assumes-four", say(
        "Your function takes the size to be 4, and this case has another. Take the "
        "size from what you are given, with len."
    )


def is_a_size(bench: Bench, node: ast.AST) -> bool:
    """Say whether a number is used as a size would be, and not as a tile."""
    parent = bench.parents[node]
    code = ast.unparse(parent)
    loop = bench.parents.get(parent, parent)
    counter = ast.unparse(loop.target) if isinstance(loop, ast.For) else None
    # A loop that never uses its variable may be counting something else, such as turns.
    is_used = (
        not counter
        or len(re.findall(rf"\b{re.escape(counter)}\b", ast.unparse(loop))) > 1
    )
    is_range = (
        is_used and re.match(r"range\(|\w+\.rand(int|range)\((0|4\))", code) is not None
    )
    is_length = getattr(node, "value", 0) == 4 and isinstance(
        parent, ast.Compare | ast.BinOp
    )
    return is_range or (
        is_length and ("len(" in code or code.startswith(("[0]", "(0,)")))
    )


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


def stuck_loop(steps: list[Step]) -> str:
    """Say which loop goes round with nothing changing, if one does."""
    turns = [
        (step, loop)
        for step in steps
        if step.kind == "line" and step.source
        if isinstance(loop := step.source.statement_at(step.line), ast.While)
    ]
    if len(turns) < 20:
        return ""
    (earlier, _), (last, loop) = turns[-2:]
    tested = [n.id for n in ast.walk(loop.test) if isinstance(n, ast.Name)]
    values = {name: last.variables[name] for name in tested if name in last.variables}
    if not values or not values.items() <= earlier.variables.items():
        return ""
    return say(
        "The loop in line {line} comes round again and again with {values}.",
        line=last.line,
        values=", ".join(f"{name} = {value.text}" for name, value in values.items()),
    )


def wrong_shape(shown: Trial, right: Any) -> Cause | None:
    """Find an answer that isn't even the kind of thing that is wanted."""
    answer = shown.answer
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


def wrong_directions(trials: list[Trial]) -> str:
    """Say which directions go wrong, if some never do."""
    ways = [trial for trial in trials if type(trial.arguments[-1]) is str]
    wrong = list(dict.fromkeys(t.arguments[-1] for t in ways if not t.ok))
    if not wrong or len(wrong) == len({t.arguments[-1] for t in ways}):
        return ""
    return say(
        "It goes wrong only for {ways}.", ways=", ".join(f'"{w}"' for w in wrong)
    )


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
