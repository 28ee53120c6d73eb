"""Still pictures of plain widgets, for a reader who has not run the cell."""

from html import escape

from IPython.core.getipython import get_ipython
from ipywidgets import HTML, Box, Button, Label, VBox, Widget

BUTTON_STYLE = (
    "display:inline-block;margin:2px;padding:2px 10px;"
    "background-color:#e0e0e0;color:#212121"
)


def keep_stills() -> None:
    """From now on, let each button, label and box also leave a picture of itself.

    A widget is alive only while its kernel runs. The picture is what a saved
    notebook and the book show in its place.
    """
    shell = get_ipython()
    if shell is not None and shell.display_formatter is not None:
        for kind in (Box, Button, HTML, Label):
            shell.display_formatter.formatters["text/html"].for_type(kind, still)


def still(widget: Widget) -> str:
    """Return HTML that looks like the widget."""
    if isinstance(widget, Button):
        return f'<span style="{BUTTON_STYLE}">{escape(widget.description)}</span>'
    if isinstance(widget, HTML):
        return str(widget.value)
    if isinstance(widget, VBox):
        return "".join(f"<div>{still(child)}</div>" for child in widget.children)
    if isinstance(widget, Box):
        return " ".join(still(child) for child in widget.children)
    return escape(str(getattr(widget, "value", "")))
