import threading

import pytest

from lib2048 import Game
from tests.examples import played


@pytest.mark.parametrize("change", [lambda game: played(game, 6), Game.undo])
def test_a_save_from_another_thread_never_sees_half_a_change(change):
    """The other thread gets its chance at the worst moment: when the board has
    changed and the list of turns has not."""
    game, saves, threads = played(Game(seed=1), 5), [], []

    class Interrupted(type(game._history)):
        def __setattr__(self, name, value):
            super().__setattr__(name, value)
            threads.append(
                threading.Thread(target=lambda: saves.append(game.to_bytes()))
            )
            threads[-1].start()
            threads[-1].join(0.2)

    game._history.__class__ = Interrupted
    change(game)
    for thread in threads:
        thread.join()
    assert [Game.from_bytes(save).board for save in saves] == [game.board]
