"""Tell whose each file of a pile is, and say so where that can't be told."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import TypeVar

from lib2048.command.progress.platforms import entries_among
from lib2048.command.progress.students import Student, label
from lib2048.command.progress.unpacking import (
    CLUTTER,
    IS_CLUTTER,
    NO_NOTEBOOK,
    File,
    Unpacker,
)
from lib2048.tutor.work.chapters import BOOK, DEFAULT_FOLDER

Key = TypeVar("Key")
Trail = tuple[str, ...]  # the names on the way to a file

AGAIN = r"([-_ (]+(v?\d{1,2}|copy|new|final|late)\)?)*"  # as a second try is named
SEVERAL = ": if these are several students, give each a folder"
EVERYBODYS = re.compile(rf"{DEFAULT_FOLDER}(-[a-z]{{2}})?{AGAIN}|extras")


def grouped(files: Iterable[File], key: Callable[[File], Key]) -> dict[Key, list[File]]:
    """Return some files, by what a function makes of each."""
    groups: dict[Key, list[File]] = {}
    for file in files:
        groups.setdefault(key(file), []).append(file)
    return groups


def title_of(name: str) -> str:
    """Return the name of a folder, or of a zip or a notebook without its ending."""
    name = re.sub(r"(?i)(?<=.)\.(zip|ipynb)$", "", name)
    return unicodedata.normalize("NFC", name)  # A Mac writes accents apart.


def own_names(names: Iterable[str]) -> Trail:
    """Return those of some names that may tell a student."""
    return tuple(it for it in map(title_of, names) if not EVERYBODYS.fullmatch(it))


def trail_of(file: File) -> Trail:
    """Return the folders and zips that a file is in, less a last `extras`."""
    names = (
        file.name.parts if file.name.suffix.lower() == ".zip" else file.name.parts[:-1]
    )
    return names[:-1] if names[-1:] == ("extras",) else names


def has_its_own_name(file: File) -> bool:
    """Say whether a file is a chapter, and is called what we have called it."""
    return file.name.name == Path(file.chapter or "").name


def is_a_tutorial(files: list[File]) -> bool:
    """Say whether most chapters are among some files, under their own names."""
    return sum(map(has_its_own_name, files)) > len(BOOK) / 2


def could_be_one_readers(files: list[File]) -> bool:
    """Say whether a folder's notebooks are a tutorial, or have no chapter twice."""
    chapters = [
        it.chapter for it in files if it.chapter and "-Copy" not in it.name.name
    ]
    return is_a_tutorial(files) or len(set(chapters)) == len(chapters)


def with_a_trace_of_each_folder(files: list[File]) -> list[File]:
    """Let one hidden file stand for a folder that has no other, and is a student's."""
    seen = {up for it in files if it.reason != IS_CLUTTER for up in it.name.parents}
    traced = []
    for it in files:
        shown = takewhile(lambda part: not CLUTTER.fullmatch(part), it.name.parts)
        folder = PurePosixPath(*shown)
        is_alone = it.reason == IS_CLUTTER and folder.parts and folder not in seen
        traced.append(it._replace(reason=NO_NOTEBOOK) if is_alone else it)
        seen.add(folder)
    return traced


def names_of(paths: list[Path]) -> list[str]:
    """Return a name for each path: the nearest of its own, or else its last."""
    names = [(it.name, *own_names(it.resolve().parts[-2:]))[-1] for it in paths]
    return [
        name if names.count(name) == 1 else title_of(path.resolve().name)
        for name, path in zip(names, paths, strict=True)
    ]


