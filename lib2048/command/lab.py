"""`lib2048 lab`: give the reader a copy of the chapters, and open it in JupyterLab."""

import os
import signal
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from lib2048.command.files import bundled, copy_missing, require_folder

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
        elif "=" in argument or argument.lstrip("-") in without_value:
            theirs.append(argument)
        else:
            theirs += [argument, *islice(rest, 1)]
    return ours, theirs


def open_lab(folder: Path, options: Sequence[str]) -> None:
    """Fill the folder with the chapters that it lacks, and serve it until stopped."""
    require_folder(folder)
    copied = copy_missing(bundled("notebooks"), folder)
    print(
        f"Your chapters are in {folder} ({len(copied)} newly copied).\n"
        "Your changes are never overwritten. For a fresh chapter, delete yours and "
        "run this command again.",
        flush=True,
    )
    run_jupyterlab(folder.resolve(), options)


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
