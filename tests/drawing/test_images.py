"""Pictures that compose."""

import base64
import copy
import functools
import itertools
import pickle
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from lib2048 import show
from lib2048.images import above, beside, circle, overlay, rectangle, square, text

RED, WIDE = square(10, "red"), rectangle(30, 4, "#00f")


def shapes(picture):
    """Return the elements that a browser would find on the paper, from the back."""
    data = re.search(r"base64,([^\"]*)", picture._repr_html_())[1]
    return list(ElementTree.fromstring(base64.b64decode(data)))[2:]


def places(picture):
    return [(float(it.get("x")), float(it.get("y"))) for it in shapes(picture)]


@pytest.mark.parametrize(
    ("picture", "size", "corners"),
    [
        (beside(RED, WIDE), (40, 10), [(0, 0), (10, 3)]),
        (above(RED, WIDE), (30, 14), [(10, 0), (0, 10)]),
        (overlay(RED, WIDE), (30, 10), [(0, 3), (10, 0)]),
        (
            above(beside(RED, RED), circle(2.5, "tan")),
            (20, 15),
            [(0, 0), (10, 0), (7.5, 10)],
        ),
        (beside(), (0, 0), []),
        (
            beside(
                [],
            ),
            (0, 0),
            [],
        ),
    ],
)
def test_parts_are_centred_and_the_first_is_in_front(picture, size, corners):
    assert ((picture.width, picture.height), places(picture)) == (size, corners)


def test_pictures_are_values():
    alike = [beside(RED, WIDE), beside([RED, WIDE]), beside(it for it in (RED, WIDE))]
    assert len(set(alike)) == 1 and alike[0] != beside(WIDE, RED) != "red"
    assert square(np.int64(10), "Red") == square(10.0, "red") != square(10, "red", 2)
    with pytest.raises(AttributeError):
        RED.width = 3


@pytest.mark.parametrize("words", ["<b>&amp;\"'</b>", "贪吃蛇", " a  b ", "]]>"])
def test_words_stay_words(words):
    picture = text(words, 20, "black")
    assert [it.text for it in shapes(picture)] == [words]
    assert "<b>" not in picture._repr_html_() and words in repr(picture)


def test_text_has_a_width_for_any_alphabet_and_a_line_for_each_line():
    widths = [text(it, 10, "red").width for it in ("ab", "中文", "e\u0301", 2048, "")]
    assert widths == [12, 20, 6, 24, 0]
    assert text("a\nbc", 10, "red") == above(
        text("a", 10, "red"), text("bc", 10, "red")
    )
    assert [it.text for it in shapes(text("a\x00\ud800", 9, "red"))] == ["a  "]


def test_a_picture_says_what_it_shows(capsys):
    picture = above(text("Score 4", 9, "red"), beside(RED, RED, WIDE))
    assert 'alt="Score 4; 2 red squares, 1 rectangle"' in picture._repr_html_()
    show(picture)
    assert "2 red squares" in capsys.readouterr().out


def test_a_fold_of_thousands_is_a_picture_like_any_other():
    folded = functools.reduce(beside, [RED] * 5000)
    assert folded == beside([RED] * 5000) and places(folded)[-1] == (49_990, 0)
    assert pickle.loads(pickle.dumps(folded)) == copy.deepcopy(folded) == folded


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: square(10, "gren"), "got 'gren' .did you mean 'green'"),
        (lambda: square(10, '#fff" onload="x'), "expected color"),
        (lambda: circle(3, (255, 0, 0)), r"got \(255, 0, 0\)"),
        (lambda: square("red", 10), "expected side to be a number"),
        (lambda: rectangle(3, -1, "red"), "height to be a number from 0 .* got -1"),
        (lambda: circle(float("nan"), "red"), "radius"),
        (lambda: square(10**400, "red"), "side"),
        (lambda: square(5, "red", rounded=True), "rounded"),
        (lambda: text(RED, 9, "red"), "words to be text"),
        (lambda: beside(((2, 0), (0, 4))), r"no. 1 is \(2, 0\): a row, a board"),
        (lambda: above(RED, [RED]), "no. 2 is .*a list of pictures"),
        (lambda: overlay("8", RED), "text.words, size, color."),
        (lambda: overlay(RED, None), "lack a return"),
        (lambda: beside(RED, square), "call that function"),
        (lambda: beside(itertools.repeat(RED)), "at most 100,000 shapes"),
        (lambda: functools.reduce(lambda p, _: above(p, p), range(99), RED), "at most"),
    ],
)
def test_a_wrong_argument_is_named(attempt, words):
    with pytest.raises(ValueError, match=words):
        attempt()
