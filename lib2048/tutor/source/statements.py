"""The statements of a cell: what each defines, what it uses, and what it changes."""

import ast
import contextlib
import dis
import importlib
import linecache
import warnings
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

from lib2048.tutor.source.cells import parse_cell, python_in

LOOPS = (ast.For, ast.While, ast.With)


class Statement(NamedTuple):
    """One statement at the top level of a cell. An import is of one name."""

    text: str  # as it was written, with the comments above it
    node: ast.stmt
    code: CodeType  # An error in it quotes the cell's own line.
    defines: set[str]
    changes: set[str]  # as in `bag.append(4)`, `table[2] = 4`, or a loop's variables
    uses_now: set[str]
    uses_later: set[str]  # in the body of a function

    def is_import(self) -> bool:
        """Say whether it is an import."""
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    def imports(self) -> set[str]:
        """Return the full name of all that it imports, within functions too."""
        found = set()
        for node in ast.walk(self.node):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                found |= {f"{node.module}.{alias.name}" for alias in node.names}
        return found


@lru_cache(maxsize=1000)
def statements_in(source: str) -> tuple[Statement, ...]:
    """Return the statements of a cell, or raise `SyntaxError`."""
    python = python_in(source)
    file = f"<cell {hash(python):x}>"
    linecache.cache[file] = (len(python), None, python.splitlines(True), file)
    return tuple(
        examine(
            node, text_of(node, python) if node is whole else ast.unparse(node), file
        )
        for whole in parse_cell(python)
        for node in one_name_each(whole)
    )


def examine(node: ast.stmt, text: str, file: str) -> Statement:
    """Return what a statement does with names. The compiler knows the scopes."""
    with warnings.catch_warnings(action="ignore"):
        code = compile(ast.Module([node], []), file, "exec")
    defines, changes = names_in(code, "STORE_NAME"), set(changed_by(node))
    if isinstance(node, LOOPS):  # It may fill a table, but it may also play 500 games.
        defines, changes = set(), defines | changes
    uses_now, uses_later = names_in(code, "LOAD_NAME"), names_inside(code)
    return Statement(text, node, code, defines, changes, uses_now, uses_later)


def one_name_each(node: ast.stmt) -> list[ast.stmt]:
    """Split an import into one for each name, those behind a `*` included."""
    parts: list[ast.stmt] = [node]
    if isinstance(node, ast.Import):
        parts = [ast.Import([alias]) for alias in node.names]
    elif isinstance(node, ast.ImportFrom) and node.module:
        aliases = node.names
        if aliases[0].name == "*":
            aliases = [ast.alias(name) for name in names_behind_a_star(node.module)]
        parts = [ast.ImportFrom(node.module, [alias], 0) for alias in aliases]
    return [ast.fix_missing_locations(ast.copy_location(part, node)) for part in parts]


def names_behind_a_star(name: str) -> list[str]:
    """Return what `from name import *` brings."""
    with contextlib.suppress(Exception):
        module = importlib.import_module(name)
        return getattr(module, "__all__", [n for n in vars(module) if n[0] != "_"])
    return []


def text_of(node: ast.stmt, python: str) -> str:
    """Return a statement's lines, with its decorators and the comments right above."""
    lines = python.split("\n")
    first = min(n.lineno for n in [node, *getattr(node, "decorator_list", [])]) - 1
    last = node.end_lineno or node.lineno
    rest = lines[last - 1].encode()[node.end_col_offset :].lstrip()
    if node.col_offset or rest.startswith(b";"):  # It shares its line.
        return ast.get_source_segment(python, node) or ""
    while first and lines[first - 1].startswith("#"):
        first -= 1
    return "\n".join(lines[first:last])


def names_in(code: CodeType, *operations: str) -> set[str]:
    """Return the names that some operations act on."""
    return {i.argval for i in dis.get_instructions(code) if i.opname in operations}


def names_inside(code: CodeType) -> set[str]:
    """Return the outer names that the functions and classes in some code use."""
    names: set[str] = set()
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            names |= names_in(inner, "LOAD_GLOBAL", "LOAD_NAME") | names_inside(inner)
    return names


def changed_by(node: ast.stmt) -> Iterator[str]:
    """Yield the names of the values that a statement changes in place."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return
    for part in ast.walk(node):
        match part:
            case (
                ast.Expr(value=ast.Call(func=ast.Attribute(value=value)))
                | ast.Subscript(value=value, ctx=ast.Store())
                | ast.Attribute(value=value, ctx=ast.Store())
            ):
                while isinstance(value, ast.Subscript | ast.Attribute):
                    value = value.value
                if isinstance(value, ast.Name):
                    yield value.id
