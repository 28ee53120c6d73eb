"""Expectimax: the best of our moves, over the average of the game's new tiles."""

import random
from functools import lru_cache

from lib2048.notation import parse_board
from lib2048.rules import Board, BoardLike, empty_cells, place
from lib2048.strategies.evaluation import evaluate
from lib2048.strategies.sliding import slides
from lib2048.validation import as_board, as_count

LOST = -(10**12)  # below the value of any board, even of 16×16
BUDGET = 225_000  # cells, over all the boards that a hint may evaluate


def best_value(board: Board, depth: int) -> float:
    """Return what a board is worth when it is our move, and we see `depth` moves."""
    values = [average_value(after, depth - 1) for after in slides(board).values()]
    return max(values, default=LOST)


@lru_cache(maxsize=5_000)
def average_value(board: Board, depth: int) -> float:
    """Return what a board is worth when a new tile is due, and then `depth` moves."""
    if depth == 0:
        return evaluate(board)
    cells = empty_cells(board)
    total = 0.0
    for cell in cells:
        total += 0.9 * best_value(place(board, cell, 2), depth)
        total += 0.1 * best_value(place(board, cell, 4), depth)
    return total / len(cells)


def best_move(board: Board, depth: int) -> str:
    """Return the direction with the best prospects, looking `depth` moves ahead."""
    options = slides(board)
    return max(options, key=lambda way: average_value(options[way], depth - 1))


def affordable_depth(board: Board) -> int:
    """Return the deepest search that stays within `BUDGET`, however the tiles fall."""
    area = len(board) ** 2
    gaps = max(len(empty_cells(after)) for after in slides(board).values())
    depth, boards = 1, 4
    while True:
        boards *= gaps * 2 * 4  # a cell, a tile, a direction
        if boards * area > BUDGET:
            return depth
        depth += 1
        gaps += (area - gaps + 1) // 2 - 1  # One is filled, then all the tiles pair up.


def expectimax(
    board: BoardLike, rng: random.Random | None = None, *, depth: int | None = None
) -> str:
    """Return the direction that is best on average, looking `depth` moves ahead.

    Without a `depth`, it looks as far as a hint can afford. With one there is no limit
    on the work, which grows some twentyfold with each move. It makes no use of `rng`.

    >>> expectimax(((0, 0), (0, 2)), depth=2)
    'left'
    """
    depth = None if depth is None else as_count(depth, "depth")
    board = as_board(board)
    if not slides(board):
        raise ValueError(f"expected a board with a legal move, got {board!r}")
    return best_move(board, depth or affordable_depth(board))


def hint(board: BoardLike | str) -> str | None:
    """Return a good direction, or None if nothing can move. The board may be text.

    The same board always gets the same hint, after a limited amount of work.

    >>> hint("2 . / 4 .")
    'right'
    """
    board = parse_board(board) if isinstance(board, str) else as_board(board)
    return expectimax(board) if slides(board) else None
