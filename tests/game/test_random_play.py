"""Whole random games have the statistics of the original's."""

import random
from collections import Counter
from statistics import fmean

import pytest

from lib2048 import DIRECTIONS, Game, largest_tile

SHARES = {16: 0.0028, 32: 0.0694, 64: 0.3747, 128: 0.4755, 256: 0.0777}


def assert_like_the_original(scores, move_counts, max_tiles):
    """Allow four standard errors, those of the original's 100,000 games included."""
    games = len(scores)
    slack = 4 * (1 / games + 1 / 100_000) ** 0.5
    assert fmean(scores) == pytest.approx(1093.2, abs=533.6 * slack)
    assert fmean(move_counts) == pytest.approx(118.27, abs=37.7 * slack)
    counts = Counter(min(max(tile, 16), 256) for tile in max_tiles)
    for tile, share in SHARES.items():
        spread = (share * (1 - share)) ** 0.5
        assert counts[tile] / games == pytest.approx(share, abs=spread * slack)


def test_games_played_at_random():
    rng = random.Random(0)
    games = [Game(seed=seed) for seed in range(600)]
    for game in games:
        while game.move(rng.choice(DIRECTIONS)) or not game.over:
            pass
    assert_like_the_original(
        [game.score for game in games],
        [game.move_count for game in games],
        [largest_tile(game.board) for game in games],
    )
