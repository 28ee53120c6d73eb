"""What the functions of `lib2048.images` return, and how it becomes SVG."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import NamedTuple

from lib2048.drawing.svg import Drawing

PAPER = "#ffffff"  # under every picture, so that a dark page hides nothing
MOST_SHAPES = 100_000
DEEPEST = 100  # A browser's Python can't even forget a picture that is far deeper.
NOT_IN_SVG = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


class Shape(NamedTuple):
    """An element of SVG, all but its place."""

    tag: str
    rest: str
    name: str  # such as "red circle", or the words of a text


Parts = Sequence[tuple[float, float, "Image"]]  # each after its x and y


@dataclass(frozen=True, init=False, eq=False)
class Image:
    """A picture: one shape, or some parts."""

    width: float
    height: float
    parts: Parts
    shape: Shape | None
    count: int  # of its shapes. An empty picture counts as one.
    depth: int

    def __init__(
        self, width: float, height: float, parts: Parts = (), shape: Shape | None = None
    ) -> None:
        count = depth = 0
        for _, _, part in parts:
            count += part.count
            depth = part.depth if part.depth > depth else depth
        if count > MOST_SHAPES:
            raise ValueError(f"expected at most {MOST_SHAPES:,} shapes in a picture")
        vars(self).update(
            # Whole numbers stay whole, so that `range(picture.width)` works.
            width=round(width, 6) if width % 1 else int(width),
            height=round(height, 6) if height % 1 else int(height),
            parts=tuple(parts),
            shape=shape,
            count=count or 1,
            depth=depth + 1,
        )
        if depth >= DEEPEST:
            vars(self).update(parts=tuple(it[:3] for it in self.placed()), depth=2)

    def placed(self) -> list[tuple[float, float, "Image", Shape]]:
        """Return each shape with its place and its own picture, from the back."""
        found = []

        def add(x: float, y: float, parts: Parts) -> None:
            for dx, dy, part in parts:
                if part.shape:
                    found.append((x + dx, y + dy, part, part.shape))
                else:
                    add(x + dx, y + dy, part.parts)

        add(0, 0, [(0, 0, self)])
        return found

    @cached_property
    def drawing(self) -> Drawing:
        """The whole picture as SVG, with what it shows in words."""
        placed = self.placed()
        paper = f'<rect width="100%" height="100%" fill="{PAPER}"/>'
        svg = [f'<{it.tag} x="{x:.8g}" y="{y:.8g}" {it.rest}' for x, y, _, it in placed]
        words = [it[3].name for it in placed if it[3].tag == "text"]
        things = Counter([it[3].name for it in placed if it[3].tag != "text"])
        counts = [f"{n} {name}{'s' * (n > 1)}" for name, n in things.most_common(8)]
        said = "; ".join(filter(None, [" ".join(words)[:300], ", ".join(counts)]))
        return Drawing(paper + "".join(svg), self.width, self.height, said or "nothing")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Image) and self.drawing[:3] == other.drawing[:3]

    def __hash__(self) -> int:
        return hash(self.drawing.shapes)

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