class Pile:
    """The students of some folders and zips, and the files that are nobody's."""

    def __init__(
        self,
        paths: list[Path],
        scratch: Path,
        encoding: str | None,
        outputs: Iterable[Path] = (),  # An earlier run may have left these in the pile.
    ) -> None:
        self._unpacker = Unpacker(scratch, encoding, outputs)
        self._by_platform: dict[tuple[str, str], Student] = {}
        self.students: list[Student] = []
        self.strays: list[File] = []
        for path, name in zip(paths, names_of(paths), strict=True):
            files = with_a_trace_of_each_folder(self._unpacker.files_in(path))
            self.strays += [it for it in files if it.reason == IS_CLUTTER]
            files = [it for it in files if it.reason != IS_CLUTTER]
            rest = self._sort_by_platform(files)
            own = [it for it in rest if not trail_of(it)]
            if not own_names([path.resolve().name]) and is_a_tutorial(own):
                inner = [it for it in rest if trail_of(it) and it.is_a_notebook()]
                why = "in a folder or a zip inside the tutorial"
                self._add(name, own + [File(it.name, None, why) for it in inner])
                self.students[-1].files += [it for it in rest if it not in own + inner]
            else:
                self._sort_by_folder(name, rest, is_a_pile=len(rest) < len(files))
        self.has_guessed = self._unpacker.has_guessed
        self.is_a_class = len(self.students) > 1 or bool(self._by_platform)
        label(self.students)
        self._say_what_is_in_doubt()

    def _sort_by_platform(self, files: list[File]) -> list[File]:
        """Sort the files that a platform has named, and return the others."""
        names: dict[Trail, set[str]] = {}
        for parts in (it.name.parts for it in files):
            for at, name in enumerate(parts):
                names.setdefault(parts[:at], set()).add(name)
        entries = {folder: entries_among(it) for folder, it in names.items()}
        rest = []
        for file in files:
            parts = file.name.parts
            found = (entries[parts[:at]].get(name) for at, name in enumerate(parts))
            if (entry := next(filter(None, found), None)) is None:
                rest.append(file)
                continue
            if entry.student not in self._by_platform:
                new = self._add(title_of(entry.student[0]), [], entry.student[1])
                self._by_platform[entry.student] = new
            student = self._by_platform[entry.student]
            if entry.is_late:
                student.note("late")
            if entry is entries[parts[:-1]].get(parts[-1]):
                file = self._unpacker.moved(file, student, entry.file)
            student.files.append(file)
        return rest

    def _sort_by_folder(self, name: str, files: list[File], is_a_pile: bool) -> None:
        """Sort a pile by its own entries. One hand-in goes by the name of the whole."""
        levels = zip(*map(trail_of, files), strict=False)
        depth = len(list(takewhile(lambda it: len(set(it)) == 1, levels)))  # wrapping
        entries = grouped(files, lambda it: "".join(trail_of(it)[depth : depth + 1]))
        loose = entries.pop("", [])
        homes = {trail_of(it)[depth:] for it in files if it.chapter}
        is_one = homes == {()} or (len(homes) <= 1 and len(entries) <= 1)
        if is_one and not is_a_pile and could_be_one_readers(loose):
            student = self._add(name, files)
            renamed = [it for it in loose if it.chapter and not has_its_own_name(it)]
            if renamed and len(loose) > 1:
                names = ", ".join(it.name.name for it in renamed)
                student.note(f"taken to be one reader's, with all the rest: {names}")
            return
        for entry, held in entries.items():
            self._sort_entry(title_of(entry), held, depth + 1)
        notebooks = [it for it in loose if it.is_a_notebook()]
        self.strays += [it for it in loose if not it.is_a_notebook()]
        if len(notebooks) > len(BOOK) / 2 and could_be_one_readers(notebooks):
            self._add(name, notebooks).note(
                "loose notebooks, taken to be one student's"
            )
            return
        for file in notebooks:
            student = self._add(title_of(file.name.name), [])
            student.files.append(self._unpacker.moved(file, student, file.name.name))
            student.note("a loose notebook: whose it is can't be told")

    def _sort_entry(self, name: str, files: list[File], depth: int) -> None:
        """Give a row to one entry, or to each tutorial in it that has its own name."""
        homes = sorted({own_names(trail_of(it)[depth:]) for it in files if it.chapter})
        if len(homes) <= 1:
            self._add(name, files)
            return

        def home_of(file: File) -> Trail:
            names = own_names(trail_of(file)[depth:])
            return max(
                (it for it in homes if names[: len(it)] == it), default=names[:1]
            )

        for home, held in grouped(files, home_of).items():
            words = f"{name} has several tutorials, which may be one student's"
            self._add("/".join((name, *home)), held).note(words)

    def _add(self, name: str, files: list[File], id: str = "") -> Student:
        self.students.append(Student(name, id, files))
        return self.students[-1]

    def _say_what_is_in_doubt(self) -> None:
        names = Counter(it.name.casefold() for it in self.students if not it.id)
        ids = Counter(it.id for it in self.students)
        for it in self.students:
            name, twice = it.name.casefold(), []
            starts = {name[: gap.start()] for gap in re.finditer(r"[-_ (]", name)}
            if ids[it.id] > 1 if it.id else names[name] > 1 or starts & names.keys():
                it.note("another row has much the same name or id, and may be theirs")
            for chapter, held in grouped(it.files, lambda file: file.chapter).items():
                if chapter and sum(not file.is_untouched for file in held) > 1:
                    twice.append(", ".join(str(file.name) for file in held))
            if twice:
                it.note(f"some chapter is there more than once, such as {twice[0]}")
                it.note("the best answer counts" + ("" if it.id else SEVERAL))
            if not it.folders():
                it.note("nothing to mark")
