"""The record of a game: a starting board and the turns played from it."""

from typing import NamedTuple

from lib2048.rules import Board, Cell, move, move_score, place

# A board for every turn would fill the memory in a long game. We keep one in so
# many, and replay the turns since then when one is taken back.
TURNS_PER_CHECKPOINT = 32


class Turn(NamedTuple):
    """A move, and the new tile that followed it."""

    direction: str
    cell: Cell
    tile: int


class Position(NamedTuple):
    """A board, and the score that was earned on the way to it."""

    board: Board
    score: int

    def after(self, turn: Turn) -> "Position":
        """Return the position that a turn leads to."""
        board = place(move(self.board, turn.direction), turn.cell, turn.tile)
        return Position(board, self.score + move_score(self.board, turn.direction))


class History:
    """A list of turns that knows the position they lead to."""

    def __init__(self, start: Board) -> None:
        self.start = start
        self.turns: list[Turn] = []
        self.now = Position(start, 0)
        self._checkpoints = [self.now]

    def push(self, turn: Turn) -> None:
        """Play one more turn."""
        self.now = self.now.after(turn)
        self.turns.append(turn)
        if len(self.turns) % TURNS_PER_CHECKPOINT == 0:
            self._checkpoints.append(self.now)

    def pop(self) -> None:
        """Take back the last turn."""
        self.turns.pop()
        last = len(self.turns) // TURNS_PER_CHECKPOINT
        del self._checkpoints[last + 1 :]
        position = self._checkpoints[last]
        for turn in self.turns[last * TURNS_PER_CHECKPOINT :]:
            position = position.after(turn)
        self.now = position
