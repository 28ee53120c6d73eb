"""Hand JavaScript to a notebook, which takes one module as one string."""

import re
from base64 import b64encode
from pathlib import Path

NEIGHBOUR = re.compile(r'^(import .* from )"(\.[./\w-]+\.js)";$', re.MULTILINE)
COMMENT = re.compile(r"^ *(?://|/\*\*| \*).*\n", re.MULTILINE)  # of a whole line


def standalone_module(file: Path) -> str:
    """Return a module with the modules that it imports inside it, as data URLs."""

    def embed(match: re.Match[str]) -> str:
        data = b64encode(standalone_module(file.parent / match[2]).encode()).decode()
        return f'{match[1]}"data:text/javascript;base64,{data}";'

    return NEIGHBOUR.sub(embed, COMMENT.sub("", file.read_text(encoding="utf-8")))
