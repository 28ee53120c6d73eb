"""`lib2048 progress`: which exercises pass, for one reader or for a class."""

import csv
import io
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from lib2048.command.progress.handed_in import readers_in
from lib2048.command.progress.processes import marks_of
from lib2048.drawing.layout import columns_of
from lib2048.tutor.work.chapters import CHAPTER_OF, EXERCISES_IN
from lib2048.tutor.work.marks import FAILED, NOT_STARTED, PASSED, Mark

Marks = dict[str, Mark]

SIGNS = {PASSED: "+", FAILED: "x", NOT_STARTED: "."}
LEGEND = ", ".join(f"{sign} {status}" for status, sign in SIGNS.items())


def show_progress(paths: list[Path], as_csv: bool) -> None:
    """Mark every tutorial folder among the paths, and print the marks."""
    with TemporaryDirectory(prefix="lib2048-") as scratch:
        readers, problems = readers_in(paths, Path(scratch))
        if len(readers) > 1:
            print("This runs the readers' code, and is no sandbox.", file=sys.stderr)
        pool = ThreadPoolExecutor(os.cpu_count())  # Each thread waits for one process.
        try:
            marking = pool.map(marks_of, readers.values())
            bar = tqdm(
                marking, total=len(readers), unit=" readers", delay=5, leave=False
            )
            marks = dict(zip(readers, bar, strict=True))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
    if as_csv:
        sys.stdout.buffer.write(csv_of(marks))
    elif len(marks) == 1:
        print(one_reader(*marks.values()))
    elif marks:
        print(whole_class(marks))
    if problems:
        raise ValueError("\n".join(problems))


def passed_in(marks: Marks) -> int:
    """Count the exercises that pass."""
    return sum(mark.status == PASSED for mark in marks.values())


def one_reader(marks: Marks) -> str:
    """Return the marks chapter by chapter, and what to do next."""
    lines = []
    for chapter, exercises in EXERCISES_IN.items():
        lines.append(chapter.removesuffix(".ipynb"))
        for name in exercises:
            status, mistake, note = marks[name]
            why = f": {note or mistake}" if mistake else ""
            lines.append(f"  {SIGNS[status]} {name:18}{status}{why}")
    lines.append(f"\n{passed_in(marks)} of {len(marks)} exercises pass.")
    if to_do := [name for name in marks if marks[name].status != PASSED]:
        lines.append(f"Next: {to_do[0]}, in {CHAPTER_OF[to_do[0]]}")
    else:
        lines.append("Next: lib2048 export writes your game as a program.")
    return printable("\n".join(lines))


def whole_class(marks: dict[str, Marks]) -> str:
    """Return a table with a row for each reader, and a column for each chapter."""
    heads = [name[1] if name[0] == "0" else Path(name).stem for name in EXERCISES_IN]
    rows = [["reader", *heads, "passed"]]
    for reader, own in marks.items():
        signs = [
            "".join(SIGNS[own[n].status] for n in ns) for ns in EXERCISES_IN.values()
        ]
        rows.append([printable(reader).replace("\n", "?"), *signs, str(passed_in(own))])
    widths = [max(map(columns_of, column)) for column in zip(*rows, strict=True)]
    lines = [
        " ".join(
            cell + " " * (width - columns_of(cell))
            for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
    return "\n".join([*lines, "", f"{LEGEND}. --csv names each exercise and mistake."])


def printable(text: str) -> str:
    """Return text that can't steer the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


def csv_of(marks: dict[str, Marks]) -> bytes:
    """Return the marks as CSV, with a row for each reader and exercise."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["reader", "exercise", "status", "mistake"])
    for reader, own in marks.items():
        # A spreadsheet would make a formula of =1+1, a number of 007 and a date of 1-2.
        name = reader if reader[:1].isalpha() else f"'{reader}"
        writer.writerows(
            [name, it, mark.status, mark.mistake] for it, mark in own.items()
        )
    # Excel takes CSV for UTF-8 only after a byte-order mark.
    encoding = "ascii" if text.getvalue().isascii() else "utf-8-sig"
    return text.getvalue().encode(encoding, "replace")
