"""The engine for many games agrees with the rules, the original and its chapter."""

import random
import re
from collections import Counter
from itertools import product

import numpy as np
import pytest

from lib2048 import DIRECTIONS, Game, empty_cells, freeze, move_row, transpose
from lib2048.batch import arrays, games, random_games
from lib2048.batch.packed import TILES, pack, unpack
from lib2048.exercises import check
from tests.chapters import FOLDER, code_of, prose_of
from tests.examples import RECORDED, played
from tests.game.test_random_play import assert_like_the_original
from tests.notebooks.test_chapters_match_the_library import definitions, library

CHAPTER = FOLDER / "extras" / "a_million_games.ipynb"
FOUR_BY_FOUR = [case for case in RECORDED if len(case["board"]) == 4]


def packed(boards):
    return np.array([pack(sum(freeze(board), ())) for board in boards], dtype=np.uint64)


def unpacked(bits):
    tiles = unpack(int(bits), 16)
    return tuple(tiles[i : i + 4] for i in range(0, 16, 4))


@pytest.mark.parametrize("direction", ["left", "right"])
def test_every_row_slides_as_the_rules_say_or_is_refused(direction):
    fitting, expected = [], []
    for bits, row in enumerate(product(TILES, repeat=4)):
        moved = move_row(row, direction == "left")
        if max(moved) <= 32768:
            fitting.append(bits)
            expected.append(moved)
        else:
            with pytest.raises(OverflowError, match="32768"):
                arrays.move_all(np.array([bits], dtype=np.uint64), direction)
    slid = arrays.move_all(np.array(fitting, dtype=np.uint64), direction)
    assert [unpack(bits) for bits in slid.tolist()] == expected


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_the_originals_recorded_moves(direction):
    assert len(FOUR_BY_FOUR) > 200
    for case in FOUR_BY_FOUR:
        board, after = packed([case["board"]]), case[direction]
        if max(map(max, after["board"])) > 32768:
            with pytest.raises(OverflowError):
                arrays.move_all(board, direction)
            continue
        moved = arrays.move_all(board, direction)
        assert unpacked(moved[0]) == freeze(after["board"])
        old, new = arrays.final_scores(np.append(board, moved), np.zeros(2, int))
        assert new - old == after["score"]


def test_the_originals_recorded_endings():
    cases = [case for case in FOUR_BY_FOUR if str(case["board"]).count("32768") < 2]
    alive = arrays.still_playing(packed(case["board"] for case in cases))
    assert alive.tolist() == [not case["over"] for case in cases]
    assert 0 < alive.sum() < len(cases)


def test_the_largest_tile_can_be_made_but_not_passed():
    column = packed([transpose([(16384, 16384, 32768, 0), *[(0, 0, 0, 0)] * 3])])
    once = arrays.move_all(column, "up")
    assert transpose(unpacked(once[0]))[0] == (32768, 32768, 0, 0)
    with pytest.raises(OverflowError, match="32768"):
        arrays.move_all(once, "down")
    with pytest.raises(ValueError, match="65536"):
        pack((65536, 0, 0, 0))


def test_an_unknown_direction_is_refused():
    with pytest.raises(ValueError, match="'north'"):
        arrays.move_all(np.zeros(1, dtype=np.uint64), "north")


def test_every_pattern_of_gaps_gets_one_tile_in_a_gap():
    boards = np.array([int(f"{n:b}", 16) for n in range(2**16)], dtype=np.uint64)
    boards *= np.arange(2**16, dtype=np.uint64) % 15 + 1
    new = arrays.digits_of(arrays.new_tiles(boards, np.random.default_rng(1)))
    old = arrays.digits_of(boards)
    assert not (new * old).any() and new.max() == 2
    assert ((new > 0).sum(axis=0) == (old == 0).any(axis=0)).all()


@pytest.mark.parametrize("bits", [0, 0x1203_2345_3456_0000, 0x0FFF_8421_1248_FFF0])
def test_new_tiles_are_fair(bits):
    draws, cells = 100_000, empty_cells(unpacked(bits))
    boards = np.full(draws, bits, dtype=np.uint64)
    counts = Counter(arrays.new_tiles(boards, np.random.default_rng(2)).tolist())
    for (r, c), (digit, odds) in product(cells, [(1, 0.9), (2, 0.1)]):
        mean = draws * odds / len(cells)
        count = counts[digit << 4 * (15 - 4 * r - c)]
        assert count == pytest.approx(mean, abs=4 * mean**0.5)


