"""The rules of 2048, exactly as chapters 1 to 6 build them.

A row is a tuple of numbers, with 0 for an empty cell, and a board is a tuple of
rows. Every function takes lists too, and none changes its arguments.
"""

import random
from collections.abc import Sequence
from typing import TypeVar

Row = tuple[int, ...]
Board = tuple[Row, ...]
Cell = tuple[int, int]  # (row, column), counted from the top left
RowLike = Sequence[int]
BoardLike = Sequence[RowLike]
Option = TypeVar("Option")

DIRECTIONS = ("left", "right", "up", "down")
NEW_TILES = (2, 2, 2, 2, 2, 2, 2, 2, 2, 4)


# Chapter 1: the board


def make_board(size: int = 4) -> Board:
    """Return a square board with no tiles on it.

    >>> make_board(2)
    ((0, 0), (0, 0))
    """
    return ((0,) * size,) * size


def freeze(board: BoardLike) -> Board:
    """Return the board as a tuple of tuples.

    >>> freeze([[2, 0], [0, 4]])
    ((2, 0), (0, 4))
    """
    return tuple(tuple(row) for row in board)


def place(board: BoardLike, cell: Cell, tile: int) -> Board:
    """Return a new board with `tile` in the cell `(row, column)`.

    >>> place(make_board(2), (0, 1), 8)
    ((0, 8), (0, 0))
    """
    r, c = cell
    rows = [list(row) for row in board]
    rows[r][c] = tile
    return freeze(rows)


# Chapters 2 to 4: sliding


def merge(row: RowLike) -> Row:
    """Join equal neighbours, from the left, in a row that has no gaps.

    >>> merge((2, 2, 2))
    (4, 2)
    """
    if len(row) < 2:
        return tuple(row)
    if row[0] == row[1]:
        return (row[0] + row[1],) + merge(row[2:])
    return (row[0],) + merge(row[1:])


def move_row(row: RowLike, left: bool = True) -> Row:
    """Slide one row to the left, or to the right.

    >>> move_row((4, 4, 0, 2))
    (8, 2, 0, 0)
    >>> move_row((4, 4, 0, 2), left=False)
    (0, 0, 8, 2)
    """
    if not left:
        return move_row(row[::-1])[::-1]
    tiles = [tile for tile in row if tile != 0]
    merged = merge(tiles)
    return merged + (0,) * (len(row) - len(merged))


def transpose(board: BoardLike) -> Board:
    """Return the board whose rows are this board's columns.

    >>> transpose(((2, 4), (8, 16)))
    ((2, 8), (4, 16))
    """
    return tuple(zip(*board, strict=True))


def require_sense(board: BoardLike, direction: str) -> None:
    """Raise `ValueError` for an unknown direction or a ragged board."""
    if direction not in DIRECTIONS:
        raise ValueError(f"expected one of {DIRECTIONS}, got {direction!r}")
    if any(len(row) != len(board[0]) for row in board):
        raise ValueError(f"expected rows of equal length, got {board!r}")


def move(board: BoardLike, direction: str) -> Board:
    """Slide every tile in one of the four `DIRECTIONS`. No tile is added.

    >>> move(((2, 0), (2, 4)), "up")
    ((4, 4), (0, 0))
    """
    require_sense(board, direction)
    if direction == "up":
        return transpose(move(transpose(board), "left"))
    if direction == "down":
        return transpose(move(transpose(board), "right"))
    return tuple(move_row(row, left=direction == "left") for row in board)


# Chapter 5: chance


def empty_cells(board: BoardLike) -> tuple[Cell, ...]:
    """Return the `(row, column)` of every empty cell, in reading order.

    >>> empty_cells(((2, 0), (0, 4)))
    ((0, 1), (1, 0))
    """
    cells = []
    for r, row in enumerate(board):
        for c, tile in enumerate(row):
            if tile == 0:
                cells.append((r, c))
    return tuple(cells)


def choose(options: Sequence[Option], rng: random.Random | None = None) -> Option:
    """Pick one of the options, each as likely as any other.

    Unlike `random.choice`, this rests on `random()` alone, which is promised to
    give the same numbers for a seed in every version of Python.
    """
    fraction = random.random() if rng is None else rng.random()
    return options[int(fraction * len(options))]


def put_random_piece(board: BoardLike, rng: random.Random | None = None) -> Board:
    """Put a 2 (nine times in ten) or a 4 in an evenly chosen empty cell.

    A full board comes back as it is.

    >>> put_random_piece(((8, 0), (8, 8)), random.Random(1))
    ((8, 2), (8, 8))
    """
    cells = empty_cells(board)
    if not cells:
        return freeze(board)
    return place(board, choose(cells, rng), choose(NEW_TILES, rng))


def init_board(size: int = 4, rng: random.Random | None = None) -> Board:
    """Return a starting board, with two random tiles on it.

    >>> init_board(2, random.Random(1))
    ((2, 0), (0, 2))
    """
    return put_random_piece(put_random_piece(make_board(size), rng), rng)


def take_turn(
    board: BoardLike, direction: str, rng: random.Random | None = None
) -> Board:
    """Slide the tiles, then add a new one if anything moved.

    >>> take_turn(((2, 0), (4, 0)), "left")
    ((2, 0), (4, 0))
    """
    moved = move(board, direction)
    if moved == freeze(board):
        return moved
    return put_random_piece(moved, rng)


def move_left(board: BoardLike, rng: random.Random | None = None) -> Board:
    """Slide left, then add a new tile if anything moved."""
    return take_turn(board, "left", rng)


def move_right(board: BoardLike, rng: random.Random | None = None) -> Board:
    """Slide right, then add a new tile if anything moved."""
    return take_turn(board, "right", rng)


def move_up(board: BoardLike, rng: random.Random | None = None) -> Board:
    """Slide up, then add a new tile if anything moved."""
    return take_turn(board, "up", rng)


def move_down(board: BoardLike, rng: random.Random | None = None) -> Board:
    """Slide down, then add a new tile if anything moved."""
    return take_turn(board, "down", rng)


# Chapter 6: the score and the end


def merge_score(row: RowLike) -> int:
    """Return the sum of the tiles that `merge` makes in a row without gaps.

    >>> merge_score((4, 4, 8, 8))
    24
    """
    if len(row) < 2:
        return 0
    if row[0] == row[1]:
        return row[0] + row[1] + merge_score(row[2:])
    return merge_score(row[1:])


def move_score(board: BoardLike, direction: str) -> int:
    """Return the points that a move earns: the sum of the tiles it makes.

    >>> move_score(((2, 2), (8, 8)), "left")
    20
    """
    require_sense(board, direction)
    rows = board if direction in ("left", "right") else transpose(board)
    return sum(merge_score([tile for tile in row if tile != 0]) for row in rows)


def largest_tile(board: BoardLike) -> int:
    """Return the largest number on the board.

    >>> largest_tile(((2, 64), (8, 0)))
    64
    """
    return max(max(row) for row in board)


def legal_moves(board: BoardLike) -> tuple[str, ...]:
    """Return the directions in which something would move.

    >>> legal_moves(((2, 2), (4, 8)))
    ('left', 'right')
    """
    board = freeze(board)
    return tuple(way for way in DIRECTIONS if move(board, way) != board)


def is_game_over(board: BoardLike) -> bool:
    """Say whether the board is full, with no merge left to make room.

    >>> is_game_over(((2, 4), (4, 2)))
    True
    """
    return not empty_cells(board) and not legal_moves(board)
