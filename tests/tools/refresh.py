"""Run notebooks and store their outputs: `python -m tests.tools.refresh [FILE ...]`."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {  # All but the version, which differs between machines.
        "codemirror_mode": {"name": "ipython", "version": 3},
        "file_extension": ".py",
        "mimetype": "text/x-python",
        "name": "python",
        "nbconvert_exporter": "python",
        "pygments_lexer": "ipython3",
    },
}


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        coalesce_streams=True,
        store_widget_state=False,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    ours = {key: it for key, it in notebook.metadata.items() if key == "lib2048"}
    notebook.metadata = nbformat.from_dict(METADATA | ours)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # Without its kernel a widget shows as an error. Its still picture stays.
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    every = sorted([*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("extras/*.ipynb")])
    for path in [Path(name) for name in sys.argv[1:]] or every:
        print(path.name, flush=True)
        refresh(path)
