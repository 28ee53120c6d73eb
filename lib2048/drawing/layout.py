"""Arrange pictures with their labels.

The labels are HTML text, not part of the pictures, so they follow the page's theme.
Styles are inline because an untrusted notebook loses its `<style>` elements.
"""

from collections.abc import Iterable
from html import escape
from unicodedata import east_asian_width

from lib2048.drawing.pictures import Picture
from lib2048.drawing.svg import span

Labelled = Iterable[tuple[str, Picture]]

SMALL = 0.72  # the scale of a picture that shares its line


def inline_block(html: str, style: str) -> str:
    """Return a box that stands beside its neighbours, or under them on a phone."""
    return f'<div style="display:inline-block;max-width:100%;{style}">{html}</div>'


def columns_of(text: str) -> int:
    """Return the room that a text takes, where a Chinese character needs double."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def side_by_side(pictures: Labelled) -> Picture:
    """Put pictures next to each other, each under its label."""
    html, text = [], []
    for label, picture in pictures:
        caption = f'<div style="margin-bottom:4px">{escape(label)}</div>'
        style = "vertical-align:top;margin:0 14px 10px 0"
        html.append(inline_block(caption + picture.html, style))
        text.append(f"{label}\n{picture.text}")
    return Picture(f"<div>{''.join(html)}</div>", "\n\n".join(text))


def stacked(pictures: Labelled) -> Picture:
    """Put pictures under each other, each after its label."""
    pictures = list(pictures)
    width = max(columns_of(label) for label, _ in pictures)
    # A short row takes the room of a full one, so that on a phone they wrap alike.
    room = f"vertical-align:middle;min-width:{span(4) * SMALL:.0f}px"
    html, text = [], []
    for label, picture in pictures:
        style = f"vertical-align:middle;width:{0.55 * width + 1:.1f}em"
        name = inline_block(escape(label), style)
        tiles = inline_block(picture.html, room)
        html.append(f'<div style="margin-bottom:4px">{name}{tiles}</div>')
        text.append(f"{label}{' ' * (width - columns_of(label))}  {picture.text}")
    return Picture(f"<div>{''.join(html)}</div>", "\n".join(text))
