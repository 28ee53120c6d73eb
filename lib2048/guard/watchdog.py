"""Stop a function that runs too long, by raising `Stopped` inside it.

The limit is on the processor's time, and grows on a slow one. So what it stops doesn't
depend on the machine, or on what else the machine is doing.
"""

import contextlib
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeVar

from lib2048.guard.limits import Limit

Result = TypeVar("Result")

IN_A_BROWSER = sys.platform == "emscripten"
TICK = 0.05  # seconds


class Stopped(BaseException):
    """Not an `Exception`, so that the reader's `except Exception` lets it pass."""


@cache
def slowness() -> float:
    """Return how many times slower than a usual laptop this Python is, from 1 up."""
    started = time.process_time()
    sum(n % 7 for n in range(100_000))
    return max(1, (time.process_time() - started) / 0.015)


def do_nothing() -> None:
    """Be a call."""


class Watchdog:
    """Within `watching()`, it puts a limit on each `call`.

    Of calls within calls, only the innermost is charged for the time.
    """

    def __init__(self) -> None:
        self._calls: list[list[float]] = []  # Each has the seconds that it has left.
        self._seen: list[list[float]] = []  # the calls at the last tick
        self._since = 0.0, 0.0
        self._is_watching = False
        self._biting = threading.Lock()

    def call(self, function: Callable[[], Result], seconds: float) -> Result:
        """Return the function's result. `Stopped` comes out of here, or not at all."""
        outer = self._calls
        try:
            self._calls = [*outer, [seconds * slowness()]]
            return function()
        finally:
            self._calls = outer
            # A function that was waiting, and not running, has not yet felt the bite.
            # Python delivers it at the next call, which must not be in Jupyter's code.
            with self._biting:
                pass
            do_nothing()

    def _is_overdue(self) -> bool:
        """Charge the time since the last tick, and say whether to bite."""
        calls, seen, (worked, waited) = self._calls, self._seen, self._since
        self._seen, self._since = calls, (time.process_time(), time.monotonic())
        if not calls or not any(calls[-1] is call for call in seen):
            return False
        left = calls[-1]
        left[0] -= max(
            self._since[0] - worked, (self._since[1] - waited) / Limit.PATIENCE
        )
        if left[0] >= 0:
            return False
        left[0] = TICK * slowness()  # A bare `except` may call for another bite.
        return calls is self._calls

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        """Look at the time at every tick, which costs the watched code nothing."""
        done, was_watching = threading.Event(), self._is_watching
        watched = threading.get_ident()

        def from_a_thread() -> None:
            import ctypes

            while not done.wait(TICK):
                with self._biting:
                    if self._is_overdue():
                        ctypes.pythonapi.PyThreadState_SetAsyncExc(
                            ctypes.c_ulong(watched), ctypes.py_object(Stopped)
                        )

        def from_within(*_: object) -> None:
            if self._is_overdue():
                raise Stopped

        if (
            IN_A_BROWSER
        ):  # It has no threads. The book's worker sends this at each tick.
            signal.signal(signal.SIGALRM, from_within)
        elif not was_watching:
            threading.Thread(target=from_a_thread, daemon=True).start()
        try:
            self._is_watching = True
            yield
        finally:
            self._is_watching = was_watching
            done.set()


WATCHDOG = Watchdog()
