import re
from base64 import b64decode

import ipywidgets
import pytest

from lib2048 import Game
from lib2048.widgets import play


def test_it_is_a_widget_that_shows_the_given_game_or_a_new_one():
    game = Game(5, seed=3)
    assert isinstance(play(), ipywidgets.Widget)
    assert play(game, size=5, seed=3).game is game
    assert play(size=5, seed=3).game.board == game.board


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": 5}, "expected a Game, got 5"),
        ({"size": 1}, "from 2 to 16"),
        ({"game": Game(4), "size": 5}, "own size, 4, got 5"),
        ({"game": Game(seed=1), "seed": 2}, "own seed, 1, got 2"),
    ],
)
def test_nonsense_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        play(**arguments)


def test_the_readers_colours_reach_the_tiles_the_gaps_and_the_still():
    widget = play(Game(board="2 2 / . ."), colors=lambda n: [f"#0000{n:02}", "#ffffff"])
    widget.game.move("left")
    frame = widget._controller.frame()
    assert (
        frame["board"][0][0][:3] == ("4", "#000004", "#ffffff") and not frame["fault"]
    )
    assert frame["motion"]["slides"][0]["look"][1] == "#000002"
    assert widget._setup["emptyColor"] == "#000000"
    assert b"#000004" in b64decode(re.search('base64,(.*?)"', widget._repr_html_())[1])


@pytest.mark.parametrize(
    ("colors", "words"),
    [
        (lambda tile: ('red;"><b>', "#ffffff"), "not a background and an ink"),
        (lambda tile: {0: ("#000000", "#ffffff")}[tile], "KeyError: 2"),
    ],
)
def test_colours_that_fail_are_told_of_and_play_goes_on(colors, words):
    frame = play(Game(board="2 2 / . ."), colors=colors)._frame
    assert words in frame["fault"] and frame["board"][0][0][1] == "#f3ebe2"


def test_colours_that_are_not_started_are_asked_for_once_and_are_no_fault():
    asked = []

    def stub(tile):
        asked.append(tile)
        raise NotImplementedError

    assert play(Game(board="2 4 / . ."), colors=stub)._frame["fault"] == ""
    assert len(set(asked)) == 1
