"""`export_game`: put the reader's game in a file of its own."""

import shlex
import sys
from collections.abc import Iterator
from os import PathLike

from lib2048.game.disk import write_atomically
from lib2048.language import say
from lib2048.tutor.exercises.checker import check
from lib2048.tutor.own_game.book import rules_as_shown
from lib2048.tutor.own_game.gathering import Gathered, define, gather
from lib2048.tutor.own_game.program import own_code, program_of
from lib2048.validation import as_path

DEFAULT_FILE = "my2048.py"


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
    gathered, notes = gather(folder)
    content = program_of(gathered).encode()
    if file.exists() and not overwrite and file.read_bytes() != content:
        raise FileExistsError(
            f"{file} exists, and is left as it is: choose another name, or replace it "
            "with overwrite=True (--force on the command line)"
        )
    write_atomically(file, content)
    names = ", ".join(gathered) or say("none yet")
    print(say("Wrote {file}. Your answers in it: {names}.", file=file, names=names))
    for name, it in gathered.items():
        notes += warnings_about(name, it)
    for note in notes:
        print(say("Warning: {note}", note=note))
    print(
        say("To play, type in a terminal: python3 {file}", file=shlex.quote(str(file)))
    )


def warnings_about(name: str, it: Gathered) -> Iterator[str]:
    """Say whether an answer fails its check, or needs more than Python."""
    if not check(name, define(name, it.answer, it.needs, {})):
        yield say("your {name} fails its check, and plays bugs and all.", name=name)
    modules = {"lib2048", "lib2048.rules"}
    provided = modules | {f"{m}.{rule}" for m in modules for rule in rules_as_shown()}
    for module in sorted(
        {m for each in own_code(it) for m in each.imports()} - provided
    ):
        if module.split(".")[0] not in sys.stdlib_module_names:
            yield say(
                "your {name} imports {module}, so the game needs more than Python.",
                name=name,
                module=module,
            )
