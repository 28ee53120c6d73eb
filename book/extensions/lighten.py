"""A Sphinx extension that keeps the pages light."""

import re

from sphinx.application import Sphinx

SEARCH_SCRIPT = re.compile(
    rb'<script src="[./\w]*(searchtools|language_data|searchindex)\.js"></script>'
)


def lighten(app: Sphinx, error: Exception | None) -> None:
    """Take away scripts that the theme gives every page, and that we don't use."""
    if error:
        return
    # 1.5 MB of icons. The theme's web font draws the same ones.
    (app.outdir / "_static/scripts/fontawesome.js").write_bytes(b"")
    # Only the search page searches, and it is not among the documents.
    for name in app.env.found_docs:
        page = app.outdir / f"{name}.html"
        page.write_bytes(SEARCH_SCRIPT.sub(b"", page.read_bytes()))


def setup(app: Sphinx) -> None:
    """Connect the extension."""
    app.connect("build-finished", lighten)
