"""The exercises as the notebooks print them."""

import re

import pytest

from lib2048 import DIRECTIONS, Game, move, put_random_piece
from lib2048.exercises.catalog import EXERCISES
from tests.chapters import (
    CHAPTERS,
    FOLDER,
    NOTEBOOKS,
    cells_of,
    exercises_of,
    has_tag,
    names_before,
    solved,
)

PRINTED = {
    found.name: (path, found) for path in NOTEBOOKS for found in exercises_of(path)
}
FOLDS = (
    r"<details>\n<summary>Hint</summary>\n\n.+\n\n</details>\n\n"
    r"<details>\n<summary>Solution</summary>\n\n```python\n.+\n```\n\n.+\.\n\n</details>"
)


def test_every_exercise_is_printed_and_each_chapter_has_two_or_three():
    assert PRINTED.keys() == EXERCISES.keys()
    assert all(len(list(exercises_of(path))) in (2, 3) for path in NOTEBOOKS[1:])


@pytest.mark.parametrize("name", PRINTED)
def test_a_printed_solution_passes(name):
    path, exercise = PRINTED[name]
    report = solved(path, exercise)()
    assert report.passed and "needs lists" not in str(report), report
    assert re.fullmatch(FOLDS, exercise.answer.source, re.S)
    assert "not started yet" in exercise.work.outputs[-1].data["text/plain"]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_no_lesson_uses_the_readers_answer(path):
    for cell in cells_of(path, "code"):
        if not has_tag(cell, "exercise") and not cell.id.startswith("own-game"):
            assert "my_" not in cell.source


def test_more_fours_lower_the_score_as_the_solution_says():
    path, exercise = PRINTED["half_fours"]
    names = names_before(path, exercise.work)
    exec(exercise.solution, names)
    mean_score = names["mean_score"]
    assert mean_score(names["my_half_fours"]) < 0.95 * mean_score(put_random_piece)


def test_the_readers_own_functions_run_the_game_bugs_and_all():
    path = FOLDER / "08_play.ipynb"
    names = names_before(
        path, next(c for c in cells_of(path) if c.id == "own-game-play")
    )
    board = Game(board="2 2 4 / . . . / 8 . .").board

    def plays_by_the_rules():
        for direction in DIRECTIONS:
            after, _ = names["my_turn"]((board, 0), direction)
            pairs = zip(sum(after, ()), sum(move(board, direction), ()), strict=True)
            if sum(new != old for new, old in pairs) != 1:
                return False
        return True

    assert plays_by_the_rules()
    for chapter in CHAPTERS[:-1]:
        for exercise in exercises_of(chapter):
            exec(exercise.solution, names)
    assert plays_by_the_rules()
    names["my_move"] = lambda board, direction: board
    assert not plays_by_the_rules()
