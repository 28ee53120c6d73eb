"""The self-taught player, against the readable rules."""

import io
import random
from statistics import mean

import numpy as np
import pytest

from lib2048 import (
    DIRECTIONS,
    empty_cells,
    is_game_over,
    legal_moves,
    move,
    move_score,
    parse_board,
    place,
)
from lib2048.batch.packed import TILES, unpack
from lib2048.learning import Player, player, practice, tables, train
from lib2048.strategies import simulate
from lib2048.tutor.catalog.extra_self_taught import readings
from lib2048.widgets import play
from tests.examples import DATA

BOARD = parse_board("128 64 32 8 / 16 8 4 2 / 4 2 . . / 2 . . .")


@pytest.fixture(scope="module")
def learner():
    return train(500_000, seed=1)


def board_of(bits):
    tiles = unpack(int(bits), 16)
    return tuple(tiles[i : i + 4] for i in (0, 4, 8, 12))


def weights_of(learner):
    return learner._memory.weights


def test_it_learns_to_beat_the_habits(learner):
    assert (
        mean(learner.play_games(100, seed=2).scores) > 6000
    )  # They score about 3,000.
    first, last = learner.history[:40], learner.history[-40:]
    assert mean(score for _, score in last) > 2 * mean(score for _, score in first)


def test_a_value_is_the_sum_of_the_chapters_readings(learner):
    rng = random.Random(1)
    wild = tuple(tuple(rng.choices(TILES, k=4)) for _ in range(4))
    for board in (BOARD, wild):
        weights = [
            table[int("".join(f"{TILES.index(t):x}" for t in sum(reading, ())), 16)]
            for pattern, table in learner.tables.items()
            for reading in readings(board, pattern)
        ]
        assert len(weights) == 32
        assert learner.value(board) == pytest.approx(sum(weights), rel=1e-5)


def test_its_games_in_step_follow_the_readable_rules(learner, monkeypatch):
    seen = []

    def noting(weights, boards):
        seen.append((board_of(boards[0]), moves := tables.best_moves(weights, boards)))
        return moves

    monkeypatch.setattr(player, "best_moves", noting)
    for seed in range(3):
        seen.clear()
        results, score = learner.play_games(1, seed=seed), 0
        boards = [board for board, _ in seen]
        for (board, moves), following in zip(seen[:-1], boards[1:], strict=True):
            way = DIRECTIONS[moves.way[0]]
            after, score = move(board, way), score + move_score(board, way)
            assert after != board and following in [
                place(after, cell, tile)
                for cell in empty_cells(after)
                for tile in (2, 4)
            ]
        assert is_game_over(boards[-1])
        assert (results.scores, results.move_counts) == ([score], [len(boards) - 1])
        assert results.max_tiles == [max(map(max, boards[-1]))]


def test_it_takes_the_most_points_now_and_to_come(learner):
    def checked(board, rng):
        worth = {
            way: move_score(board, way) + learner.value(move(board, way))
            for way in legal_moves(board)
        }
        chosen = learner(board, rng)
        assert worth[chosen] == pytest.approx(max(worth.values()))
        return chosen

    assert simulate(checked, 1, seed=1, max_moves=200).move_counts == (200,)


def test_a_guess_moves_towards_what_followed_and_a_lost_game_is_worth_nothing():
    weights = tables.tables_in(np.zeros(tables.ENDS[-1], dtype=np.float32))
    boards = np.array([0x0123_4567_89AB_CDEF, 0x5A1E_83C7_0F62_B49D], dtype=np.uint64)

    def turn(points, value, alive):
        numbers = np.array(points), np.array(value, dtype=np.float32), np.array(alive)
        return tables.Moves(None, boards, *numbers)

    turns = [
        turn([0, 0], [100, 100], [True] * 2),
        turn([8, 0], [500, 0], [True, False]),
    ]
    practice.correct(weights, turns, 0.5)
    assert tables.values_of(weights, boards).tolist() == [204, -50]


def test_a_seed_gives_one_player_and_a_saved_one_goes_on_the_same(tmp_path):
    one, other = train(20_000, seed=-3), train(20_000, seed=-3)
    assert np.array_equal(weights_of(one), weights_of(other))
    assert one.value(BOARD) != train(20_000, seed=4).value(BOARD)
    one.save(file := tmp_path / "player")
    with pytest.raises(FileExistsError, match="overwrite=True"):
        other.save(file)
    loaded = Player.load(file).train(20_000)
    assert loaded.moves == 2 * one.moves
    assert np.array_equal(weights_of(loaded), weights_of(one.train(20_000)))
    assert [path.name for path in tmp_path.iterdir()] == ["player"]


def test_a_games_score_is_counted_once(learner):
    rng, scores = np.random.default_rng(1), learner._memory.scores
    ended = [scores[~learner._practise_a_turn(rng).alive].tolist() for _ in range(20)]
    assert set().union(*ended) == {0}


def test_an_interrupt_keeps_what_was_learned(monkeypatch, capsys):
    def interrupting(*arguments):
        practice.correct(*arguments)
        raise KeyboardInterrupt

    monkeypatch.setattr(player, "correct", interrupting)
    stopped = train(10**9, seed=1)
    assert "Stopped after 6,144 moves" in capsys.readouterr().out
    assert np.ptp(weights_of(stopped)) > 0 and stopped(BOARD) in DIRECTIONS


@pytest.mark.parametrize(
    ("board", "error", "words"),
    [
        ("2 . / . .", ValueError, "only 4×4, got 2×2"),
        ("65536 . . ." + " / . . . ." * 3, ValueError, "up to 32768, got 65536"),
        ("32768 32768 . ." + " / . . . ." * 3, OverflowError, "above 32768"),
        ("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2", ValueError, "a legal move"),
    ],
)
def test_a_board_that_it_cannot_play_is_refused(learner, board, error, words):
    with pytest.raises(error, match=words):
        learner(parse_board(board))


@pytest.mark.parametrize("moves", [0, 8e6, "8"])
def test_moves_are_a_whole_number(moves):
    with pytest.raises(ValueError, match="moves must be a whole number"):
        train(moves)


def test_on_the_board_it_plays_and_another_size_is_explained(learner):
    controller = play(seed=1, strategy=learner)._controller
    controller.handle({"type": "step"})
    assert controller.game.move_count == 1
    controller.handle({"type": "new", "size": 5})
    controller.handle({"type": "step"})
    assert "knows only 4×4" in controller.frame()["fault"]


def test_the_first_format_opens():
    loaded = Player.load(DATA / "player_v1.npz")
    assert loaded.moves == 6144
    assert loaded.value(parse_board("2 2 . ." + " / . . . ." * 3)) == pytest.approx(
        14000.11
    )


def packed(**arrays):
    content = io.BytesIO()
    np.savez(content, **{"format": "lib2048 player", "version": 1} | arrays)
    return content.getvalue()


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda whole: whole[:-100], "not a zip"),
        (lambda whole: b"", "not a zip"),
        (lambda whole: whole[:5000] + b"x" * 50 + whole[5050:], "damaged"),
        (lambda _: packed(version=2), "version 2"),
        (lambda _: packed(format="other"), "its format"),
        (lambda _: packed(weights=np.array([print])), "pickle"),
        (lambda _: packed(weights=1, boards=1, scores=1, counts=1), "its weights"),
    ],
)
def test_a_damaged_file_is_named(tmp_path, damage, words):
    (file := tmp_path / "bad.npz").write_bytes(
        damage((DATA / "player_v1.npz").read_bytes())
    )
    with pytest.raises(ValueError, match=rf"bad\.npz.*{words}"):
        Player.load(file)
