"""Carry a reader's work over from an older copy of a chapter into today's.

To tell their work from the book's, a copy is stamped with a fingerprint of each cell as
it was handed out. The first release had no stamps, so `first_release.json` has its.
"""

import hashlib
import json
from pathlib import Path

from lib2048.tutor.work.notebooks import Cell, Notebook, language_of

Stamp = dict[str, str]  # fingerprints, by the id of their cell

FIRST_RELEASE = Path(__file__).with_name("first_release.json")


def fingerprint(cell: Cell) -> str:
    """Return a few characters that change whenever a cell's text does."""
    return hashlib.sha256(cell["source"].strip().encode(errors="replace")).hexdigest()[
        :8
    ]


def stamp_of(notebook: Notebook) -> Stamp:
    """Return the fingerprints of a notebook's cells as they are now."""
    return {cell.get("id", ""): fingerprint(cell) for cell in notebook["cells"]}


def as_handed_out(cell: Cell) -> Cell:
    """Return code unrun, and folds locked, or a double click would bare a solution."""
    if "outputs" in cell:
        return cell | {"outputs": [], "execution_count": None}
    if cell["source"].startswith("<details>"):
        return cell | {"metadata": cell["metadata"] | {"editable": False}}
    return cell


def handed_out(notebook: Notebook) -> Notebook:
    """Return a chapter as a reader gets it: stamped, and plainly not yet run."""
    cells = [as_handed_out(cell) for cell in notebook["cells"]]
    metadata = notebook["metadata"] | {"lib2048": {"cells": stamp_of(notebook)}}
    return notebook | {"cells": cells, "metadata": metadata}


def originals(old: Notebook, fresh: Notebook, name: str) -> Stamp:
    """Return the fingerprints that an old copy's cells had when it was handed out."""
    stamp: Stamp = old.get("metadata", {}).get("lib2048", {}).get("cells")
    if stamp:
        return stamp
    first: Stamp = json.loads(FIRST_RELEASE.read_bytes())[language_of(old)].get(
        name, {}
    )
    today = stamp_of(fresh)
    only_today = set(today.values()) - set(first.values())
    is_todays = only_today & set(stamp_of(old).values())  # as from a checkout
    return today if is_todays else first


def is_outdated(old: Notebook, fresh: Notebook, name: str) -> bool:
    """Say whether the book has changed since a copy was handed out."""
    return originals(old, fresh, name) != stamp_of(fresh)


def carried_over(old: Notebook, fresh: Notebook, name: str) -> Notebook:
    """Return the fresh chapter, with every cell that the reader has changed or added.

    A changed cell takes the place of the fresh one if it is an exercise, or if the book
    has not changed it too. Any other goes after the cell that it followed.
    """
    given, today = originals(old, fresh, name), stamp_of(fresh)
    by_text = {mark: cell_id for cell_id, mark in given.items()}
    places = {cell["id"]: [cell] for cell in fresh["cells"]}
    top: list[Cell] = []
    last = top
    for number, cell in enumerate(old["cells"]):
        # Some programs drop the ids. Then an unchanged cell is known by its text.
        own_id = cell.get("id") or by_text.get(fingerprint(cell), "")
        is_known = own_id in given
        if is_known and own_id in places:
            last = places[own_id]
        if given.get(own_id) == fingerprint(cell) or not cell["source"].strip():
            continue
        if (
            is_known
            and own_id in places
            and takes_its_place(cell, last[0], given, today)
        ):
            last[0] = last[0] | {
                k: cell[k] for k in ("source", "attachments") if k in cell
            }
        else:
            is_free = own_id and own_id not in places
            last.append(
                cell if is_free else cell | {"id": f"mine-{number}-{fingerprint(cell)}"}
            )
    return fresh | {
        "cells": top + [cell for cells in places.values() for cell in cells]
    }


def takes_its_place(cell: Cell, fresh: Cell, given: Stamp, today: Stamp) -> bool:
    """Say whether the reader's form of a cell makes the fresh one needless."""
    is_exercise = "exercise" in fresh["metadata"].get("tags", [])
    is_same = given[fresh["id"]] == today[fresh["id"]]
    return cell["cell_type"] == fresh["cell_type"] and (is_exercise or is_same)
