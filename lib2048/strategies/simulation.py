"""Let a strategy play many games."""

import random
from collections.abc import Callable, Iterable

from lib2048.notation import format_board
from lib2048.rules import Board, init_board, largest_tile, move_score, put_random_piece
from lib2048.strategies.results import Results
from lib2048.strategies.sliding import slides
from lib2048.validation import as_count, as_seed, as_size, is_tile, is_whole, quote

Strategy = Callable[[Board, random.Random], str]


def simulate(
    strategy: Strategy,
    games: int = 100,
    *,
    size: int = 4,
    seed: int | None = None,
    stop_at: int | None = None,
    max_moves: int = 100_000,
    progress: Callable[[range], Iterable[int]] | None = None,
) -> Results:
    """Play games with `strategy(board, rng)`, and return the results of each.

    The results have `.scores`, `.move_counts`, `.max_tiles` and `.capped`. A game ends
    when it is over, when it has the tile `stop_at`, or after `max_moves`, and then it
    counts as capped. The same `seed` gives the same games, and asking for more games
    leaves the first ones as they were. For a progress bar, pass `progress=tqdm`.

    >>> from lib2048.strategies import corner
    >>> simulate(corner, 3, seed=1, stop_at=32).max_tiles
    (32, 32, 32)
    """
    if not callable(strategy):
        raise ValueError(f"expected a function as the strategy, got {quote(strategy)}")
    if progress is not None and not callable(progress):
        raise ValueError(
            f"progress must be a function such as tqdm, got {quote(progress)}"
        )
    if stop_at is not None and not (is_whole(stop_at) and is_tile(int(stop_at))):
        raise ValueError(f"stop_at must be a tile such as 2048, got {quote(stop_at)}")
    numbers = range(as_count(games, "games"))
    size, max_moves = as_size(size), as_count(max_moves, "max_moves")
    seed = random.SystemRandom().getrandbits(64) if seed is None else as_seed(seed)
    endings = [
        play_game(strategy, size, f"{seed} {number}", stop_at, max_moves)
        for number in (numbers if progress is None else progress(numbers))
    ]
    return Results(*zip(*endings, strict=True))


def play_game(
    strategy: Strategy, size: int, seed: str, stop_at: int | None, max_moves: int
) -> tuple[int, int, int, bool]:
    """Return one game's score, moves and largest tile, and whether it was capped."""
    # With a generator of its own, a strategy can't foresee or disturb the new tiles.
    tiles, whims = random.Random(f"tiles {seed}"), random.Random(f"strategy {seed}")
    board, score, moves = init_board(size, tiles), 0, 0
    while True:
        options, largest = slides(board), largest_tile(board)
        finished = not options or (stop_at is not None and largest >= stop_at)
        if finished or moves == max_moves:
            return score, moves, largest, not finished
        direction = strategy(board, whims)
        if not isinstance(direction, str) or direction not in options:
            raise ValueError(
                f"the strategy returned {quote(direction)}, but expected one of the "
                f"legal moves {tuple(options)} on this board:\n{format_board(board)}"
            )
        score += move_score(board, direction)
        board = put_random_piece(options[direction], tiles)
        moves += 1
