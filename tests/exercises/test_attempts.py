"""Hundreds of attempts of the kinds that beginners write."""

import runpy

import pytest

from lib2048.exercises import check
from lib2048.guard.limits import Limit
from tests.examples import DATA

pytestmark = pytest.mark.slow

# By their author's description, which the checker never sees.
NAMES = {
    "append to a tuple": "changes-a-tuple",
    "assigns into the tuple": "assigns-into-tuple",
    "n =+ 1": "equals-plus",
    "row[i+1] past the end": "index-out-of-range",
    "i += 1 in a for loop does not skip": "for-cannot-skip",
    "row[i-1] wraps round at i = 0": "index-wraps-round",
    "row.remove(value) takes out the first equal tile": "finds-the-first",
    "pasted merge and still calls merge": "calls-another",
    "a and b == c": "half-a-comparison",
    "tuple + list": "tuple-plus-list",
    "remove zeros while iterating": "changes-list-in-loop",
    "pads to 4": "assumes-four",
    "return out.reverse()": "method-returns-none",
    "else: return False inside the loop": "returns-in-loop",
    "[[0]*n]*n as the result": "shared-rows",
    "zip without the star": "missing-star",
    'direction == "up" or "down"': "half-a-comparison",
    "row = move_row(row) in a loop": "assigns-loop-variable",
    "rng.choice: crashes when rng is left out": "needs-rng",
    "drops the result of put_random_piece": "result-thrown-away",
    "range(n-1) twice misses last row and column": "never-looks",
    "a 2048 tile ends the game": "win-is-over",
    "skips the empty cells": "no-gaps",
    "row.index(tile) as the column": "finds-the-first",
    "log2 crashes on the empty cell that draw_board passes": "forgets-the-empty-cell",
    "if stop_when: without calling it": "not-called",
    "boards + board, without the comma": "missing-comma",
}


def attempts_in(name):
    return runpy.run_path(str(DATA / name))["ATTEMPTS"]


@pytest.mark.parametrize("description", NAMES)
def test_a_trap_is_named(description):
    [(name, function)] = [
        a[:2] for a in attempts_in("attempts.txt") if a[3] == description
    ]
    assert check(name, function).mistake == NAMES[description]


# By the file and the function. A wrong name fits the smallest cases of several.
MORE_NAMES = {
    ("attempts_4.txt", "place_2"): "every-equal-row",
    ("attempts_4.txt", "merge_three_2"): "gains-tiles",
    ("attempts_4.txt", "merge_fibonacci_2"): "merges-twice",
    ("attempts_4.txt", "can_move_left_4"): "moves-nothing",
    ("attempts_4.txt", "step_left_1"): "steps-too-late",
    ("attempts_4.txt", "step_left_3"): "one-step-too-many",
    ("attempts_4.txt", "move_6"): "not-reversed-back",
    ("attempts_4.txt", "move_8"): None,
    ("attempts_4.txt", "put_random_piece_6"): "finds-the-first",
    ("attempts_4.txt", "move_left_2"): "loses-the-slide",
    ("attempts_4.txt", "move_score_3"): "scores-a-slide",
    ("attempts_4.txt", "move_score_7"): "half-score",
    ("attempts_5.txt", "count_tiles_2"): "text-for-number",
    ("attempts_5.txt", "merge_10"): "loses-tiles",
    ("attempts_5.txt", "can_move_left_4"): "moves-nothing",
    ("attempts_5.txt", "step_left_1"): "changes-the-total",
    ("attempts_5.txt", "move_left_3"): "tile-only-after-merge",
    ("attempts_5.txt", "move_score_2"): "only-new-numbers",
    ("attempts_5.txt", "move_score_6"): "one-merge-per-row",
    ("attempts_5.txt", "undo_key_2"): "undo-as-a-move",
    ("attempts_3.txt", "merge_three_2"): "half-a-comparison",
    ("attempts_3.txt", "draw_board_3"): "new-figure-each-turn",
}


@pytest.mark.parametrize(("file", "which"), MORE_NAMES)
def test_a_mistake_is_named_on_good_evidence_only(file, which):
    [(name, function)] = [a[:2] for a in attempts_in(file) if a[1].__name__ == which]
    report = check(name, function)
    assert (report.passed, report.mistake) == (False, MORE_NAMES[file, which])


@pytest.mark.parametrize(
    ("which", "words"),
    [
        ("merge_3", "the flag that line"),
        ("move_row_9", "reverse the tiles only once"),
        ("can_move_left_1", "“a == b” is also true of two empty cells"),
        ("move_6", "“direction” no longer holds"),
        ("put_random_piece_5", "How many numbers does “range(1, 10)” give"),
    ],
)
def test_the_advice_points_at_the_cause(which, words):
    [attempt] = [a for a in attempts_in("attempts_5.txt") if a[1].__name__ == which]
    assert words in str(check(*attempt[:2]))


@pytest.mark.parametrize("file", sorted(f.name for f in DATA.glob("attempts*.txt")))
def test_right_ones_pass_and_nine_in_ten_wrong_ones_are_named(file, monkeypatch):
    monkeypatch.setattr(Limit, "CALL", 0.5)
    named = []
    for name, function, is_right, description in attempts_in(file):
        report = check(name, function)
        if is_right or "a seed can't repeat" in str(report):
            assert report.passed, description
        else:
            assert "<details>" in report._repr_html_(), description
            named.append(report.mistake is not None)
    assert sum(named) >= 0.9 * len(named)
