import functools
import sys
import time

import pytest

import lib2048
from lib2048 import move_row
from lib2048.exercises import step_through
from lib2048.guard.limits import Limit
from lib2048.tutor.stepping.recording import record

MARKUP = "</script><img src=x onerror='alert(1)'>"


def steps_of(function, *arguments):
    return record(function, functools.partial(function, *arguments), 0.3)


def rows_of(function, *arguments):
    return [
        " ".join(row[3:].split())
        for row in str(step_through(function, *arguments)).splitlines()
    ]


def doubled(tile):
    return 2 * tile


def my_slide(row):
    tiles = [
        doubled(tile)
        for tile in row
    ]  # fmt: skip
    print("tiles", tiles)
    return move_row(tiles)


def test_it_follows_helpers_and_steps_over_the_library_and_comprehensions():
    assert rows_of(my_slide, (0, 2)) == [
        "my_slide((0, 2))",
        "tiles = [",
        "doubled(0)",
        "return 2 * tile returns 0",
        "doubled(2)",
        "return 2 * tile returns 4",
        "... tiles = [0, 4]",
        'print("tiles", tiles) prints tiles [0, 4]',
        "return move_row(tiles) returns (4, 0)",
    ]


def test_a_function_of_the_librarys_is_followed_if_it_is_the_one_given():
    steps = steps_of(lib2048.merge, (2, 2, 4))
    assert max(step.calls for step in steps) == ("merge((2, 2, 4))", "merge((4,))")
    assert [s.result.text for s in steps if s.result] == ["(4,)", "(4, 4)"]
    assert rows_of(len, "ab") == ["... In the end it returns: 2"]


def looks_back(row):
    for i in range(len(row) + 1):
        if row[i - 1] == row[i]:
            return True


def test_an_index_points_and_an_error_is_the_last_step():
    steps = steps_of(looks_back, (2, 4))
    assert ("row", (-1,), "i - 1") in steps[2].pointers
    assert steps[-1].words == "IndexError: tuple index out of range"
    assert ("row", (2,), "i") in steps[-1].pointers


def clears(row):
    row.clear()


def shares(row):
    other, board = row, [row, [0], row]
    clears(other)
    return board


def test_two_names_for_one_list_are_one_and_values_are_kept_as_they_were():
    steps = steps_of(shares, [2])
    assert steps[2].same == (("row", "other", "board[0]", "board[2]"),)
    assert steps[3].same[0][:2] == ("row", "the caller's row")
    assert (steps[0].variables["row"].text, steps[-1].variables["row"].text) == (
        "[2]",
        "[]",
    )


def counts(n):
    while n:
        n -= 1
    return "done"


def spins(n):
    while True: pass  # noqa: E701  # fmt: skip


def test_a_long_run_is_cut_and_says_how_it_ends():
    endless, long = steps_of(counts, -1), steps_of(counts, 1000)
    assert len(endless) == len(long) == Limit.STEPS + 1
    assert "first 300 steps" in endless[-1].words and "stopped" in endless[-1].words
    assert long[-1].result.text == "'done'"
    assert "stopped" in steps_of(spins, 1)[-1].words


@pytest.mark.parametrize("function", [doubled, looks_back, spins, time.sleep])
def test_tracing_is_left_as_it_was_found(function):
    def theirs(*_):
        return None

    usual = sys.gettrace()
    sys.settrace(theirs)
    try:
        steps_of(function, 0)
        assert sys.gettrace() is theirs
    finally:
        sys.settrace(usual)


class Unprintable:
    def __repr__(self):
        raise RuntimeError


def unruly(text):
    values = [Unprintable(), 10**5000, object()]
    values.append(values)
    print(text)
    raise ValueError(text)


def test_values_are_text_and_never_markup():
    run = step_through(unruly, MARKUP)
    html = run._repr_html_()
    assert MARKUP in str(run) and "<img" not in html and html.count("</script>") == 1
    assert " at 0x" not in html


def test_a_result_in_place_of_a_function_is_explained():
    with pytest.raises(ValueError, match="give its name and then its arguments"):
        step_through(doubled(2))


def counts_for_long(n):
    while n < 1000:
        n += 1
    return n


def test_the_last_step_of_a_long_run_still_shows_the_code_and_its_values():
    *_, last = record(counts_for_long, lambda: counts_for_long(0))
    assert last.source and "n" in last.variables and last.result.text == "1000"
    assert record(counts_for_long, counts_for_long)[-1].source


def test_a_huge_board_is_refused():
    with pytest.raises(ValueError, match=r"at most 10,000 cells .* got 90,000"):
        step_through(sorted, [[0] * 300] * 300)
