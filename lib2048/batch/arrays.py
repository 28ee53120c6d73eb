"""The rules for a whole array of packed boards at a time."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lib2048.batch.packed import TILES, TOO_LARGE, row_table
from lib2048.rules import DIRECTIONS

# Of uint64. NumPy's annotations would take `boards & 0xF` for signed integers.
Boards = NDArray[Any]
Numbers = NDArray[np.int64]

# The points that it takes to build each tile out of 2s.
EARNED = tuple(tile * (exponent - 1) for exponent, tile in enumerate(TILES))
ONES = 0x1111_1111_1111_1111
# The cells that a transpose moves towards the top right, by how many bits they go.
DIAGONALS = {
    12: 0x0000_F000_0F00_00F0,
    24: 0x0000_0000_F000_0F00,
    36: 0x0000_0000_0000_F000,
}


def transpose_all(boards: Boards) -> Boards:
    """Return the boards whose rows are these boards' columns."""
    turned = boards & 0xF000_0F00_00F0_000F
    for distance, mask in DIAGONALS.items():
        turned |= ((boards & mask) << distance) | ((boards >> distance) & mask)
    return turned


@cache
def row_array(left: bool) -> NDArray[np.uint16]:
    """Return the `row_table` as an array."""
    return np.array(row_table(left), dtype=np.uint16)


def move_all(boards: Boards, direction: str) -> Boards:
    """Slide every board the same way. A tile above 32768 is an `OverflowError`."""
    if direction not in DIRECTIONS:
        raise ValueError(f"expected one of {DIRECTIONS}, got {direction!r}")
    if direction == "up":
        return transpose_all(move_all(transpose_all(boards), "left"))
    if direction == "down":
        return transpose_all(move_all(transpose_all(boards), "right"))
    rows = row_array(direction == "left").take(boards.view(np.uint16))
    if TOO_LARGE in rows:
        raise OverflowError("a packed board can't hold a tile above 32768")
    return rows.view(np.uint64)


def gaps_in(boards: Boards) -> Boards:
    """Return boards with the digit 1 wherever these have a 0, and 0 elsewhere."""
    smeared: Boards = boards | (boards >> 2)
    smeared |= smeared >> 1
    return ~smeared & ONES


def new_tiles(boards: Boards, rng: np.random.Generator) -> Boards:
    """Return for each board a lone 2 or 4, in an evenly chosen gap if it has any."""
    gaps = gaps_in(boards)
    tickets = (gaps * ONES) << 4  # Each digit counts the gaps that come after it.
    winner = (rng.random(len(boards)) * np.bitwise_count(gaps)).astype(np.uint8)
    cell = gaps & gaps_in(tickets ^ (winner * np.uint64(ONES)))
    return cell << (rng.random(len(boards)) < 0.1)


def still_playing(boards: Boards) -> NDArray[np.bool]:
    """Say for each board whether it has a legal move."""
    alive = np.zeros(len(boards), dtype=bool)
    for direction in DIRECTIONS:
        alive |= move_all(boards, direction) != boards
    return alive


def digits_of(boards: Boards) -> NDArray[np.uint8]:
    """Return the digits, with a row for each of the 16 cells and a column per board."""
    return np.array([(boards >> 4 * i) & 0xF for i in range(16)], dtype=np.uint8)


def final_scores(boards: Boards, move_counts: Numbers) -> Numbers:
    """Return the scores of the games that reached these boards in so many moves.

    Each 4 that was given, and not built, leaves the score four short of `EARNED`.
    """
    digits = digits_of(boards)
    fours = np.take(TILES, digits).sum(axis=0) // 2 - (move_counts + 2)
    scores: Numbers = np.take(EARNED, digits).sum(axis=0) - 4 * fours
    return scores
