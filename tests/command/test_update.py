"""`lib2048 lab --update`, from the first release's chapters."""

import shutil
import subprocess
import sys

import nbformat
import pytest

from lib2048.command import main
from lib2048.command.book.editions import fresh_chapter
from lib2048.exercises import my_rules
from lib2048.game.own_rules import PIECES
from lib2048.tutor.work.chapters import BOOK
from lib2048.tutor.work.notebooks import language_of, read_notebook
from lib2048.tutor.work.updating import carried_over, handed_out
from tests.chapters import FOLDER, cells_of
from tests.command.folders import read
from tests.examples import first_release
from tests.readers import answer, code_cell, edit, mixture


def sources(path):
    return {cell.get("id"): cell.source for cell in cells_of(path)}


def with_id(cells, cell_id):
    return next(cell for cell in cells if cell["id"] == cell_id)


def worked_in(folder):
    def scribble(cells, at):
        cells.insert(at + 1, code_cell("# My experiment", "abc"))
        with_id(cells, "imports")["source"] += "\nimport math"
        with_id(cells, "title")["source"] += "\n\nMy note."
        with_id(cells, "title")["attachments"] = {"a.png": {"image/png": "AAAA"}}

    def paste(cells, at):
        with_id(cells, "own-game")["source"] += "\n# Pasted"

    answer(folder, **mixture(1))
    edit(folder, "merge", scribble)
    edit(folder, "replay", paste)
    return folder


@pytest.mark.parametrize("language", ["en", "zh"])
def test_newer_chapters_come_with_all_the_work(language, launches, tmp_path, capsys):
    folder = worked_in(first_release(tmp_path, language))
    theirs, old = read(folder), sources(folder / "02_merge.ipynb")
    main(["lab", str(folder)])
    before = read(folder)  # It has the chapters that are new, too.
    assert "add --update" in capsys.readouterr().out and before.items() > theirs.items()

    main(["lab", "--update", str(folder)])
    [backup] = folder.glob("backup-*")
    assert read(backup) == before and my_rules(folder).given == PIECES
    new = sources(folder / "02_merge.ipynb")
    assert all(new[key] == old[key] for key in ("merge-work", "abc"))
    assert old["imports"] in new.values() and "step_through" in new["imports"]
    assert list(new).index("abc") == list(new).index("merge-work") + 1
    assert "my_rules()" in new["so-far"]
    [title] = [
        c for c in cells_of(folder / "02_merge.ipynb") if c.source == old["title"]
    ]
    assert "a.png" in title.attachments
    last = sources(folder / "08_play.ipynb")
    assert last["own-game"].endswith("# Pasted") and "own-game-play" not in last
    for name in BOOK:
        nbformat.validate(read_notebook(folder / name))
        assert language_of(read_notebook(folder / name)) == language

    after = read(folder)
    main(["lab", "--update", str(folder)])
    assert "all up to date" in capsys.readouterr().out and read(folder) == after


@pytest.mark.parametrize("has_ids", [True, False])
def test_untouched_chapters_become_exactly_todays(has_ids, tmp_path):
    folder = first_release(tmp_path)
    for name in filter(lambda name: (folder / name).exists(), BOOK):
        old, fresh = read_notebook(folder / name), fresh_chapter("en", name)
        for cell in [] if has_ids else old["cells"]:
            del cell["id"]
        assert carried_over(old, fresh, name) == fresh


def test_a_cell_that_both_have_changed_is_there_twice():
    def chapter(text):
        return handed_out({"cells": [code_cell(text, "lesson")], "metadata": {}})

    old = chapter("first")
    old["cells"][0]["source"] = "mine"
    cells = carried_over(old, chapter("second"), "any")["cells"]
    assert [cell["source"] for cell in cells] == ["second", "mine"]
    assert cells[0]["id"] != cells[1]["id"]


def test_a_copy_of_the_checkouts_chapters_is_up_to_date(launches, tmp_path, capsys):
    shutil.copytree(FOLDER, tmp_path / "mine")
    main(["lab", "mine"])
    assert "--update" not in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize("writes", [5, 15])
def test_an_update_that_is_killed_loses_nothing(writes, launches, tmp_path):
    folder = worked_in(first_release(tmp_path))
    whole = shutil.copytree(folder, tmp_path / "whole")
    before = read(folder)
    script = f"""if True:
        import itertools, os
        from lib2048.command import main
        count = itertools.count(1)
        os.fsync = lambda _: next(count) == {writes} and os._exit(9)
        main(["lab", "--update"])"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert set(before.values()) <= set(read(folder).values())
    main(["lab", "--update"])
    main(["lab", "--update", "whole"])
    for name in BOOK:
        assert sources(folder / name) == sources(whole / name)
