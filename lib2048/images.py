"""Pictures as values: make small ones, and put them together with no coordinates.

>>> lamp = overlay(circle(10, "red"), square(30, "black"))
>>> beside(lamp, lamp)
<picture 60×30: 2 black squares, 2 red circles>
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from numbers import Real
from typing import Any

from lib2048.drawing.colors import as_color
from lib2048.drawing.image import MOST_SHAPES, Image, Shape, line_of
from lib2048.validation import quote

__all__ = ["above", "beside", "circle", "overlay", "rectangle", "square", "text"]

Pictures = Image | Iterable[Image]

LONGEST = 10_000  # pixels, for one shape


def rectangle(width: float, height: float, color: str, rounded: float = 0) -> Image:
    """Return a filled rectangle. `rounded` is the radius of its corners."""
    sides = as_length(width, "width"), as_length(height, "height")
    return box(*sides, as_color(color), as_length(rounded, "rounded"))


def square(side: float, color: str, rounded: float = 0) -> Image:
    """Return a filled square. `rounded` is the radius of its corners."""
    side = as_length(side, "side")
    return box(side, side, as_color(color), as_length(rounded, "rounded"))


def circle(radius: float, color: str) -> Image:
    """Return a filled circle."""
    radius = as_length(radius, "radius")
    return box(2 * radius, 2 * radius, as_color(color), radius)


def text(words: str | float, size: float, color: str) -> Image:
    """Return words, or a number, in bold type. A letter is 0.6 of `size` wide."""
    if not isinstance(words, str | Real):
        raise ValueError(f"expected words to be text or a number, got {quote(words)}")
    if len(str(words)) > LONGEST:
        raise ValueError(f"expected words to have at most {LONGEST:,} characters")
    size, color = as_length(size, "size"), as_color(color)
    return above(line_of(line, size, color) for line in str(words).split("\n"))


def beside(*pictures: Pictures) -> Image:
    """Return pictures side by side, from the left, with their middles in line."""
    row, x, parts = as_pictures(pictures, "beside"), 0.0, []
    height = max([picture.height for picture in row] or [0])
    for picture in row:
        parts.append((x, (height - picture.height) / 2, picture))
        x += picture.width
    return Image(x, height, parts)


def above(*pictures: Pictures) -> Image:
    """Return pictures one over another, from the top, with their middles in line."""
    column, y, parts = as_pictures(pictures, "above"), 0.0, []
    width = max([picture.width for picture in column] or [0])
    for picture in column:
        parts.append(((width - picture.width) / 2, y, picture))
        y += picture.height
    return Image(width, y, parts)


def overlay(*pictures: Pictures) -> Image:
    """Return pictures in a pile, with the first in front and their middles together."""
    pile = as_pictures(pictures, "overlay")
    if len(pile) == 2 and pile[0].shape and pile[1].shape:
        return shape_on_shape(*pile)
    return piled(*pile)


def piled(*pile: Image) -> Image:
    """Return the overlay of some pictures."""
    width = max([picture.width for picture in pile] or [0])
    height = max([picture.height for picture in pile] or [0])
    parts = [((width - it.width) / 2, (height - it.height) / 2, it) for it in pile]
    return Image(width, height, parts[::-1])


# Pictures never change, so equal ones can be shared. A grid has hundreds of these.
shape_on_shape = lru_cache(maxsize=1000)(piled)


@lru_cache(maxsize=1000)
def box(width: float, height: float, color: str, radius: float) -> Image:
    """Return a rectangle with round corners, which a circle is too."""
    radius = min(radius, width / 2, height / 2)
    # Crisp edges leave no hairline between two squares when the picture is scaled.
    corners = f' rx="{radius:g}"' if radius else ' shape-rendering="crispEdges"'
    rest = f'width="{width:g}" height="{height:g}"{corners} fill="{color}"/>'
    kind = "square" if width == height else "rectangle"
    kind = "circle" if 0 < 2 * radius == width == height else kind
    name = kind if color.startswith("#") else f"{color} {kind}"
    return Image(width, height, shape=Shape("rect", rest, name))


def as_length(value: Any, name: str) -> float:
    """Return a number of pixels. An error calls it `name`."""
    if type(value) is int and 0 <= value <= LONGEST:
        return value
    if isinstance(value, Real) and value is not True and 0 <= value <= LONGEST:  # type: ignore[operator]
        return float(value)
    raise ValueError(
        f"expected {name} to be a number from 0 to {LONGEST:,}, got {quote(value)}"
    )


def as_pictures(given: tuple[Pictures, ...], name: str) -> Sequence[Image]:
    """Return some pictures, which may have come as one list or generator."""
    items: Sequence[Any] = given
    if len(given) == 1 and isinstance(given[0], Iterable):
        items = list(islice(given[0], MOST_SHAPES + 1))
    for item in items:
        if type(item) is not Image:
            number = [it is item for it in items].index(True) + 1
            raise ValueError(
                f"expected pictures for {name}, but no. {number} is {quote(item)}: "
                + advice_on(item)
            )
    return items


def advice_on(item: object) -> str:
    """Say how to come by a picture, given what stands in its place."""
    if item is None:
        return "does the function that should make it lack a return?"
    if callable(item):
        return "call that function, with its arguments in round brackets"
    if isinstance(item, Iterable) and not isinstance(item, str):
        return "a row, a board or a list of pictures must first be made into one"
    return "text(words, size, color) makes a picture of words or a number"
