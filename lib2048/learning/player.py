"""The player: a strategy that can practise, play many games, and be saved."""

import random
import sys
from os import PathLike
from statistics import fmean
from typing import NoReturn, Self

import numpy as np
from tqdm import tqdm

from lib2048.batch.arrays import Boards, digits_of, new_tiles
from lib2048.batch.games import QUIET_SECONDS, generator_for
from lib2048.batch.packed import TILES, pack
from lib2048.learning import files
from lib2048.learning.practice import (
    BORROWERS,
    FIRST_GUESS,
    GAMES,
    STEP,
    TURNS,
    correct,
    new_games,
    play_a_turn,
)
from lib2048.learning.tables import READINGS, Moves, best_moves, tables_in, values_of
from lib2048.rules import DIRECTIONS, BoardLike
from lib2048.strategies.results import Results
from lib2048.validation import as_board, as_count, as_path


class Player:
    """A strategy for 4×4 that has learned by itself. `train` makes one.

    `player(board, rng)` returns a direction, so it suits `play(strategy=player)` and
    `simulate`. It knows tiles up to 32768, and raises an error at a larger one.
    """

    def __init__(self, memory: files.Memory) -> None:
        self._memory = memory
        #: Its weights, by pattern.
        self.tables = tables_in(memory.weights)
        #: For each whole practice game since it was made or loaded: the `moves` that
        #: it had practised when the game ended, and the score.
        self.history: list[tuple[int, int]] = []

    @property
    def moves(self) -> int:
        """How many moves it has practised."""
        return int(self._memory.counts[1])

    def __call__(self, board: BoardLike, rng: random.Random | None = None) -> str:
        move = best_moves(self.tables, packed(board))
        if not move.alive[0]:
            raise ValueError(f"expected a board with a legal move, got {board!r}")
        return DIRECTIONS[int(move.way[0])]

    def value(self, board: BoardLike) -> float:
        """Return the points that it expects to earn after a slide to this board."""
        return float(values_of(self.tables, packed(board))[0])

    def train(self, moves: int) -> Self:
        """Practise for so many more moves, rounded up to 6,144, and return the player.

        Its steps shrink towards the end, so that it settles. An Interrupt ends the
        practice early, and what it has learned stays.
        """
        goal = self.moves + as_count(moves, "moves")
        rng = np.random.default_rng(self._memory.counts)
        turns: list[Moves] = []
        try:
            with progress_bar(moves) as bar:
                while self.moves < goal:
                    turns += [self._practise_a_turn(rng) for _ in range(TURNS)]
                    correct(self.tables, turns, STEP * max(0.01, 1 - self.moves / goal))
                    del turns[:-1]
                    if bar.update(min(GAMES * TURNS, moves - bar.n)) and self.history:
                        recent = fmean(score for _, score in self.history[-200:])
                        bar.set_postfix_str(f"score {recent:,.0f}", refresh=False)
        except KeyboardInterrupt:
            print(f"Stopped after {self.moves:,} moves. What it has learned is kept.")
        return self

    def _practise_a_turn(self, rng: np.random.Generator) -> Moves:
        _, boards, scores, counts = self._memory
        turn = play_a_turn(self.tables, boards, rng)
        counts[1] += GAMES
        scores += turn.points
        for game in np.flatnonzero(~turn.alive):
            if game >= BORROWERS:
                self.history.append((self.moves, int(scores[game])))
            scores[game] = 0
        return turn

    def play_games(self, games: int, *, seed: int | None = None) -> Results:
        """Play so many games in step, without learning. Return what `simulate` does."""
        rng = generator_for(seed)
        boards = new_games(as_count(games, "games"), rng)
        scores, move_counts = np.zeros((2, games), dtype=np.int64)
        playing = np.arange(games)
        while len(playing) > 0:
            move = best_moves(self.tables, boards[playing])
            playing, after = playing[move.alive], move.after[move.alive]
            boards[playing] = after | new_tiles(after, rng)
            scores[playing] += move.points[move.alive]
            move_counts[playing] += 1
        tiles = np.take(TILES, digits_of(boards).max(axis=0))
        return Results(
            scores.tolist(), move_counts.tolist(), tiles.tolist(), [False] * games
        )

    def save(self, path: str | PathLike[str], *, overwrite: bool = False) -> None:
        """Write it to a file. One that exists is replaced only with `overwrite`."""
        if as_path(path).exists() and not overwrite:
            raise FileExistsError(f"{path} exists: to replace it, say overwrite=True")
        files.save(self._memory, as_path(path))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Return a saved player. A damaged file raises `ValueError`."""
        return cls(files.load(as_path(path)))

    def __repr__(self) -> str:
        return f"<Player that has practised {self.moves:,} moves>"


def progress_bar(moves: int) -> "tqdm[NoReturn]":
    """Return a bar that appears only if the wait is long."""
    form = "{percentage:3.0f}% {bar:20} {remaining} to go{postfix}"
    return tqdm(total=moves, delay=QUIET_SECONDS, file=sys.stdout, bar_format=form)


def packed(board: BoardLike) -> Boards:
    """Return one 4×4 board, as the engine holds it."""
    rows = as_board(board)
    if len(rows) != 4:
        raise ValueError(f"the player knows only 4×4, got {len(rows)}×{len(rows)}")
    return np.array([pack(sum(rows, ()))], dtype=np.uint64)


def train(moves: int, *, seed: int | None = None) -> Player:
    """Return a new `Player`, after it has practised for so many moves.

    The same moves and the same seed give the same player, within one version of NumPy.
    It takes about 200 MB. A run that lasts over two seconds shows a progress bar.
    """
    as_count(moves, "moves")
    rng, memory = generator_for(seed), files.blank()
    memory.weights[:] = FIRST_GUESS / READINGS
    memory.boards[:] = new_games(GAMES, rng)
    memory.counts[0] = rng.integers(2**63)
    return Player(memory).train(moves)
