"""The chapter's figures, against those that John Lees-Miller published.

nbval shows that the stored outputs are what the cells give, so some are read there.
"""

import ast

import pytest

from lib2048.exercises import check
from tests.chapters import FOLDER, cells_of, names_before

PATH = FOLDER / "extras" / "solving_2x2.ipynb"
CELLS = {cell.id: cell for cell in cells_of(PATH)}


def result_of(cell_id):
    return ast.literal_eval(CELLS[cell_id].outputs[-1].data["text/plain"])


@pytest.fixture(scope="module")
def names():
    return names_before(PATH, CELLS["bags"])


def test_the_published_figures(names):
    assert len(names["starts"]()) == 24
    assert len({names["canonical"](board) for board in names["positions"](32)}) == 57
    chances = [names["chance_of"](goal) for goal in (8, 16, 32, 64)]
    assert chances == pytest.approx([1, 0.962511, 0.082887, 0], abs=5e-7)
    assert result_of("lengths") == 938.8099


def test_the_simulation_confirms_the_chances():
    best, blind = result_of("simulate")
    assert best == pytest.approx([1, 0.962511, 0.082887], abs=0.015)
    assert all(worse < better for worse, better in zip(blind, best, strict=True))


def test_wrong_answers(names):
    def turns_only(board):
        return names["symmetries"](board)[1::2]

    assert check("symmetries", turns_only).mistake == "no-mirror"
    assert check("symmetries", lambda board: set(names["symmetries"](board))).passed
    assert check("random_chance", names["value"]).mistake == "best-play"
