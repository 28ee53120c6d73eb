"""Notice that a function which a board was given has been written anew since."""

from collections.abc import Iterable

from lib2048.guard.adapter import Function
from lib2048.language import say


def now_under_its_name(function: Function) -> object:
    """Return what a function's name stands for now, where it was defined."""
    return getattr(function, "__globals__", {}).get(getattr(function, "__name__", ""))


class Given:
    """Some functions of the reader's, as they were when a board took them."""

    def __init__(self, functions: Iterable[Function]) -> None:
        self._functions = [it for it in functions if now_under_its_name(it) is it]

    def notes(self) -> list[str]:
        """Return a sentence for each that has been defined again, and differently."""
        return [
            say(
                "This board still has the earlier {name}. Run its code cell again for "
                "the new one.",
                name=it.__name__,
            )
            for it in self._functions
            if getattr(now_under_its_name(it), "__code__", it.__code__) != it.__code__
        ]
