"""One student's process: it reads its task, and writes a line for each exercise."""

import json
import os
import sys
import tempfile
from pathlib import Path

from lib2048.language import ENGLISH, set_language
from lib2048.tutor.work.marks import FAILED, NOT_STARTED, PASSED, Judged, Mark, judged

RANKS = (PASSED, FAILED, NOT_STARTED)


def best_in(folders: list[Path], exercise: str) -> Judged:
    """Return the best of a student's answers, wherever it is."""
    return min(
        (judged(folder, exercise) for folder in folders),
        key=lambda it: (
            RANKS.index(it.mark.status),
            it.report is None,
            it.mark.mistake,
        ),
        default=Judged(Mark(NOT_STARTED, "no-notebook")),
    )


def main() -> None:
    """Mark in silence, and leave nothing outside the folder that we are given."""
    names, exercises, language, tempfile.tempdir = json.load(sys.stdin)
    folders = list(map(Path, names))
    os.environ |= {"MPLBACKEND": "agg", "TMPDIR": str(tempfile.tempdir)}
    with os.fdopen(os.dup(1), "w") as ours:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        set_language(language or ENGLISH)
        for exercise in exercises:
            mark, _, report = best_in(folders, exercise)
            html = report.on_its_own() if language and report is not None else ""
            print(json.dumps([*mark, html]), file=ours, flush=True)


if __name__ == "__main__":
    main()
