"""How promising a board looks, as one number. The higher, the better."""

from functools import lru_cache
from itertools import pairwise

from lib2048.rules import Board, Row, merge, transpose


def gaps(row: Row) -> int:
    """Count the empty cells."""
    return row.count(0)


def pairs(row: Row) -> int:
    """Count the merges that a move along this row would make."""
    tiles = [tile for tile in row if tile != 0]
    return len(tiles) - len(merge(tiles))


def height(tile: int) -> int:
    """Return 1 for a 2, 4 for a 4, 9 for an 8, 16 for a 16, 25 for a 32, and so on."""
    return 0 if tile == 0 else (tile.bit_length() - 1) ** 2


def zigzag(row: Row) -> int:
    """Return how far the row climbs or falls, whichever is less: 0 if it is sorted."""
    steps = [height(b) - height(a) for a, b in pairwise(row)]
    climb = sum(step for step in steps if step > 0)
    fall = sum(-step for step in steps if step < 0)
    return min(climb, fall)


def bulk(row: Row) -> int:
    """Add up the heights, which fall when two large tiles become one."""
    return sum(height(tile) for tile in row)


@lru_cache(maxsize=20_000)
def row_value(row: Row) -> int:
    """Weigh the four measures. The weights come from races between candidates."""
    return 10 * gaps(row) + 20 * pairs(row) - 2 * zigzag(row) - bulk(row)


def evaluate(board: Board) -> int:
    """Add up the values of the rows and of the columns."""
    return sum(map(row_value, board + transpose(board)))
