"""Work out which statements above a cell must run before it can.

A page is read as one script. Each name that a statement reads should hold what the
last statement before it left there, whatever the reader has run in the meantime.
"""

import ast
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lib2048 import rules
from lib2048.tutor.source.cells import is_definition
from lib2048.tutor.source.statements import LOOPS, Statement, examine, statements_in
from lib2048.tutor.work.answers import SEEMS_DEFINED, readable
from lib2048.web.portable import is_at_hand


@dataclass(eq=False)
class Step:
    """A statement in its place in the script."""

    cell: str
    statement: Statement
    reads: dict[str, "Step"]  # with the step that wrote each name last
    writes: set[str]
    leads_to: set[str]  # the names that whoever uses what it writes may reach too
    needs_jupyter: bool
    key: int  # It changes with the statement, and with all that leads up to it.


def steps_of(cells: Mapping[str, str]) -> list[Step]:
    """Return the steps of some code cells, which are given by id and in order."""
    steps: list[Step] = []
    writers: dict[str, Step] = {}
    changeable: set[str] = set()
    for cell, source in cells.items():
        for number, statement in enumerate(statements_or_stand_in(source)):
            is_def = isinstance(statement.node, ast.FunctionDef)
            later = set() if is_def else statement.uses_later
            reads = reached(statement.uses_now | later | may_keep(statement), writers)
            needs_jupyter = not all(map(is_at_hand, statement.imports())) or any(
                step.needs_jupyter
                for step in reached({*reads, *statement.uses_later}, writers).values()
            )
            writes = statement.defines | statement.changes
            if not needs_jupyter and not is_checking(statement):
                # Whoever is handed a list or a generator may change it.
                writes |= reads.keys() & changeable
            leads_to = statement.uses_later.union(*(s.leads_to for s in reads.values()))
            leads_to |= shared_by(statement) & changeable
            inputs = frozenset(step.key for step in reads.values())
            key = hash((cell, number, statement.text, inputs))
            steps.append(
                Step(cell, statement, reads, writes, leads_to, needs_jupyter, key)
            )
            writers |= dict.fromkeys(writes, steps[-1])
            changeable = changeable_after(statement, changeable)
    return steps


def with_helpers(
    cell: str, cells: Mapping[str, str], book: Mapping[str, str]
) -> dict[str, str]:
    """Return the cells, with the reader's new definitions below one copied above it.

    Their game and their marks count such a helper too, so a check must, on every visit.
    """
    sources = list(cells.items())
    at = list(cells).index(cell)
    known = [*book.values(), *(source for _, source in sources[: at + 1])]
    taken = {
        name for source in known for each in readable(source) for name in each.defines
    }
    helpers = {
        f"{below} ": "\n".join(
            each.text
            for each in readable(source)
            if is_definition(each.node) and each.defines.isdisjoint(taken)
        )
        for below, source in sources[at + 1 :]
    }
    return dict(sources[:at]) | helpers | dict(sources[at:])


def statements_or_stand_in(source: str) -> tuple[Statement, ...]:
    """Return a cell's statements. A syntax error waits until the cell is needed."""
    try:
        return statements_in(source)
    except SyntaxError as error:
        where = ("<cell>", error.lineno, error.offset, error.text)
        text = f"raise {type(error).__name__}({error.msg!r}, {where!r})"
        stand_in = examine(ast.parse(text).body[0], text, "<frozen stand-in>")
        return (stand_in._replace(defines=set(SEEMS_DEFINED.findall(source))),)


def reached(names: Iterable[str], writers: dict[str, Step]) -> dict[str, Step]:
    """Return the writers of some names, and of those that their functions look up."""
    found: dict[str, Step] = {}
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if name in writers and name not in found:
            found[name] = writers[name]
            waiting += writers[name].leads_to
    return found


def may_keep(statement: Statement) -> set[str]:
    """Return the names that an `if` or a loop writes, but perhaps not this time."""
    is_compound = isinstance(statement.node, (ast.If, ast.Try, ast.Match, *LOOPS))
    return statement.defines | statement.changes if is_compound else set()


def shared_by(statement: Statement) -> set[str]:
    """Return the names whose values get another name, as in `rows = [row] * 4`."""
    calls = any(isinstance(node, ast.Call) for node in ast.walk(statement.node))
    is_sharing = isinstance(statement.node, ast.Assign) and not calls
    return statement.uses_now if is_sharing else set()


def is_checking(statement: Statement) -> bool:
    """Say whether a statement calls `check`, which is slow and leaves no trace."""
    return "check" in statement.uses_now


def changeable_after(statement: Statement, before: set[str]) -> set[str]:
    """Return the names whose values a call might change."""
    match statement.node:
        case ast.For() | ast.While():  # Its own variables are given anew, not changed.
            return before
        case ast.Assign(value=value) | ast.AugAssign(value=value) if not is_fixed(
            value
        ):
            return before | statement.defines | statement.changes
    return before - statement.defines | statement.changes


def is_fixed(value: ast.expr) -> bool:
    """Say whether an expression plainly makes a value that can't change."""
    match value:
        case ast.Tuple(elts=parts):
            return all(map(is_fixed, parts))
        case ast.BinOp(left=left, right=right):
            return is_fixed(left) and is_fixed(right)
        case ast.Call(func=ast.Name(id=name)):
            return name in ("tuple", "parse_board") or hasattr(rules, name)
    return isinstance(value, ast.Constant | ast.Lambda)


def to_run_first(cell: str, steps: list[Step], held: Mapping[str, int]) -> list[Step]:
    """Return the fewest steps that give a cell what it reads.

    `held` has, for each name, the key of the step that it has its value from now.
    """
    chosen = {step for step in steps if step.cell == cell}
    while True:
        holding, lacking = dict(held), set()
        for step in filter(chosen.__contains__, steps):
            lacking |= {
                writer
                for name, writer in step.reads.items()
                if holding.get(name) != writer.key
            }
            holding |= dict.fromkeys(step.writes, step.key)
        if lacking <= chosen:
            return [step for step in steps if step in chosen and step.cell != cell]
        chosen |= lacking


def stills_among(cells: Mapping[str, str]) -> set[str]:
    """Return the ids of the cells that can't run in a browser."""
    return {step.cell for step in steps_of(cells) if step.needs_jupyter}