def test_a_score_follows_from_the_board_and_the_moves():
    some = [played(Game(seed=moves), moves) for moves in range(0, 150, 5)]
    counts = np.array([game.move_count for game in some])
    scores = arrays.final_scores(packed(game.board for game in some), counts)
    assert scores.tolist() == [game.score for game in some]


def test_random_games_have_the_originals_statistics():
    results = random_games(games.CHUNK + 10_000, seed=1)
    assert results.capped == (False,) * (games.CHUNK + 10_000)
    assert len(results.scores) == len(results.move_counts) == len(results.capped)
    assert_like_the_original(results.scores, results.move_counts, results.max_tiles)


def test_a_seed_gives_the_same_games_and_leaves_random_alone():
    state = random.getstate()
    assert random_games(20, seed=-1) == random_games(np.int64(20), seed=-1)
    assert random_games(20, seed=-1) != random_games(20, seed=1)
    assert random_games(20) != random_games(20)
    assert random.getstate() == state


def test_each_chunk_has_new_games(monkeypatch):
    monkeypatch.setattr(games, "CHUNK", 10)
    scores = random_games(21, seed=1).scores
    assert len(scores) == 21 and scores[:10] != scores[10:20]


@pytest.mark.parametrize(("quiet_seconds", "shown"), [(3600, False), (0, True)])
def test_only_a_long_run_shows_progress(quiet_seconds, shown, monkeypatch, capsys):
    monkeypatch.setattr(games, "QUIET_SECONDS", quiet_seconds)
    random_games(5)
    assert ("/5 " in capsys.readouterr().err) == shown


@pytest.mark.parametrize("bad", [0, -3, 1e6, "10", True, None])
def test_a_bad_number_of_games_is_quoted(bad):
    with pytest.raises(ValueError, match=f"from 1 up, got {bad!r}"):
        random_games(bad)


def test_a_bad_seed_is_quoted():
    with pytest.raises(ValueError, match="whole number, got 'abc'"):
        random_games(1, seed="abc")


def test_the_chapter_shows_the_librarys_code():
    shown = definitions(code_of(CHAPTER))
    known = library("batch.packed") | library("batch.arrays") | library("batch.games")
    built = """TILES TOO_LARGE pack unpack row_table ONES DIAGONALS transpose_all
        row_array move_all gaps_in new_tiles still_playing digits_of press_keys
        play_in_step"""
    for name in built.split():
        assert shown[name] == known[name]


def test_the_chapters_table_of_operators():
    examples = re.findall(r"\| `(0x.*?)` \| `(0x\w+)` \|", prose_of(CHAPTER))
    assert len(examples) == 4
    assert all(eval(example) == eval(result) for example, result in examples)


def digits(bits):
    return [(bits >> shift) & 15 for shift in (12, 8, 4, 0)]


def mirror_until_nothing_is_left(bits):
    mirrored = 0
    while bits:
        mirrored, bits = (mirrored << 4) | (bits & 15), bits >> 4
    return mirrored


def mirror_bit_by_bit(bits):
    return sum(((bits >> i) & 1) << (15 - i) for i in range(16))


def all_built(board, moves):
    return sum(tile * (TILES.index(tile) - 1) for row in board for tile in row)


def one_tile_a_move(board, moves):
    return all_built(board, moves) - 4 * (sum(map(sum, board)) // 2 - moves)


@pytest.mark.parametrize(
    ("name", "answer", "mistake"),
    [
        ("unpack", digits, "gives-exponents"),
        ("unpack", lambda bits: unpack(bits)[::-1], "backwards"),
        ("unpack", lambda bits: [1 << d for d in digits(bits)], "gaps-become-ones"),
        ("mirror_bits", mirror_bit_by_bit, "mirrors-every-bit"),
        ("mirror_bits", mirror_until_nothing_is_left, "loses-leading-gaps"),
        ("score_after", all_built, "pays-for-given-fours"),
        ("score_after", one_tile_a_move, "forgets-the-first-tiles"),
    ],
)
def test_wrong_answers_to_the_exercises(name, answer, mistake):
    report = check(name, answer)
    assert (report.passed, report.mistake) == (False, mistake)
