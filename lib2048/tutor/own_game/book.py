"""The book's own functions, as statements, and how to know one in a notebook."""

import ast
import inspect
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import accumulate
from types import ModuleType

from lib2048 import rules
from lib2048.tutor.source.statements import Statement, statements_in

IMPORT = "from lib2048.rules import "


def bare(source: str) -> str:
    """Return code without annotations, and with only the first line of a docstring."""
    lines = source.encode().splitlines(keepends=True)  # Columns count bytes.
    starts = [0, *accumulate(map(len, lines))]

    def span(node: ast.expr) -> tuple[int, int]:
        assert node.end_lineno and node.end_col_offset
        end = starts[node.end_lineno - 1] + node.end_col_offset
        return starts[node.lineno - 1] + node.col_offset, end

    text, cuts = b"".join(lines), []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg) and node.annotation:
            start, end = span(node.annotation)
            cuts.append((start - len(": "), end, b""))
            if text.startswith(b" = ", end):
                cuts.append((end, end + len(" = "), b"="))
        elif isinstance(node, ast.FunctionDef) and node.returns:
            start, end = span(node.returns)
            cuts.append((start - len(" -> "), end, b""))
            if isinstance(node.body[0], ast.Expr) and (
                words := ast.get_docstring(node)
            ):
                summary = f'"""{words.splitlines()[0]}"""'
                cuts.append((*span(node.body[0].value), summary.encode()))
    for start, end, replacement in sorted(cuts, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text.decode()


def essence(source: str) -> str:
    """Return code in a form that has no annotations, docstrings, comments or layout."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
            node.body = node.body[bool(ast.get_docstring(node)) :]
    return ast.unparse(tree)


def uses_lib2048(statement: Statement) -> bool:
    """Say whether a statement imports anything of ours."""
    return any(name.split(".")[0] == "lib2048" for name in statement.imports)


@cache
def code_of(module: ModuleType) -> list[Statement]:
    """Return one of our modules, bare, and without its imports of the others."""
    statements = statements_in(bare(inspect.getsource(module)))
    return [each for each in statements if not uses_lib2048(each)]


@cache
def rules_as_shown() -> dict[str, str]:
    """Return the text of each function and constant of the rules, by its name."""
    own = [each for each in code_of(rules) if not each.is_import()]
    texts = {name: essence(each.text) for each in own for name in each.defines}
    return {name: texts[name] for name in texts if name.islower() or name.isupper()}


def as_an_import(statement: Statement) -> Statement:
    """Return one form for all that import a rule of the book's, or write it out."""
    shown = rules_as_shown()
    match statement.node:
        case ast.ImportFrom(
            module="lib2048", names=[ast.alias(name=name, asname=None)]
        ):
            is_a_rule = name in shown
        case ast.FunctionDef(name=name) | ast.Assign(targets=[ast.Name(id=name)]):
            is_a_rule = name in shown and shown[name] == essence(statement.text)
        case _:
            return statement
    return statements_in(IMPORT + name)[0] if is_a_rule else statement


def rules_among(statements: Iterable[Statement]) -> set[str]:
    """Return the names of the rules that some statements import in that form."""
    texts = {each.text for each in statements}
    return {name for name in rules_as_shown() if IMPORT + name in texts}


def supplies_from(book: Mapping[str, object]) -> dict[str, object]:
    """Return what each such import is to give."""
    return {IMPORT + name: book[name] for name in rules_as_shown()}
