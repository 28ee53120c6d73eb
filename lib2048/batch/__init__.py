"""Many games at once on 4×4, through NumPy. "A million games" builds this engine."""

from lib2048.batch.games import random_games

__all__ = ["random_games"]
