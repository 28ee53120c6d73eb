"""Find the reader's answer to an exercise: in their notebook, or in this kernel."""

import ast
import contextlib
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from lib2048.language import say
from lib2048.tutor.source.cells import is_a_stub, is_definition
from lib2048.tutor.source.needs import Needs, Test, needs_of
from lib2048.tutor.source.statements import Statement, statements_in
from lib2048.tutor.work.chapters import (
    CHAPTER_OF,
    LESSONS_OWN,
    cell_of,
    copies_in,
    function_of,
)
from lib2048.tutor.work.notebooks import code_cells, read_notebook

# What a cell seems to define, for one that Python can't read.
SEEMS_DEFINED = re.compile(r"^(?:def |class |(?=\w+ ?=))(\w+)", re.MULTILINE)


class Unreadable(Exception):
    """An answer can't be had. `kind` is a short name, and the text says where."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class Answer(NamedTuple):
    """What the reader hands to `check`, and all the statements that it might use."""

    expression: str  # usually a name, such as `my_merge`
    statements: list[Statement]

    def needs(self, is_supplied: Test | None = None) -> Needs:
        """Return the statements that it does use."""
        [itself] = statements_in(self.expression)
        names = itself.uses_now | itself.uses_later
        return needs_of(names, self.statements, is_supplied)

    def run(self, needs: Needs, supplies: dict[str, Any]) -> Any:
        """Run what it needs, with the names that are supplied, and return its value."""
        # Jupyter gives every cell `display`, with no import.
        names = {"__name__": "__main__", "display": lambda *_, **__: None}
        names |= {name: supplies[name] for name in needs.supplied}
        for statement in needs.statements:
            exec(statement.code, names)
        return eval(self.expression, names)

    def is_started(self) -> bool:
        """Say whether the function is anything more than the line that raises."""
        nodes = [s.node for s in self.statements if self.expression in s.defines]
        return not (nodes and is_a_stub(nodes[-1]))


def readable(source: str) -> tuple[Statement, ...]:
    """Return a cell's statements. One with a syntax error has none, as in Jupyter."""
    with contextlib.suppress(SyntaxError):
        return statements_in(source)
    return ()


def checked_in(source: str, exercise: str) -> str | None:
    """Return what a cell hands to `check` for this exercise, if anything."""
    for statement in reversed(readable(source) if exercise in source else ()):
        for node in ast.walk(statement.node):
            match node:
                case ast.Call(
                    func=ast.Name(id="check"), args=[ast.Constant(value=name), function]
                ) if name == exercise:
                    return ast.unparse(function)
    return None


def offered_by(source: str, exercise: str) -> str | None:
    """Return the answer that a cell checks or defines, wherever that cell stands."""
    names = {name for statement in readable(source) for name in statement.defines}
    checked, usual = checked_in(source, exercise) or "", function_of(exercise)
    is_the_books = checked in LESSONS_OWN or checked in CHAPTER_OF.keys() - names
    if checked.isidentifier() and not is_the_books:
        return checked
    # The first release's chapter 8 has a cell of stand-ins, which are no answers.
    is_alone = len(names & set(map(function_of, CHAPTER_OF))) < 4
    return usual if usual in names and is_alone else None


def answer_at(at: int, expression: str, sources: Sequence[str], live: bool) -> Answer:
    """Return the answer in one of some cells, as it is once the cells above have run.

    The reader may have run on, so definitions further down count too. In a kernel they
    replace earlier ones, and in a file they only fill what is missing.
    """
    above = [each for source in sources[:at] for each in readable(source)]
    own = list(readable(sources[at]))
    below = [each for source in sources[at + 1 :] for each in readable(source)]
    below = [each for each in below if is_definition(each.node) or is_literal(each)]
    if live:
        return Answer(
            expression, above + own + [s for s in below if expression not in s.defines]
        )
    known = {name for each in above + own for name in each.defines}
    return Answer(expression, above + [s for s in below if not s.defines & known] + own)


def is_literal(statement: Statement) -> bool:
    """Say whether a statement only names a value, and so can play no game."""
    match statement.node:
        case ast.Assign(value=value):
            calls = any(isinstance(node, ast.Call) for node in ast.walk(value))
            return isinstance(value, ast.Lambda) or not calls
    return False


def just_run(exercise: str) -> Answer | None:
    """Return the answer that this kernel ran last, if it has run one."""
    ipython = sys.modules.get("IPython")
    shell = ipython and ipython.get_ipython()
    history: list[str] = shell.history_manager.input_hist_raw if shell else []
    for at in reversed(range(len(history))):
        if expression := offered_by(history[at], exercise):
            answer = answer_at(at, expression, history, live=True)
            if expression not in answer.needs().undefined:
                return answer
    return None


def saved_in(folder: Path, exercise: str) -> list[Answer]:
    """Return the answers that have been started in a folder, or raise `Unreadable`.

    That of the exercise's own cell comes first. Then come any in other cells, from the
    last up, and any in copies of the notebook.
    """
    chapter = CHAPTER_OF[exercise]
    if not (files := copies_in(folder, chapter)):
        raise Unreadable("no-notebook", say("{file} is missing.", file=chapter))
    answers = started_in(files[0], exercise)
    for file in files[1:]:
        with contextlib.suppress(Unreadable):
            answers += started_in(file, exercise)
    # Checking an answer again further down doesn't make another answer of it.
    by_text = {tuple(s.text for s in it.needs().statements): it for it in answers[::-1]}
    return [it for it in answers if any(it is first for first in by_text.values())]


def started_in(file: Path, exercise: str) -> list[Answer]:
    """Return the answers that have been started in one notebook."""
    try:
        cells = code_cells(read_notebook(file))
    except (OSError, ValueError):
        problem = say("{file} is damaged, and can't be read.", file=file.name)
        raise Unreadable("damaged-notebook", problem) from None
    sources = [cell["source"] for cell in cells]
    offers = [(at, offered_by(source, exercise)) for at, source in enumerate(sources)]
    for at, cell in enumerate(cells):
        if cell.get("id") == cell_of(exercise):
            require_sound(sources[at], file)
            offers.append((at, offers[at][1] or checked_in(sources[at], exercise)))
    offered = [answer_at(at, it, sources, live=False) for at, it in offers[::-1] if it]
    answers = [it for it in offered if it.expression not in it.needs().undefined]
    started = list(filter(Answer.is_started, answers))
    usual = function_of(exercise)
    lacking = started[0].needs().undefined if started else {usual}
    for source in sources:  # What it lacks may be in a cell that can't be read.
        if lacking & set(SEEMS_DEFINED.findall(source)):
            require_sound(source, file)
    if not answers:
        problem = say(
            "no code cell of {file} defines {name}.", file=file.name, name=usual
        )
        raise Unreadable("no-cell", problem)
    return started


def require_sound(source: str, file: Path) -> None:
    """Raise `Unreadable` for a cell that has a syntax error."""
    try:
        statements_in(source)
    except SyntaxError as error:
        problem = say(
            "a code cell of {file} has a syntax error in line {number}: {line}",
            file=file.name,
            number=error.lineno,
            line=(error.text or "").strip(),
        )
        raise Unreadable("syntax-error", problem) from None
