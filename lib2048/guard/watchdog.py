"""Stop a function that runs too long, by raising `Stopped` inside it."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import cache
from types import CodeType
from typing import TypeVar

from lib2048.guard.errors import is_the_readers

Result = TypeVar("Result")

PATIENCE = 20  # A call that only waits gets so many times its limit.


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

    The limit is on the processor's time, and grows on a slow one. So what it stops
    doesn't depend on the machine, or on what else the machine is doing.
    """

    def __init__(self) -> None:
        self._slowness = slowness()
        self._limit: list[float] | None = None  # a new list for each call
        self._timed: object = None
        self._since = 0.0, 0.0
        self._biting = threading.Lock()

    def call(self, function: Callable[[], Result], seconds: float) -> Result:
        """Return the function's result. `Stopped` comes out of here, or not at all."""
        try:
            self._limit = [seconds * self._slowness]
            return function()
        finally:
            self._limit = None
            # A function that was waiting, and not running, has not yet felt the bite.
            # Python delivers it at the next call, which must not be in Jupyter's code.
            with self._biting:
                pass
            do_nothing()

    def watching(self) -> contextlib.AbstractContextManager[None]:
        """Return the context in which calls are watched."""
        has_threads = sys.platform != "emscripten"
        return self._from_a_thread() if has_threads else self._from_within()

    def _is_overdue(self) -> bool:
        if (limit := self._limit) is None:
            return False
        worked, waited = time.process_time(), time.monotonic()
        if limit is not self._timed:
            self._timed, self._since = limit, (worked, waited)
        return (
            max(worked - self._since[0], (waited - self._since[1]) / PATIENCE)
            > limit[0]
        )

    @contextlib.contextmanager
    def _from_a_thread(self) -> Iterator[None]:
        """Watch from another thread, which costs the watched code nothing."""
        import ctypes

        interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
        watched = ctypes.c_ulong(threading.get_ident())
        done = threading.Event()

        def watch() -> None:
            while not done.wait(0.05):
                with self._biting:
                    if self._is_overdue() and self._limit is self._timed:
                        interrupt(watched, ctypes.py_object(Stopped))

        threading.Thread(target=watch, daemon=True).start()
        try:
            yield
        finally:
            done.set()

    @contextlib.contextmanager
    def _from_within(self) -> Iterator[None]:
        """A browser has no threads: look at each turn of a loop and at each call."""
        monitoring = vars(sys)["monitoring"]  # Python 3.12 and later, as the book's is.
        tool, events = 4, (monitoring.events.JUMP, monitoring.events.PY_START)
        steps, bitten = 0, None

        def step(code: CodeType, *_: object) -> None:
            nonlocal steps, bitten
            steps += 1
            if steps % 16 or not self._is_overdue():
                return
            # After the first bite our own code is at work, finding the line to blame.
            if bitten is not self._limit or is_the_readers(code.co_filename):
                bitten = self._limit
                raise Stopped

        monitoring.use_tool_id(tool, "lib2048")
        try:
            for event in events:
                monitoring.register_callback(tool, event, step)
            monitoring.set_events(tool, sum(events))
            yield
        finally:
            monitoring.set_events(tool, 0)
            monitoring.free_tool_id(tool)
