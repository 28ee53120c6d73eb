"""Hand the view's JavaScript to anywidget, which takes one module as one string."""

import re
from base64 import b64encode
from importlib.resources import files

NEIGHBOUR = re.compile(r'^(import .* from )"\./([\w-]+\.js)";$', re.MULTILINE)


def read_static(name: str) -> str:
    """Return the text of a file in `lib2048/board/static`."""
    return (files("lib2048.board") / "static" / name).read_text(encoding="utf-8")


def standalone_module(name: str) -> str:
    """Return a module with the modules that it imports inside it, as data URLs."""

    def embed(match: re.Match[str]) -> str:
        data = b64encode(standalone_module(match[2]).encode()).decode()
        return f'{match[1]}"data:text/javascript;base64,{data}";'

    return NEIGHBOUR.sub(embed, read_static(name))
