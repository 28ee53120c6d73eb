"""Find tutorial folders, however they were zipped or nested."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp

from lib2048.language import say
from lib2048.tutor.work.folders import has_chapters

MOST_BYTES = 100_000_000  # of one file in a zip
DEEPEST = 5
NOT_A_READER = re.compile(r"__MACOSX|extras|backup-[-\d]+")
HANDED_IN = (".ipynb", ".gz", ".tgz", ".tar", ".7z", ".rar")

Trail = tuple[str, ...]  # the names on the way to a folder
NOT_A_ZIP = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError)


def unpacked(file: Path, scratch: Path) -> Path:
    """Return a new folder with a zip's files."""
    folder = Path(mkdtemp(dir=scratch))
    with zipfile.ZipFile(file) as archive:
        for member in archive.infolist():
            member.filename = member.filename.replace("\\", "/")  # as PowerShell writes
            is_a_package = "/site-packages/" in member.filename  # in their .venv
            if member.file_size < MOST_BYTES and not is_a_package:
                archive.extract(member, folder)  # No name gets out of the folder.
    return folder


def tutorials_in(
    path: Path, trail: Trail, scratch: Path, problems: list[str], depth: int = 0
) -> Iterator[tuple[Trail, Path]]:
    """Yield each tutorial folder at or under a path, and note any problems."""
    name = "/".join(trail)
    if path.is_file():
        try:
            path = unpacked(path, scratch)
        except NOT_A_ZIP as error:
            problems.append(
                say("{file} can't be read as a zip ({error})", file=name, error=error)
            )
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
        problems.append(say("{file} has no chapters of the tutorial", file=name))
    yield from found


def the_tutorial_in(file: Path, scratch: Path) -> Path:
    """Unpack all of one reader's zip and return their folder, or raise `ValueError`."""
    problems: list[str] = []
    found = list(tutorials_in(file, (file.name,), scratch, problems))
    if len(found) > 1:
        names = ", ".join(trail[-1] for trail, _ in found)
        raise ValueError(
            say(
                "{file} has more than one tutorial: {names}",
                file=file.name,
                names=names,
            )
        )
    if not found:
        raise ValueError(problems[0])
    return found[0][1]
