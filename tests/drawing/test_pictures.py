import base64
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg

from lib2048 import figures, show, to_svg
from lib2048.drawing.pictures import Picture
from lib2048.drawing.style import tile_colors
from lib2048.plots import draw_board, histogram

POWERS = [2**n for n in range(1, 18)]


def luminance(color):
    channels = [int(color[i : i + 2], 16) / 255 for i in (1, 3, 5)]
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    ]
    return np.dot(linear, [0.2126, 0.7152, 0.0722])


def numbers_in(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.fixture
def shown(monkeypatch):
    pictures = []
    monkeypatch.setattr(Picture, "display", lambda picture: pictures.append(picture))
    return pictures


def test_every_number_has_a_contrast_of_4_5():
    for tile in [*range(1, 70), *(2**n for n in range(300))]:
        dark, light = sorted(map(luminance, tile_colors(tile)))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, tile


@pytest.mark.parametrize("size", [2, 4, 9])
def test_every_number_fits_its_square_in_matplotlib(size):
    for start in range(0, len(POWERS), size * size):
        figure = draw_board(np.resize(POWERS[start:], (size, size)))
        FigureCanvasAgg(figure).draw()
        [axes] = figure.axes
        for square, text in zip(axes.patches, axes.texts, strict=True):
            outer, inner = square.get_window_extent(), text.get_window_extent()
            assert outer.contains(*inner.p0) and outer.contains(*inner.p1)
            assert text.get_size() >= 9


def test_any_whole_numbers_are_drawn():
    assert numbers_in(to_svg((0, 1, 3, 4096, 10**30))) == [
        "1",
        "3",
        "4096",
        str(10**30),
    ]
    assert numbers_in(to_svg(())) == []


@pytest.mark.parametrize("form", [list, np.array, str])
@pytest.mark.parametrize("numbers", [[[2, 0], [3, 16]], [2, 2, 4, 0]])
def test_a_board_or_a_row_in_any_form(form, numbers):
    assert to_svg(form(numbers)) == to_svg(numbers)


def test_outside_a_notebook_show_prints_a_grid(capsys):
    show([[2, 0], [16, 4]])
    assert capsys.readouterr().out == " 2  .\n16  4\n"


@pytest.mark.parametrize(
    "bad", [None, 4, [2, -2], [2.5], [[2], [2, 2]], ["<b>"], [[2], 2]]
)
def test_what_is_no_board_is_refused(bad):
    with pytest.raises(ValueError, match="expected"):
        show(bad)


def test_labels_stay_text(shown):
    figures.show_steps({"<script>": (2, 4)})
    figures.show_steps({"<script>": [[2], [4]]})
    figures.show_heat_maps([[0, 0]], {"<script>": {(0, 0): 1}})
    assert len(shown) == 3
    assert all("&lt;script&gt;" in picture.html for picture in shown)


def test_a_move_has_an_arrow_for_each_tile_that_travels(shown):
    figures.show_move("2 . 2 / 4 . . / . 8 .", "left")
    before = re.search(r"base64,([^\"]+)", shown[0].html)[1]
    assert base64.b64decode(before).count(b"rotate(180)") == 2


def test_a_histogram_shows_the_mean():
    [axes] = histogram([1000, 3000], "score").axes
    assert axes.get_legend().get_texts()[0].get_text() == "mean: 2,000"
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("score", "games")
