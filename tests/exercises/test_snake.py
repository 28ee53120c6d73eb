"""The check of Snake knows only behaviour."""

import random

import numpy as np
import pytest

from lib2048.exercises import check
from lib2048.tutor.catalog.extra_your_own_design import dying
from lib2048.tutor.work.marks import mark
from tests.exercises.snakes import BACK, FIELD, Ages, Cells, Changing, Turns, step
from tests.readers import SOLUTIONS, answer, tutorial

STAGES = {"snake_moves": 3, "snake_turns": 4, "snake_eats": 4, "snake_dies": 5}


def checked(stage, design, **replaced):
    vars(design).update(replaced)
    functions = [design.start, design.look, design.tick, design.key, design.is_over]
    return check(stage, *functions[: STAGES[stage]])


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize("design", [Cells, Turns, Ages, Changing])
def test_any_design_passes(design, stage):
    assert (report := checked(stage, design())), report


def test_every_game_starts_from_a_position_that_the_rules_allow():
    for (snake, direction, food), _ in dying():
        cells = [*snake, food]
        assert len(set(cells)) == len(cells) and set(cells) <= set(FIELD)
        assert step(snake[1], direction) == snake[0]


def crawl(state, keep=slice(-1)):
    snake, way, food = state
    return (step(snake[0], way), *snake[keep]), way, food


def test_a_stage_asks_nothing_of_later_ones():
    assert checked("snake_turns", Cells(), tick=crawl)
    assert checked("snake_eats", Cells(), is_over=None)


def steer(is_ignored):
    return lambda s, key: s if is_ignored(s, key) else (s[0], key, s[2])


def looks_ahead(state):
    """Remember a crash that is found before the tail has moved."""
    after = Cells().tick(state)
    return (((-9, -9), *state[0]), *after[1:]) if after[0][0] in state[0] else after


@pytest.mark.parametrize(
    ("stage", "mistake", "replaced"),
    [
        ("moves", "wrong-start", {"look": lambda s: (s[0][::-1], s[2])}),
        ("moves", "wrong-look", {"look": lambda s: s}),
        ("moves", "wrong-look", {"look": lambda s: (set(s[0]), s[2])}),
        ("moves", "stands-still", {"tick": lambda s: s}),
        ("moves", "returns-none", {"tick": lambda s: None}),
        ("moves", "changes-a-tuple", {"tick": lambda s: s[0].pop()}),
        ("moves", "grows-too-much", {"tick": lambda s: crawl(s, slice(None))}),
        ("moves", "wrong-body", {"tick": lambda s: crawl(s, slice(1, None))}),
        ("moves", "wrong-step", {"tick": lambda s: crawl((s[0], "up", s[2]))}),
        ("moves", "food-moves", {"tick": lambda s: (*crawl(s)[:2], (0, 0))}),
        ("moves", "wrong-arguments", {"tick": lambda: None}),
        ("turns", "key-moves", {"key": lambda s, key: crawl((s[0], key, s[2]))}),
        ("turns", "reverses", {"key": steer(lambda s, key: False)}),
        ("turns", "two-quick-keys", {"key": steer(lambda s, key: key == BACK[s[1]])}),
        ("eats", "does-not-grow", {"tick": crawl}),
        ("eats", "food-under-head", {"new_food": lambda snake: snake[0]}),
        (
            "eats",
            "food-on-snake",
            {"new_food": lambda s: random.choice([it for it in FIELD if it != s[0]])},
        ),
        ("eats", "food-under-head", {"new_food": lambda s: Cells().new_food(s[1:])}),
        ("eats", "food-off-field", {"new_food": lambda snake: (10, 3)}),
        ("dies", "through-the-wall", {"is_over": lambda s: s[0][0] in s[0][1:]}),
        ("dies", "through-itself", {"is_over": lambda s: s[0][0] not in FIELD}),
        (
            "dies",
            "dies-too-soon",
            {"is_over": lambda s: step(s[0][0], s[1]) not in FIELD},
        ),
        ("dies", None, {"is_over": lambda s: np.array(s[0][0]) < 0}),
        ("dies", "dies-on-tail", {"tick": looks_ahead}),
    ],
)
def test_a_wrong_snake_is_named(stage, mistake, replaced):
    report = checked(f"snake_{stage}", Cells(), **replaced)
    assert (report.passed, report.mistake) == (False, mistake), report


def test_a_failure_is_a_short_game_frame_by_frame():
    report = checked("snake_turns", Cells(), key=steer(lambda s, k: k == BACK[s[1]]))
    labels = ["1. start, going right", "2. key down", "3. key left", "tick: yours"]
    assert sorted(labels, key=str(report).index) == labels
    assert (
        report._repr_html_().count("<img") == 5
        and "Step through" in report._repr_html_()
    )


def test_the_key_is_stepped_through_when_the_snake_reverses():
    def my_key(state, key):
        return state[0], key, state[2]

    page = checked("snake_turns", Cells(), key=my_key)._repr_html_()
    assert "my_key(" in page.partition("Step through")[2]


def test_cells_that_are_lists_are_remarked_on_from_the_first_stage():
    def tick(state):
        (head, *body), way, food = crawl(state)
        return [list(head), *body], way, food

    first = checked("snake_moves", Cells(), tick=tick)
    second = checked("snake_turns", Cells(), tick=tick)
    assert first and not second
    assert all("never equals a tuple" in str(it) for it in (first, second))


def test_too_few_functions_are_refused_with_the_right_line():
    with pytest.raises(
        ValueError, match=r'"snake_moves", my_start, my_look, my_tick\)'
    ):
        check("snake_moves", len)


def test_each_stage_has_a_mark_of_its_own(tmp_path):
    def marks():
        return [mark(tmp_path, stage)[:2] for stage in STAGES]

    unstarted, passed = ("not started", ""), ("passed", "")
    tutorial(tmp_path, snake_turns=SOLUTIONS["snake_turns"])
    assert marks() == [unstarted, ("failed", "calls-unstarted"), unstarted, unstarted]
    answer(
        tmp_path,
        snake_moves=SOLUTIONS["snake_moves"],
        snake_eats="my_full_tick = my_tick",
    )
    assert marks() == [passed, passed, ("failed", "does-not-grow"), unstarted]
