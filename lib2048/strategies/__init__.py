"""Players for 2048, and a way to race them.

A strategy is a function `strategy(board, rng)` that returns a legal direction.
"""

from lib2048.strategies.habits import corner, greedy, random_move
from lib2048.strategies.search import expectimax, hint
from lib2048.strategies.simulation import simulate
from lib2048.strategies.sliding import slides

__all__ = [
    "corner",
    "expectimax",
    "greedy",
    "hint",
    "random_move",
    "simulate",
    "slides",
]
