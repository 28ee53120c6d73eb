"""Where each tile goes in a move, for arrows and animation."""

from lib2048.rules import BoardLike, Cell, move

Path = tuple[Cell, Cell]


def tile_paths(board: BoardLike, direction: str) -> tuple[Path, ...]:
    """Return `((row, column), (to_row, to_column))` for every tile, in reading order.

    Two tiles that merge end in the same cell.

    >>> tile_paths(((2, 2), (0, 4)), "left")
    (((0, 0), (0, 0)), ((0, 1), (0, 0)), ((1, 1), (1, 0)))
    """
    # Tiles never overtake each other. So pour them, in order, into the cells of
    # the moved board, and step on whenever a cell has received its whole value.
    missing = [list(row) for row in move(board, direction)]
    paths = []
    for lane in lanes(board, direction):
        for r, c in lane:
            if board[r][c] != 0:
                to_r, to_c = next((y, x) for y, x in lane if missing[y][x])
                missing[to_r][to_c] -= board[r][c]
                paths.append(((r, c), (to_r, to_c)))
    return tuple(sorted(paths))


def lanes(board: BoardLike, direction: str) -> list[tuple[Cell, ...]]:
    """Return the lines of cells that tiles travel along: the rows or the columns."""
    rows = [tuple((r, c) for c in range(len(row))) for r, row in enumerate(board)]
    return rows if direction in ("left", "right") else list(zip(*rows, strict=True))
