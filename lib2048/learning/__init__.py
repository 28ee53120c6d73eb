"""A player that learns from its own games. "A player that teaches itself" explains it.

The method is that of Marcin Szubert and Wojciech Jaśkowski, "Temporal difference
learning of n-tuple networks for the game 2048" (2014).
"""

from lib2048.learning.player import Player, train

__all__ = ["Player", "train"]
