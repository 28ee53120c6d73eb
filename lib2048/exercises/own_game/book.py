"""The book's own functions, as statements, and how to know one in a notebook."""

import ast
import copy
import inspect
from functools import cache
from types import ModuleType

from lib2048 import rules
from lib2048.answers.statements import Statement, statements_in


def bare(node: ast.stmt, summary: bool = False) -> str:
    """Return a statement as the chapters show it: no annotations, and no docstring.

    With `summary`, the docstring's first line stays.
    """
    node = copy.deepcopy(node)
    for part in ast.walk(node):
        if isinstance(part, ast.arg):
            part.annotation = None
        elif isinstance(part, ast.FunctionDef):
            part.returns = None
            if docstring := ast.get_docstring(part):
                first_line = ast.Expr(ast.Constant(docstring.split("\n")[0]))
                part.body[:1] = [first_line] if summary else []
    return ast.unparse(node)


def uses_lib2048(statement: Statement) -> bool:
    """Say whether a statement imports anything of ours."""
    return any(name.split(".")[0] == "lib2048" for name in statement.imports())


@cache
def code_of(module: ModuleType) -> list[Statement]:
    """Return one of our modules, bare, and without its imports of the others."""
    nodes = ast.parse(inspect.getsource(module)).body
    statements = statements_in("\n".join(bare(node, summary=True) for node in nodes))
    return [each for each in statements if not uses_lib2048(each)]


@cache
def rules_as_shown() -> dict[str, str]:
    """Return the text of each function and constant of the rules, by its name."""
    own = [each for each in code_of(rules) if not each.is_import()]
    texts = {name: bare(each.node) for each in own for name in each.defines}
    return {name: texts[name] for name in texts if name.islower() or name.isupper()}


def is_the_books(statement: Statement) -> bool:
    """Say whether a statement imports a rule of the book's, or writes one out again."""
    shown = rules_as_shown()
    match statement.node:
        case ast.ImportFrom(
            module="lib2048" | "lib2048.rules",
            names=[ast.alias(name=name, asname=None)],
        ):
            return name in shown
        case ast.FunctionDef(name=name) | ast.Assign(targets=[ast.Name(id=name)]):
            return name in shown and shown[name] == bare(statement.node)
    return False
