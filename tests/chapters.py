"""Read the notebooks."""

from pathlib import Path

import nbformat

FOLDER = Path(__file__).parents[1] / "notebooks"
CHAPTERS = sorted(FOLDER.glob("*.ipynb"))
NOTEBOOKS = CHAPTERS + sorted(FOLDER.glob("extras/*.ipynb"))


def cells_of(path, kind=None):
    cells = nbformat.read(path, as_version=4).cells
    return [cell for cell in cells if kind in (None, cell.cell_type)]


def has_tag(cell, tag):
    return tag in cell.metadata.get("tags", [])


def code_of(path):
    return "\n".join(cell.source for cell in cells_of(path, "code"))


def prose_of(path):
    return "\n".join(cell.source for cell in cells_of(path, "markdown"))
