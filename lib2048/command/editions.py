"""Make the notebooks in a language: the English code, with translated prose."""

import contextlib
import shutil
from pathlib import Path

from lib2048.answers.carrying import handed_out
from lib2048.answers.cells import last_call
from lib2048.answers.finding import Answer
from lib2048.answers.notebooks import (
    Notebook,
    code_cells,
    in_language,
    notebook_bytes,
    read_notebook,
)
from lib2048.answers.statements import Statement, statements_in
from lib2048.command.files import bundled, copy_missing, files_in
from lib2048.command.passages import TRANSLATED_PAGES, read_passages
from lib2048.language import ENGLISH, speaking
from lib2048.web.reach import LAYERS

WITH_WORDS = ("check", "play", "step_through")


def chapter_names() -> list[Path]:
    """Return the file of every chapter, extras included, within a tutorial folder."""
    return [name for name in files_in(bundled("notebooks")) if name.suffix == ".ipynb"]


def translated(language: str, name: Path) -> Notebook:
    """Return a chapter in a language, with the English chapter's outputs."""
    notebook = read_notebook(bundled("notebooks") / name)
    if language != ENGLISH:
        passages = read_passages(language, name)
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown" and cell["id"] in passages:
                cell["source"] = passages[cell["id"]].with_code_of(cell["source"])
        first = code_cells(notebook)[0]
        first["source"] = in_language(first["source"], language)
    return notebook


def fresh_chapter(language: str, name: Path) -> Notebook:
    """Return a chapter as a reader gets it: plain to see, nothing in it has run."""
    return handed_out(translated(language, name))


def chapter_with_outputs(language: str, name: Path) -> Notebook:
    """Return a chapter as the book shows it.

    Only some outputs have words of ours in them, so only those are made again. The
    others are the same in every language, and take minutes to compute.
    """
    notebook = translated(language, name)
    if language == ENGLISH:
        return notebook
    so_far: list[Statement] = []
    # `my_rules` must find the book's own chapters, and not those of whoever builds it.
    with speaking(language), contextlib.chdir(bundled("notebooks")):
        for cell in code_cells(notebook):
            so_far += statements_in(cell["source"])
            if any(last_call(cell["source"], function) for function in WITH_WORDS):
                last = Answer(so_far[-1].text, so_far)
                value = last.run(last.needs(), {})
                forms = {"text/html": value._repr_html_(), "text/plain": repr(value)}
                cell["outputs"][-1]["data"] = forms
    return notebook


def write_book_source(language: str, target: Path) -> None:
    """Fill a new folder with all that Sphinx needs for one language."""
    for name in chapter_names():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(
            notebook_bytes(chapter_with_outputs(language, name))
        )
    copy_missing(bundled("book"), target)
    shutil.copyfile(LAYERS, target / LAYERS.name)
    for page in TRANSLATED_PAGES:
        if passage := read_passages(language, page).get("page"):
            english = (target / page).read_text(encoding="utf-8")
            (target / page).write_text(passage.with_code_of(english), encoding="utf-8")
