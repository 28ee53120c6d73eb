"""How `lab` saves and opens notebooks, so that no board is ever "model not found".

A widget lives only as long as its kernel. So the file gets a picture of the widget as
it last was, and opening the notebook puts the widget back, if that kernel still lives.
"""

import contextlib
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from jupyter_server.services.contents.largefilemanager import LargeFileManager

from lib2048.board import captions
from lib2048.board.stills import Models, still_widget
from lib2048.language import speaking
from lib2048.tutor.work.notebooks import (
    Cell,
    Notebook,
    code_cells,
    language_of,
    read_notebook,
)

VIEW = "application/vnd.jupyter.widget-view+json"
STATE = "application/vnd.jupyter.widget-state+json"
SET_ASIDE = "lib2048_view"  # where an output's metadata keeps its view


def widget_outputs(notebook: Notebook) -> Iterator[tuple[Cell, dict[str, Any], str]]:
    """Set each widget's view aside, and yield its cell, its output and its id."""
    for cell in code_cells(notebook):
        for output in cell.get("outputs", []):
            if view := output.get("data", {}).pop(VIEW, None):
                output.setdefault("metadata", {})[SET_ASIDE] = view
            if view := output.get("metadata", {}).get(SET_ASIDE):
                yield cell, output, view["model_id"]


def pictures_in(file: Path) -> dict[str, str]:
    """Return the pictures that a notebook was last saved with, by their widget."""
    with contextlib.suppress(OSError, ValueError):
        outputs = widget_outputs(read_notebook(file))
        return {name: "".join(o["data"].get("text/html", "")) for _, o, name in outputs}
    return {}


def picture_of(model_id: str, models: Models) -> str:
    """Return a widget's picture, with the words that a board has on its own."""
    picture = still_widget(model_id, models)
    if "lib2048-still" in picture:
        return picture
    return f"<p><b>{escape(' '.join(captions.still_picture()))}</b></p>{picture}"


class Chapters(LargeFileManager):
    """Jupyter's keeper of files, with a change to how it keeps widgets.

    It is not the asynchronous one, which Ctrl+C can catch halfway through a save. That
    leaves the file cut off, and the server unable to end.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._homes: dict[str, int | None] = {}  # each widget's kernel process

    def save(self, model: dict[str, Any], path: str = "") -> Any:
        if model.get("type") == "notebook" and (notebook := model.get("content")):
            # The browser sends the state of the widgets that are alive, and no others.
            saved = notebook.get("metadata", {}).pop("widgets", {})
            models = saved.get(STATE, {}).get("state", {})
            self._homes |= dict.fromkeys(models, self._process_of(path))
            earlier = pictures_in(Path(self.root_dir, path.strip("/")))
            with speaking(language_of(notebook)):
                for _, output, name in widget_outputs(notebook):
                    if name in models:
                        output["data"]["text/html"] = picture_of(name, models)
                    elif earlier.get(name):
                        output["data"]["text/html"] = earlier[name]
        return super().save(model, path)  # type: ignore[no-untyped-call]

    def get(self, path: str, *arguments: Any, **options: Any) -> Any:
        model = super().get(path, *arguments, **options)  # type: ignore[no-untyped-call]
        if model["type"] == "notebook" and model["content"]:
            process = self._process_of(path)
            for cell, output, name in widget_outputs(model["content"]):
                if process and self._homes.get(name) == process:
                    output["data"][VIEW] = output["metadata"].pop(SET_ASIDE)
                    cell["metadata"]["trusted"] = True  # It ran here, in this sitting.
        return model

    def _process_of(self, path: str) -> int | None:
        """Return the process of a notebook's kernel, whose id outlasts a restart."""
        server: Any = self.parent
        sessions = server.session_manager.cursor.execute(
            "SELECT kernel_id FROM session WHERE path = ?", [path.strip("/")]
        )
        for (kernel_id,) in sessions.fetchall():
            if kernel_id in server.kernel_manager:
                kernel = server.kernel_manager.get_kernel(kernel_id)
                return getattr(kernel.provisioner, "pid", None)
        return None
