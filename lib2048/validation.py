"""Turn what a caller gives into values that the rules can trust, or say why not."""

import reprlib
from collections import Counter
from collections.abc import Sequence
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any, TypeGuard

from lib2048.rules import Board, largest_tile

SIZES = range(2, 17)
LARGEST_TILE = 2**257  # as far as play can get on the largest board


def quote(value: object) -> str:
    """Return `repr(value)`, cut to a length that suits an error message."""
    if isinstance(value, int) and abs(value) > LARGEST_TILE:
        return "a number above 2**257"
    return reprlib.repr(value)


def is_whole(value: object) -> TypeGuard[int]:
    """Say whether this is an integer, Python's or NumPy's. `True` is not one."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def is_tile(number: int) -> bool:
    """Say whether a game can have this number on a tile."""
    return 2 <= number <= LARGEST_TILE and number.bit_count() == 1


def as_size(size: object) -> int:
    """Return the size of a game's board."""
    if not is_whole(size) or size not in SIZES:
        raise ValueError(f"size must be a whole number from 2 to 16, got {quote(size)}")
    return int(size)


def as_goal(goal: object) -> int:
    """Return the tile that wins a game."""
    if not is_whole(goal) or goal < 4 or not is_tile(int(goal)):
        raise ValueError(
            f"goal must be a power of two from 4 up, such as 2048, got {quote(goal)}"
        )
    return int(goal)


def as_seed(seed: object) -> int:
    """Return the number that a game's new tiles follow from."""
    if not is_whole(seed):
        raise ValueError(f"seed must be a whole number, got {quote(seed)}")
    return int(seed)


def as_count(count: object, name: str) -> int:
    """Return a whole number from 1 up. Errors call it `name`."""
    if not is_whole(count) or count < 1:
        raise ValueError(f"{name} must be a whole number from 1 up, got {quote(count)}")
    return int(count)


def as_path(path: object) -> Path:
    """Return the place of a file, with `~` for the home folder."""
    if not isinstance(path, str | PathLike) or not Path(path).name:
        raise ValueError(f"expected a file name such as 'game.json', got {quote(path)}")
    return expanded(path)


def expanded(path: str | PathLike[str]) -> Path:
    """Return a path with the home folder in place of `~`."""
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise ValueError(
            f"can't find the home folder that {path} begins with"
        ) from None


def as_items(value: Any) -> Sequence[Any] | None:
    """Return the items of a list, tuple or NumPy array, and None for anything else."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    return value if isinstance(value, list | tuple | range) else None


def as_grid(rows: object) -> Board:
    """Return rows of equal length that hold whole numbers from 0 up."""
    items = as_items(rows)
    if not items:
        raise ValueError(f"expected a board as a list of rows, got {quote(rows)}")
    grid = tuple(as_numbers(row, f"row {r}") for r, row in enumerate(items, 1))
    lengths = Counter(len(row) for row in grid)
    usual = max(lengths, key=lambda n: (lengths[n], n == len(grid)))
    for r, row in enumerate(grid, 1):
        if len(row) != usual:
            raise ValueError(
                f"expected rows of equal length, but row {r}, {quote(row)}, "
                f"has {len(row)} cells where the others have {usual}"
            )
    return grid


def as_numbers(row: object, name: str) -> tuple[int, ...]:
    """Return one row of whole numbers from 0 up. Errors call it `name`."""
    items = as_items(row)
    if items is None:
        raise ValueError(f"expected {name} to be a list of numbers, got {quote(row)}")
    for item in items:
        if not is_whole(item) or item < 0:
            raise ValueError(
                f"expected whole numbers from 0 up, but {name} has {quote(item)}"
            )
    return tuple(int(item) for item in items)


def as_square(rows: object) -> Board:
    """Return a board of a size that a game can have, whatever its numbers."""
    board = as_grid(rows)
    height, width = len(board), len(board[0])
    if height != width or height not in SIZES:
        raise ValueError(
            "expected a square board from 2×2 to 16×16, "
            f"got {height}×{width}: {quote(board)}"
        )
    return board


def as_board(rows: object) -> Board:
    """Return a square board on which every number is 0 or a tile."""
    board = as_square(rows)
    for r, row in enumerate(board, 1):
        for number in row:
            if number != 0 and not is_tile(number):
                raise ValueError(
                    f"row {r} has {quote(number)}, but tiles are powers of two "
                    "(2, 4, 8, ...), with 0 for an empty cell" + exponent_hint(board)
                )
    return board


def exponent_hint(board: Board) -> str:
    """Return advice for a board that may hold exponents, as some programs print."""
    if largest_tile(board) > 17 or not any(n % 2 for row in board for n in row):
        return ""
    return "; if these are exponents, write 2 for 1, 4 for 2, 8 for 3, and so on"


def as_start(rows: object) -> Board:
    """Return a board that a game can start from."""
    board = as_board(rows)
    if largest_tile(board) == 0:
        raise ValueError(f"expected a board with at least one tile, got {quote(board)}")
    return board
