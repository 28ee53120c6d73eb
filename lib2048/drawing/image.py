"""What the functions of `lib2048.images` return, and how it becomes SVG."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from typing import NamedTuple

from lib2048.drawing.svg import Drawing

PAPER = "#ffffff"  # under every picture, so that a dark page hides nothing
DEEPEST = 100  # A browser's Python can't even forget a picture that is far deeper.
NOT_IN_SVG = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


class Shape(NamedTuple):
    """An element of SVG, all but its place."""

    tag: str
    rest: str
    name: str  # such as "red circle", or the words of a text


@dataclass(frozen=True, eq=False)
class Image:
    """A picture: one shape, or some parts with the x and y of each."""

    width: float
    height: float
    parts: tuple[tuple[float, float, "Image"], ...] = ()
    shape: Shape | None = None
    count: int = field(init=False)  # of its shapes. An empty picture counts as one.
    depth: int = field(init=False)

    def __post_init__(self) -> None:
        own = vars(self)
        own["count"] = sum([part.count for _, _, part in self.parts]) or 1
        own["depth"] = 1 + max([part.depth for _, _, part in self.parts], default=0)
        if self.depth > DEEPEST:
            own["parts"] = tuple((x, y, it) for x, y, it, _ in self.placed())
            own["depth"] = 2
        for side in ("width", "height"):  # So that `range(picture.width)` works.
            own[side] = round(own[side], 6) if own[side] % 1 else int(own[side])

    def placed(self) -> Iterator[tuple[float, float, "Image", Shape]]:
        """Yield each shape with its place, from the back."""
        waiting = [(0.0, 0.0, self)]
        while waiting:
            x, y, picture = waiting.pop()
            if picture.shape:
                yield x, y, picture, picture.shape
            waiting += [(x + dx, y + dy, it) for dx, dy, it in reversed(picture.parts)]

    @cached_property
    def drawing(self) -> Drawing:
        """The whole picture as SVG, with what it shows in words."""
        elements = [f'<rect width="100%" height="100%" fill="{PAPER}"/>']
        words, things = [], Counter[str]()
        for x, y, _, (tag, rest, name) in self.placed():
            elements.append(f'<{tag} x="{x:.8g}" y="{y:.8g}" {rest}')
            if tag == "text":
                words.append(name)
            else:
                things[name] += 1
        counts = [f"{n} {name}{'s' * (n > 1)}" for name, n in things.most_common(8)]
        said = "; ".join(filter(None, [" ".join(words)[:300], ", ".join(counts)]))
        return Drawing("".join(elements), self.width, self.height, said or "nothing")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Image) and self.drawing[:3] == other.drawing[:3]

    def __hash__(self) -> int:
        return hash(self.drawing[:3])

    def __deepcopy__(self, _: object) -> "Image":
        return self

    def __repr__(self) -> str:
        return f"<picture {self.width}×{self.height}: {self.drawing.description}>"

    def _repr_html_(self) -> str:
        return self.drawing.img()


def line_of(words: str, size: float, color: str) -> Image:
    """Return one line of text. Its width is worked out, and the type is made to fit."""
    words = NOT_IN_SVG.sub(" ", words)
    width = round(size * sum(map(width_of, words)), 6)
    rest = (
        f'dy="{0.95 * size:g}" font-size="{size:g}" textLength="{width:g}" '
        f'font-family="monospace" text-anchor="start" xml:space="preserve" '
        f'fill="{color}">{escape(words)}</text>'
    )
    shape = Shape("text", rest, words) if words.strip() else None
    return Image(width, 1.2 * size, shape=shape)


def width_of(character: str) -> float:
    """Return a character's width, as a share of the type's size."""
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):  # An accent, say.
        return 0
    if unicodedata.east_asian_width(character) not in "WF":
        return 0.6
    return 1.25 if unicodedata.category(character) == "So" else 1  # emoji, or Chinese
