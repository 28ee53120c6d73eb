"""What the book's workers call, tried without a browser."""

import json

from lib2048 import Game
from lib2048.web.board import WebBoard
from lib2048.web.cell import run_cell

MARKUP = "<b>bold</b>"


def ran(source, *preamble):
    return json.loads(run_cell(list(preamble), source))


def test_a_board_resumes_the_game_that_it_saved():
    board = WebBoard("", seed=1)
    for direction in ("left", "up"):
        board.answer(json.dumps({"type": "move", "direction": direction}))
    resumed = WebBoard(board.saved(), seed=2)
    assert resumed.saved() == board.saved() and resumed.trouble == ""
    assert json.loads(resumed.answer('{"type": "look"}'))["moves"] == 2


def test_a_board_says_so_when_it_cannot_resume():
    board = WebBoard("{", seed=1)
    assert "cut short" in board.trouble
    assert board.saved().encode() == Game(seed=1).to_bytes()


def test_a_cell_has_the_chapters_names_as_far_as_they_can_be_had():
    assert ran("print(SIZE)\nSIZE + 1", "import absent", "SIZE = 4")["text"] == "4\n5"


def test_only_a_report_comes_back_as_html():
    assert ran(repr(MARKUP)) == {"text": repr(MARKUP), "html": ""}
    source = f"check('merge', lambda row: {MARKUP!r})"
    html = ran(source, "from lib2048.exercises import check")["html"]
    assert "not right yet" in html and MARKUP not in html


def test_an_error_in_a_cell_shows_the_readers_line_alone():
    text = ran("size = 4\nsize / 0")["text"]
    assert "line 2" in text and "ZeroDivisionError" in text and "cell.py" not in text
