"""`export_game`: put the reader's game in a file of its own."""

import ast
import contextlib
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from os import PathLike

from lib2048.game.disk import write_atomically
from lib2048.game.pieces import Piece
from lib2048.guard.watchdog import IN_A_BROWSER
from lib2048.language import say
from lib2048.tutor.exercises.checker import report_on
from lib2048.tutor.own_game.book import rules_as_shown
from lib2048.tutor.own_game.gathering import Gathered, gather, tried
from lib2048.tutor.own_game.program import own_code, program_of
from lib2048.tutor.own_game.stand_ins import blank
from lib2048.tutor.source.slicer import ANY_NAME
from lib2048.tutor.source.statements import Statement
from lib2048.tutor.work.answers import Unreadable
from lib2048.tutor.work.defining import define
from lib2048.validation import as_path

DEFAULT_FILE = "my2048.py"


class AlreadyThere(FileExistsError):
    """It is no fault of the reader's code, so IPython shows it with no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def command_for(name: str) -> str:
    """Return what to type in this system's terminal, to run a program."""
    if sys.platform == "win32":
        return f"py {subprocess.list2cmdline([name])}"
    return f"python3 {shlex.quote(name)}"


def export_game(
    folder: str | PathLike[str] | None = None,
    output: str | PathLike[str] = DEFAULT_FILE,
    *,
    overwrite: bool = False,
) -> None:
    """Write the game of `my_rules(folder)` as one program, which plays in a terminal.

    It prints which answers are in it, and warns of any that fail their checks. If the
    file exists and holds something else, this raises `FileExistsError`, unless you
    say `overwrite=True`.
    """
    file = as_path(output)
    warnings: list[str] = []

    def prepared(it: Gathered) -> Gathered:
        lean = without_extras(it)
        warnings.extend(list(warnings_about(lean)))
        return lean

    gathered, notes = gather(folder, prepared)
    content = program_of(gathered).encode()
    if file.exists() and not overwrite and file.read_bytes() != content:
        words = say(
            "{file} is there already, and is left as it is. To replace it, call "
            "export_game(overwrite=True), or add --force to the command.",
            file=file,
        )
        raise AlreadyThere(words)
    write_atomically(file, content)
    names = ", ".join(gathered) or say("none yet")
    print(say("Wrote {file}. Your answers in it: {names}.", file=file, names=names))
    for note in notes + warnings:
        print(say("Warning: {note}", note=note))
    if IN_A_BROWSER:  # It doesn't know the reader's system, or where downloads go.
        words = say(
            "To play, type in a terminal: {command}", command=command_for(file.name)
        )
        print(words, say("(On Windows, type py for python3.)"))
    else:
        print(say("It is in the folder {folder}", folder=file.resolve().parent))
        print(
            say(
                "To play, type in a terminal there: {command}",
                command=command_for(file.name),
            )
        )


def is_in_the_program(name: str) -> bool:
    """Say whether an exported game can import something, with only Python."""
    package, *parts = name.split(".")
    if package != "lib2048":
        return package in sys.stdlib_module_names
    parts = [part for part in parts if part not in ("rules", "exercises", "figures")]
    with contextlib.suppress(AttributeError):
        return all(part in rules_as_shown() or blank(part) for part in parts)
    return False


def without_extras(it: Gathered) -> Gathered:
    """Leave out what needs more than Python, such as a chart, if no answer changes."""
    name, lists = it.piece.name, it.piece.lists

    def outcomes(piece: Piece) -> list[object]:
        trials = tried(name, piece.function, lists).trials
        return [(trial.answer, repr(trial.error)) for trial in trials]

    for at in reversed(range(len(it.answer.script))):
        placed = it.answer.placed[at]
        is_extra = not all(map(is_in_the_program, placed.imports))
        is_extra |= placed.statement.needs_ipython and ANY_NAME in placed.writes
        is_code = isinstance(placed.statement.node, ast.FunctionDef)
        if is_extra and placed in it.answer.needs and not is_code:
            with contextlib.suppress(Unreadable, ValueError):
                function, lean = define(it.answer.without([placed]), it.supplies())
                piece = Piece(name, function, lists)
                pairs = zip(outcomes(piece), outcomes(it.piece), strict=False)
                is_whole = lean.lacks() <= it.answer.lacks()
                if is_whole and all(new == old for new, old in pairs):
                    it = it._replace(answer=lean, piece=piece)
    return it


def warnings_about(it: Gathered) -> Iterator[str]:
    """Say whether an answer fails its check, or needs more than Python."""
    name, own = it.piece.name, own_code(it)
    for each in filter(lambda each: each.needs_ipython, own):
        words = say("yours needs IPython, for this: {line}", line=first_line(each))
        raise Unreadable("needs-ipython", words)
    if not report_on(name, define(it.answer, {})[0]):
        yield say("your {name} fails its check, and plays bugs and all.", name=name)
    for module in sorted({module for each in own for module in each.imports}):
        if not is_in_the_program(module):
            yield say(
                "your {name} imports {module}, so the game needs more than Python.",
                name=name,
                module=module,
            )
    if any(re.search(r"\bopen\(|\.read_(text|bytes)\(", each.text) for each in own):
        yield say("your {name} opens a file, so the game needs that too.", name=name)


def first_line(statement: Statement) -> str:
    """Return enough of a statement to find it by."""
    return ast.unparse(statement.node).partition("\n")[0][:80]
