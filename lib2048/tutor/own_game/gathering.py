"""`my_rules`: gather the reader's answers, and build each on those before it."""

import contextlib
import functools
import sys
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from lib2048 import rules
from lib2048.game.own_rules import PIECES, Rules, book_built_on
from lib2048.game.pieces import Piece
from lib2048.guard import FAILURES, Sink, guarding
from lib2048.guard.calling import Function, adapted, parameters_of
from lib2048.guard.errors import describe
from lib2048.guard.values import as_lists
from lib2048.language import say
from lib2048.tutor.exercises.catalog import EXERCISES
from lib2048.tutor.exercises.runner import Runner
from lib2048.tutor.own_game.book import is_the_books
from lib2048.tutor.source.needs import Needs
from lib2048.tutor.work.answers import Answer, Unreadable, just_run, saved_in
from lib2048.tutor.work.chapters import CHAPTER_OF, has_chapters, this_tutorial
from lib2048.validation import expanded

SECONDS_TO_DEFINE = 10  # An import of NumPy may be slow the first time.
SECONDS_A_CASE = 0.25
MOST_CASES = 200


class Gathered(NamedTuple):
    """One answer, ready to play."""

    answer: Answer
    needs: Needs  # Its `supplied` names are the book's rules.
    built_on: tuple[str, ...]  # the earlier answers that stand in for the book's
    needs_lists: bool
    seems_right: bool
    function: Function


class Merit(NamedTuple):
    """How a function did on some cases. The greater, the more sense it made."""

    right: bool
    answered: int


def my_rules(folder: str | PathLike[str] | None = None) -> Rules:
    """Return the `Rules` that your answers make, for `play(rules=my_rules())`.

    It reads the chapters in `folder`, by default this tutorial's. An answer that you
    have run in this notebook counts even before it is saved. What you haven't started
    is the book's, and so is what can't be read: the result's `notes` say why.
    """
    gathered, notes = gather(folder)
    pieces: dict[str, Any] = {name: it.function for name, it in gathered.items()}
    mine = Rules(**pieces)
    mine.notes = tuple(notes)
    return mine


def gather(folder: str | PathLike[str] | None) -> tuple[dict[str, Gathered], list[str]]:
    """Return the answers that can play, by name, and notes on those that can't."""
    here = this_tutorial()
    place = here if folder is None else expanded(folder)
    if folder is not None and not has_chapters(place):
        raise ValueError(f"expected a tutorial folder, but {folder} has no chapters")
    is_here = place.resolve() == here.resolve()
    elsewhere = say("the chapters are not in this folder.")
    gathered: dict[str, Gathered] = {}
    left_out: dict[str, list[str]] = {}
    notes = []
    for name in PIECES:
        try:
            latest = just_run(name) if is_here else None
            answers = [latest] if latest and latest.is_started() else []
            answers = answers or saved_in(place, name)
            if answers:
                with importing_from(place):
                    gathered[name] = fit(name, answers[0], gathered)
            if len(answers) > 1:
                notes.append(
                    say(
                        "You have more than one answer to {name}. The one in the "
                        "exercise's own code cell plays, or else the last.",
                        name=name,
                    )
                )
        except Unreadable as problem:
            is_lost = problem.kind == "no-notebook" and not has_chapters(place)
            left_out.setdefault(elsewhere if is_lost else str(problem), []).append(name)
    return gathered, notes + [
        say("Using the book's {names}: {why}", names=", ".join(names), why=why)
        for why, names in left_out.items()
    ]


@contextlib.contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """Let an answer import a file that lies beside the chapters, as it can there."""
    sys.path.append(str(folder.resolve()))
    try:
        yield
    finally:
        sys.path.pop()


def fit(name: str, answer: Answer, earlier: dict[str, Gathered]) -> Gathered:
    """Return an answer as it plays: given what it expects, on the earlier answers."""
    needs = answer.needs(is_the_books)
    alone = define(name, answer, needs, {})
    with_tuples = trial(name, alone, lists=False)
    with_lists = with_tuples if with_tuples.right else trial(name, alone, lists=True)
    needs_lists, seems_right = with_lists > with_tuples, with_lists.right
    function = define(name, answer, needs, earlier)
    # Two right answers can still disagree about what no check asks, such as a row with
    # gaps in it. Then this one keeps the book's functions, with which it passed.
    all_right = seems_right and all(it.seems_right for it in earlier.values())
    if all_right and earlier and not trial(name, function, needs_lists).right:
        function, earlier = alone, {}
    function = taking_lists(function) if needs_lists else function
    return Gathered(answer, needs, tuple(earlier), needs_lists, seems_right, function)


def define(
    name: str, answer: Answer, needs: Needs, earlier: dict[str, Gathered]
) -> Function:
    """Run an answer's definitions, with earlier answers under the book's names."""
    book = book_built_on(
        {n: Piece(n, it.function, getattr(rules, n)) for n, it in earlier.items()}
    )
    file = CHAPTER_OF[name]
    try:
        with guarding(Sink(0)) as watchdog:
            function: Function = watchdog.call(
                lambda: answer.run(needs, book), SECONDS_TO_DEFINE
            )
    except FAILURES as error:
        problem = say("your code in {file} can't be run.", file=file)
        raise Unreadable("error", f"{problem}\n{describe(error)}") from None
    parameters = parameters_of(getattr(rules, name))
    if not callable(function) or adapted(function, parameters) is None:
        problem = say(
            "yours, in {file}, should be a function of ({names}).",
            file=file,
            names=", ".join(parameters),
        )
        raise Unreadable("wrong-arguments", problem)
    return function


def trial(name: str, function: Function, lists: bool) -> Merit:
    """Try a sample of the check's cases. The whole check would take too long."""
    exercise = EXERCISES[name]
    callee = adapted(function, parameters_of(exercise.right))
    assert callee is not None
    cases = list(exercise.cases())
    sample = cases[:: len(cases) // MOST_CASES | 1]  # Odd, so as to vary the direction.
    trials = Runner(exercise, callee, lists, SECONDS_A_CASE).try_all(sample)
    return Merit(all(t.ok for t in trials), sum(t.error is None for t in trials))


def taking_lists(function: Function) -> Function:
    """Return the function, for callers that have tuples."""

    @functools.wraps(function)
    def with_lists(*arguments: Any, **keywords: Any) -> Any:
        return function(*map(as_lists, arguments), **keywords)

    return with_lists
