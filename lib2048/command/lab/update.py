"""`lib2048 lab --update`: bring newer chapters, and keep all of the reader's work."""

from datetime import date
from pathlib import Path

from lib2048.command.book.editions import fresh_chapter
from lib2048.command.lab.folder import unused_name
from lib2048.game.disk import write_atomically
from lib2048.tutor.work.folders import notebooks_in
from lib2048.tutor.work.notebooks import Notebook, language_of, notebook_bytes
from lib2048.tutor.work.updating import carried_over, is_outdated


def newer_chapters(folder: Path) -> dict[Path, Notebook]:
    """Return each outdated chapter as an update would leave it, by its file."""
    newer = {}
    for file, name, old in notebooks_in(folder):
        if name and old:  # Of a damaged one, Jupyter has a copy to mend it from.
            fresh = fresh_chapter(language_of(old), name)
            if is_outdated(old, fresh, name):
                newer[file] = carried_over(old, fresh, name)
    return newer


def update(folder: Path, newer: dict[Path, Notebook]) -> Path:
    """Put in the newer chapters, and return the folder that has the old ones.

    Nothing is replaced until all are copied, and each file changes in one step. So an
    update that is stopped loses nothing, and another one finishes it.
    """
    backup = unused_name(folder / f"backup-{date.today()}")
    for file in [it.file for it in notebooks_in(folder) if it.file.is_file()]:
        copy = backup / file.relative_to(folder.absolute())
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(copy, file.read_bytes())
    for file, notebook in newer.items():
        write_atomically(file, notebook_bytes(notebook))
    return backup
