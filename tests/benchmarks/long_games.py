"""Time and memory for playing, saving and loading, at two lengths of game."""

import gc
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from lib2048 import Game
from tests.examples import played

SIZE = 12


def timed(work, *arguments):
    started = time.process_time()
    return work(*arguments), time.process_time() - started


def bytes_held(root):
    """Add up the sizes of all the data that can be reached from an object."""
    seen, waiting = {}, [root]
    while waiting:
        item = waiting.pop()
        if id(item) not in seen and not isinstance(item, type):
            seen[id(item)] = sys.getsizeof(item)
            waiting += gc.get_referents(item)
    return sum(seen.values())


def measure(moves, file):
    game, playing = timed(played, Game(SIZE, seed=1), moves)
    assert game.move_count == moves
    _, saving = timed(game.save, file)
    loaded, loading = timed(Game.load, file)
    return {
        "play, s": playing,
        "save, s": saving,
        "load, s": loading,
        "memory when played, MB": bytes_held(game) / 1e6,
        "memory when loaded, MB": bytes_held(loaded) / 1e6,
        "file, MB": file.stat().st_size / 1e6,
    }


def main():
    with TemporaryDirectory() as folder:
        short, long = (measure(n, Path(folder, "game.json")) for n in (10_000, 100_000))
    print(f"{f'{SIZE}×{SIZE}':24}{'10,000':>9}{'100,000':>9}{'ratio':>7}")
    for name in short:
        ratio = long[name] / short[name]
        print(f"{name:24}{short[name]:9.3f}{long[name]:9.3f}{ratio:7.1f}")


if __name__ == "__main__":
    main()
