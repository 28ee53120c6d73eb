"""Every exercise, by name. To add one, add an entry to the module for its topic."""

from lib2048.exercises.catalog import (
    boards,
    chance,
    drawing,
    events,
    merging,
    scoring,
    sliding,
)

TOPICS = (boards, merging, sliding, chance, scoring, drawing, events)
EXERCISES = {name: entry for topic in TOPICS for name, entry in topic.EXERCISES.items()}
