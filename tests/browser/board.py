"""Read and drive a live board, in Jupyter or in the book."""

import random

from playwright.sync_api import expect

from lib2048 import Game
from lib2048.strategies import hint

KEYS = {
    "left": ["ArrowLeft", "a", "h"],
    "right": ["ArrowRight", "d", "l"],
    "up": ["ArrowUp", "w", "k"],
    "down": ["ArrowDown", "s", "j"],
}
READ_TILES = """(root) => {
    const size = Number(root.style.getPropertyValue("--size"));
    const rows = Array.from({length: size}, () => Array(size).fill(0));
    for (const {style, textContent} of root.querySelectorAll(".g2048-tile"))
        rows[style.gridRowStart - 1][style.gridColumnStart - 1] = Number(textContent);
    return rows;
}"""


class Board:
    def __init__(self, area):
        self.root = area.locator(".g2048").first
        self.page = self.root.page
        self.stage = self.root.locator(".g2048-stage")
        self.banner = self.root.locator(".g2048-banner")
        self.notice = self.root.locator(".g2048-notice")
        self.speech = self.root.get_by_role("status")
        expect(self.stage).to_be_visible()

    def __getitem__(self, name):
        return self.root.locator(f"[data-name={name}]")

    def tiles(self):
        return tuple(map(tuple, self.root.evaluate(READ_TILES)))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def play(self, game, *directions):
        """Make these moves both here and on `game`, and see that the two agree."""
        for direction in directions:
            game.move(direction, by_hand=True)
            self.press(KEYS[direction][0])
        self.expect_game(game)

    def follow_autoplay(self, game, meanwhile=lambda: None):
        """Let the computer play, stop it with a key, and play the same on `game`."""
        self["autoplay"].click()
        self.page.wait_for_function(
            "([moves, least]) => moves.textContent >= least",
            arg=[self["moves"].element_handle(), game.move_count + 3],
        )
        meanwhile()
        self.stage.click()
        self.press("Shift")
        expect(self["autoplay"]).to_have_attribute("aria-pressed", "false")
        self["hint"].click()  # It is answered after any move that is still on its way.
        expect(self.root.locator(".g2048-hinted")).to_have_count(1)
        while game.move_count < int(self["moves"].inner_text()):
            game.move(hint(game.board))
        self.expect_game(game)

    def expect_game(self, game):
        expect(self["moves"]).to_have_text(str(game.move_count))
        expect(self["score"]).to_have_text(str(game.score))
        numbers = [str(tile) for row in game.board for tile in row if tile]
        expect(self.root.locator(".g2048-tile")).to_have_text(numbers)
        assert self.tiles() == game.board


def start(notebook, **arguments):
    """Show a game in a new cell and click it. Return the board, and the game's twin."""
    arguments = {"seed": 1} | arguments
    board = Board(notebook.enter(f"widget = play(Game(**{arguments}))\nwidget"))
    board.stage.click()
    return board, Game(**arguments)


def random_keys(game, count):
    """Make random moves on `game`, and return keys that make the same ones."""
    rng = random.Random(count)
    directions = rng.choices(list(KEYS), k=count)
    for direction in directions:
        game.move(direction, by_hand=True)
    return [rng.choice(KEYS[direction]) for direction in directions]
