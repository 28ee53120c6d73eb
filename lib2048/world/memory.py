"""Remember a state that may be changed in place, so that it can be put back."""

import contextlib
import random
import sys
from collections import deque
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

from lib2048.guard.errors import is_the_readers


def remembered(state: object) -> Callable[[], None]:
    """Return a function that puts back all that is in a state, in the same objects.

    A copy won't do, since the reader's code may know an object by its identity.

    >>> restore = remembered(state := ([1], 2))
    >>> state[0].append(9); restore(); state
    ([1], 2)
    """
    repairs: list[Callable[[], object]] = []
    seen: dict[int, object] = {}
    waiting: list[Any] = [state]
    while waiting:
        if type(it := waiting.pop()) in (int, str) or id(it) in seen:
            continue
        seen[id(it)] = it
        if isinstance(it, tuple | frozenset | list | deque | set):
            waiting += it
        if isinstance(it, list | deque | set):
            refill = it.update if isinstance(it, set) else it.extend
            repairs += [it.clear, partial(refill, list(it))]
        elif isinstance(it, dict):
            waiting += it.values()
            repairs += [it.clear, partial(it.update, dict(it))]
        elif type(it) is random.Random:
            repairs.append(partial(it.setstate, it.getstate()))
        elif type(it).__name__ == "ndarray" and it.flags.writeable:
            repairs.append(partial(it.__setitem__, ..., it.copy()))
        elif is_part_of_a_game(it):
            with contextlib.suppress(TypeError):  # It has slots.
                waiting.append(vars(it))

    def restore() -> None:
        for repair in repairs:
            repair()

    return restore


def is_part_of_a_game(thing: object) -> bool:
    """Say whether an object's attributes belong to the state, as a widget's don't."""
    module = type(thing).__module__
    file = getattr(sys.modules.get(module), "__file__", None)
    if module == "__main__" or module.startswith("lib2048.game"):
        return True
    return type(thing) is SimpleNamespace or bool(file and is_the_readers(file))
