"""Check a reader's answers afresh, in a process that can be ended if they hang.

That guards against slips. It is no sandbox: their code can do all that we can.
"""

import multiprocessing
import os
import sys
import tempfile
from collections.abc import Iterator
from multiprocessing.connection import Connection
from pathlib import Path

from lib2048.guard.limits import Limit
from lib2048.tutor.work.chapters import CHAPTER_OF
from lib2048.tutor.work.marks import FAILED, Mark, mark


def send_marks(
    folder: Path, exercises: list[str], pipe: Connection, scratch: str
) -> None:
    """Be the reader's process: silent, and leaving nothing behind."""
    tempfile.tempdir = scratch  # So that nothing is left if it has to be ended.
    sys.dont_write_bytecode = True
    os.environ["MPLBACKEND"] = "agg"
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    for exercise in exercises:
        pipe.send(mark(folder, exercise))


def marks_until_trouble(folder: Path, exercises: list[str]) -> Iterator[Mark]:
    """Yield marks from one process. If it hangs or dies, that is the last mark."""
    ours, theirs = multiprocessing.Pipe(duplex=False)
    with ours, tempfile.TemporaryDirectory(prefix="lib2048-") as scratch:
        process = multiprocessing.get_context("spawn").Process(
            target=send_marks, args=(folder, exercises, theirs, scratch), daemon=True
        )
        process.start()
        theirs.close()
        try:
            for _ in exercises:
                if not ours.poll(Limit.EXERCISE):
                    yield Mark(FAILED, "endless-loop")
                    return
                yield ours.recv()
        except EOFError:
            yield Mark(FAILED, "crash")
        finally:
            process.kill()
            process.join()


def marks_of(folder: Path) -> dict[str, Mark]:
    """Return the mark of every exercise in a tutorial folder."""
    exercises = list(CHAPTER_OF)
    marks: list[Mark] = []
    while len(marks) < len(exercises):
        marks += marks_until_trouble(folder.resolve(), exercises[len(marks) :])
    return dict(zip(exercises, marks, strict=True))
