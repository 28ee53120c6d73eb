"""An older view follows the newer state, and never writes over it."""

import json
import re

import pytest
from playwright.sync_api import expect

from lib2048 import Game
from tests.browser.board import Board, random_keys
from tests.browser.site import exercise
from tests.examples import DATA

pytestmark = pytest.mark.slow

# A tab that was asleep has heard of no change.
DEAF = """for (const kind of ["storage", "focus", "pageshow"])
    addEventListener(kind, (event) => event.stopImmediatePropagation(), true)"""
each_kind_of_tab = pytest.mark.parametrize(
    "script", ["", DEAF], ids=["awake", "asleep"]
)


def two_tabs(page, script, first, second):
    page.add_init_script(script)
    page.goto(first)
    newer = page.context.new_page()
    newer.goto(second)
    return page, newer


@each_kind_of_tab
def test_a_space_in_an_older_tab_loses_no_answer(page, served, script):
    older, newer = two_tabs(
        page, script, served + "02_merge.html", served + "zh/02_merge.html"
    )
    stale, fresh = exercise(older, "merge"), exercise(newer, "merge")
    fresh.editor.click()
    newer.keyboard.press("Control+a")
    newer.keyboard.type("answer = 42")
    older.wait_for_function("Object.values(localStorage).includes('answer = 42')")
    stale.editor.click()
    older.keyboard.press("Space")
    expect(stale.editor).to_have_value(re.compile("answer = 42"))
    newer.reload()
    assert exercise(newer, "merge").code().strip() == "answer = 42"


@each_kind_of_tab
def test_a_key_in_an_older_tab_or_another_language_loses_no_game(page, served, script):
    older, newer = two_tabs(page, script, served, served + "zh/")
    stale, board, game = Board(older), Board(newer), Game(seed=1)
    stale.stage.click()
    stale.play(game, "left")
    board.stage.click()
    board.press(*random_keys(game, 50))
    board.expect_game(game)
    older.wait_for_function(
        "(text) => Object.values(localStorage).includes(text)",
        arg=game.to_bytes().decode(),
    )
    stale.play(game, "down", "right")
    board.expect_game(game)


def test_what_the_first_release_stored_opens_whole(page, served):
    stored = json.loads((DATA / "book_storage_v1.json").read_bytes())
    page.goto(served + "api.html")
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    for name, key in [
        ("index.html", "index.html"),  # Each language had a game, and keeps it.
        ("zh/index.html", "zh/index.html"),
        ("00_start.html", "zh/00_start.html"),  # A lone game is now that of both.
        ("zh/00_start.html", None),
    ]:
        if key:
            game = Game.from_bytes(stored[f"lib2048.game./sub/path/{key}"].encode())
        page.goto(served + name)
        board = Board(page)
        board.stage.click()
        board.press("u")
        assert game.undo()
        board.expect_game(game)
    page.goto(served + "02_merge.html")
    assert exercise(page, "merge").code() == stored["lib2048.code.merge"]


def test_keep_going_outlasts_a_reload(page, served):
    page.goto(served + "api.html")
    won = Game(board="2048 . . / . . . / . . .").to_bytes().decode()
    page.evaluate(
        "(won) => localStorage['lib2048.game./sub/path/index.html'] = won", won
    )
    page.goto(served)
    Board(page)["continue"].click()
    expect(Board(page).banner).to_be_hidden()
    page.reload()
    Board(page)["hint"].click()
    expect(Board(page).root).to_contain_text("Hint: move")
    expect(Board(page).banner).to_be_hidden()
