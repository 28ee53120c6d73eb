"""Going further: a million games."""

from lib2048.exercises.exercise import Exercise

EXERCISES: dict[str, Exercise] = {}
