"""Where each tile goes in a move: for arrows, for animation, and for the points."""

from collections import Counter

from lib2048.rules import BoardLike, Cell, move

Path = tuple[Cell, Cell]
Lane = tuple[Cell, ...]


def tile_paths(board: BoardLike, direction: str) -> tuple[Path, ...]:
    """Return `((row, column), (to_row, to_column))` for every tile, in reading order.

    Two tiles that merge end in the same cell.

    >>> tile_paths(((2, 2), (0, 4)), "left")
    (((0, 0), (0, 0)), ((0, 1), (0, 0)), ((1, 1), (1, 0)))
    """
    return paths_between(board, move(board, direction), direction)


def paths_between(
    before: BoardLike, after: BoardLike, direction: str
) -> tuple[Path, ...]:
    """Return the paths that can be worked out from a move's result, by any rules."""
    each_lane = (paths_in(lane, before, after) for lane in lanes(before, direction))
    return tuple(sorted(path for paths in each_lane for path in paths))


def paths_in(lane: Lane, before: BoardLike, after: BoardLike) -> list[Path]:
    """Return the paths along one lane, or none if its tiles don't add up."""
    # Tiles never overtake each other. So pour them, in order, into the cells of
    # the moved board, and step on whenever a cell has received its whole value.
    missing = {(r, c): after[r][c] for r, c in lane}
    paths = []
    for r, c in lane:
        if before[r][c] != 0:
            end = next((cell for cell in lane if missing[cell]), None)
            if end is None:
                return []
            missing[end] -= before[r][c]
            paths.append(((r, c), end))
    return [] if any(missing.values()) else paths


def points_between(before: BoardLike, after: BoardLike, direction: str) -> int:
    """Return the sum of the tiles that a move has made, by any rules.

    >>> points_between(((1, 2, 5),), ((3, 5, 0),), "left")
    3
    """
    points = 0
    for lane in lanes(before, direction):
        if arrivals := Counter(end for _, end in paths_in(lane, before, after)):
            points += sum(after[r][c] for (r, c), n in arrivals.items() if n > 1)
        else:  # All that we can tell is which numbers are new.
            old, new = (Counter(b[r][c] for r, c in lane) for b in (before, after))
            points += sum((new - old).elements())
    return points


def lanes(board: BoardLike, direction: str) -> list[Lane]:
    """Return the lines of cells that tiles travel along: the rows or the columns."""
    rows = [tuple((r, c) for c in range(len(row))) for r, row in enumerate(board)]
    return rows if direction in ("left", "right") else list(zip(*rows, strict=True))
