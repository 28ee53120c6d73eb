"""Give each exercise the names that its chapter has defined by then."""

import ast
from pathlib import Path

import nbformat

DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def is_definition(node: ast.stmt) -> bool:
    """Say whether a statement is an import, a function, a class or a CONSTANT."""
    match node:
        case ast.Assign(targets=[ast.Name(id=name)]):
            return name.isupper()
    return isinstance(node, DEFINITIONS)


def definitions_in(source: str) -> list[str]:
    """Return the definitions in a cell, one statement each."""
    return [ast.unparse(node) for node in ast.parse(source).body if is_definition(node)]


def preambles(notebook: Path) -> dict[str, list[str]]:
    """Return, for the id of each code cell, the definitions in the cells before it."""
    found: dict[str, list[str]] = {}
    so_far: list[str] = []
    for cell in nbformat.read(notebook, as_version=4).cells:  # type: ignore[no-untyped-call]
        if cell.cell_type == "code":
            found[cell.id] = so_far
            so_far = so_far + definitions_in(cell.source)
    return found
