"""Temporal-difference learning: move each guess towards what happened next."""

from itertools import pairwise

import numpy as np

from lib2048.batch.arrays import Boards, new_tiles
from lib2048.learning.tables import Moves, Tables, best_moves, nudge

GAMES = 1536  # in step
# Few games get as far as the largest tiles, where there is most to learn. So this many
# don't start afresh when they end, but from wherever another game has got to.
BORROWERS = 470
TURNS = 4  # between one correction of the weights and the next
FIRST_GUESS = 12_000  # points. A hopeful player tries what it hasn't seen.
STEP = 0.48  # the share of an error that is corrected, at first
TRUST = 0.5  # in the next board's own value, and not in what came after it


def new_games(games: int, rng: np.random.Generator) -> Boards:
    """Return boards with two tiles each."""
    boards = new_tiles(np.zeros(games, dtype=np.uint64), rng)
    return boards | new_tiles(boards, rng)


def play_a_turn(tables: Tables, boards: Boards, rng: np.random.Generator) -> Moves:
    """Play a turn on each board, in place. Another game follows one that ends."""
    moves = best_moves(tables, boards)
    boards[:] = moves.after | new_tiles(moves.after, rng)
    if len(ended := np.flatnonzero(~moves.alive)):
        borrowed = rng.choice(boards, len(ended))
        boards[ended] = np.where(
            ended < BORROWERS, borrowed, new_games(len(ended), rng)
        )
    return moves


def correct(tables: Tables, turns: list[Moves], step: float) -> None:
    """Nudge the value of each turn's slide, but the last, towards what followed it."""
    target = turns[-1].value
    for later, turn in pairwise(reversed(turns)):
        to_come = TRUST * later.value + (1 - TRUST) * target
        target = (later.points + to_come).astype(np.float32) * later.alive
        errors = target - turn.value
        nudge(tables, turn.after[turn.alive], step * errors[turn.alive])
