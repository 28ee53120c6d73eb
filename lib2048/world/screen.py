"""Turn whatever `to_draw` returns into HTML."""

import contextlib
import sys
from base64 import b64encode
from io import BytesIO
from typing import Any

from lib2048.drawing.image import Image
from lib2048.drawing.pictures import to_svg


def to_html(picture: Any) -> str | None:
    """Return a picture, a board, a figure or a string as HTML, and else None."""
    if isinstance(picture, str):
        return picture
    if isinstance(picture, Image):
        return picture.drawing.svg()
    if hasattr(picture, "savefig"):
        png = BytesIO()
        picture.savefig(png, format="png", bbox_inches="tight")
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close(picture)
        data = b64encode(png.getvalue()).decode()
        return f'<img alt="The game" src="data:image/png;base64,{data}">'
    with contextlib.suppress(ValueError):
        return to_svg(picture)
    return None
