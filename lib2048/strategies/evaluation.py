"""How promising a board looks, as one number. The higher, the better."""

from functools import lru_cache
from itertools import pairwise

from lib2048.rules import Board, Row, transpose


def gaps(row: Row) -> int:
    return row.count(0)


def height(tile: int) -> int:
    return tile.bit_length() ** 3


def zigzag(row: Row) -> int:
    steps = [height(b) - height(a) for a, b in pairwise(row)]
    up = sum(step for step in steps if step > 0)
    down = sum(-step for step in steps if step < 0)
    return min(up, down)


def bulk(row: Row) -> int:
    return sum(height(tile) for tile in row)


@lru_cache(maxsize=20_000)
def row_value(row: Row) -> int:
    return 50 * gaps(row) - 3 * zigzag(row) - bulk(row)


def evaluate(board: Board) -> int:
    return sum(map(row_value, board + transpose(board)))
