"""Local storage stands in for the tutorial folder: turn the one into the other.

`work` is what the page has stored, by key. The book's page on formats lists the keys.
"""

import io
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from lib2048.language import current_language
from lib2048.tutor.work.answers import checked_in, offered_by
from lib2048.tutor.work.chapters import CHAPTER_OF, DEFAULT_FOLDER, cell_of
from lib2048.tutor.work.notebooks import (
    Notebook,
    code_cells,
    in_language,
    notebook_bytes,
    read_notebook,
    without_language,
)

Work = Mapping[str, str]

EXERCISE_IN = {cell_of(exercise): exercise for exercise in CHAPTER_OF}
GAMES = "games"


def key_of(chapter: str, cell: str) -> str:
    """Return the key under which the reader's text of a cell is stored.

    >>> key_of("02_merge.ipynb", "merge-work"), key_of("02_merge.ipynb", "loop")
    ('code.merge', 'cell.02_merge.loop')
    """
    if cell in EXERCISE_IN:
        return f"code.{EXERCISE_IN[cell]}"
    return f"cell.{chapter.removesuffix('.ipynb')}.{cell}"


def fresh_chapters(folder: Path) -> dict[str, Notebook]:
    """Return the chapters as they are handed out, by their names."""
    files = sorted(folder.rglob("*.ipynb"))
    return {file.relative_to(folder).as_posix(): read_notebook(file) for file in files}


def sources_of(chapter: str, fresh: Notebook, work: Work) -> dict[str, str]:
    """Return a chapter's code as it stands on the reader's page, by its cell's id."""
    return {
        cell["id"]: work.get(
            key_of(chapter, cell["id"]), without_language(cell["source"])
        )
        for cell in code_cells(fresh)
    }


def with_check(cell: str, source: str, original: str) -> str:
    """Return an exercise's cell, with its `check` line back if that was pasted over."""
    exercise = EXERCISE_IN.get(cell)
    if exercise and offered_by(source, exercise) and not checked_in(source, exercise):
        return f"{source.rstrip()}\n\n\n{original.splitlines()[-1]}"
    return source


def filled_in(
    chapter: str, fresh: Notebook, work: Work, language: str = ""
) -> Notebook:
    """Return a chapter with the reader's work in it, and an edition's first cell."""
    sources = sources_of(chapter, fresh, work)
    first = next(iter(sources))
    sources[first] = in_language(sources[first], language or current_language())
    cells = [
        cell | {"source": with_check(cell["id"], sources[cell["id"]], cell["source"])}
        if cell["id"] in sources
        else cell
        for cell in fresh["cells"]
    ]
    # What was written in a cell that the book no longer has goes at the end.
    prefix = key_of(chapter, "")
    retired = [
        code_cells(fresh)[0] | {"id": key.removeprefix(prefix), "source": text}
        for key, text in work.items()
        if key.startswith(prefix) and key.removeprefix(prefix) not in sources
    ]
    return fresh | {"cells": cells + retired}


def as_filed(chapters: Mapping[str, Notebook], work: Work) -> dict[str, str]:
    """Return the work as a download would bring it back: less what is the book's."""
    filed = dict(work)
    for name, fresh in chapters.items():
        for cell, original in sources_of(name, fresh, {}).items():
            text = filed.pop(key := key_of(name, cell), original)
            if text != original:
                filed[key] = with_check(cell, text, original)
    return filed


def files_of(
    chapters: Mapping[str, Notebook], work: Work
) -> Iterator[tuple[str, bytes]]:
    """Yield the name and the content of each file in the reader's folder."""
    for name, fresh in chapters.items():
        yield name, notebook_bytes(filled_in(name, fresh, work))
    for key, text in work.items():
        kind, _, name = key.partition(".")
        if kind == "game" and name.endswith(".html"):
            yield f"{GAMES}/{name.removesuffix('.html')}.json", text.encode()
        elif kind == "file" and name not in chapters:
            yield name, text.encode()


def zipped(chapters: Mapping[str, Notebook], work: Work) -> bytes:
    """Return the reader's folder as a zip."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files_of(chapters, work):
            archive.writestr(f"{DEFAULT_FOLDER}/{name}", data)
    return content.getvalue()
