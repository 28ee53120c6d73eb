"""`lib2048 progress`, for one reader and for a class."""

import csv
import io
import shutil
import subprocess

import pytest

from lib2048.command import main
from lib2048.command.lab.folder import copy_chapters
from lib2048.command.lab.update import newer_chapters, update
from lib2048.command.progress import table
from lib2048.command.progress.handed_in import readers_in
from lib2048.command.progress.processes import marks_of
from lib2048.guard.limits import Limit
from lib2048.tutor.work.chapters import CHAPTER_OF
from lib2048.tutor.work.marks import Mark, mark
from tests.chapters import exercises_of
from tests.examples import first_release, second_release
from tests.exercises.test_my_rules import NEVER
from tests.readers import SOLUTIONS, answer, edit, tutorial
from tests.serving import LIB2048

CHAPTER_1 = {name: SOLUTIONS[name] for name in ("make_board", "place", "count_tiles")}


def test_one_reader_sees_each_chapter_and_what_is_next(tmp_path, capsys):
    folder = tutorial(tmp_path / "2048-tutorial-zh", "zh", merge=NEVER, **CHAPTER_1)
    boast = {"output_type": "stream", "name": "stdout", "text": "merge: right in all"}
    edit(folder, "merge", lambda cells, at: cells[at].update(outputs=[boast]))
    main(["progress"])
    said = capsys.readouterr().out
    assert "started\n  x merge             failed: never-merges\n" in said
    assert said.endswith(
        f"3 of {len(CHAPTER_OF)} exercises pass.\nNext: test_merge, in 02_merge.ipynb\n"
    )


@pytest.mark.slow
@pytest.mark.parametrize("make", [first_release, second_release])
def test_every_printed_solution_passes_after_an_update(make, tmp_path):
    folder = make(tmp_path)
    theirs = {it.name for file in folder.rglob("*.ipynb") for it in exercises_of(file)}
    answer(folder, **{name: SOLUTIONS[name] for name in theirs})
    copy_chapters("en", folder)
    update(folder, newer_chapters(folder))
    answer(folder, **{name: SOLUTIONS[name] for name in SOLUTIONS.keys() - theirs})
    assert marks_of(folder) == dict.fromkeys(CHAPTER_OF, Mark("passed"))


def test_an_answer_is_checked_as_its_own_chapter_would(tmp_path):
    tutorial(tmp_path, merge=NEVER, move_row=SOLUTIONS["move_row"])
    assert mark(tmp_path, "move_row") == Mark("passed")


@pytest.mark.slow
def test_code_that_hangs_or_dies_spoils_one_mark(tmp_path, monkeypatch):
    monkeypatch.setattr(Limit, "EXERCISE", 15)
    folder = tutorial(
        tmp_path / "reader",
        make_board="def my_make_board(size):\n    while True: pass",
        place="def my_place(board, cell, tile):\n    return 9 ** 9 ** 9 ** 9",
        count_tiles="import os\ndef my_count_tiles(board):\n    os._exit(0)",
        merge="def my_merge(row):\n    return open('litter', 'w') and merge(row)",
        merge_three="def my_merge_three(row:",
    )
    (folder / "03_move_row.ipynb").write_bytes(b"{")
    marks = list(marks_of(folder).values())
    assert [mark[:2] for mark in marks[:8]] == [
        ("failed", "crash"),
        ("failed", "endless-loop"),
        ("failed", "endless-loop"),
        ("not started", ""),
        ("passed", ""),
        ("failed", "syntax-error"),
        ("not started", ""),
        ("failed", "damaged-notebook"),
    ]
    assert not list(tmp_path.rglob("litter"))


def test_folders_and_zips_are_found_however_they_were_handed_in(tmp_path):
    one = tutorial(tmp_path / "class/ann/2048-tutorial")
    shutil.copytree(one, one / "backup-2026-01-01")
    shutil.copytree(one, tmp_path / "class/bo")
    shutil.make_archive(tmp_path / "class/cy", "zip", one.parent)
    shutil.make_archive(tmp_path / "di", "zip", one)
    (tmp_path / "class/broken.zip").write_bytes(b"PK")
    (tmp_path / "class/empty").mkdir()
    (scratch := tmp_path / "scratch").mkdir()
    readers, problems = readers_in([tmp_path / "class", tmp_path / "di.zip"], scratch)
    assert list(readers) == ["ann", "bo", "cy", "di"]
    assert all((folder / "02_merge.ipynb").is_file() for folder in readers.values())
    assert "broken can't be read as a zip" in problems[0] and "empty has" in problems[1]
    readers, _ = readers_in(
        [one, tmp_path / "class/bo", tmp_path / "class/bo"], scratch
    )
    assert list(readers) == ["ann", "class/bo", "class/bo+"]


def test_no_stray_file_hides_a_reader_or_goes_unmentioned(tmp_path):
    tutorial(tmp_path / "class/ann")
    tutorial(tmp_path / "class/ann/2048-tutorial")  # as the first release could nest
    (tmp_path / "class/dee.tar.gz").touch()
    readers, problems = readers_in([tmp_path / "class"], tmp_path)
    assert len(readers) == 2 and "dee.tar.gz is neither" in problems[0]
    shutil.copy(
        tmp_path / "class/ann/02_merge.ipynb", tmp_path / "class/02_merge_cy.ipynb"
    )
    assert len(readers_in([tmp_path / "class"], tmp_path)[0]) == 3


def test_a_class_as_a_table_and_as_csv(tmp_path):
    tutorial(
        tmp_path / "=1+1", merge=NEVER, make_board="print('noise')\nmy_make_board = 4"
    )
    tutorial(tmp_path / "007", **CHAPTER_1)
    done = subprocess.run(
        [*LIB2048, "progress", "=1+1", "007", "--csv"], capture_output=True
    )
    rows = list(csv.DictReader(io.StringIO(done.stdout.decode())))
    assert len(rows) == 2 * len(CHAPTER_OF) and b"no sandbox" in done.stderr
    assert list(rows[4].items()) == [
        ("reader", "'=1+1"),
        ("exercise", "merge"),
        ("status", "failed"),
        ("mistake", "never-merges"),
    ]
    assert [*rows[len(CHAPTER_OF)].values()] == ["'007", "count_tiles", "passed", ""]

    marks = {
        "王\x1b": dict.fromkeys(CHAPTER_OF, Mark("passed")) | {"place": Mark("failed")}
    }
    assert table.whole_class(marks).splitlines()[1].startswith("王?    ++x +++")
    assert table.csv_of(marks).startswith(b"\xef\xbb\xbfreader")


def test_a_path_that_is_not_there():
    with pytest.raises(SystemExit, match="no folder or zip called ann"):
        main(["progress", "ann"])
