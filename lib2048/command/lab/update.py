"""`lib2048 lab --update`: bring newer chapters, and keep all of the reader's work."""

from datetime import date
from pathlib import Path

from lib2048.command.book.editions import chapter_names, fresh_chapter
from lib2048.command.lab.folder import unused_name
from lib2048.game.disk import write_atomically
from lib2048.tutor.work.notebooks import (
    Notebook,
    language_of,
    notebook_bytes,
    read_notebook,
)
from lib2048.tutor.work.updating import carried_over, is_outdated


def newer_chapters(folder: Path) -> dict[Path, Notebook]:
    """Return each outdated chapter as it would be after an update, by its name."""
    newer = {}
    for name in chapter_names():
        try:
            old = read_notebook(folder / name)
        except ValueError:
            continue  # Jupyter has a copy to mend it from.
        fresh = fresh_chapter(language_of(old), name)
        if is_outdated(old, fresh, name.as_posix()):
            newer[name] = carried_over(old, fresh, name.as_posix())
    return newer


def update(folder: Path, newer: dict[Path, Notebook]) -> Path:
    """Put in the newer chapters, and return the folder that has the old ones.

    Nothing is replaced until all are copied, and each file changes in one step. So an
    update that is stopped loses nothing, and another one finishes it.
    """
    backup = unused_name(folder / f"backup-{date.today()}")
    for name in chapter_names():
        (backup / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(backup / name, (folder / name).read_bytes())
    for name, notebook in newer.items():
        write_atomically(folder / name, notebook_bytes(notebook))
    return backup
