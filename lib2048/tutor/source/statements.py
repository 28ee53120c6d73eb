"""The statements of a cell: what each defines, what it uses, and what it changes."""

import ast
import contextlib
import dis
import importlib
import inspect
import linecache
import re
import sys
import warnings
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

from lib2048.tutor.source.cells import parse_cell, python_in

# What a cell seems to define, for one that Python can't read.
SEEMS_DEFINED = re.compile(r"(?m)(?:^def |^class |^(?=\w+ ?=)|check\(.\w+., *)(\w+)")
STAND_IN = "<frozen stand-in>"  # Such a file is never taken for the reader's.
LOADS = ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FROM_DICT_OR_GLOBALS")
STORES = ("STORE_GLOBAL", "DELETE_GLOBAL")


class Statement(NamedTuple):
    """One statement at the top level of a cell. An import is of one name."""

    text: str  # as it was written, with the comments above it
    node: ast.stmt
    file: str  # a name under which an error finds the cell's own line
    defines: set[str]
    changes: set[str]  # as in `bag.append(4)` or `table[2] = 4`
    uses_now: set[str]
    uses_later: set[str]  # in the body of a function
    sets_later: set[str]  # those of them that the function assigns, with `global`
    imports: set[str]  # by their full names, within functions too
    needs_ipython: bool

    def is_import(self) -> bool:
        """Say whether it is an import."""
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    def is_unreadable(self) -> bool:
        """Say whether it stands for a cell that has a syntax error."""
        return self.file == STAND_IN


@lru_cache(maxsize=1000)
def statements_in(source: str) -> tuple[Statement, ...]:
    """Return the statements of a cell.

    One that Python can't read is a single statement, which raises the `SyntaxError`.
    """
    try:
        python = python_in(source)
        file = f"<cell {hash(python):x}>"
        linecache.cache[file] = (len(python), None, python.splitlines(True), file)
        return tuple(
            examine(node, text_of(node, python) if node is whole else None, file)
            for whole in parse_cell(python)
            for node in one_name_each(whole)
        )
    except (SyntaxError, RecursionError, MemoryError, ValueError) as cause:
        # The others come of an expression that is too deep, or of half an emoji.
        error = (
            cause if isinstance(cause, SyntaxError) else SyntaxError(repr(cause)[:80])
        )
        where = ("<cell>", error.lineno, error.offset, error.text)
        text = f"raise {type(error).__name__}({error.msg!r}, {where!r})"
        stand_in = examine(ast.parse(text).body[0], text, STAND_IN)
        return (stand_in._replace(defines=set(SEEMS_DEFINED.findall(source))),)


def compiled(node: ast.stmt, file: str, flags: int = 0) -> CodeType:
    """Return a statement's code. That of an expression gives its value."""
    flags |= ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    tree: ast.Module | ast.Expression = ast.Module([node], [])
    if is_value := isinstance(node, ast.Expr):
        tree = ast.Expression(node.value)
    with warnings.catch_warnings(action="ignore"):
        code: CodeType = compile(tree, file, "eval" if is_value else "exec", flags)
    return code


def examine(node: ast.stmt, text: str | None, file: str) -> Statement:
    """Return what a statement does with names. The compiler knows the scopes."""
    code = compiled(node, file)
    uses_now, uses_later = names_in(code, *LOADS), names_inside(code, *LOADS, *STORES)
    return Statement(
        text or ast.unparse(node),
        node,
        file,
        defines=names_in(code, "STORE_NAME", "DELETE_NAME", *STORES),
        changes=set(changed_by(node)),
        uses_now=uses_now | names_in(code, "DELETE_NAME"),
        uses_later=uses_later,
        sets_later=names_inside(code, *STORES),
        imports=set(imported_by(node)),
        needs_ipython="get_ipython" in uses_now | uses_later
        or bool(code.co_flags & inspect.CO_COROUTINE),
    )


def one_name_each(node: ast.stmt) -> list[ast.stmt]:
    """Split an import into one for each name, those behind a `*` included."""
    parts: list[ast.stmt] = [node]
    if isinstance(node, ast.Import):
        parts = [ast.Import([alias]) for alias in node.names]
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        aliases = node.names
        if aliases[0].name == "*":
            aliases = [ast.alias(name) for name in names_behind_a_star(node.module)]
        parts = [ast.ImportFrom(node.module, [alias], 0) for alias in aliases]
    return [ast.fix_missing_locations(ast.copy_location(part, node)) for part in parts]


def names_behind_a_star(name: str) -> list[str]:
    """Return what `from name import *` brings, if that can be known at no risk."""
    if name.split(".")[0] in {*sys.stdlib_module_names, "lib2048"}:
        with contextlib.suppress(ImportError):
            module = importlib.import_module(name)
            return getattr(module, "__all__", [n for n in vars(module) if n[0] != "_"])
    return ["*"]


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
    return {name for operation, name in uses_in(code) if operation in operations}


@lru_cache(maxsize=100)
def uses_in(code: CodeType) -> list[tuple[str, str]]:
    """Return each operation on a name. Python 3.14 adds names of its own."""
    found = [(it.opname, it.argval) for it in dis.get_instructions(code)]
    named = [it for it in found if it[0].endswith(("_NAME", "_GLOBAL", "_GLOBALS"))]
    return [it for it in named if not re.fullmatch(r"__\w*annotat\w*__", it[1])]


def names_inside(code: CodeType, *operations: str) -> set[str]:
    """Return the same, for the functions and classes in some code."""
    names: set[str] = set()
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            names |= names_in(inner, *operations) | names_inside(inner, *operations)
    return names


def imported_by(node: ast.stmt) -> Iterator[str]:
    """Yield the full name of all that a statement imports, or takes from `lib2048`."""
    for part in ast.walk(node):
        match part:
            case ast.Import(names=aliases):
                yield from (alias.name for alias in aliases)
            case ast.ImportFrom(module=module, names=aliases):
                yield from (f"{module}.{alias.name}" for alias in aliases)
            case ast.Attribute(value=ast.Name(id="lib2048"), attr=name):
                yield f"lib2048.{name}"


def changed_by(node: ast.stmt) -> Iterator[str]:
    """Yield the names of the values that a statement changes in place."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return
    for part in ast.walk(node):
        match part:
            case (
                ast.Expr(value=ast.Call(func=ast.Attribute(value=value)))
                | ast.Subscript(value=value, ctx=ast.Store() | ast.Del())
                | ast.Attribute(value=value, ctx=ast.Store())
            ):
                while isinstance(value, ast.Subscript | ast.Attribute):
                    value = value.value
                if isinstance(value, ast.Name):
                    yield value.id
