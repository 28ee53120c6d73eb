"""Convert between our values and whatever the reader's function takes and returns."""

import re
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

SIMPLE = {int, float, bool, str, type(None)}
MOST_ITEMS = 300
MOST_DEPTH = 5


class Other(NamedTuple):
    """Stands for an object that is no number, text or sequence."""

    description: str

    def __repr__(self) -> str:
        return self.description


def plain(value: Any, depth: int = 0) -> Any:
    """Return a value with every kind of sequence turned into a tuple."""
    if type(value) in SIMPLE:
        return value
    if type(value) not in (list, tuple):
        if isinstance(value, Fraction | Decimal):
            return float(value)
        if hasattr(value, "tolist"):  # NumPy's arrays and numbers
            return plain(value.tolist(), depth)
        if isinstance(value, Mapping | Set) or not isinstance(value, Iterable):
            return Other(without_addresses(repr(value))[:200])
        value = list(islice(value, MOST_ITEMS))
    if depth >= MOST_DEPTH:
        return Other("...")
    items = value[:MOST_ITEMS]
    return tuple([x if type(x) is int else plain(x, depth + 1) for x in items])


def as_lists(value: Any) -> Any:
    """Return a fresh copy of a value, with lists in place of tuples."""
    return [as_lists(item) for item in value] if type(value) is tuple else value


def without_addresses(text: str) -> str:
    """Remove memory addresses, which differ from run to run."""
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text)


def is_row(value: Any) -> bool:
    """Say whether a plain value is a tuple of whole numbers from 0 up."""
    return type(value) is tuple and all(type(x) is int and x >= 0 for x in value)


def is_grid(value: Any) -> bool:
    """Say whether a plain value is one or more rows of the same length."""
    if type(value) is not tuple or not all(map(is_row, value)):
        return False
    return len({len(row) for row in value}) == 1


def is_near(value: Any, chance: float) -> bool:
    """Say whether a plain value is this chance, give or take the error of floats."""
    return type(value) in (int, float) and chance - 1e-9 < value < chance + 1e-9
