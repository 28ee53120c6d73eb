"""Players for 2048, and a way to race them.

A strategy is a function `strategy(board, rng)` that returns a legal direction.
"""

from lib2048.checked import checking, rows_of_numbers
from lib2048.strategies import habits, sliding
from lib2048.strategies.search import expectimax, hint
from lib2048.strategies.simulation import simulate

corner = checking(habits.corner, __name__, board=rows_of_numbers)
greedy = checking(habits.greedy, __name__, board=rows_of_numbers)
random_move = checking(habits.random_move, __name__, board=rows_of_numbers)
slides = checking(sliding.slides, __name__, board=rows_of_numbers)

__all__ = [
    "corner",
    "expectimax",
    "greedy",
    "hint",
    "random_move",
    "simulate",
    "slides",
]
