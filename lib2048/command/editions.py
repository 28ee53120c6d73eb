"""Make the notebooks in a language: the English code, with translated prose."""

from pathlib import Path
from typing import Any

from lib2048.answers.notebooks import Cell, code_cells, notebook_bytes, read_notebook
from lib2048.answers.statements import definitions_in, last_call
from lib2048.command.files import bundled, copy_missing
from lib2048.command.passages import FRONT_PAGE, read_passages
from lib2048.language import ENGLISH, speaking
from lib2048.web.cell import last_value


def write_notebooks(language: str, target: Path) -> None:
    """Fill a new folder with the notebooks in a language."""
    names = copy_missing(bundled("notebooks"), target)
    if language == ENGLISH:
        return
    for name in names:
        notebook = read_notebook(target / name)
        translate_prose(notebook["cells"], language, name)
        code = code_cells(notebook)
        choice = f'from lib2048 import set_language\n\nset_language("{language}")'
        code[0]["source"] = f"{choice}\n\n{code[0]['source']}"
        with speaking(language):
            run_again(code)
        (target / name).write_bytes(notebook_bytes(notebook))


def translate_prose(cells: list[Cell], language: str, name: Path) -> None:
    """Replace the text of each cell that has a translation."""
    passages = read_passages(language, name)
    for cell in cells:
        if cell["cell_type"] == "markdown" and cell["id"] in passages:
            cell["source"] = passages[cell["id"]].with_code_of(cell["source"])


def run_again(cells: list[Cell]) -> None:
    """Renew the outputs that have words of ours in them: reports and boards.

    The other outputs are the same in every language, and take minutes to compute.
    """
    names: dict[str, Any] = {}
    for cell in cells:
        source = cell["source"]
        if last_call(source, "check") or last_call(source, "play"):
            value: Any = last_value(source, names)
            forms = {"text/html": value._repr_html_(), "text/plain": repr(value)}
            cell["outputs"][-1]["data"] = forms
        else:
            exec("\n".join(definitions_in(source)), names)


def write_book_source(language: str, target: Path) -> None:
    """Fill a new folder with all that Sphinx needs for one language."""
    write_notebooks(language, target)
    if passage := read_passages(language, FRONT_PAGE).get("page"):
        (target / FRONT_PAGE).write_text(passage.text + "\n", encoding="utf-8")
    copy_missing(bundled("book"), target)
