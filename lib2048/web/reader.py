"""What a page asks of the Python that runs the reader's code."""

import base64
import contextlib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lib2048.exercises import export_game
from lib2048.language import say
from lib2048.tutor.work.answers import Unreadable, are_several, offers_in, saved_in
from lib2048.tutor.work.chapters import BOOK, CHAPTER_OF, DEFAULT_FOLDER, FUNCTION_OF
from lib2048.tutor.work.marks import PASSED, mark
from lib2048.tutor.work.notebooks import notebook_bytes
from lib2048.web import folder
from lib2048.web.folder import EXERCISE_IN, Work
from lib2048.web.loading import work_in
from lib2048.web.screen import Emit, Screen
from lib2048.web.session import Session


class Reader:
    """A reader's tutorial folder, made anew from their work whenever that changes."""

    def __init__(self, home: Path, emit: Emit) -> None:
        self._folder, self._emit = home / DEFAULT_FOLDER, emit
        self._sessions: dict[str, Session] = {}
        self._written: dict[str, dict[str, str]] = {}

    def run(self, chapter: str, cell: str, work: Work) -> bool:
        """Run a cell, and say whether it has passed its exercise."""
        self._write(work)
        book = folder.sources_of(chapter, {})
        if chapter not in self._sessions:
            self._sessions[chapter] = Session(book)
        cells = dict(self._written[chapter])
        source = cells[cell] = folder.with_check(cell, cells[cell], book[cell])
        screen = Screen(self._emit)
        with contextlib.chdir(self._folder):
            reports = self._sessions[chapter].run(cell, cells, screen)
        self._hand_over_programs()
        if not (exercise := EXERCISE_IN.get(cell)) or reports is None:
            return False
        own = [it.passed for it in reports if it.exercise == exercise]
        with contextlib.suppress(Unreadable):
            if any(own) or (own and not are_several(saved_in(self._folder, exercise))):
                return any(own)
        if not any(offers_in(part, exercise) for part in folder.parts_of(source)):
            screen.note(
                say(
                    "Nothing was checked, since this code cell doesn't define {name}.",
                    name=FUNCTION_OF[exercise],
                )
            )
        return self.passes(exercise, work)  # It was printed, or passes elsewhere.

    def export(self, work: Work) -> None:
        """Hand over `my2048.py`."""
        self._write(work)
        with (
            contextlib.chdir(self._folder),
            contextlib.redirect_stdout(Screen(self._emit)),
        ):
            export_game()
        self._hand_over_programs()

    def pack(self, work: Work) -> None:
        """Hand over the whole folder."""
        self._hand_over(f"{DEFAULT_FOLDER}.zip", folder.zipped(work))

    def read(self, name: str, data: str, work: Work) -> dict[str, Any]:
        """Return what a file has that is `new` here, and what `clashes` with work."""
        with TemporaryDirectory() as scratch:
            file = Path(scratch, Path(name).stem + Path(name).suffix.lower())
            file.write_bytes(base64.b64decode(data))
            try:
                theirs, notes = work_in(file, Path(scratch))
            except ValueError as error:
                theirs, notes = {}, [str(error)]
        ours = folder.as_filed(work)
        news = {key: text for key, text in theirs.items() if text != ours.get(key)}
        return {
            "new": {key: text for key, text in news.items() if key not in ours},
            "clashes": {key: text for key, text in news.items() if key in ours},
            "notes": notes,
        }

    def passes(self, exercise: str, work: Work) -> bool:
        """Check an answer, as `lib2048 progress` does."""
        self._write(work)
        return exercise in CHAPTER_OF and mark(self._folder, exercise).status == PASSED

    def _write(self, work: Work) -> None:
        for name in BOOK:
            sources = folder.sources_of(name, work)
            if sources != self._written.get(name):
                (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
                content = notebook_bytes(folder.filled_in(name, work))
                (self._folder / name).write_bytes(content)
                self._written[name] = sources

    def _hand_over_programs(self) -> None:
        """A file here is out of the reader's reach, so it becomes a download."""
        for file in sorted(self._folder.glob("*.py")):
            self._hand_over(file.name, file.read_bytes())
            file.unlink()

    def _hand_over(self, name: str, content: bytes) -> None:
        data = base64.b64encode(content).decode()
        self._emit({"kind": "file", "name": name, "data": data})
