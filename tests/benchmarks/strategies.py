"""How often `hint` wins, how long it thinks, and how long it can take at worst."""

import random
import statistics
import time

from lib2048 import freeze
from lib2048.strategies import hint, simulate
from lib2048.validation import SIZES

GAMES = 100
SEED = 4096  # Kept for this measurement: don't tune with it.


def timed_hint(board, seconds):
    started = time.process_time()
    direction = hint(board)
    seconds.append(time.process_time() - started)
    return direction


def whole_games():
    seconds = []
    results = simulate(
        lambda board, rng: timed_hint(board, seconds), GAMES, seed=SEED, stop_at=2048
    )
    lost = sorted(tile for tile in results.max_tiles if tile < 2048)
    print(f"reached 2048 in {GAMES - len(lost)} of {GAMES} games; the others: {lost}")
    print(
        f"{len(seconds):,} moves: mean {1000 * statistics.mean(seconds):.1f} ms, "
        f"slowest {1000 * max(seconds):.0f} ms"
    )


def awkward_boards(size, rng):
    """Yield boards from crowded to bare, with few kinds of tile and with many."""
    area = size * size
    for gaps in (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64):
        for kinds in (3, 12, 257) if gaps < area else ():
            cells = [2 ** rng.randint(1, kinds) for _ in range(area - gaps)]
            cells += [0] * gaps
            rng.shuffle(cells)
            yield freeze(cells[r * size : (r + 1) * size] for r in range(size))


def slowest_hints():
    rng = random.Random(1)
    for size in SIZES:
        seconds = []
        for board in awkward_boards(size, rng):
            timed_hint(board, seconds)
        print(f"{size}×{size}: slowest of {len(seconds)}, {1000 * max(seconds):.0f} ms")


def main():
    slowest_hints()
    whole_games()


if __name__ == "__main__":
    main()
