"""One page's Python: it runs a cell, after whatever that needs of the cells above."""

import ast
import contextlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NoReturn

from lib2048.guard import Sink
from lib2048.language import say
from lib2048.tutor.exercises.report import Report
from lib2048.tutor.source.cells import python_in
from lib2048.tutor.source.slicer import (
    Step,
    is_checking,
    steps_of,
    to_run_first,
    with_helpers,
)
from lib2048.web.board import LiveBoard
from lib2048.web.portable import is_at_hand
from lib2048.web.screen import Screen

SECONDS = 10  # for a statement that the reader has had a hand in
SECONDS_TO_CHECK = 70  # more than the checker allows itself

# Asks for a `KeyboardInterrupt` in so many seconds, or with 0, for none.
Alarm = Callable[[float], None]


def no_input(*_: object) -> NoReturn:
    """Stand in for `input`."""
    raise RuntimeError(
        say("input() can't ask for anything in the book. Put the value in the code.")
    )


class Session:
    """The names of a page, and where each has its value from."""

    def __init__(self, book: Mapping[str, str], alarm: Alarm) -> None:
        self._names: dict[str, Any] = {"__name__": "__main__", "input": no_input}
        self._held: dict[str, int] = {}
        self._last: list[int] = []
        self._book, self._alarm = book, alarm
        self._known_to_end = {step.key for step in steps_of(book)}

    def run(
        self, cell: str, cells: Mapping[str, str], screen: Screen, patient: bool
    ) -> list[str]:
        """Run one of the cells, and return the text of each `check` that passed.

        Unless it is `patient`, a statement of the reader's is stopped in time.
        """
        steps = steps_of(with_helpers(cell, cells, self._book))
        for name in set(self._held).difference(*(step.writes for step in steps)):
            del self._held[name]  # Its code has been deleted.
            self._names.pop(name, None)
        own = [step for step in steps if step.cell == cell]
        keys = [step.key for step in own]
        # Run twice in a row, a cell goes on from where it left off, as in a notebook.
        above = [] if keys == self._last else to_run_first(cell, steps, self._held)
        self._last = []
        if has_magic(cells[cell]):
            screen.note(say("Lines for IPython, such as %timeit, are skipped here."))
        passed = []
        try:
            is_sound = self._catch_up(above, screen, patient)
            with self._showing_on(screen):
                for step in own:
                    value = self._take(step, patient)
                    if isinstance(value, Report) and value.passed:
                        passed.append(step.statement.text)
                    is_last = step is own[-1] and not cells[cell].rstrip().endswith(";")
                    if is_last or isinstance(value, Report):
                        self._show(value, screen)
            self._last = keys if is_sound else []
        except BaseException as error:
            explain(error, screen)
        return passed

    def _show(self, value: object, screen: Screen) -> None:
        """Show a value. A board is shown by the page, which then sends it keys."""
        if isinstance(value, LiveBoard):
            screen.emit(value.announce())
        else:
            screen.display(value)

    def _catch_up(self, steps: list[Step], screen: Screen, patient: bool) -> bool:
        """Run steps unseen. Tell of the first that fails, and say whether none did."""
        has_failed = False
        for step in steps:
            try:
                with self._showing_on(Sink(0)):
                    self._take(step, patient)
            except BaseException as error:
                if not has_failed:
                    words = say("This needs a code cell further up, which has trouble:")
                    screen.emit(
                        {"kind": "note", "text": words, "cell": step.cell.strip()}
                    )
                if isinstance(error, KeyboardInterrupt):
                    raise
                if not has_failed:
                    explain(error, screen)
                has_failed = True
        return not has_failed

    def _take(self, step: Step, patient: bool) -> object:
        """Run a step. If it is an expression, return its value."""
        statement, value = step.statement, None
        self._held |= dict.fromkeys(step.writes, 0)  # It may get only halfway.
        if not patient and step.key not in self._known_to_end:
            self._alarm(SECONDS_TO_CHECK if is_checking(statement) else SECONDS)
        try:
            if isinstance(statement.node, ast.Expr):
                expression = ast.Expression(statement.node.value)
                code = compile(expression, statement.code.co_filename, "eval")
                value = eval(code, self._names)
            else:
                exec(statement.code, self._names)
        finally:
            self._alarm(0)
        self._held |= dict.fromkeys(step.writes, step.key)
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


def has_magic(source: str) -> bool:
    """Say whether a cell has a line that only IPython understands."""
    with contextlib.suppress(SyntaxError):
        return python_in(source).split() != source.split()
    return False


def explain(error: BaseException, screen: Screen) -> None:
    """Show an error, and what it means here if the book is the cause."""
    screen.error(error)
    if isinstance(error, KeyboardInterrupt):
        words = say(
            "Stopped there, since it was taking so long. Is it in a loop that never "
            "ends? If it only needs more time:"
        )
        screen.emit({"kind": "overdue", "text": words})
    elif isinstance(error, ImportError) and not is_at_hand(error.name or "lib2048"):
        screen.note(
            say(
                "The book has only Python's own modules and the plain parts of "
                "lib2048. For the rest, go on in Jupyter."
            )
        )
