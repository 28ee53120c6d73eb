"""Find the tutorial folders that a class has handed in, and name their readers."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp

from lib2048.answers.contents import has_chapters
from lib2048.command.errors import CommandError
from lib2048.command.tutorial import DEFAULT_FOLDER

MOST_BYTES = 100_000_000  # of one file in a zip
DEEPEST = 5
NOT_A_READER = re.compile(r"__MACOSX|extras|backup-[-\d]+")
EVERYBODYS = re.compile(rf"{DEFAULT_FOLDER}(-[a-z]{{2}})?")
HANDED_IN = (".ipynb", ".gz", ".tgz", ".tar", ".7z", ".rar")

Trail = tuple[str, ...]  # the names on the way to a folder
NOT_A_ZIP = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError)


def unpacked(file: Path, scratch: Path) -> Path:
    """Return a new folder with the code in a zip, and the zips within it."""
    folder = Path(mkdtemp(dir=scratch))
    with zipfile.ZipFile(file) as archive:
        for member in archive.infolist():
            member.filename = member.filename.replace("\\", "/")  # as PowerShell writes
            is_wanted = member.filename.lower().endswith((".ipynb", ".py", ".zip"))
            if is_wanted and member.file_size < MOST_BYTES:
                archive.extract(
                    member, folder
                )  # It keeps every name inside the folder.
    return folder


def tutorials_in(
    path: Path, trail: Trail, scratch: Path, problems: list[str], depth: int = 0
) -> Iterator[tuple[Trail, Path]]:
    """Yield each tutorial folder at or under a path, and note any problems."""
    if path.is_file():
        try:
            path = unpacked(path, scratch)
        except NOT_A_ZIP as error:
            problems.append(f"{'/'.join(trail)} can't be read as a zip ({error})")
            return
    is_tutorial = has_chapters(path)
    found = [(trail, path)] if is_tutorial else []
    known = len(problems)
    for inner in sorted(path.glob("[!.]*")) if depth < DEEPEST else []:
        is_zip = inner.suffix.lower() == ".zip"
        further = (*trail, inner.stem if is_zip else inner.name)
        if (inner.is_dir() or is_zip) and not NOT_A_READER.fullmatch(inner.name):
            # What else a reader keeps in their own folder is no problem of ours.
            noted = [] if is_tutorial else problems
            found += tutorials_in(inner, further, scratch, noted, depth + 1)
        elif inner.suffix.lower() in HANDED_IN and depth == 0 and not is_tutorial:
            problems.append(f"{'/'.join(further)} is neither a folder nor a zip")
    if not found and depth <= 1 and len(problems) == known:
        problems.append(f"{'/'.join(trail)} has no chapters of the tutorial")
    yield from found


def readers_in(paths: list[Path], scratch: Path) -> tuple[dict[str, Path], list[str]]:
    """Return each reader's folder by their name, and what could not be read."""
    found: list[tuple[Trail, Path]] = []
    problems: list[str] = []
    for path in paths:
        if not path.exists():
            raise CommandError(f"there is no folder or zip called {path}")
        place = path.resolve()
        trail: Trail = (
            place.parent.name,
            place.stem if place.is_file() else place.name,
        )
        inside = list(tutorials_in(place, trail, scratch, problems))
        # One reader is known by what they handed in, however it is nested inside.
        found += [(trail, inside[0][1])] if len(inside) == 1 else inside
    readers: dict[str, Path] = {}
    names = [short_name(trail) for trail, _ in found]
    for name, (trail, folder) in zip(names, found, strict=True):
        name = name if names.count(name) == 1 else "/".join(trail)
        while name in readers:
            name += "+"
        readers[name] = folder
    return readers, problems


def short_name(trail: Trail) -> str:
    """Return the last name on a trail that is not everybody's."""
    own = [name for name in trail if not EVERYBODYS.fullmatch(name)]
    return (own or trail)[-1]
