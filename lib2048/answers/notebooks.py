"""Read and write notebooks, as the JSON that they are, with no Jupyter at hand."""

import json
from pathlib import Path
from typing import Any

Notebook = dict[str, Any]
Cell = dict[str, Any]


def read_notebook(path: Path) -> Notebook:
    """Return a notebook in which each cell's source is one string.

    A file that is no whole notebook raises `ValueError`.
    """
    try:
        notebook: Notebook = json.loads(path.read_bytes())
        for cell in notebook["cells"]:
            cell["source"] = "".join(cell["source"])
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise ValueError(f"{path.name} is damaged, or no notebook ({error})") from None
    return notebook


def notebook_bytes(notebook: Notebook) -> bytes:
    """Return the content of a notebook's file."""
    return (json.dumps(notebook, ensure_ascii=False, indent=1) + "\n").encode()


def code_cells(notebook: Notebook) -> list[Cell]:
    """Return the cells that can be run."""
    return [cell for cell in notebook["cells"] if cell.get("cell_type") == "code"]
