"""Stop a function that runs too long, by raising `Stopped` inside it."""

import contextlib
import sys
import threading
from collections.abc import Callable, Iterator


class Stopped(BaseException):
    """Not an `Exception`, so that the reader's `except Exception` lets it pass."""


def stopping_when(
    overdue: Callable[[], bool],
) -> contextlib.AbstractContextManager[None]:
    """Return a context in which running code is interrupted while `overdue()`."""
    has_threads = sys.platform != "emscripten"
    return from_a_thread(overdue) if has_threads else from_within(overdue)


@contextlib.contextmanager
def from_a_thread(overdue: Callable[[], bool]) -> Iterator[None]:
    """Watch from another thread, which costs the watched code nothing."""
    import ctypes

    interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
    watched = ctypes.c_ulong(threading.get_ident())
    done = threading.Event()

    def watch() -> None:
        while not done.wait(0.05):
            if overdue():
                interrupt(watched, ctypes.py_object(Stopped))

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextlib.contextmanager
def from_within(overdue: Callable[[], bool]) -> Iterator[None]:
    """In a browser there are no threads: look at each turn of a loop and each call."""
    monitoring = vars(sys)["monitoring"]  # Python 3.12 and later, as the book's is.
    tool, events = 4, (monitoring.events.JUMP, monitoring.events.PY_START)
    steps = 0

    def step(*_: object) -> None:
        nonlocal steps
        steps += 1
        if steps % 16 == 0 and overdue():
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
