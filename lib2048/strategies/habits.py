"""Three strategies that give no thought to the next tile."""

import random

from lib2048.rules import BoardLike, choose, legal_moves, move_score

PREFERENCE = ("down", "left", "right", "up")


def choices(board: BoardLike) -> tuple[str, ...]:
    """Return the legal moves, of which a strategy needs at least one."""
    ways = legal_moves(board)
    if not ways:
        raise ValueError(f"expected a board with a legal move, got {board!r}")
    return ways


def random_move(board: BoardLike, rng: random.Random | None = None) -> str:
    """Return any legal direction, each as likely as any other."""
    return choose(choices(board), rng)


def greedy(board: BoardLike, rng: random.Random | None = None) -> str:
    """Return a direction that earns the most points now. Chance settles a tie.

    >>> greedy(((2, 2), (8, 4))) in ("left", "right")
    True
    """
    points = {way: move_score(board, way) for way in choices(board)}
    most = max(points.values())
    return choose([way for way in points if points[way] == most], rng)


def corner(board: BoardLike, rng: random.Random | None = None) -> str:
    """Return the first legal direction of down, left, right and up.

    >>> corner(((0, 0), (0, 2)))
    'left'
    """
    return min(choices(board), key=PREFERENCE.index)
