"""Read the notebooks."""

import re
from collections import namedtuple
from pathlib import Path

import nbformat

from lib2048.command.preambles import preambles

FOLDER = Path(__file__).parents[1] / "notebooks"
CHAPTERS = sorted(FOLDER.glob("*.ipynb"))
NOTEBOOKS = CHAPTERS + sorted(FOLDER.glob("extras/*.ipynb"))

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
    """Return the imports, functions and constants that a notebook has at a cell.

    The cell itself is run too, without its last paragraph.
    """
    names = {}
    exec(
        "\n".join([*preambles(path)[last.id], last.source.rpartition("\n\n")[0]]), names
    )
    return names


def solved(path, exercise):
    """Return a function that runs an exercise's check on its printed solution."""
    names = names_before(path, exercise.work)
    exec(exercise.solution, names)
    return lambda: eval(exercise.work.source.splitlines()[-1], names)
