"""A Sphinx extension that keeps the pages light."""

from sphinx.application import Sphinx


def lighten(app: Sphinx, error: Exception | None) -> None:
    """Empty the theme's 1.5 MB script of icons. Its web font draws the same ones."""
    if error is None:
        (app.outdir / "_static/scripts/fontawesome.js").write_bytes(b"")


def setup(app: Sphinx) -> None:
    """Connect the extension."""
    app.connect("build-finished", lighten)
