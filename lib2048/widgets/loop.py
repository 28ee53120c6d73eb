"""An event loop made of plain ipywidgets: chapter 8's, with its plumbing."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from html import escape
from io import BytesIO
from traceback import format_exc
from typing import TypeVar

import matplotlib.pyplot as plt
from ipywidgets import HTML, Button, HBox, VBox
from matplotlib.figure import Figure

from lib2048.rules import DIRECTIONS

State = TypeVar("State")


def to_html(picture: Figure | str) -> str:
    """Return HTML for a matplotlib figure. A string of SVG or HTML is ready."""
    if isinstance(picture, str):
        return picture
    png = BytesIO()
    picture.savefig(png, format="png", bbox_inches="tight")
    plt.close(picture)
    data = b64encode(png.getvalue()).decode()
    return f'<img alt="The game" src="data:image/png;base64,{data}">'


def big_bang(
    state: State,
    *,
    to_draw: Callable[[State], Figure | str],
    on_key: Callable[[State, str], State],
    stop_when: Callable[[State], bool] | None = None,
    keys: Iterable[str] = DIRECTIONS,
) -> VBox:
    """Return a widget that runs a world, with one button for each key.

    A press replaces the state by `on_key(state, key)` and shows `to_draw(state)`,
    until `stop_when(state)` is true. The widget's `.state` is the current state. If
    a function fails, the error is shown and the state stays as it was.

    >>> world = big_bang(0, to_draw=str, on_key=lambda n, key: n + 1, keys=["more"])
    >>> world.state
    0
    """
    screen, message = HTML(), HTML()
    buttons = [Button(description=key, layout={"width": "auto"}) for key in keys]
    world = VBox([screen, HBox(buttons), message])

    def enter(new_state: State) -> None:
        stopped = stop_when is not None and bool(stop_when(new_state))
        screen.value = to_html(to_draw(new_state))
        message.value = "The end." if stopped else ""
        for button in buttons:
            button.disabled = stopped
        world.state = new_state

    def press(button: Button) -> None:
        try:
            if not button.disabled:
                enter(on_key(world.state, button.description))
        except Exception:
            message.value = f"<pre>{escape(format_exc(limit=-1))}</pre>"

    for button in buttons:
        button.on_click(press)
    enter(state)
    return world
