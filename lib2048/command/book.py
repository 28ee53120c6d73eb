"""`lib2048 book`: build the chapters as a static website, with Sphinx."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from lib2048.command.errors import CommandError
from lib2048.command.files import bundled, copy_missing
from lib2048.command.output import publish, require_room
from lib2048.command.runtime import provide_runtime

BOOK_EXTRA = ("sphinx", "myst_nb", "sphinx_book_theme")


def build_book(output: Path) -> None:
    """Build the book aside, and put it in `output` only once it is whole."""
    require_book_extra()
    require_room(output)
    print("Building the book...", flush=True)
    with TemporaryDirectory(prefix="lib2048-") as temporary:
        workshop = Path(temporary)
        copy_missing(bundled("book"), workshop / "source")
        copy_missing(bundled("notebooks"), workshop / "source")
        run_sphinx(workshop, provide_runtime(workshop / "html"))
        publish(workshop / "html", output)
    print(f"The book is ready. Open {(output / 'index.html').resolve().as_uri()}")


def require_book_extra() -> None:
    """Raise `CommandError` unless everything that builds the book is installed."""
    missing = [name for name in BOOK_EXTRA if find_spec(name) is None]
    if missing:
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        raise CommandError(
            f'the "book" extra is not installed (missing: {", ".join(missing)}).\n'
            "Install lib2048 again with [book] after its name or path. "
            "In the project's folder, that is:\n"
            f'    {python} -m pip install ".[book]"'
        )


def run_sphinx(workshop: Path, runtime_base: str) -> None:
    """Turn the workshop's `source` folder into its `html` folder."""
    sphinx = [sys.executable, "-X", "utf8", "-m", "sphinx"]
    options = ["--fail-on-warning", "--quiet", "--doctree-dir", "doctrees"]
    options += ["--define", f"runtime_base={runtime_base}"]
    build = subprocess.run([*sphinx, *options, "source", "html"], cwd=workshop)
    if build.returncode != 0:
        raise CommandError("Sphinx reported the problems above; nothing was written")
