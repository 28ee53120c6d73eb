"""Every exercise, by name. To add one, add an entry to the module for its topic."""

from lib2048.exercises.catalog import (
    boards,
    chance,
    drawing,
    events,
    guessing,
    merging,
    packing,
    players,
    scoring,
    sliding,
    solving,
    turning,
)

CHAPTERS = (boards, merging, sliding, turning, chance, scoring, drawing, events)
TOPICS = (*CHAPTERS, players, packing, solving, guessing)
EXERCISES = {name: entry for topic in TOPICS for name, entry in topic.EXERCISES.items()}
