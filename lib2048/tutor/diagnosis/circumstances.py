"""What all the failures have in common, and many of the other cases don't."""

from collections.abc import Callable
from itertools import pairwise

from lib2048.language import say, sentence
from lib2048.rules import Board, transpose
from lib2048.tutor.exercises.exercise import Trial
from lib2048.tutor.exercises.shapes import is_grid, is_row


def tiles_on(board: Board) -> list[int]:
    return [tile for row in board for tile in row if tile]


def has_a_pair(board: Board) -> bool:
    return any(a == b for row in board for a, b in pairwise(filter(None, row)))


# A row counts as a board of one row.
SIGNS: dict[str, Callable[[Board], bool]] = {
    sentence("no cell is empty"): lambda it: all(map(all, it)),
    sentence("a cell is empty"): lambda it: not all(map(all, it)),
    sentence("two rows are equal"): lambda it: len(set(it)) < len(it),
    sentence("two tiles are equal"): lambda it: (
        len({*tiles_on(it)}) < len(tiles_on(it))
    ),
    sentence("two tiles can merge"): lambda it: has_a_pair(it + transpose(it)),
    sentence("a tile is 512 or more"): lambda it: max([0, *tiles_on(it)]) >= 512,
}


def only_where(trials: list[Trial]) -> str:
    """Say in which directions it goes wrong, or else with which rows or boards."""
    ways = [it for it in trials if type(it.arguments[-1]) is str]
    wrong = list(dict.fromkeys(it.arguments[-1] for it in ways if not it.ok))
    if 0 < len(wrong) < len({it.arguments[-1] for it in ways}):
        return say(
            "It goes wrong only for {ways}.", ways=", ".join(f'"{w}"' for w in wrong)
        )
    firsts = [(it.arguments[0], it.ok) for it in trials]
    boards = [
        (it if is_grid(it) else (it,), ok)
        for it, ok in firsts
        if is_grid(it) or is_row(it)
    ]
    failures = [board for board, ok in boards if not ok]
    spared = {
        words: sum(not sign(board) for board, _ in boards)
        for words, sign in SIGNS.items()
        if len(failures) > 4 and all(map(sign, failures))
    }
    best = max(spared, key=spared.__getitem__, default="")
    if spared.get(best, 0) <= (len(boards) - len(failures)) / 3:
        return ""
    return say("It goes wrong only when {sign}.", sign=say(best))
