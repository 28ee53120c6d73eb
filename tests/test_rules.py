import copy
import random
from collections import Counter

import pytest
from hypothesis import given

import lib2048
from lib2048 import (
    DIRECTIONS,
    empty_cells,
    freeze,
    init_board,
    is_game_over,
    legal_moves,
    merge,
    move,
    move_left,
    move_row,
    move_score,
    put_random_piece,
    tile_paths,
    transpose,
)
from lib2048 import parse_board as board_of
from tests.examples import RECORDED, boards, directions


def total(board):
    return sum(map(sum, board))


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_every_recorded_move_of_the_original(direction):
    assert len(RECORDED) == 591
    for case in RECORDED:
        board, right = case["board"], case[direction]
        assert move(board, direction) == freeze(right["board"])
        assert move_score(board, direction) == right["score"]
        paths = [[*start, *end] for start, end in tile_paths(board, direction)]
        assert paths == sorted(right["paths"])
        assert (direction in legal_moves(board)) == (right["board"] != board)
        assert is_game_over(board) == case["over"]


def test_the_worked_examples_of_the_racket_tutorial():
    assert move_row((4, 4, 0, 2)) == (8, 2, 0, 0)
    assert move_row((4, 4, 0, 2), left=False) == (0, 0, 8, 2)
    assert merge((2, 2, 2, 4, 4, 4, 8)) == (4, 2, 8, 4, 8)
    right = move(board_of("0 2 4 8 / 4 4 0 4 / 4 4 0 16 / 0 0 0 4"), "right")
    # The tutorial has 0 0 8 4 in the second row, by merging from the wrong side.
    assert right == board_of("0 2 4 8 / 0 0 4 8 / 0 0 8 16 / 0 0 0 4")
    start = board_of("0 2 4 8 / 0 0 8 4 / 0 0 8 16 / 0 2 0 4")
    turned = transpose(start)
    assert turned == board_of("0 0 0 0 / 2 0 0 2 / 4 8 8 0 / 8 4 16 4")
    slid = move(turned, "left")
    assert slid == board_of("0 0 0 0 / 4 0 0 0 / 4 16 0 0 / 8 4 16 4")
    up = board_of("0 4 4 8 / 0 0 16 4 / 0 0 0 16 / 0 0 0 4")
    assert transpose(slid) == move(start, "up") == up
    assert is_game_over(board_of("2 8 4 2 / 8 4 8 16 / 4 32 2 4 / 2 16 4 2"))


def test_a_merged_tile_does_not_merge_again():
    assert move_row((4, 4, 8, 0)) == (8, 8, 0, 0)


def test_a_row_can_have_two_merges_and_both_score():
    assert move_row((8, 8, 8, 8)) == (16, 16, 0, 0)
    assert move_score([(4, 4, 8, 8)], "left") == 24


def test_merging_starts_at_the_wall():
    assert move_row((0, 8, 8, 8), left=False) == (0, 0, 8, 16)
    assert move_row((2, 2, 2, 0), left=False) == (0, 0, 2, 4)


def test_a_blocked_move_brings_no_tile():
    assert move_left([[2, 0], [4, 0]]) == ((2, 0), (4, 0))


def test_a_move_on_lists_is_noticed_and_brings_a_tile():
    assert len(empty_cells(move_left([[0, 2], [0, 0]]))) == 2


def test_an_empty_board_is_not_lost():
    assert legal_moves([[0, 0], [0, 0]]) == ()
    assert not is_game_over([[0, 0], [0, 0]])


def test_a_full_board_is_not_always_lost():
    assert legal_moves([[2, 2], [4, 8]]) == ("left", "right")
    assert not is_game_over([[2, 2], [4, 8]])


def test_a_full_board_gets_no_new_tile():
    assert put_random_piece([[2, 2], [4, 8]]) == ((2, 2), (4, 8))


def test_new_tiles_are_even_over_the_cells_and_one_in_ten_is_a_four():
    board = board_of("2 4 . 8 / 4 8 16 32 / 8 16 32 64 / . . . .")
    rng = random.Random(1)
    cells, numbers = Counter(), Counter()
    for _ in range(20_000):
        after = put_random_piece(board, rng)
        [(r, c)] = set(empty_cells(board)) - set(empty_cells(after))
        cells[r, c] += 1
        numbers[after[r][c]] += 1
    assert cells == pytest.approx(dict.fromkeys(empty_cells(board), 4000), abs=250)
    assert numbers == pytest.approx({2: 18_000, 4: 2000}, abs=180)


@pytest.mark.parametrize("size", [2, 4, 16])
def test_a_game_starts_with_two_tiles(size):
    assert len(empty_cells(init_board(size))) == size * size - 2


@pytest.mark.parametrize("function", [move, move_score, tile_paths])
def test_nonsense_is_refused(function):
    with pytest.raises(ValueError, match=r"expected one of .*'down'.*got 'Up'"):
        function([[2, 0], [0, 0]], "Up")
    with pytest.raises(ValueError, match="equal length"):
        function([[2, 0], [0]], "left")


@given(boards, directions)
def test_a_move_keeps_the_sum_and_the_shape(board, direction):
    moved = move(board, direction)
    assert total(moved) == total(board)
    assert list(map(len, moved)) == list(map(len, board))


@given(boards, directions)
def test_a_move_scores_exactly_when_it_frees_a_cell(board, direction):
    freed = len(empty_cells(move(board, direction))) > len(empty_cells(board))
    assert (move_score(board, direction) > 0) == freed


@given(boards)
def test_transposing_twice_changes_nothing(board):
    assert transpose(transpose(board)) == board


@given(boards, directions)
def test_following_the_paths_gives_the_moved_board(board, direction):
    rebuilt = [[0] * len(board) for _ in board]
    for (r, c), (to_r, to_c) in tile_paths(board, direction):
        rebuilt[to_r][to_c] += board[r][c]
    assert freeze(rebuilt) == move(board, direction)


@given(boards, directions)
def test_a_turn_is_a_move_and_one_tile_and_leaves_its_lists_alone(board, direction):
    rows = [list(row) for row in board]
    kept = copy.deepcopy(rows)
    after = getattr(lib2048, f"move_{direction}")(rows, random.Random(0))
    moved = move(board, direction)
    pairs = zip(sum(moved, ()), sum(after, ()), strict=True)
    changes = [(old, new) for old, new in pairs if old != new]
    assert changes in ([[]] if moved == board else [[(0, 2)], [(0, 4)]])
    assert rows == kept
