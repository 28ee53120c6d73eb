"""Time from key to paint in JupyterLab, beside an empty message's round trip.

Run `python -m tests.benchmarks.board`. `book/benchmarks.md` describes the method.
"""

import copy
import random
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from lib2048 import Game
from lib2048.rules import legal_moves
from tests.browser.board import KEYS, Board
from tests.browser.chromium import launch
from tests.browser.jupyter import running_server, shared_notebook

KEY_COUNT = 100
WARM_UP = 10
LONG_GAME = 100_000
REST_MS = 130  # A quick player's pace, at which each animation has time to end.

# A widget that answers the key E with an empty message to the kernel and back.
ECHO = '''
import anywidget

class Echo(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        el.className = "echo";
        window.echo = () => model.send({});
        model.on("msg:custom", () => window.answered());
    }}"""

echo = Echo()
echo.on_msg(lambda *_: echo.send({}))
echo
'''
STOPWATCH = """() => {
    let pressedAt, finish;
    window.arm = () => { window.timing = new Promise((done) => finish = done); };
    addEventListener("keydown", (press) => {
        pressedAt = press.timeStamp;
        if (press.key === "e") echo();
    }, {capture: true});
    window.answered = () => {
        document.body.getBoundingClientRect(); // Forces style and layout.
        const ready = performance.now() - pressedAt;
        // A task posted from an animation frame runs once that frame is painted.
        requestAnimationFrame(() => scheduler.postTask(
            () => finish([ready, performance.now() - pressedAt]),
            {priority: "user-blocking"},
        ));
    };
}"""
WATCH = """(moves) =>
    new MutationObserver(() => answered()).observe(moves, {childList: true})"""


def time_key(page, key):
    """Return milliseconds: until laid out, and until painted."""
    page.evaluate("arm()")
    page.keyboard.press(key, delay=REST_MS)
    return page.evaluate("timing")


def measure(notebook, source, game):
    """Play on the board that `source` shows, which starts as `game` does."""
    board = Board(notebook.enter(source))
    board.stage.click()
    board.expect_game(game)
    board["moves"].evaluate(WATCH)
    rng = random.Random(0)
    keys, echoes = [], []
    for _ in range(WARM_UP + KEY_COUNT):
        direction = rng.choice(legal_moves(game.board))
        game.move(direction)
        keys.append(time_key(board.page, KEYS[direction][0]))
        echoes.append(time_key(board.page, "e"))
    board.expect_game(game)
    return keys[WARM_UP:], echoes[WARM_UP:]


def summary(times):
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


def report(title, keys, echoes):
    ours, theirs = (summary([paint for _, paint in times]) for times in (keys, echoes))
    print(f"{title:40}  median     p95")
    print(f"  {'key to paint, ms':38} {ours[0]:7.1f} {ours[1]:7.1f}")
    print(
        f"  {'key, empty round trip, paint, ms':38} {theirs[0]:7.1f} {theirs[1]:7.1f}"
    )
    print(f"  {'ratio':38} {ours[0] / theirs[0]:7.2f} {ours[1] / theirs[1]:7.2f}")


def long_game():
    game = Game(8, seed=1, goal=2**30)
    rng = random.Random(1)
    while game.move_count < LONG_GAME:
        game.move(rng.choice(list(KEYS)))
    return game


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        running_server(Path(folder)) as server,
        shared_notebook(browser, server) as notebook,
    ):
        saved = long_game()
        saved.save(Path(folder) / "long.json")
        notebook.page.evaluate(STOPWATCH)
        for title, source, game in [
            ("4×4, a new game", "play(seed=2)", Game(seed=2)),
            ("8×8, a long game", "play(Game.load('long.json'))", copy.copy(saved)),
            ("8×8, a long game, autosave", "play(autosave='long.json')", saved),
        ]:
            notebook.clear()
            notebook.enter(ECHO).locator(".echo").wait_for(state="attached")
            report(title, *measure(notebook, source, game))


if __name__ == "__main__":
    main()
