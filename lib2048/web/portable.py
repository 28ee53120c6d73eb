"""What a browser's Python has: the standard library, and our portable layer."""

import sys
import tomllib
from functools import cache
from pathlib import Path

LAYERS = Path(__file__).parents[1] / "layers.toml"
PLAY = "lib2048.widgets.play"  # The book has a `play` of its own under this name.


@cache
def parts_left_out() -> set[str]:
    """Return the parts of `lib2048` that are not sent to a browser."""
    layers = tomllib.loads(LAYERS.read_text(encoding="utf-8"))
    return {*layers["command"]["modules"], *layers["jupyter"]["modules"]}


def is_at_hand(name: str) -> bool:
    """Say whether the book can import something.

    >>> is_at_hand("lib2048.figures.show_move"), is_at_hand("lib2048.plots.chart")
    (True, False)
    """
    package, part, *_ = f"{name}.".split(".")
    if package == "lib2048":
        return name == PLAY or part not in parts_left_out()
    return package in sys.stdlib_module_names
