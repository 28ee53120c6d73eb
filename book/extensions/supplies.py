"""A Sphinx extension that adds the files which the pages fetch or link to."""

import zipfile

from sphinx.application import Sphinx

from lib2048.tutor.work.files import PACKAGE, files_in
from lib2048.tutor.work.notebooks import notebook_bytes, read_notebook
from lib2048.tutor.work.updating import handed_out
from lib2048.web.portable import is_at_hand

WIDGETS = "from lib2048.web.board import big_bang, play\n"


def add_files(app: Sphinx, error: Exception | None) -> None:
    """Put in the fresh chapters, and a zip of them with the library's portable part."""
    if error:
        return
    target = app.outdir / "_static/lib2048.zip"
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as zipped:
        for notebook in app.srcdir.rglob("*.ipynb"):
            name = notebook.relative_to(app.srcdir).as_posix()
            content = notebook_bytes(handed_out(read_notebook(notebook)))
            (app.outdir / "notebooks" / name).parent.mkdir(parents=True, exist_ok=True)
            (app.outdir / "notebooks" / name).write_bytes(content)
            zipped.writestr(f"lib2048/bundled/notebooks/{name}", content)
        for file in files_in(PACKAGE):
            if file.parts[0] != "bundled" and is_at_hand(f"lib2048.{file.parts[0]}"):
                zipped.writestr(
                    f"lib2048/{file.as_posix()}", (PACKAGE / file).read_bytes()
                )
        zipped.writestr("lib2048/widgets.py", WIDGETS)


def setup(app: Sphinx) -> None:
    """Connect the extension."""
    app.connect("build-finished", add_files)
