"""What the chapter says of its outputs. nbval shows that the cells give them."""

import ast
import re

import pytest

from tests.chapters import FOLDER, cells_of

CELLS = {cell.id: cell for cell in cells_of(FOLDER / "extras/self_taught.ipynb")}


def text_of(cell_id):
    return "".join(
        o.get("text") or o.data["text/plain"] for o in CELLS[cell_id].outputs
    )


def test_only_the_optimist_comes_to_the_exact_answers():
    assert ast.literal_eval(text_of("pessimist"))[-1] < 0.9
    assert ast.literal_eval(text_of("optimist"))[-1] == pytest.approx(0.9625, abs=0.02)
    last = float(re.findall(r"([\d.]+)%", text_of("exact"))[-1])
    assert last == pytest.approx(8.29, abs=1)


def test_the_learner_more_than_doubles_the_hand_made_score():
    ours, theirs = (
        int(re.search(r"mean score ([\d,]+),", text_of(cell))[1].replace(",", ""))
        for cell in ("by-hand", "test")
    )
    assert 13_000 < ours < 15_000 and theirs > 2 * ours
