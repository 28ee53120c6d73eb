"""Find the reader's answers to an exercise: in their notebooks, or in this kernel."""

import ast
import builtins
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from lib2048.language import say
from lib2048.tutor.source import slicer
from lib2048.tutor.source.cells import is_a_stub
from lib2048.tutor.source.slicer import ANY_NAME, Placed, Script
from lib2048.tutor.source.statements import statements_in
from lib2048.tutor.work.chapters import ANSWER_TO, CHAPTER_OF, FUNCTION_OF
from lib2048.tutor.work.fingerprints import (
    is_the_books_cell,
    is_the_books_function,
    is_the_books_line,
)
from lib2048.tutor.work.folders import Copy, notebooks_in
from lib2048.tutor.work.notebooks import code_cells


class Unreadable(Exception):
    """An answer can't be had. `kind` is a short name, and the text says where."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class NotStarted(Unreadable):
    """There is no answer yet, and so nothing to explain."""

    def __init__(self) -> None:
        super().__init__("", "")


class Offer(NamedTuple):
    """A place in a cell where the reader has a function for an exercise."""

    expression: str  # usually a name, such as `my_merge`
    after: int  # so many statements
    is_checked: bool


def is_the_books(placed: Placed) -> bool:
    """Say whether a statement is ours, and not the reader's."""
    return placed.cell.startswith("book") or is_the_books_line(placed.statement)


@dataclass(frozen=True)
class Answer:
    """What the reader hands to `check`, and all that has been run before."""

    exercise: str
    expression: str
    script: Script
    file: Path

    @cached_property
    def placed(self) -> list[Placed]:
        """The script, and last the expression."""
        itself = slicer.script_of([("", self.expression)])
        return slicer.placed_in([*self.script, *itself], is_the_books)

    @cached_property
    def needs(self) -> list[Placed]:
        """Those of them that must run."""
        return slicer.to_run(self.placed[-1:], self.placed, {})

    def without(self, dropped: Sequence[Placed]) -> Self:
        """Return the answer as it would be if some statements had not run."""
        gone = {placed.at for placed in dropped}
        script = [it for at, it in enumerate(self.script) if at not in gone]
        return replace(self, script=script)

    def lacks(self) -> set[str]:
        """Return the names that it may use and nothing seems to define."""
        return {n for it in self.needs for n in it.lacks} - vars(builtins).keys()

    def kind(self) -> str:
        """Say what the function is: "theirs", "stub", "book's" or "missing"."""
        reads = self.placed[-1].reads
        named = [reads[it] for it in self.placed[-1].statement.uses_now & reads.keys()]
        source = max(named, key=lambda it: it.at, default=None)  # of several, the last
        anything = reads.get(ANY_NAME)
        if anything and anything.at > (source.at if source else -1):
            return "theirs"
        while source and (other := other_name_in(source.statement.node)):
            source = source.reads.get(other)
        if source is None:
            return "missing" if self.expression in self.lacks() else "theirs"
        if is_a_stub(source.statement.node):
            return "stub"
        is_imported = re.match(r"(from|import) lib2048", source.statement.text)
        is_copied = is_the_books(source) or is_the_books_function(source.statement.node)
        return "book's" if is_imported or is_copied else "theirs"


def other_name_in(node: ast.AST) -> str | None:
    """Return the name that a statement takes a value from, if that is all it does."""
    match node:
        case ast.Assign(value=ast.Name() | ast.Attribute() as value):
            return ast.unparse(value).split(".")[0]
    return None


def each_value_of(code: ast.expr, statement: ast.AST) -> list[ast.expr]:
    """Return what a loop's variable stands for in turn, or else the code itself."""
    for loop in ast.walk(statement):
        if isinstance(loop, ast.For | ast.comprehension):
            is_its = ast.unparse(loop.target) == ast.unparse(code)
            if is_its and isinstance(loop.iter, ast.Tuple | ast.List):
                return loop.iter.elts
    return [code]


def handed_to_check(node: ast.AST, exercise: str) -> Iterator[str]:
    """Yield the code of each function that some code checks for an exercise."""
    for call in () if isinstance(node, ast.FunctionDef) else ast.walk(node):
        if isinstance(call, ast.Call) and ast.unparse(call.func).endswith("check"):
            given = dict(zip(("name", "function"), call.args, strict=False))
            given |= {str(it.arg): it.value for it in call.keywords}
            if (
                "function" in given
                and getattr(given.get("name"), "value", 0) == exercise
            ):
                functions = call.args[1:] or [given["function"]]
                whole = ast.Tuple(functions) if functions[1:] else functions[0]
                yield from map(ast.unparse, each_value_of(whole, node))


