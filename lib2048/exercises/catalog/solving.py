"""Going further: solving 2×2."""

from lib2048.exercises.exercise import Exercise

EXERCISES: dict[str, Exercise] = {}
