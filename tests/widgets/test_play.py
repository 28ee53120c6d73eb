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
