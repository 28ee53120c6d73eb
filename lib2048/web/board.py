"""The book's board: the same controller as in Jupyter, behind a worker's messages."""

import json

from lib2048.board import captions
from lib2048.board.controller import Controller
from lib2048.game import Game


class WebBoard:
    """Resumes a saved game if it can, and otherwise starts the one with this seed."""

    def __init__(self, saved: str, seed: int) -> None:
        self.trouble = ""
        try:
            game = Game.from_bytes(saved.encode()) if saved else Game(seed=seed)
        except ValueError as error:
            game, self.trouble = Game(seed=seed), captions.not_resumed(str(error))
        self._controller = Controller(game)

    def answer(self, event: str) -> str:
        """Return the frame that follows an event."""
        self._controller.handle(json.loads(event))
        return json.dumps(self._controller.frame())

    def saved(self) -> str:
        """Return the game in the saved-game format, or "" if it is too long for it."""
        try:
            return self._controller.game.to_bytes().decode()
        except ValueError:
            return ""
