"""`my_answer`: use an answer in another chapter than its own."""

import functools
from types import FunctionType
from typing import Any

from lib2048 import rules as books_rules
from lib2048.game.own_rules import PIECES, Rules, built_on
from lib2048.guard.adapter import Function, adapted, as_lists, parameters_of
from lib2048.language import say
from lib2048.tutor.catalog import EXERCISES
from lib2048.tutor.exercises.checker import exercise_called
from lib2048.tutor.own_game.book import rules_as_shown, supplies_from
from lib2048.tutor.own_game.gathering import (
    GATHERING,
    as_it_likes,
    misfit,
    on_the_rules,
)
from lib2048.tutor.work.answers import NotStarted, Unreadable, just_run, saved_in
from lib2048.tutor.work.defining import beside, define
from lib2048.tutor.work.folders import this_tutorial
from lib2048.tutor.work.marks import the_answer_among
from lib2048.validation import quote


def my_answer(name: str, rules: Rules | None = None) -> Function:
    """Return your function for the exercise `name`, and print whose it is.

    It is as it would be at the end of its chapter, but where it calls one of the
    book's rules, it gets that of `rules`. If you haven't started it, or it can't be
    read, you get the book's function, built on `rules` too.
    """
    if (exercise := exercise_called(name)).judge:
        raise ValueError(f"the book has no function for {name}, so call your own")
    right = exercise.right
    if rules is not None and not isinstance(rules, Rules):
        raise ValueError(f"expected Rules, such as my_rules(), got {quote(rules)}")
    pieces = {it: getattr(rules, it) for it in PIECES} if rules else {}
    book = built_on(vars(books_rules), pieces)
    try:
        function = borrowed(name, book)
    except Unreadable as problem:
        why = str(problem) or say("yours is not started yet.")
        print(say("Using the book's {names}: {why}", names=name, why=why))
        names = right.__globals__ | {it: book[it] for it in rules_as_shown()}
        return FunctionType(right.__code__, names, name, right.__defaults__)
    print(say("yours: {names}", names=name))
    return function


def borrowed(name: str, book: dict[str, Any]) -> Function:
    """Return the reader's function, taking and returning what the book's does."""
    if GATHERING.locked():  # What an answer needs may call us in its turn.
        raise NotStarted
    with GATHERING:
        if not (answers := just_run(name) or saved_in(this_tutorial(), name)):
            raise NotStarted
        answers.sort(key=lambda it: -len(it.script))  # First, as at the chapter's end.
        answer = the_answer_among(answers)
        with beside(answer):
            if not (attempt := as_it_likes(name, define(answer, {})[0])):
                raise misfit(answer)
            mine, _ = define(on_the_rules(answer), supplies_from(book))
    function = adapted(mine, parameters_of(EXERCISES[name].right)) or mine

    @functools.wraps(mine)
    def fitted(*given: Any) -> Any:
        return function(*map(as_lists, given) if attempt.runner.lists else given)

    return fitted
