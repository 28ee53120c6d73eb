"""`lib2048 export`, and the program that it writes."""

import contextlib
import functools
import itertools
import os
import re
import select
import signal
import subprocess
import sys
import time

import pytest

from lib2048 import Game
from lib2048.command import main
from lib2048.exercises import my_rules
from lib2048.tutor.own_game.gathering import gather
from lib2048.tutor.own_game.program import program_of
from tests.exercises.test_my_rules import NEVER, assert_plays_2048, names_of
from tests.readers import AWKWARD, mixture, tutorial

ONLY_PYTHON = [sys.executable, "-I", "-S"]


@pytest.fixture
def folder(tmp_path):
    return tutorial(tmp_path / "2048-tutorial", merge=AWKWARD["merge"][1])


@pytest.fixture
def program(folder, tmp_path):
    main(["export"])
    return tmp_path / "my2048.py"


def test_run_in_a_notebook_it_leaves_the_library_alone(tmp_path):
    merge = "import lib2048.rules\nmy_merge = lambda row: lib2048.rules.merge(row)"
    text = program_of(gather(tutorial(tmp_path, merge=merge))[0])
    before = sys.modules["lib2048"], sys.modules["lib2048.rules"]
    exec(text, {})
    assert "\nstand_in_for_lib2048(" in text
    assert (sys.modules["lib2048"], sys.modules["lib2048.rules"]) == before


def test_two_chapters_lists_of_one_name_stay_apart(tmp_path):
    for merge in (
        AWKWARD["merge"][2],
        AWKWARD["merge"][2].replace("global result\n    result = []", "result.clear()"),
    ):
        gathered, _ = gather(tutorial(tmp_path, merge=merge, move=AWKWARD["move"][1]))
        assert_plays_2048(names_of(program_of(gathered), tmp_path))


@pytest.mark.parametrize(("more", "copies"), [("", 1), (", seen=[]", 2)])
def test_two_answers_share_a_function_unless_it_keeps_something(tmp_path, more, copies):
    transpose = f"def my_transpose(board{more}):\n    return tuple(zip(*board))"
    move = (
        "def my_move(board, direction):\n"
        '    turn = my_transpose if direction in ("up", "down") else tuple\n'
        '    left = direction in ("left", "up")\n'
        "    return turn([move_row(row, left) for row in turn(board)])"
    )
    text = program_of(gather(tutorial(tmp_path, transpose=transpose, move=move))[0])
    assert text.count("def my_transpose(") == copies
    assert_plays_2048(names_of(text, tmp_path))


def test_answers_stand_as_written_and_the_books_are_marked(program):
    text = program.read_text(encoding="utf-8")
    assert all(part in text for part in AWKWARD["merge"][1].split("\n\n"))
    marks = [
        "The book's rules",
        "def move_row(",
        "Mine: merge, from 02",
        "def my_merge(",
    ]
    assert sorted(marks, key=text.index) == marks and "import lib2048" not in text


def test_a_wrong_answer_is_warned_of_and_plays(tmp_path, capsys):
    transpose = "import numpy\nmy_transpose = lambda board: numpy.array(board).T"
    move_row = "def my_move_row(row, left=True):\n    return move_row(row, left)"
    tutorial(tmp_path / "a b", merge=NEVER, move_row=move_row, transpose=transpose)
    main(["export", "a b", "--output", "game.py"])
    said = capsys.readouterr().out
    assert "your merge fails its check" in said and "move_row fails" not in said
    assert "your transpose imports numpy" in said
    names = names_of((tmp_path / "game.py").read_text("utf-8"), tmp_path)
    assert names.move(((2, 0), (2, 0)), "up") == ((2, 0), (2, 0))
    assert names.move_score(((2, 0), (2, 0)), "up") == 0  # As on the board.


