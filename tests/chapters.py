"""Read the notebooks."""

import ast
import re
from collections import namedtuple
from pathlib import Path

import nbformat

FOLDER = Path(__file__).parents[1] / "notebooks"
CHAPTERS = sorted(FOLDER.glob("*.ipynb"))
NOTEBOOKS = CHAPTERS + sorted(FOLDER.glob("extras/*.ipynb"))
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)

Printed = namedtuple("Printed", "name task work answer solution")


def cells_of(path, kind=None):
    cells = nbformat.read(path, as_version=4).cells
    return [cell for cell in cells if kind in (None, cell.cell_type)]


def has_tag(cell, tag):
    return tag in cell.metadata.get("tags", [])


def code_of(path):
    return "\n".join(cell.source for cell in cells_of(path, "code"))


def prose_of(path):
    return "\n".join(cell.source for cell in cells_of(path, "markdown"))


def exercises_of(path):
    """Yield each exercise's name, its three cells, and its printed solution."""
    cells = cells_of(path)
    for task, work, answer in zip(cells, cells[1:], cells[2:], strict=False):
        if has_tag(work, "exercise"):
            name = re.match(r'check\("(\w+)"', work.source.splitlines()[-1])[1]
            solution = re.search(r"Solution.*?```python\n(.*?)```", answer.source, re.S)
            yield Printed(name, task, work, answer, solution[1])


def names_before(path, last):
    """Return the imports, functions and constants that a notebook has at a cell."""
    names = {}
    for cell in cells_of(path, "code"):
        for node in ast.parse(cell.source).body:
            targets = getattr(node, "targets", [])
            is_constant = any(getattr(t, "id", "").isupper() for t in targets)
            if is_constant or isinstance(node, DEFINITIONS):
                exec(ast.unparse(node), names)
        if cell.id == last.id:
            return names


def solved(path, exercise):
    """Return a function that runs an exercise's check on its printed solution."""
    names = names_before(path, exercise.work)
    exec(exercise.solution, names)
    return lambda: eval(exercise.work.source.splitlines()[-1], names)
