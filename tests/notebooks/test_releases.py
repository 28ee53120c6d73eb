"""Readers keep their copies of the chapters, so those of every release still run."""

import subprocess
import sys

import pytest

from tests.chapters import cells_of, definitions_in
from tests.examples import first_release

NAMES = [
    "00_start",
    "01_board",
    "02_merge",
    "03_move_row",
    "04_transpose",
    "05_random_placement",
    "06_game",
    "07_drawing",
    "08_play",
    "extras/strategies",
    "extras/a_million_games",
    "extras/solving_2x2",
]
each_chapter = pytest.mark.parametrize("name", NAMES)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return first_release(tmp_path_factory.mktemp("reader"), "zh")


@each_chapter
def test_all_that_it_imports_is_there(folder, name):
    names = {}
    for cell in cells_of(folder / f"{name}.ipynb", "code"):
        for statement in definitions_in(cell.source):
            if statement.startswith("from lib2048"):
                exec(statement, names)
    assert {"check", "play"} & names.keys()


@pytest.mark.slow
@each_chapter
def test_it_runs_to_its_end(folder, name):
    command = [sys.executable, "-m", "IPython", "--quick", "--matplotlib=agg"]
    done = subprocess.run(
        [*command, folder / f"{name}.ipynb"], capture_output=True, cwd=folder
    )
    assert done.returncode == 0, done.stdout.decode()[-2000:]
