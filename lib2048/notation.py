"""Boards as text."""

from lib2048.rules import BoardLike
from lib2048.validation import as_grid


def format_board(board: BoardLike) -> str:
    """Return the board as lines of text, with a dot for an empty cell.

    >>> print(format_board(((2, 0), (16, 4))))
     2  .
    16  4
    """
    rows = [[str(tile or ".") for tile in row] for row in as_grid(board)]
    width = max((len(cell) for row in rows for cell in row), default=0)
    return "\n".join(" ".join(cell.rjust(width) for cell in row) for row in rows)
