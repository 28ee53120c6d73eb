"""Rows and boards as whole numbers, with one hexadecimal digit for each cell.

A digit is the tile's exponent, so the largest tile that fits is 2**15, or 32768.
"""

from collections.abc import Iterable
from functools import cache

from lib2048.rules import Row, move_row

TILES = (0,) + tuple(2**exponent for exponent in range(1, 16))
TOO_LARGE = 0xFFFF  # No slide leaves four equal tiles, so this row is free as a mark.


def pack(tiles: Iterable[int]) -> int:
    """Return the tiles of a row, or the sixteen of a board, as one number.

    >>> hex(pack((2, 0, 8, 2048)))
    '0x103b'
    """
    bits = 0
    for tile in tiles:
        if tile not in TILES:
            raise ValueError(f"expected 0 or a tile up to 32768, got {tile!r}")
        bits = (bits << 4) | TILES.index(tile)
    return bits


def unpack(bits: int, cells: int = 4) -> Row:
    """Return the tiles that were packed into a number.

    >>> unpack(0x103B)
    (2, 0, 8, 2048)
    """
    return tuple(TILES[(bits >> 4 * i) & 0xF] for i in reversed(range(cells)))


@cache
def row_table(left: bool) -> list[int]:
    """Return what each packed row slides to, or `TOO_LARGE` if that doesn't fit."""
    rows = (move_row(unpack(bits), left) for bits in range(16**4))
    return [pack(row) if max(row) in TILES else TOO_LARGE for row in rows]
