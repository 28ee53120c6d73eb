"""One page's Python: it runs a cell, after whatever that needs of the cells above."""

import contextlib
import math
from collections.abc import Iterator, Mapping
from typing import Any

from lib2048.guard import Sink
from lib2048.guard.limits import Limit
from lib2048.guard.stand_ins import Refused, stand_in
from lib2048.guard.watchdog import IN_A_BROWSER, WATCHDOG
from lib2048.language import say
from lib2048.tutor.exercises.report import Report
from lib2048.tutor.source.cells import is_for_ipython
from lib2048.tutor.source.running import execute, fresh_names
from lib2048.tutor.source.slicer import Placed, placed_in, script_of, to_run
from lib2048.web.board import LiveBoard, LiveWorld
from lib2048.web.folder import parts_of
from lib2048.web.portable import is_at_hand, needs_jupyter
from lib2048.web.screen import Screen


def placed_on(cells: Mapping[str, str]) -> list[Placed]:
    """Return a page's statements. A part of a cell has the cell's id and a number."""
    parts = [
        (f"{cell} {number}", part)
        for cell, source in cells.items()
        for number, part in enumerate(parts_of(source))
    ]
    return placed_in(script_of(parts), needs_jupyter)


def script_for(
    cell: str, cells: Mapping[str, str], book: set[str]
) -> tuple[list[Placed], list[Placed]]:
    """Return a page's statements, and those of one cell.

    If it lacks a helper that the reader has further down, it is run again after all.
    """
    script = placed_on(cells)
    own = [it for it in script if it.cell.split()[0] == cell]
    below = [it.statement for it in script[own[0].at :]] if own else []
    helpers = {name for it in below if it.text not in book for name in it.defines}
    if any(it.lacks & helpers for it in own):
        script = placed_on({**cells, f"{cell} again": cells[cell]})
        own = script[-len(own) :]
    return script, own


class Session:
    """The names of a page, and where each has its value from."""

    def __init__(self, book: Mapping[str, str]) -> None:
        self._names = fresh_names() | {"input": stand_in("input", input)}
        self._held: dict[str, int] = {}
        self._last: list[int] = []
        script = placed_on(book)
        self._book = {it.statement.text for it in script}
        self._known_to_end = {it.key for it in script}

    def run(
        self, cell: str, cells: Mapping[str, str], screen: Screen
    ) -> list[Report] | None:
        """Run one of the cells. Return its reports, or None if it ends in an error."""
        script, own = script_for(cell, cells, self._book)
        for name in set(self._held).difference(*(it.writes for it in script)):
            del self._held[name]  # Its code has been deleted.
            self._names.pop(name, None)
        keys = [it.key for it in own]
        # Run twice in a row, a cell goes on from where it left off, as in a notebook.
        needed = [] if keys == self._last else to_run(own, script, self._held)
        self._last = []
        if any(map(is_for_ipython, parts_of(cells[cell]))) or any(
            it.statement.needs_ipython for it in needed
        ):
            screen.note(say("Lines for IPython, such as %timeit, are skipped here."))
        above = [it for it in needed if it not in own]
        reports: list[Report] = []
        failed: set[str] = set()  # An error ends one part of a cell, and no other.
        with WATCHDOG.watching():
            for it in [*above, *own]:
                if it in own and it.cell in failed:
                    continue
                try:
                    with self._showing_on(screen if it in own else Sink(0)):
                        value = self._take(it, screen)
                        is_report = isinstance(value, Report)
                        is_last = it is own[-1] and cells[cell].rstrip()[-1] != ";"
                        if it in own and (is_last or is_report):
                            if is_report:
                                reports.append(value)
                            self._show(value, screen)
                except BaseException as error:
                    if isinstance(error, KeyboardInterrupt) and not IN_A_BROWSER:
                        raise  # It is not the cell's: someone is stopping a build.
                    if it in own or not failed:
                        explain(error, screen, "" if it in own else it.cell.split()[0])
                    failed.add(it.cell)
        self._last = [] if failed else keys
        return None if not reports and own and own[-1].cell in failed else reports

    def _show(self, value: object, screen: Screen) -> None:
        """Show a value. A board is shown by the page, which then sends it keys."""
        if isinstance(value, LiveBoard | LiveWorld):
            screen.emit(value.announce())
        else:
            screen.display(value)

    def _take(self, placed: Placed, screen: Screen) -> Any:
        """Run a statement. If it is an expression, return its value."""
        self._held |= dict.fromkeys(placed.writes, 0)  # It may get only halfway.
        seconds = math.inf if placed.key in self._known_to_end else Limit.STATEMENT
        value = execute(placed.statement, self._names, seconds, screen.still_running)
        self._held |= dict.fromkeys(placed.writes, placed.key)
        return value

    @contextlib.contextmanager
    def _showing_on(self, stream: Screen | Sink) -> Iterator[None]:
        def display(*values: object) -> None:
            if isinstance(stream, Screen):
                for value in values:
                    self._show(value, stream)

        self._names["display"] = display
        with contextlib.redirect_stdout(stream), contextlib.redirect_stderr(stream):
            yield


def explain(error: BaseException, screen: Screen, other_cell: str) -> None:
    """Show an error, and what it means here if the book is the cause."""
    if other_cell:
        words = say("This needs a code cell further up, which has trouble:")
        screen.emit({"kind": "note", "text": words, "cell": other_cell})
    screen.error(error)
    if isinstance(error, Refused):
        screen.note(say("The book can't ask you to type. Put the value in the code."))
    elif isinstance(error, ImportError) and not is_at_hand(error.name or "lib2048"):
        screen.note(
            say(
                "The book has only Python's own modules and the plain parts of "
                "lib2048. For the rest, go on in Jupyter."
            )
        )