def offers_in(source: str, exercise: str) -> list[Offer]:
    """Return what a cell checks, or else the function that it defines by our name."""
    usual = FUNCTION_OF[exercise]
    is_named = re.search(rf"""['"]{exercise}['"]|{usual}\b""", source)
    statements = statements_in(source) if is_named else ()
    offers = []
    for after, it in enumerate(statements, 1):
        found = list(handed_to_check(it.node, exercise))
        if it.is_unreadable():
            found = re.findall(rf"check\(.{exercise}., *(\w+(?:, \w+)*)\)", source)
        offers += [Offer(code, after, True) for code in found if code[0] != "*"]
    names = {name for it in statements for name in it.defines}
    # The first release's chapter 8 has a cell of stand-ins, which are no answers.
    if not offers and usual in names and len(names & {*FUNCTION_OF.values()}) < 4:
        offers.append(Offer(ANSWER_TO[exercise], len(statements), False))
    return offers


def script_of(sources: Sequence[str], run: str = "") -> Script:
    """Return the statements of some cells, whose names tell whose they are."""
    return slicer.script_of(
        (f"{'book' if is_the_books_cell(source) else 'mine'} {at}{run}", source)
        for at, source in enumerate(sources)
    )


def offered(
    sources: list[str], exercise: str, file: Path, is_live: bool = False
) -> Iterator[tuple[Offer, Answer]]:
    """Yield each offer, from the last, in two readings: the likelier first.

    One is run from the top, and the other again after all. In a kernel, what the reader
    has run since counts too, but not the book's cells or other answers: those may use
    its names for something else.
    """
    for at, source in reversed(list(enumerate(sources))):
        offers = offers_in(source, exercise)[::-1]
        for offer in sorted(
            offers, key=lambda it: it.expression != ANSWER_TO[exercise]
        ):
            own = script_of([source], f" again {at}")[: offer.after]
            since = [
                it
                for it in sources[at + 1 :]
                if is_live
                and not is_the_books_cell(it)
                and not any(offers_in(it, other) for other in FUNCTION_OF)
            ]
            first = [*script_of(sources[:at]), *own, *script_of(since, " since")]
            again = [*script_of(sources), *own]
            both = [
                Answer(exercise, offer.expression, it, file) for it in (first, again)
            ]
            for answer in sorted(both, key=lambda it: len(it.lacks())):
                if answer.kind() == "stub" or not is_the_books_cell(source):
                    yield offer, answer


def answers_in(copy: Copy, exercise: str) -> list[Answer]:
    """Return the answers that a notebook has started, or raise `Unreadable`.

    What is checked goes before what is only defined, and our name before others.
    """
    file, usual = copy.file, ANSWER_TO[exercise]
    if copy.notebook is None:
        words = say("{file} is damaged, and can't be read.", file=file.name)
        raise Unreadable("damaged-notebook", words)
    sources = [cell["source"] for cell in code_cells(copy.notebook)]
    found = list(offered(sources, exercise, file))
    started = [(offer, it) for offer, it in found if it.kind() == "theirs"]
    answers = [it for offer, it in started if offer.is_checked]
    if copy.chapter != CHAPTER_OF[exercise]:
        return answers
    if all(it.expression != usual for it in answers):  # The last definition counts.
        defined = [(offer, it) for offer, it in started if not offer.is_checked]
        answers += [it for offer, it in defined if offer is defined[0][0]]
    if answers or any(it.kind() == "stub" for _, it in found):
        return sorted(answers, key=lambda it: it.expression != usual)
    if borrowed := [it for _, it in found if it.kind() == "book's"]:
        return borrowed
    name = FUNCTION_OF[exercise]
    words = say("no code cell of {file} defines {name}.", file=file.name, name=name)
    raise Unreadable("no-cell", words)


def saved_in(folder: Path, exercise: str) -> list[Answer]:
    """Return the answers that have been started in a folder, or raise `Unreadable`."""
    chapter = CHAPTER_OF[exercise]
    copies = sorted(notebooks_in(folder), key=lambda it: it.chapter != chapter)
    problem: Unreadable | None = None
    if not copies or copies[0].chapter != chapter:
        problem = Unreadable("no-notebook", say("{file} is missing.", file=chapter))
    by_text: dict[tuple[str, ...], Answer] = {}  # Checked twice, it is still one.
    for copy in copies:
        try:
            for it in answers_in(copy, exercise):
                by_text.setdefault(tuple(each.statement.text for each in it.needs), it)
        except Unreadable as error:
            problem = problem or (error if copy is copies[0] else None)
    if problem and not by_text:
        raise problem
    return list(by_text.values())


def are_several(answers: list[Answer]) -> bool:
    """Say whether some answers stand in more than one cell."""
    return len({(it.file, it.script[-1][0]) for it in answers}) > 1


def just_run(exercise: str) -> list[Answer]:
    """Return the answer that this kernel ran last, if that is started."""
    ipython = sys.modules.get("IPython")
    shell = ipython and ipython.get_ipython()
    history = shell.history_manager.input_hist_raw if shell else []
    file = Path.cwd() / Path(CHAPTER_OF[exercise]).name
    for _, answer in offered(history, exercise, file, is_live=True):
        if answer.kind() in ("theirs", "stub"):
            return [answer] if answer.kind() == "theirs" else []
    return []
