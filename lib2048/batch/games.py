"""Whole random games, thousands of them in step."""

import numpy as np
from tqdm import tqdm

from lib2048.batch.arrays import (
    Boards,
    Numbers,
    digits_of,
    final_scores,
    move_all,
    new_tiles,
    still_playing,
)
from lib2048.batch.packed import TILES
from lib2048.rules import DIRECTIONS
from lib2048.strategies.results import Results
from lib2048.validation import as_count, as_seed

CHUNK = 50_000  # games in step: enough to keep NumPy busy, in a few megabytes
QUIET_SECONDS = 2


def generator_for(seed: int | None) -> np.random.Generator:
    """Return NumPy's generator, even for a negative seed, which it would refuse."""
    return np.random.default_rng(None if seed is None else as_seed(seed) % 2**128)


def press_keys(boards: Boards, rng: np.random.Generator) -> Boards:
    """Play a turn on each board, in a random direction of its own."""
    keys = rng.integers(4, size=len(boards), dtype=np.uint8)
    moved = boards.copy()
    for key, direction in enumerate(DIRECTIONS):
        group = np.flatnonzero(keys == key)
        moved[group] = move_all(boards[group], direction)
    moved |= new_tiles(moved, rng) * (moved != boards)
    return moved


def play_in_step(games: int, rng: np.random.Generator) -> tuple[Boards, Numbers]:
    """Return the last board and the number of legal moves of each of so many games."""
    boards = np.zeros(games, dtype=np.uint64)
    for _ in range(2):
        boards |= new_tiles(boards, rng)
    move_counts = np.zeros(games, dtype=np.int64)
    playing = np.arange(games)
    while len(playing) > 0:
        now, counts = boards[playing], move_counts[playing]
        for _ in range(16):  # Keys do nothing to a lost game, so it can wait.
            before, now = now, press_keys(now, rng)
            counts += now != before
        boards[playing], move_counts[playing] = now, counts
        playing = playing[still_playing(now)]
    return boards, move_counts


def random_games(games: int, *, seed: int | None = None) -> Results:
    """Play so many 4×4 games to their end, each legal move as likely as any other.

    The same number of games and the same seed give the same results, within one
    version of NumPy. A run that lasts over two seconds shows a progress bar.

    The largest tile that the engine holds is 32768. Random play comes nowhere near
    it, but a larger one would raise `OverflowError`.

    >>> len(random_games(1000, seed=1).scores)
    1000
    """
    games = as_count(games, "games")
    rng = generator_for(seed)
    scores: list[int] = []
    move_counts: list[int] = []
    max_tiles: list[int] = []
    with tqdm(total=games, unit=" games", delay=QUIET_SECONDS, leave=False) as bar:
        for done in range(0, games, CHUNK):
            boards, counts = play_in_step(min(CHUNK, games - done), rng)
            scores += final_scores(boards, counts).tolist()
            move_counts += counts.tolist()
            max_tiles += np.take(TILES, digits_of(boards).max(axis=0)).tolist()
            bar.update(len(boards))
    return Results(
        tuple(scores), tuple(move_counts), tuple(max_tiles), (False,) * games
    )
