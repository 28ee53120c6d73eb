"""A Sphinx extension that prepares the pages for the live board and the exercises.

Each page is whole without JavaScript. What the scripts need is left in it as JSON.
"""

import ast
import json
import tomllib
import zipfile
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

import lib2048
from lib2048 import Game
from lib2048.answers.carrying import handed_out
from lib2048.answers.cells import definitions_before, last_call
from lib2048.answers.notebooks import code_cells, notebook_bytes, read_notebook
from lib2048.board import captions
from lib2048.board.controller import Controller, view_setup
from lib2048.drawing.pictures import picture_of
from lib2048.language import current_language, languages

PACKAGE = Path(lib2048.__file__).parent


def raw(html: str) -> nodes.raw:
    """Return a node that passes HTML through."""
    return nodes.raw("", html, format="html")


def json_script(name: str, data: object) -> str:
    """Return an element that holds data for the scripts."""
    text = json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
    return f'<script type="application/json" class="{name}">{text}</script>'


def note(text: str, name: str) -> str:
    """Return a remark in small type."""
    return f'<p class="live-note {name}">{escape(text)}</p>'


def board(seed: int) -> nodes.raw:
    """Return the place of a board, which holds a picture until a script takes over."""
    game = Game(seed=seed)
    data = {"seed": seed, "setup": view_setup(), "frame": Controller(game).frame()}
    how = note(captions.book_labels()["stillBoard"], "live-how")
    picture = picture_of(game.board, 1.3).html
    return raw(
        f'<div class="live-board">{picture}{how}{json_script("data", data)}</div>'
    )


class BoardDirective(SphinxDirective):
    """`{board} SEED` puts a board on a page that is no notebook."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        return [board(int(self.arguments[0]))]


def prepare_chapter(app: Sphinx, document: nodes.document, name: str) -> None:
    """Link a chapter to its notebook, and mark its boards and exercises."""
    notebook = Path(app.env.doc2path(name))
    if notebook.suffix != ".ipynb":
        return
    labels = captions.book_labels()
    address = escape(f"{'../' * name.count('/')}notebooks/{name}.ipynb")
    link = f'<a href="{address}" download>{escape(labels["notebook"])}</a>'
    next(document.findall(nodes.section)).insert(
        1, raw(f'<p class="live-note">{link}</p>')
    )

    cells = [
        c
        for c in document.findall(nodes.container)
        if c.get("nb_element") == "cell_code"
    ]
    sources = [cell["source"] for cell in code_cells(read_notebook(notebook))]
    preambles = definitions_before(sources)
    for cell, source, preamble in zip(cells, sources, preambles, strict=True):
        if "tag_own-game" in cell["classes"]:
            del cell.children[1:]
            cell.append(raw(note(labels["answersNeedNotebook"], "live-needs")))
        elif played := last_call(source, "play"):
            del cell.children[1:]
            seed = ast.literal_eval(played.keywords[0].value)
            cell.parent.insert(cell.parent.index(cell) + 1, board(seed))
        elif "tag_needs-notebook" in cell["classes"]:
            cell.children[1:] = [raw(note(labels["needsNotebook"], "live-needs"))]
        elif checked := last_call(source, "check"):
            exercise = ast.literal_eval(checked.args[0])
            data = {"name": exercise, "source": source, "preamble": preamble}
            how = note(labels["stillExercise"], "live-how")
            cell.children[1:] = [raw(how + json_script("data", data))]


def add_settings(
    app: Sphinx, name: str, _: str, context: dict[str, Any], __: object
) -> None:
    """Tell a page's scripts where the runtime is, and what to call things."""
    pins = json.loads((app.srcdir / "package.json").read_bytes())["dependencies"]
    settings = {
        "base": app.config.runtime_base,
        "pins": pins,
        "language": current_language(),
        "editions": languages(),
        "labels": captions.book_labels(),
    }
    context["metatags"] = context.get("metatags", "") + json_script(
        "live-settings", settings
    )


def add_files(app: Sphinx, error: Exception | None) -> None:
    """Put the notebooks in the book, and the portable part of the library."""
    if error:
        return
    for notebook in app.srcdir.rglob("*.ipynb"):
        copy = app.outdir / "notebooks" / notebook.relative_to(app.srcdir)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(notebook_bytes(handed_out(read_notebook(notebook))))
    layers = tomllib.loads((app.srcdir / "layers.toml").read_text(encoding="utf-8"))
    portable = layers["portable"]["modules"] + layers["rules"]["modules"]
    with zipfile.ZipFile(
        app.outdir / "_static/lib2048.zip", "w", zipfile.ZIP_DEFLATED
    ) as zipped:
        for path in sorted(PACKAGE.rglob("*.*")):
            if (
                path.suffix != ".pyc"
                and path.relative_to(PACKAGE).parts[0].removesuffix(".py") in portable
            ):
                zipped.writestr(
                    path.relative_to(PACKAGE.parent).as_posix(), path.read_bytes()
                )


def setup(app: Sphinx) -> None:
    """Connect the extension."""
    app.add_config_value("runtime_base", "", "html")
    app.add_directive("board", BoardDirective)
    app.config.html_static_path.append(str(PACKAGE / "board" / "static"))
    app.add_css_file("board.css")
    app.add_css_file("live.css")
    app.add_js_file("live-start.js", loading_method="defer")
    app.connect("doctree-resolved", prepare_chapter)
    app.connect("html-page-context", add_settings)
    app.connect("build-finished", add_files)
