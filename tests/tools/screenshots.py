"""Take the README's pictures in the real JupyterLab: a chapter, and a game."""

import io
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from lib2048 import Game
from tests.browser.board import Board
from tests.browser.chromium import launch
from tests.browser.jupyter import running_server
from tests.chapters import FOLDER

IMAGES = Path(__file__).parents[2] / "book" / "images"
CHAPTER = "02_merge.ipynb"
START = {"board": ". 2 . . / 4 . . 2 / 16 16 32 64 / 1024 512 256 128", "seed": 5}
MOVES = ["right", "right", "right", "down", "left", "left", "left"]
MOMENTS = (20, 45, 70, 95, 200)  # milliseconds into each move's animation
HOLD_ANIMATIONS = """() => {
    const {animate} = Element.prototype;
    window.held = [];
    Element.prototype.animate = function (...options) {
        held.push(animate.apply(this, options));
        held.at(-1).pause();
        return held.at(-1);
    };
}"""


def photograph_chapter(server, page):
    notebook = server.open_file(page, CHAPTER)
    notebook.command("application:toggle-left-area")
    heading = page.get_by_role("heading", name="Call by call")
    heading.evaluate("(heading) => heading.scrollIntoView()")
    page.wait_for_timeout(1000)
    page.screenshot(path=IMAGES / "chapter.png")


def film_game(server, page):
    source = f"from lib2048 import Game, widgets\nwidgets.play(Game(**{START}))"
    board, game = Board(server.open(page, source).run(0)), Game(**START)
    board.stage.click()
    page.evaluate(HOLD_ANIMATIONS)
    frames, durations = [], []
    for direction in MOVES:
        board.play(game, direction)
        for moment in MOMENTS:
            page.evaluate("(ms) => held.forEach((a) => a.currentTime = ms)", moment)
            png = page.screenshot(clip=board.root.bounding_box())
            frames.append(Image.open(io.BytesIO(png)).convert("RGB"))
            durations.append(400 if moment == MOMENTS[-1] else 30)
    assert game.won
    durations[-1] = 2500
    frames[0].save(
        IMAGES / "game.gif",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        loop=0,
    )


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copy(FOLDER / CHAPTER, folder)
        with running_server(Path(folder)) as server, launch(playwright) as browser:
            size = {"width": 820, "height": 800}
            photograph_chapter(server, browser.new_page(viewport=size))
            film_game(server, browser.new_page(viewport={**size, "height": 1000}))
    print(f"Wrote the pictures in {IMAGES}")


if __name__ == "__main__":
    main()
