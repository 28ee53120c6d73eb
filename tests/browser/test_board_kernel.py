"""Python and the board stay in step, and the board says so when they can't."""

import pytest
from playwright.sync_api import expect

from lib2048 import Game
from lib2048.strategies import hint
from tests.browser.board import Board, start
from tests.browser.jupyter import shared_notebook

pytestmark = pytest.mark.slow

PAIR = "2 . 2 / 8 . . / . . 4"
KERNEL = "jupyterapp.shell.currentWidget.sessionContext"


@pytest.fixture(scope="module")
def opened(browser, jupyter_server):
    with shared_notebook(browser, jupyter_server) as notebook:
        yield notebook


@pytest.fixture
def notebook(opened):
    opened.clear()
    return opened


def test_moves_from_python_are_drawn_even_by_the_thousand(notebook):
    board, game = start(notebook, size=8)
    notebook.enter("widget.game.move('down')")
    game.move("down")
    board.expect_game(game)

    directions = ["left", "up", "right", "down"]
    notebook.enter(f"for way in {directions} * 750: widget.game.move(way)")
    for direction in directions * 750:
        game.move(direction)
    board.expect_game(game)

    notebook.enter("widget.game = Game(3, seed=2)")
    board.expect_game(Game(3, seed=2))


def test_two_views_agree_and_two_boards_are_independent(notebook):
    first, game = start(notebook, board=PAIR)
    second = Board(notebook.enter("widget"))
    other, other_game = start(notebook, size=5)
    other.play(other_game, "left", "down")
    second.stage.click()
    second.play(game, "left", "down")
    first.expect_game(game)
    other.expect_game(other_game)


def test_a_hint_moves_nothing_and_autoplay_leaves_the_kernel_free(notebook):
    board, game = start(notebook)
    board.press("?")
    expect(board[hint(game.board)]).to_have_class("g2048-hinted")
    board.expect_game(game)
    board.follow_autoplay(
        game, lambda: expect(notebook.enter("6 * 7")).to_contain_text("42")
    )


def test_autoplay_goes_on_while_another_cell_is_run_and_sets_no_best(notebook):
    notebook.enter("6 * 7")
    board, _ = start(notebook, size=6)
    board["autoplay"].click()
    notebook.cells.nth(1).locator(".cm-content").click()
    board.press("x", "Backspace", "Shift+Enter")
    moves = int(board["moves"].inner_text())
    notebook.page.wait_for_function(
        "([moves, least]) => moves.textContent >= least",
        arg=[board["moves"].element_handle(), moves + 12],
    )
    expect(board["score"]).not_to_have_text("0")
    expect(board["best"]).to_have_text("0")


def test_an_older_board_on_a_file_follows_the_newer(notebook, tmp_path):
    source = f"play(size=6, seed=1, autosave={str(tmp_path / 'game.json')!r})"
    older, newer = Board(notebook.enter(source)), Board(notebook.enter(source))
    game = Game(6, seed=1)
    newer.stage.click()
    newer.play(game, *["left", "up"] * 10)
    older.stage.click()
    expect(older.root).to_contain_text("This game went on elsewhere")
    older.play(game, "right")


def test_autoplay_pauses_at_a_win(notebook):
    board, _ = start(notebook, board="8 8 / 2 4", goal=16)
    board["autoplay"].click()
    expect(board.banner).to_contain_text("You made 16")
    expect(board["autoplay"]).to_have_attribute("aria-pressed", "false")
    expect(board["moves"]).to_have_text("1")


def test_a_busy_kernel_is_named_and_the_keys_are_kept(notebook, tmp_path):
    board, game = start(notebook, board=PAIR)
    flag = tmp_path / "done"
    waiting = f"while not os.path.exists({str(flag)!r}): time.sleep(0.02)"
    notebook.enter(f"import os, time\n{waiting}", wait=False)
    try:
        board.stage.click()
        expect(board.notice).to_contain_text("busy")
        board.press("ArrowLeft")
        board.expect_game(game)
    finally:
        flag.touch()
    game.move("left")
    board.expect_game(game)
    expect(board.notice).to_be_empty()


def test_a_failed_autosave_is_shown_until_one_succeeds(notebook, tmp_path):
    folder = tmp_path / "games"
    folder.mkdir()
    path = folder / "game.json"
    board = Board(notebook.enter(f"play(size=6, seed=1, autosave={str(path)!r})"))
    game = Game(6, seed=1)
    board.stage.click()
    folder.rename(tmp_path / "elsewhere")
    folder.touch()
    board.play(game, "left", "right")
    expect(board.notice).to_contain_text("game.json")

    folder.unlink()
    folder.mkdir()
    board.play(game, "left")
    expect(board.notice).to_be_empty()
    assert Game.load(path).board == game.board


def test_a_reload_restores_the_picture_the_best_score_and_the_sound(notebook):
    board, game = start(notebook, size=7)
    board.play(game, *["left", "down"] * 5)
    best = game.score
    while game.score == best:
        board.press("u")
        game.undo()
    board["sound"].click()
    notebook.reload()
    board.expect_game(game)
    expect(board["best"]).to_have_text(str(best))
    expect(board["sound"]).to_have_attribute("aria-pressed", "true")
    board.stage.click()
    board.play(game, "right")


def test_a_kernel_that_is_restarted_or_shut_down_is_named(notebook):
    board, game = start(notebook, board=PAIR)
    notebook.page.evaluate(f"{KERNEL}.restartKernel()")
    expect(board.notice).to_contain_text("The kernel is gone")
    expect(board.root.locator(".g2048-help")).to_be_hidden()
    notebook.wait_until_idle()
    notebook.run(0)
    notebook.run(1)
    board.stage.click()
    board.play(game, "left")
    expect(board.notice).to_be_empty()

    notebook.page.evaluate(f"{KERNEL}.shutdown()")
    expect(board.notice).to_contain_text("The kernel is gone")
