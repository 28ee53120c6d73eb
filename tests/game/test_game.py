import copy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lib2048 import Game, move, move_score, parse_board
from tests.examples import DATA, directions, played


def state(game):
    return game.board, game.score, game.move_count


def test_a_seeded_game_move_by_move():
    start, *turns = (DATA / "seed_2048.txt").read_text(encoding="utf-8").splitlines()
    game = Game(seed=2048)
    assert state(game) == (parse_board(start), 0, 0)
    for number, line in enumerate(turns, 1):
        direction, score, board = line.split(maxsplit=2)
        assert game.move(direction)
        assert state(game) == (parse_board(board), int(score), number)
    assert game.over


def test_a_blocked_move_is_no_turn():
    game = Game(board=[[2, 0], [4, 0]])
    assert game.move("left") is False
    assert state(game) == (((2, 0), (4, 0)), 0, 0)
    assert game.undo() is False


def test_a_score_of_2048_is_no_win():
    game = Game(board="512 512 / 512 512")
    game.move("left")
    assert (game.score, game.won) == (2048, False)


def test_play_goes_on_after_a_win_and_undo_takes_the_win_back():
    game = Game(board="1024 1024 / 1024 1024")
    assert game.move("left") and game.won and not game.over
    assert game.move("up") and game.won and game.board[0][0] == 4096
    assert game.undo() and game.undo() and not game.won


def test_the_winning_move_can_be_the_last():
    game = Game(board="1024 1024 / 8 16")
    game.move("left")
    assert game.won and game.over


def test_another_goal():
    game = Game(board="4 4 / . .", goal=8)
    assert not game.won
    assert game.move("left") and game.won


def test_undo_walks_back_through_a_long_game_and_redoing_gives_the_same_tiles():
    game = Game(6, seed=3)
    states = [state(game)]
    while game.move_count < 100:
        states.append(state(played(game, game.move_count + 1, seed=game.move_count)))
    for earlier in reversed(states[:-1]):
        assert game.undo() and state(game) == earlier
    for later in states[1:]:
        assert state(played(game, game.move_count + 1, seed=game.move_count)) == later


def test_undo_in_a_long_game_that_took_another_way():
    game = played(Game(6, seed=3), 100, seed=1)
    while game.move_count > 10:
        game.undo()
    before = state(played(game, 99, seed=2))
    assert played(game, 100).undo() and state(game) == before


@given(st.integers(2, 5), st.integers(), st.lists(directions | st.none(), max_size=40))
def test_moves_that_were_taken_back_leave_no_trace(size, seed, keys):
    game, kept = Game(size, seed=seed), []
    for key in keys:
        if key is None:
            game.undo()
            del kept[-1:]
        elif game.move(key):
            kept.append(key)
    direct = Game(size, seed=seed)
    for key in kept:
        board, score = direct.board, direct.score
        direct.move(key)
        assert direct.score == score + move_score(board, key)
        assert sum(map(sum, direct.board)) - sum(map(sum, move(board, key))) in (2, 4)
    assert state(direct) == state(game)


def test_a_game_without_a_seed_picks_one_that_repeats_it():
    game = played(Game(), 20)
    assert state(played(Game(seed=game.seed), 20)) == state(game)
    assert len({Game().seed for _ in range(5)}) > 1


@pytest.mark.parametrize("form", [list, np.array, str, lambda b: list(np.array(b))])
def test_a_board_in_any_form(form):
    game = Game(board=form([[2, 0], [16, 4]]))
    assert game.board == ((2, 0), (16, 4)) and game.size == 2
    assert type(game.board[0][0]) is int


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy])
def test_a_copy_is_a_game_of_its_own(clone):
    game = played(Game(seed=1), 5)
    before = state(game)
    other = played(clone(game), 9)
    assert state(game) == before
    assert state(played(game, 9)) == state(other)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": 1}, "from 2 to 16, got 1"),
        ({"size": 17}, "from 2 to 16, got 17"),
        ({"size": 4.0}, "whole number.*got 4.0"),
        ({"size": "4"}, "whole number.*got '4'"),
        ({"goal": 1000}, "power of two.*got 1000"),
        ({"goal": 2}, "from 4 up.*got 2"),
        ({"goal": None}, "power of two.*got None"),
        ({"seed": 1.5}, "whole number, got 1.5"),
        ({"seed": True}, "whole number, got True"),
        ({"board": []}, "list of rows"),
        ({"board": [2, 0, 0, 2]}, "row 1 to be a list"),
        ({"board": [[2, 0], [0]]}, "row 2.*1 cells where the others have 2"),
        ({"board": [[2, 0, 0], [0, 0, 0]]}, "square.*got 2×3"),
        ({"board": [[2]]}, "square.*got 1×1"),
        ({"board": [[2, 6], [0, 0]]}, "row 1 has 6.*powers of two"),
        ({"board": [[2, 0], [-2, 0]]}, "from 0 up.*row 2 has -2"),
        ({"board": [[2, None], [0, 0]]}, "row 1 has None"),
        ({"board": [[0, 0], [0, 0]]}, "at least one tile"),
        ({"board": [[2**20000, 0], [0, 0]]}, r"above 2\*\*257"),
        ({"board": [[2, 0], [0, 0]], "size": 4}, "size is 4.*board is 2×2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_nonsense_gets_an_error_that_says_what_was_expected(options, message):
    with pytest.raises(ValueError, match=message):
        Game(**options)


@pytest.mark.parametrize("direction", ["north", None, ["left"]])
def test_an_unknown_direction_is_refused_and_changes_nothing(direction):
    game = Game(seed=1)
    with pytest.raises(ValueError, match="expected one of"):
        game.move(direction)
    assert state(game) == state(Game(seed=1))


def test_only_a_dealt_game_played_by_hand_is_ranked():
    game = Game(seed=1)
    assert game.move("left", by_hand=True) and Game.from_bytes(game.to_bytes()).ranked
    assert not played(game, 2).ranked
    assert not Game(board="1024 1024 / . .").ranked
