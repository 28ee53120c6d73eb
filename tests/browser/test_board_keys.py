"""The keyboard, in JupyterLab and in Notebook 7."""

import pytest
from playwright.sync_api import expect

from lib2048 import Game
from tests.browser.board import Board, random_keys

PLAY = "from lib2048.widgets import play\nwidget = play(size=6, seed=7)\nwidget"
SHORTCUTS = "x d d m y 1 c v z b 0 0 i i Shift+M Control+Shift+ArrowDown Enter Space"


@pytest.mark.parametrize(
    "app", ["lab", pytest.param("notebook", marks=pytest.mark.slow)]
)
def test_quick_keys_play_the_game_and_reach_no_shortcut(jupyter, page, app):
    notebook = jupyter.open(page, PLAY, "print(widget.game.board)", app=app)
    before = notebook.sources()
    board = Board(notebook.run(0))
    board.stage.click()

    game = Game(6, seed=7)
    board.press(*random_keys(game, 200))
    board.expect_game(game)

    board.press(*SHORTCUTS.split(), "u")
    game.move("right")
    game.move("right")
    game.undo()
    board.expect_game(game)
    expect(board.stage).to_be_focused()
    assert notebook.sources() == before
    expect(notebook.run(1)).to_contain_text(str(game.board))
    assert_saving_leaving_and_running_work(notebook, board)


def assert_saving_leaving_and_running_work(notebook, board):
    board.stage.click()
    with board.page.expect_response(
        lambda response: (
            response.request.method == "PUT" and "/api/contents/" in response.url
        )
    ):
        board.press("Control+s")
    assert "A still picture" in notebook.path.read_text(encoding="utf-8")

    board.press("Escape")
    expect(notebook.cells.first).to_be_focused()
    expect(board.root.get_by_text("Click to play")).to_be_visible()
    board.stage.click()
    board.press("Shift+Enter")
    expect(notebook.cells.first.locator(".jp-InputPrompt")).to_have_text("[3]:")
