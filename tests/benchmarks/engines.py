"""Legal moves a second in whole random games, for our engines and three from PyPI."""

import importlib.util
import random
import subprocess
import sys
import time
from statistics import median

from lib2048 import DIRECTIONS, init_board, is_game_over, move, move_score
from lib2048 import put_random_piece as add_tile
from lib2048.batch import random_games
from lib2048.batch.arrays import row_array
from lib2048.batch.packed import row_table

ROUNDS = 3
MILLION = """
import resource, sys
from lib2048.batch import random_games
random_games(1_000_000, seed=1)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak if sys.platform == "darwin" else peak * 1024)
"""


def batch(games, rng):
    row_table.cache_clear()  # Building the tables is part of the work.
    row_array.cache_clear()
    return sum(random_games(games, seed=rng.getrandbits(32)).move_counts)


def readable(games, rng):
    moves = 0
    for _ in range(games):
        board, score = init_board(4, rng), 0
        while True:
            direction = DIRECTIONS[rng.getrandbits(2)]
            moved = move(board, direction)
            if moved != board:
                score += move_score(board, direction)
                board = add_tile(moved, rng)
                moves += 1
            elif is_game_over(board):
                break
    return moves


def akioi(games, rng):
    from akioi_2048 import Direction, State, init, step

    moves, directions, over, bits = 0, tuple(Direction), State.GameOver, rng.getrandbits
    for _ in range(games):
        board, score, state = init(), 0, None
        while state is not over:
            moved, points, state = step(board, directions[bits(2)])
            if moved != board:
                board = moved
                score += points
                moves += 1
    return moves


def open_spiel(games, rng):
    import pyspiel

    moves, game = 0, pyspiel.load_game("2048")
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                tile, _ = pyspiel.sample_action(state.chance_outcomes(), rng.random())
                state.apply_action(tile)
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                moves += 1
    return moves


def term2048(games, rng):
    from term2048.board import Board

    moves = 0
    for _ in range(games):
        board, score = Board(), 0
        while True:
            before = [row[:] for row in board.cells]
            score += board.move(1 + rng.getrandbits(2))
            if board.cells != before:
                moves += 1
            elif not board.canMove():
                break
    return moves


# For each: the module that it needs, the function that plays it, and games a round.
ENGINES = {
    "lib2048.batch": ("numpy", batch, 1_000_000),
    "akioi-2048": ("akioi_2048", akioi, 3000),
    "open-spiel": ("pyspiel", open_spiel, 1000),
    "term2048": ("term2048", term2048, 600),
    "lib2048, the readable rules": ("lib2048", readable, 600),
}


def measure(play, games, rng):
    """Return the legal moves a second, and a game."""
    started = time.process_time()
    moves = play(games, rng)
    return moves / (time.process_time() - started), moves / games


def print_speeds():
    rng, rounds = random.Random(1), {}
    for name, (module, play, _) in ENGINES.items():
        if importlib.util.find_spec(module):
            play(1, rng)  # Imports are not timed.
            rounds[name] = []
        else:
            print(f'{name} is missing. Install it with: pip install -e ".[benchmark]"')
    for _ in range(ROUNDS):
        for name, figures in rounds.items():
            figures.append(measure(*ENGINES[name][1:], rng))
    print(f"{'':28}{'moves/s':>12}{'moves/game':>12}")
    for name, figures in rounds.items():
        speed, length = map(median, zip(*figures, strict=True))
        print(f"{name:28}{speed:12,.0f}{length:12.1f}")
    if "akioi-2048" in rounds:
        pairs = zip(rounds["lib2048.batch"], rounds["akioi-2048"], strict=True)
        ratios = ", ".join(f"{ours[0] / theirs[0]:.1f}" for ours, theirs in pairs)
        print(f"lib2048.batch over akioi-2048, by round: {ratios}")


def print_memory():
    if not importlib.util.find_spec("resource"):
        print("Peak memory can't be measured on this system.")
        return
    peak = int(subprocess.check_output([sys.executable, "-c", MILLION]))
    print(f"Peak memory of a million games: {peak / 1e6:.0f} MB")


def main():
    print_memory()  # First, since a new process can inherit this one's peak.
    print_speeds()


if __name__ == "__main__":
    main()
