"""What a browser's Python has: the standard library, and our portable layer."""

import sys
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from lib2048.tutor.source.slicer import Placed, placed_in, script_of

LAYERS = Path(__file__).parents[1] / "layers.toml"
WIDGETS = ("lib2048.widgets.play", "lib2048.widgets.big_bang")  # The book has its own.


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
        return name in WIDGETS or part not in parts_left_out()
    return package in sys.stdlib_module_names


def needs_jupyter(placed: Placed) -> bool:
    """Say whether a statement rests on something that the book can't import."""
    return not all(map(is_at_hand, placed.imports))


def stills_among(cells: Mapping[str, str]) -> set[str]:
    """Return the ids of the cells that can't run in a browser."""
    script = placed_in(script_of(cells.items()), needs_jupyter)
    return {placed.cell for placed in script if needs_jupyter(placed)}
