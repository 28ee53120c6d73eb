"""What a code cell says: its statements, and the names that they define."""

import ast
import dis
import re

# Lines for IPython: `%timeit f()`, `!ls`, `files = !ls`, `merge?`.
FOR_IPYTHON = re.compile(r"(\s*)(?:(?:[\w, ]+=\s*)?[%!].*|\?.*|[\w.]+\?\??\s*)")
# Of the magics that take a whole cell, these run it as Python.
AROUND_PYTHON = ("%%time", "%%capture", "%%prun")
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def parse_cell(source: str) -> list[ast.stmt]:
    """Return a cell's Python, without what is meant for IPython.

    Only lines that Python rejects are passed over, so a `%` in a string is safe.
    """
    if source.lstrip().startswith("%%") and not source.lstrip().startswith(
        AROUND_PYTHON
    ):
        return []
    lines = source.split("\n")
    while True:
        try:
            return ast.parse("\n".join(lines)).body
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            if not (magic := FOR_IPYTHON.fullmatch(lines[at])):
                raise
            lines[at] = f"{magic[1]}pass"


def names_defined(node: ast.stmt) -> set[str]:
    """Return the names that a statement gives a value to, at the top level."""
    code = compile(ast.Module([node], []), "<cell>", "exec")
    return {i.argval for i in dis.get_instructions(code) if i.opname == "STORE_NAME"}


def is_definition(node: ast.stmt) -> bool:
    """Say whether a statement is an import, a function, a class or a CONSTANT."""
    match node:
        case ast.Assign(targets=[ast.Name(id=name)]):
            return name.isupper()
    return isinstance(node, DEFINITIONS)


def definitions_in(source: str) -> list[str]:
    """Return the definitions in a cell, one statement each."""
    return [ast.unparse(node) for node in parse_cell(source) if is_definition(node)]


def definitions_before(sources: list[str]) -> list[list[str]]:
    """Return, for each of a chapter's cells, the definitions in the cells above it."""
    found: list[list[str]] = [[]]
    for source in sources[:-1]:
        found.append(found[-1] + definitions_in(source))
    return found


def last_call(source: str, name: str) -> ast.Call | None:
    """Return the call that a cell ends in, if it calls the function of this name."""
    match parse_cell(source):
        case [*_, ast.Expr(value=ast.Call(func=ast.Name(id=called)) as call)]:
            return call if called == name else None
    return None
