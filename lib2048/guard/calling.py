"""Call a function of the reader's, whatever they have named its parameters."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

Function = Callable[..., Any]


def parameters_of(function: Function) -> list[str]:
    """Return the names of a function's parameters."""
    return list(inspect.signature(function).parameters)


def takes(function: Function, /, *arguments: object, **keywords: object) -> bool:
    """Say whether a function can be called with such arguments."""
    try:
        inspect.signature(function).bind(*arguments, **keywords)
    except TypeError:
        return False
    except ValueError:  # A built-in that doesn't say.
        pass
    return True


def adapted(function: Function, names: list[str]) -> Function | None:
    """Return a way to pass it these arguments in order, or None if there is none."""
    *first, last = names
    n = len(first)
    if takes(function, *names):
        return function
    if takes(function, *first, **{last: last}):
        return wraps(function)(
            lambda *given: function(
                *given[:n], **dict(zip([last], given[n:], strict=False))
            )
        )
    if last == "rng" and takes(function, *first):  # It draws its numbers another way.
        return wraps(function)(lambda *given: function(*given[:n]))
    return None
