"""The board tells a broken line from a kernel that has gone."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board, start
from tests.browser.jupyter import IMPORTS

pytestmark = pytest.mark.slow


class Line:
    """Stands between the page and its kernel."""

    def __init__(self, page):
        self.state, self.sockets, self.held = "up", [], []
        page.route_web_socket("**/channels*", self.connect)

    def connect(self, socket):
        if self.state == "cut":
            return socket.close(code=1011)
        server = socket.connect_to_server()
        self.sockets += [server, socket]
        socket.on_message(
            lambda message: (
                server.send(message)
                if self.state == "up"
                else self.held.append((server, message))
            )
        )

    def cut(self):
        self.state = "cut"
        while self.sockets:
            self.sockets.pop().close(code=4000)

    def mend(self):
        self.state = "up"
        for server, message in self.held:
            server.send(message)
        self.held.clear()


def test_a_game_outlasts_a_line_that_is_silent_or_cut(jupyter, page):
    line = Line(page)
    notebook = jupyter.open(page, IMPORTS)
    notebook.run(0)
    board, game = start(notebook, size=6)
    for trouble in (lambda: setattr(line, "state", "silent"), line.cut):
        board.play(game, "left", "down")
        trouble()
        page.wait_for_timeout(3000)
        board.press("ArrowRight")
        game.move("right")
        expect(board.notice).to_contain_text("Reconnecting")
        line.mend()
        board.expect_game(game)
        expect(board.notice).to_be_empty()


# JupyterLab sometimes gives up on a widget just before it has read the saved states.
DRAWN_FROM_ITS_STATE = """() => {
  const cell = jupyterapp.shell.currentWidget.content.widgets.at(-1);
  if (cell.node.textContent.includes("model not found"))
    cell.model.outputs.fromJSON(cell.model.outputs.toJSON());
  return cell.node.querySelector(".g2048-stage");
}"""


def test_a_board_from_a_saved_state_says_that_its_kernel_is_gone(jupyter, page):
    """This is a Jupyter that `lab` did not start, with widgets' states saved."""
    settings = jupyter.folder / ".jupyter/lab/user-settings/@jupyter-widgets"
    file = settings / "jupyterlab-manager/plugin.jupyterlab-settings"
    file.parent.mkdir(parents=True)
    file.write_text(json.dumps({"saveState": True}), encoding="utf-8")
    try:
        notebook = jupyter.open(page, IMPORTS)
        notebook.run(0)
        board, game = start(notebook)
        board.play(game, "left", "down")
        notebook.command("docmanager:save")
        page.goto("about:blank")
        jupyter.close_sessions()
        notebook = jupyter.open_file(page, notebook.path.name)
        page.wait_for_function(DRAWN_FROM_ITS_STATE, polling=500)
        board = Board(notebook.cells.last)
        board.expect_game(game)
        expect(board.notice).to_contain_text("The kernel is gone")
    finally:
        file.unlink()
