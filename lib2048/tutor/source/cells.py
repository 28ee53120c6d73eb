"""Read a code cell as Python, and pick out its definitions and its last call."""

import ast
import re
import warnings

# Lines for IPython: `%timeit f()`, `!ls`, `files = !ls`, `merge?`.
FOR_IPYTHON = re.compile(r"(\s*)(?:(?:[\w, ]+=\s*)?[%!].*|\?.*|[\w.]+\?\??\s*)")
# A magic that takes the whole cell, unless it is one that runs the cell as Python.
NOT_PYTHON = re.compile(r"\s*%%(?!time|capture|prun)")
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def python_in(source: str) -> str:
    """Return a cell with `pass` in place of each line that is meant for IPython.

    Only lines that Python rejects are replaced, so a `%` in a string is safe. Any
    other line that it rejects raises `SyntaxError`.
    """
    lines = [""] if NOT_PYTHON.match(source) else source.split("\n")
    # IPython takes the first line's indentation off every line.
    margin = re.findall(r"^[ \t]*(?=\S)|\Z", source, re.MULTILINE)[0]
    lines = [line.removeprefix(margin) for line in lines]
    while True:
        try:
            with warnings.catch_warnings(action="ignore"):
                compile("\n".join(lines), "<cell>", "exec")
            return "\n".join(lines)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            if not (magic := FOR_IPYTHON.fullmatch(lines[at])):
                error.text = lines[at]
                raise
            lines[at] = f"{magic[1]}pass"


def parse_cell(source: str) -> list[ast.stmt]:
    """Return the statements of a cell's Python."""
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(python_in(source)).body


def is_definition(node: ast.stmt) -> bool:
    """Say whether a statement is an import, a function, a class or a CONSTANT."""
    match node:
        case ast.Assign(targets=[ast.Name(id=name)]):
            return name.isupper()
    return isinstance(node, DEFINITIONS)


def definitions_in(source: str) -> list[str]:
    """Return the definitions in a cell, one statement each."""
    return [ast.unparse(node) for node in parse_cell(source) if is_definition(node)]


def last_call(source: str, name: str) -> ast.Call | None:
    """Return the call that a cell ends in, if it calls the function of this name."""
    match parse_cell(source):
        case [*_, ast.Expr(value=ast.Call(func=ast.Name(id=called)) as call)]:
            return call if called == name else None
    return None


def is_a_stub(node: ast.AST) -> bool:
    """Say whether a function is nothing but a `raise`, and perhaps a docstring."""
    match node:
        case ast.FunctionDef(
            body=[ast.Raise()] | [ast.Expr(ast.Constant()), ast.Raise()]
        ):
            return True
    return False