def played_by(folder, keys):
    """Export a folder's game, play some keys with nothing but Python, and see."""
    main(["export", str(folder)])
    done = subprocess.run(
        [*ONLY_PYTHON, "my2048.py"], input=keys, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_every_awkward_answer_plays_with_nothing_but_python(tmp_path):
    folder = tutorial(tmp_path / "mine", **mixture(3))
    assert played_by(folder, "w\na\ns\nd\n" * 2000).endswith("Game over.\n")


@pytest.mark.parametrize(
    "body", ["return (*row, 2)", "return row[9]", "while True: pass", "input()"]
)
def test_a_piece_that_fails_is_told_of_as_on_the_board(body, tmp_path):
    start = "my_put_random_piece = lambda board: place(board, (0, 1), 2)"
    merge = f"def my_merge(row):\n    if row:\n        {body}\n    return row"
    folder = tutorial(tmp_path / "mine", merge=merge, put_random_piece=start)
    with pytest.raises(ValueError, match=r"Your merge\(\(2,\)\)") as on_the_board:
        Game(rules=my_rules(folder)).move("left")
    said = played_by(folder, "a\nq\n")
    unnumbered = functools.partial(re.sub, r"line \d+", "")
    assert unnumbered(str(on_the_board.value)) in unnumbered(said)


def test_a_game_starts_even_if_no_tile_can_be_dealt(tmp_path):
    folder = tutorial(tmp_path / "mine", put_random_piece="my_put_random_piece = len")
    assert "Your put_random_piece(" in played_by(folder, "")


@pytest.mark.parametrize(
    ("answers", "scores"),
    [({}, [0, 0, 4]), ({"move_score": "my_move_score = lambda b, d: 7"}, [0, 7, 14])],
)
def test_the_score_adds_up(answers, scores, tmp_path):
    deal = "my_put_random_piece = lambda board: place(board, (0, 3), 2)"
    said = played_by(tutorial(tmp_path / "a", put_random_piece=deal, **answers), "aa\n")
    assert re.findall(r"Score: (\d+)", said) == list(map(str, scores))


def test_what_needs_ipython_is_left_out_and_named(tmp_path, capsys):
    merge = "two = !echo 2\nmy_merge = lambda row: row[: int(two[0])]"
    assert "q quits" in played_by(tutorial(tmp_path / "mine", merge=merge), "")
    assert (
        "the book's merge: yours needs IPython, for this: two"
        in capsys.readouterr().out
    )


def test_a_file_is_replaced_only_when_asked(program):
    main(["export"])  # The same again is no loss.
    program.write_text("mine", encoding="utf-8")
    with pytest.raises(SystemExit, match=r"my2048\.py is there already.*--force"):
        main(["export"])
    assert program.read_text(encoding="utf-8") == "mine"
    main(["export", "--force"])
    assert "my_merge" in program.read_text(encoding="utf-8")


def test_without_a_tutorial_there_is_nothing_to_export():
    with pytest.raises(SystemExit, match="there is no 2048-tutorial here"):
        main(["export"])


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (b"", "q quits"),
        (b"\xef\xbb\xbfA\r\n\r\na\n" + b"a\n" * 30, "Nothing moves left"),
        (b"down\n\xff\n", "but got 'down'"),
        (b"w\na\ns\nd\n" * 2000, "Game over."),
    ],
    ids=["nothing", "from Windows", "words", "a whole game"],
)
def test_it_reads_lines_with_nothing_but_python(program, typed, words):
    done = subprocess.run([*ONLY_PYTHON, program], input=typed, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert words in done.stdout.decode() and b"\x1b" not in done.stdout


@pytest.mark.skipif(os.name != "posix", reason="it needs a pseudo-terminal")
@pytest.mark.parametrize("ending", [b"q", b"\x04", signal.SIGINT, signal.SIGTERM])
def test_in_a_terminal_arrows_play_and_all_is_left_as_it_was(program, ending):
    import termios

    ours, theirs = os.openpty()
    presses = itertools.count()
    before, screen = termios.tcgetattr(theirs), b""

    def wait_for(text):
        nonlocal screen
        while text not in screen:
            assert select.select([ours], [], [], 30)[0], screen
            screen += os.read(ours, 65536)

    # A test run in the background ignores Ctrl+C, and would pass that on.
    heed = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    streams = {"stdin": theirs, "stdout": theirs}
    with contextlib.ExitStack() as ending_it:
        game = subprocess.Popen([*ONLY_PYTHON, program], preexec_fn=heed, **streams)
        ending_it.callback(game.wait)
        ending_it.callback(game.kill)
        wait_for(b"q quits")
        while termios.tcgetattr(theirs) == before:
            time.sleep(0.01)
        for arrow, way in [(b"\x1b[B", b"down"), (b"\x1bOD", b"left")]:
            while b"Nothing moves " + way not in screen:
                assert game.poll() is None and next(presses) < 100, screen
                screen = b""
                os.write(ours, arrow)
                wait_for(b"m\r\n\r\n")
                time.sleep(0.05)
                while select.select([ours], [], [], 0)[0]:
                    screen += os.read(ours, 65536)
        os.write(ours, ending) if type(ending) is bytes else game.send_signal(ending)
        game.wait(30)
    assert game.returncode == 0 and b"48;2;196;184;171" in screen
    assert termios.tcgetattr(theirs) == before
    os.close(ours)
    os.close(theirs)
