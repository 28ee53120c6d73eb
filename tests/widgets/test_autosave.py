import subprocess
import sys

import pytest

from lib2048 import Game
from lib2048.widgets import play
from lib2048.widgets.autosave import finish_writing
from tests.examples import played


@pytest.fixture
def file(tmp_path):
    yield tmp_path / "game.json"
    finish_writing()


def trouble_on(widget):
    finish_writing()
    return widget._frame.get("trouble", "")


def test_running_the_cell_again_resumes_with_the_last_move(file):
    first = played(play(size=8, seed=1, autosave=file).game, 500)
    first.undo()
    second = play(size=8, seed=1, autosave=file).game
    assert (second.move_count, second.board) == (499, first.board)


def test_a_new_game_takes_over_the_file(file):
    widget = play(size=4, autosave=file)
    widget.game = Game(3)
    assert play(size=4, autosave=file).game.size == 3


def test_the_last_move_is_written_before_python_exits(file):
    script = """if True:
        import sys
        from lib2048.widgets import play
        game = play(size=16, autosave=sys.argv[1]).game
        while game.move_count < 300:
            game.move("left") + game.move("up") + game.move("right")
        print(game.move_count)"""
    moves = int(subprocess.check_output([sys.executable, "-c", script, file]))
    assert Game.load(file).move_count == moves


def test_a_file_that_cannot_be_read_is_never_written(file):
    file.write_bytes(b"my notes")
    with pytest.raises(ValueError, match=file.name):
        play(autosave=file)
    finish_writing()
    assert file.read_bytes() == b"my notes"


def test_nor_is_one_that_appears_during_the_game(file):
    widget = play(autosave=file)
    assert trouble_on(widget) == ""
    file.write_bytes(b"my notes")
    played(widget.game, 1)
    assert "not being saved" in trouble_on(widget)
    assert file.read_bytes() == b"my notes"


def test_a_given_game_does_not_replace_a_saved_one(file):
    saved = played(Game(), 5)
    saved.save(file)
    with pytest.raises(ValueError, match="holds another game"):
        play(Game(), autosave=file)
    assert play(saved, autosave=file).game is saved


def test_a_failed_write_is_shown_until_one_succeeds(file):
    inner = file.parent / "folder" / "game.json"
    widget = play(autosave=inner)
    assert "game.json" in trouble_on(widget)
    inner.parent.mkdir()
    played(widget.game, 1)
    assert trouble_on(widget) == "" and Game.load(inner).move_count == 1


def test_an_older_board_follows_the_newer_and_drops_the_key_that_it_got(file):
    older, newer = play(seed=1, autosave=file), play(autosave=file)
    played(newer.game, 50)
    older._answer(older, {"type": "move", "direction": "left"}, [])
    assert "went on elsewhere" in older._frame["remark"]
    assert older.game.board == newer.game.board
    played(older.game, 51)
    assert newer.game.move_count == Game.load(file).move_count == 51


def test_moves_on_a_game_that_was_overtaken_are_not_written(file):
    older, newer = play(seed=1, autosave=file), play(autosave=file)
    stale = older.game
    played(newer.game, 50)
    played(stale, 1)
    assert "another board has played on in game.json" in trouble_on(older)
    assert Game.load(file).move_count == 50


def test_keep_going_and_the_computers_help_are_remembered(file):
    widget = play(Game(seed=1, goal=4), autosave=file)
    while not widget.game.won:
        widget._answer(widget, {"type": "step"}, [])
    assert play(autosave=file)._frame["offerToContinue"]
    widget._answer(widget, {"type": "continue"}, [])
    frame = play(autosave=file)._frame
    assert not frame["offerToContinue"] and not frame["ranked"]
