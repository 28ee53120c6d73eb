"""What a reader imports gives the right answer or a clear error."""

import csv
import inspect
import pickle

import numpy as np
import pytest

import lib2048
from lib2048 import merge, move, move_row, plots, strategies, transpose

ON_A_BOARD = {
    name: function
    for module in (lib2048, strategies, plots)
    for name in module.__all__
    if inspect.isfunction(function := getattr(module, name))
    and next(iter(inspect.signature(function).parameters)) == "board"
}
OTHERS = {"direction": "left", "cell": (0, 0), "tile": 2}
ONLY_ARRANGE = {"freeze", "place", "transpose"}


def call(name, board):
    parameters = inspect.signature(ON_A_BOARD[name]).parameters
    others = {key: value for key, value in OTHERS.items() if key in parameters}
    return ON_A_BOARD[name](board=board, **others)


@pytest.mark.parametrize("name", sorted(ON_A_BOARD.keys() - {"hint"}))
@pytest.mark.parametrize("board", ["2 2 / 0 4", ["2 2", "0 4"], (2, 2), {0: (2, 2)}])
def test_what_is_no_board_is_refused(name, board):
    with pytest.raises(ValueError, match="expected"):
        call(name, board)


@pytest.mark.parametrize("name", sorted(ON_A_BOARD.keys() - ONLY_ARRANGE))
@pytest.mark.parametrize(
    "board",
    [
        list(csv.reader(["2,2", "0,4"])),
        [[2, None], [0, 4]],
        np.array([[2, np.nan]] * 2),
    ],
)
def test_what_is_no_number_is_refused(name, board):
    with pytest.raises(ValueError, match=r"expected .*numbers.* has"):
        call(name, board)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: move_row((2, 0), "right"), "True or False, got 'right'"),
        (lambda: move_row((2, 0), left="no"), "True or False, got 'no'"),
        (lambda: move_row(((2, 2), (2, 2))), r"has \(2, 2\)"),
        (lambda: merge("22"), "the text '22'"),
        (lambda: merge(["2", "2"]), r"int\(\) turns text"),
        (lambda: lib2048.is_game_over("2 2 / 0 4"), "parse_board"),
        (lambda: lib2048.make_board(-1), "a size such as 4, got -1"),
    ],
)
def test_the_error_names_the_cause(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()


def test_all_that_has_a_right_answer_gets_it():
    assert move(np.array([[128, 128], [0, 2]], np.uint8), "left") == ((256, 0), (2, 0))
    assert merge([1.5, 1.5, -1]) == (3, -1)
    assert move_row([2, 0], 0) == move_row(np.array([2, 0]), np.False_) == (0, 2)
    assert transpose(reversed([range(2), range(2, 4)])) == ((2, 0), (3, 1))
    assert transpose(["ab", "cd"]) == (("a", "c"), ("b", "d"))
    assert lib2048.freeze([[None, "x"]]) == ((None, "x"),)


@pytest.mark.parametrize("name", ON_A_BOARD)
def test_it_can_be_sent_to_another_process(name):
    assert pickle.loads(pickle.dumps(ON_A_BOARD[name])) is ON_A_BOARD[name]
