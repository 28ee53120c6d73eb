import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lib2048 import Game, parse_board
from lib2048.game import saves
from tests.examples import DATA, played

VERSION_1 = DATA / "saved_game_v1.json"
TEXT = VERSION_1.read_text(encoding="utf-8")


def whole_past(game):
    past = [(game.seed, game.goal, game.board, game.score)]
    while game.undo():
        past.append((game.board, game.score))
    return past


def changed(**fields):
    return json.dumps(json.loads(TEXT) | fields)


@pytest.fixture
def file(tmp_path):
    return tmp_path / os.fsdecode("我的 game.json".encode())


def test_a_file_of_version_1_opens_whole_and_goes_on_with_its_own_tiles():
    game = Game.load(VERSION_1)
    assert game.board == parse_board("4 0 0 0 / 2 16 2 0 / 8 32 0 0 / 2 16 8 0")
    assert (game.score, game.move_count) == (248, 40)
    played(game, 50)
    assert game.board == parse_board("0 4 2 8 / 2 2 16 16 / 0 8 32 4 / 0 2 16 2")
    assert len(whole_past(game)) == 51


@pytest.mark.parametrize(
    "options", [{}, {"size": 16, "seed": -(10**30)}, {"board": "2 8 / . .", "goal": 16}]
)
@pytest.mark.parametrize("moves", [0, 70])
def test_a_loaded_game_has_the_same_past_and_future(file, options, moves):
    game = played(Game(**options), moves)
    game.save(str(file))
    assert whole_past(played(Game.load(file), 90)) == whole_past(played(game, 90))


def test_the_past_comes_from_the_file_and_not_from_the_seed(file):
    file.write_text(changed(seed=999), encoding="utf-8")
    assert whole_past(Game.load(file))[1:] == whole_past(Game.load(VERSION_1))[1:]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_an_editor_saved_again(file, encoding):
    text = json.dumps(json.loads(TEXT), indent="\t", sort_keys=True)
    file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert whole_past(Game.load(file)) == whole_past(Game.load(VERSION_1))


DAMAGED = {
    "cut short": TEXT[:300],
    "is not JSON": "",
    "nested too deeply": "[" * 200_000,
    "not a saved game": '{"cells": []}',
    "version 2, which is newer": changed(version=2),
    "version from 1 up, got '1'": changed(version="1"),
    "lacks the field 'goal'": TEXT.replace('"goal"', '"aim"'),
    "field 'seed' twice": TEXT.replace('"goal"', '"seed": 5, "goal"'),
    "seed must be a whole number": changed(seed=None),
    "score is 250, but its turns lead to 248": changed(score=250),
    "its board is": changed(board=[[2, 0], [0, 0]]),
    "powers of two": changed(start=[[3, 0], [0, 0]]),
    "kept_going to be true or false": changed(kept_going="no"),
    "list of turns": changed(turns=None),
    "turn 1, 'down 0 0 8': expected a direction": changed(turns=["down 0 0 8"]),
    "turn 1, 'down 3 2 2': the new tile is not in": changed(turns=["down 3 2 2"]),
    "turn 1, 'down 0 9 2': the new tile is not in": changed(turns=["down 0 9 2"]),
    "turn 1, .*nothing moves": changed(start=[[2, 0], [0, 0]], turns=["up 1 1 2"]),
    "limit of 20 MB": TEXT + " " * 20_000_000,
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_a_damaged_file_is_refused_by_name_and_cause(file, cause):
    file.write_text(DAMAGED[cause], encoding="utf-8")
    with pytest.raises(ValueError, match=f"{file.name}: .*{cause}"):
        Game.load(file)


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@given(st.sampled_from(saves.FIELDS), anything)
def test_any_value_in_any_field_is_refused_or_leaves_the_board_right(field, value):
    try:
        game = saves.decode(changed(**{field: value}).encode())
    except ValueError:
        return
    assert game.history.now == saves.decode(TEXT.encode()).history.now


@given(st.integers(0, len(TEXT) - 3), st.binary(max_size=3))
def test_a_file_that_is_cut_anywhere_is_refused(length, junk):
    with pytest.raises(ValueError, match=r"cut short|not a saved game"):
        saves.decode(TEXT.encode()[:length] + junk.replace(b"}", b""))


def test_a_game_too_long_to_load_is_not_saved(file, monkeypatch):
    file.write_bytes(b"old")
    monkeypatch.setattr(saves, "MOST_BYTES", 500)
    with pytest.raises(ValueError, match=f"{file.name}: 60 moves would exceed"):
        played(Game(6), 60).save(file)
    assert file.read_bytes() == b"old"


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_process_that_dies_while_saving_leaves_the_old_file(file, step):
    file.write_bytes(b"old")
    script = f"""if True:
        import os, sys
        os.{step} = lambda *_: os._exit(9)
        from lib2048 import Game
        Game().save(sys.argv[1])"""
    assert subprocess.run([sys.executable, "-c", script, file]).returncode == 9
    assert file.read_bytes() == b"old"


def test_a_failed_write_names_the_file_and_leaves_nothing_behind(tmp_path):
    (tmp_path / "folder").mkdir()
    for name in ("missing/game.json", "folder"):
        with pytest.raises(OSError, match=name.split("/")[-1]):
            Game().save(tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]


@pytest.mark.skipif(os.name != "posix", reason="needs links and permission bits")
def test_a_link_and_the_permissions_survive(file, tmp_path):
    file.touch(0o600)
    (link := tmp_path / "link").symlink_to(file)
    Game(seed=5).save(link)
    assert link.is_symlink() and Game.load(file).seed == 5
    assert file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("path", [None, 3, ""])
def test_what_is_no_file_name_is_refused(path):
    with pytest.raises(ValueError, match="expected a file name"):
        Game().save(path)
