"""`my_rules`: gather the reader's answers, and build each on those before it."""

import contextlib
import threading
import time
from dataclasses import replace
from itertools import takewhile
from os import PathLike
from typing import Any, NamedTuple

from lib2048 import rules
from lib2048.game.own_rules import PIECES, Rules, built_on
from lib2048.game.pieces import Piece
from lib2048.guard.adapter import Function, adapted, parameters_of
from lib2048.guard.limits import Limit
from lib2048.guard.stand_ins import Refused
from lib2048.guard.watchdog import slowness
from lib2048.language import say
from lib2048.tutor.catalog import EXERCISES
from lib2048.tutor.exercises.checker import Attempt, best_attempt
from lib2048.tutor.exercises.runner import Runner
from lib2048.tutor.own_game.book import as_an_import, rules_among, supplies_from
from lib2048.tutor.work.answers import (
    Answer,
    Unreadable,
    are_several,
    just_run,
    saved_in,
)
from lib2048.tutor.work.defining import beside, define
from lib2048.tutor.work.folders import has_chapters, this_tutorial
from lib2048.tutor.work.marks import the_answer_among
from lib2048.validation import expanded

GATHERING = threading.Lock()  # What an answer needs may call `my_rules` in its turn.
STRIDE = 13  # Odd, so that the first of the cases to be tried vary in direction.


class Gathered(NamedTuple):
    """One answer, ready to play."""

    answer: Answer
    piece: Piece
    seems_right: bool
    # The earlier answers that stand in for the book's, or None to be as in a notebook.
    built_on: dict[str, Piece] | None = None

    def supplies(self) -> dict[str, Any]:
        """Return what it gets where it imports the book's rules."""
        if self.built_on is None:
            return {}
        return supplies_from(built_on(vars(rules), self.built_on))


def my_rules(folder: str | PathLike[str] | None = None) -> Rules:
    """Return the `Rules` that your answers make, for `play(rules=my_rules())`.

    It reads the chapters in `folder`, by default this tutorial's. An answer that you
    have run in this notebook counts even before it is saved. What you haven't started
    is the book's, and so is what can't be read: the result's `notes` say why.
    """
    gathered, notes = gather(folder)
    pieces: dict[str, Any] = {name: it.piece for name, it in gathered.items()}
    mine = Rules(**pieces)
    mine.notes = tuple(notes)
    return mine


def gather(
    folder: str | PathLike[str] | None, then: Function = lambda it: it
) -> tuple[dict[str, Gathered], list[str]]:
    """Return the answers that can play, by name, and notes on those that can't.

    Each goes through `then`, which may still find it `Unreadable`.
    """
    here = this_tutorial()
    place = here if folder is None else expanded(folder)
    if folder is not None and not has_chapters(place):
        raise ValueError(f"expected a tutorial folder, but {folder} has no chapters")
    if GATHERING.locked():
        raise Refused("my_rules")
    is_here = place.resolve() == here.resolve()
    gathered: dict[str, Gathered] = {}
    left_out: dict[str, list[str]] = {}
    notes = []
    for name in PIECES:
        try:
            with GATHERING:
                answers = (just_run(name) if is_here else []) or saved_in(place, name)
                if not answers:
                    continue
                it = fit_best(answers, gathered)
                with beside(answer := it.answer):
                    gathered[name] = then(it)
        except Unreadable as problem:
            why = str(problem)
            if problem.kind == "no-notebook" and not has_chapters(place):
                why = say("the chapters are not in this folder.")
            left_out.setdefault(why, []).append(name)
            continue
        if are_several(answers):
            words = say(
                "You have more than one answer to {name}. The one that plays is "
                "{function}, in {file}.",
                name=name,
                function=answer.expression,
                file=answer.file.name,
            )
            notes.append(words)
    return gathered, notes + [
        say("Using the book's {names}: {why}", names=", ".join(names), why=why)
        for why, names in left_out.items()
        if why
    ]


def fit_best(answers: list[Answer], earlier: dict[str, Gathered]) -> Gathered:
    """Fit the answer that counts. Whole checks take a while, and are seldom needed."""
    if len(answers) > 1 and not are_several(answers):
        with contextlib.suppress(Unreadable), beside(answers[0]):
            if (first := fit(answers[0], earlier)).seems_right:
                return first
    answer = the_answer_among(answers)
    with beside(answer):
        return fit(answer, earlier)


def fit(answer: Answer, earlier: dict[str, Gathered]) -> Gathered:
    """Return an answer as it plays: given what it expects, on the earlier answers."""
    name = answer.exercise
    function, answer = define(answer, {})
    if not (best := as_it_likes(name, function)):
        raise misfit(answer)
    alone = Gathered(
        answer, Piece(name, function, best.runner.lists), not best.failure()
    )
    answer = on_the_rules(answer)
    if not rules_among(it.statement for it in answer.needs):
        return alone
    built = alone._replace(built_on={n: it.piece for n, it in earlier.items()})
    function, answer = define(answer, built.supplies())
    built = built._replace(
        answer=answer, piece=Piece(name, function, best.runner.lists)
    )
    # Two right answers can still disagree about what no check asks, such as a row with
    # gaps in it. Then this one keeps the book's functions, with which it passed.
    if all(it.seems_right for it in (alone, *earlier.values())):
        sample = tried(name, function, best.runner.lists, every=False)
        return alone if sample.failure() else built
    return built


def on_the_rules(answer: Answer) -> Answer:
    """Return an answer that imports the book's rules, so that they can be supplied."""
    return replace(answer, script=[(c, as_an_import(it)) for c, it in answer.script])


def as_it_likes(name: str, function: Any) -> Attempt | None:
    """Try a function with tuples and with lists. Return None if it can't be called."""
    parameters = parameters_of(EXERCISES[name].right)
    if not (callee := adapted(function, parameters) if callable(function) else None):
        return None
    return best_attempt(
        EXERCISES[name], callee, lambda it: tried(name, callee, it.lists)
    )


def misfit(answer: Answer) -> Unreadable:
    """Return the reason for leaving out a function that has the wrong parameters."""
    words = say(
        "yours, in {file}, should be a function of ({names}).",
        file=answer.file.name,
        names=", ".join(parameters_of(EXERCISES[answer.exercise].right)),
    )
    return Unreadable("wrong-arguments", words)


def tried(name: str, function: Function, lists: bool, every: bool = True) -> Attempt:
    """Try a spread of the check's cases, or `every` one if that is soon done."""
    exercise = EXERCISES[name]
    callee = adapted(function, parameters_of(exercise.right))
    assert callee is not None
    runner, cases = (
        Runner(exercise, callee, lists, hurried=True),
        list(exercise.cases()),
    )
    spread = (it for at in range(STRIDE if every else 1) for it in cases[at::STRIDE])
    end = time.process_time() + Limit.EXPERIMENT * slowness()
    trials = runner.try_all(takewhile(lambda _: time.process_time() < end, spread))
    return Attempt(runner, trials, None)
