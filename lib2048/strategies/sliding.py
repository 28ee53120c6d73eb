"""All four moves at once, from rows that are slid once and then remembered."""

from functools import lru_cache

from lib2048.rules import Board, BoardLike, Row, move_row, transpose


# A cache takes NumPy's 2 for Python's, and would hand it on to the next caller.
# So it gets only plain ints to remember.
@lru_cache(maxsize=20_000)
def to_left(row: Row) -> Row:
    return tuple(map(int, move_row(row)))


@lru_cache(maxsize=20_000)
def to_right(row: Row) -> Row:
    return tuple(map(int, move_row(row, left=False)))


def slides(board: BoardLike) -> dict[str, Board]:
    """Return each legal direction, with the board that `move` gives for it.

    >>> slides(((2, 0), (4, 0)))
    {'right': ((0, 2), (0, 4))}
    """
    rows, columns = tuple(map(tuple, board)), transpose(board)
    moved = {
        "left": tuple(map(to_left, rows)),
        "right": tuple(map(to_right, rows)),
        "up": transpose(tuple(map(to_left, columns))),
        "down": transpose(tuple(map(to_right, columns))),
    }
    return {way: after for way, after in moved.items() if after != rows}
