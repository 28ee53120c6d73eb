"""Work out which statements above a cell must run before it can.

A page is read as one script. Each name that a statement reads should hold what the
last statement before it left there, whatever the reader has run in the meantime.
"""

import ast
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lib2048.answers.finding import SEEMS_DEFINED
from lib2048.answers.statements import Statement, examine, statements_in
from lib2048.web.reach import is_at_hand

CONTAINERS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)


@dataclass(eq=False)
class Step:
    """A statement in its place in the script."""

    cell: str
    statement: Statement
    reads: dict[str, "Step"]  # with the step that wrote each name last
    writes: set[str]
    leads_to: set[str]  # the names that a function in what it writes may look up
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
            reads = reached(statement.uses_now | later, writers)
            needs_jupyter = not all(map(is_at_hand, statement.imports())) or any(
                step.needs_jupyter
                for step in reached({*reads, *statement.uses_later}, writers).values()
            )
            writes = statement.defines | statement.changes
            if not needs_jupyter and not is_checking(statement):
                # Whoever is handed a list or a generator may change it.
                writes |= reads.keys() & changeable
            leads_to = statement.uses_later.union(*(s.leads_to for s in reads.values()))
            inputs = frozenset(step.key for step in reads.values())
            key = hash((cell, number, statement.text, inputs))
            steps.append(
                Step(cell, statement, reads, writes, leads_to, needs_jupyter, key)
            )
            writers |= dict.fromkeys(writes, steps[-1])
            changeable = changeable_after(statement, changeable)
    return steps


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


def is_checking(statement: Statement) -> bool:
    """Say whether a statement calls `check`, which is slow and leaves no trace."""
    return "check" in statement.uses_now


def changeable_after(statement: Statement, before: set[str]) -> set[str]:
    """Return the names whose values look as if a call could change them."""
    match statement.node:
        case ast.Assign(
            value=ast.Call(func=ast.Name(id=kind) | ast.Attribute(attr=kind))
        ):
            makes_one = kind[0].isupper() or kind in ("list", "dict", "set", "iter")
        case ast.Assign(value=value):
            makes_one = isinstance(value, CONTAINERS)
        case ast.For() | ast.While():  # Its own variables are given anew, not changed.
            return before
        case _:
            makes_one = False
    kept = before - statement.defines | statement.changes
    return kept | statement.defines if makes_one else kept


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
