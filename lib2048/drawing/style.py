"""How a tile looks. The SVG pictures, matplotlib and the live board all ask here.

The warm colours follow Gabriele Cirulli's game. The ink is darker than his, so that
every number has a contrast of at least 4.5:1.
"""

BOARD_COLOR = "#a39485"
DARK_INK = "#2e241b"
LIGHT_INK = "#ffffff"
TILE_COLORS = {
    0: "#c4b8ab",
    2: "#f3ebe2",
    4: "#efdfc0",
    8: "#f4b67f",
    16: "#f59863",
    32: "#f67f62",
    64: "#f6643f",
    128: "#f5e08f",
    256: "#f2d468",
    512: "#efc743",
    1024: "#ebb723",
    2048: "#ffd000",
}
DEEP_COLORS = ("#7a3b69", "#4f3f8c", "#22578a", "#17665f", "#47621f", "#3c3a32")


def tile_colors(tile: int) -> tuple[str, str]:
    """Return the background and the ink for any number.

    >>> tile_colors(2)
    ('#f3ebe2', '#2e241b')
    """
    if tile in TILE_COLORS:
        return TILE_COLORS[tile], DARK_INK
    return DEEP_COLORS[int(tile).bit_length() % len(DEEP_COLORS)], LIGHT_INK


def font_scale(tile: int) -> float:
    """Return the height of a tile's type, as a fraction of the tile's side.

    A bold digit is at most 0.7 times as wide as its type is high, so the number
    takes up no more than 0.7 × 1.25, or seven eighths, of the tile's width.

    >>> font_scale(2), font_scale(16384)
    (0.45, 0.25)
    """
    return min(0.45, 1.25 / len(str(tile)))
