"""`lib2048 lab`: give the reader a copy of the chapters, and open it in JupyterLab."""

import os
import signal
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from lib2048.command.editions import write_notebooks
from lib2048.command.errors import CommandError
from lib2048.command.files import bundled, copy_missing, files_in, require_folder
from lib2048.language import ENGLISH, as_language

DEFAULT_FOLDER = "2048-tutorial"
FIRST_CHAPTER = "00_start.ipynb"
SETTINGS = Path(__file__).parent / "jupyter"  # They turn off the prompt about news.


def split_arguments(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return our own arguments, and JupyterLab's options with their values.

    >>> split_arguments(["lab", "--port", "8899", "--no-browser", "mine"])
    (['lab', 'mine'], ['--port', '8899', '--no-browser'])
    """
    from jupyter_server.serverapp import flags as server_flags
    from jupyterlab.labapp import LabApp

    without_value = {*LabApp.flags, *server_flags, "help-all", "version"}
    ours: list[str] = []
    theirs: list[str] = []
    rest = iter(arguments)
    for argument in rest:
        if argument in ("-h", "--help") or not argument.startswith("-"):
            ours.append(argument)
        elif argument.partition("=")[0] == "--lang":
            ours.append(argument)  # Its value has no dash, so that is ours too.
        elif "=" in argument or argument.lstrip("-") in without_value:
            theirs.append(argument)
        else:
            theirs += [argument, *islice(rest, 1)]
    return ours, theirs


def open_lab(folder: Path | None, language: str, options: Sequence[str]) -> None:
    """Fill the folder with the chapters that it lacks, and serve it until stopped."""
    try:
        suffix = "" if as_language(language) == ENGLISH else f"-{language}"
    except ValueError as error:
        raise CommandError(str(error)) from None
    folder = folder.expanduser() if folder else Path(DEFAULT_FOLDER + suffix)
    require_folder(folder)
    copied = copy_chapters(language, folder)
    print(
        f"Your chapters are in {folder} ({len(copied)} newly copied).\n"
        "Your changes are never overwritten. For a fresh chapter, delete yours and "
        "run this command again.",
        flush=True,
    )
    run_jupyterlab(folder.resolve(), options)


def copy_chapters(language: str, folder: Path) -> list[Path]:
    """Give the folder the chapters that it lacks, and return their names."""
    if all((folder / name).exists() for name in files_in(bundled("notebooks"))):
        return []  # Translating them takes a few seconds.
    with TemporaryDirectory(prefix="lib2048-") as fresh:
        write_notebooks(language, Path(fresh))
        return copy_missing(Path(fresh), folder)


def run_jupyterlab(folder: Path, options: Sequence[str]) -> None:
    """Run JupyterLab in this very process, so that stopping us is stopping it."""
    from jupyterlab.labapp import LabApp

    paths = [os.environ.get("JUPYTER_CONFIG_PATH"), str(SETTINGS)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
    # In a terminal, Jupyter replaces this with its own question. Elsewhere it would
    # let Ctrl+C skip the shutdown of its kernels.
    signal.signal(signal.SIGINT, lambda *_: signal.raise_signal(signal.SIGTERM))
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{FIRST_CHAPTER}",
            *options,
        ]
    )
