"""Check your answer to an exercise, and learn what is wrong with it."""

from lib2048.exercises.checker import check

__all__ = ["check"]
