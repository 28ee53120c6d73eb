"""Call a function of the reader's, whatever they have named its parameters."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

Function = Callable[..., Any]


def parameters_of(function: Function) -> list[str]:
    """Return the names of a function's parameters."""
    return list(inspect.signature(function).parameters)


def adapted(function: Function, names: list[str]) -> Function | None:
    """Return a way to pass it these arguments in order, or None if there is none."""
    try:
        signature = inspect.signature(function)
    except ValueError:  # A built-in that doesn't say.
        return function

    def takes(*arguments: str, **keywords: str) -> bool:
        try:
            return bool(signature.bind(*arguments, **keywords))
        except TypeError:
            return False

    *first, last = names
    n = len(first)
    if takes(*names):
        return function
    if takes(*first, **{last: last}):
        return wraps(function)(
            lambda *given: function(
                *given[:n], **dict(zip([last], given[n:], strict=False))
            )
        )
    if last == "rng" and takes(*first):  # It draws its numbers some other way.
        return wraps(function)(lambda *given: function(*given[:n]))
    return None
