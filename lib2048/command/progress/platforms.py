"""Know a student by the name that a learning platform has given their files."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# Moodle has a folder for each student, or else puts its name before each file's.
MOODLE = re.compile(
    r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)", re.DOTALL
)
# Canvas has the student's id and then the file's. With hidden names it has "anon".
CANVAS = re.compile(
    r"((?P<name>\w*?)_)??(?P<late>LATE_)?(?P<id>\d+|anon_[^\W_]+)_"
    r"((?P<upload>[1-9]\d*)_(?P<file>.+)|(text|link)\.html)"
)


class Entry(NamedTuple):
    """What the name of a file or a folder in a platform's download says."""

    student: tuple[str, str]  # their name, and their id
    file: str  # what they called it, if it is a file
    is_late: bool


def entries_among(names: Iterable[str]) -> dict[str, Entry]:
    """Return those of a folder's names that a platform has made, with what they say."""
    names = list(names)
    found = {it: match for it in names if (match := MOODLE.fullmatch(it))}
    canvas = {it: match for it in names if (match := CANVAS.fullmatch(it))}
    canvas = {it: match for it, match in canvas.items() if it not in found}
    # Other names have two numbers too, such as a date. In Canvas, each id is one thing,
    # and a class has several names.
    uploads = [(it["id"], it["upload"]) for it in canvas.values() if it["upload"]]
    students = {(it["name"], it["id"]) for it in canvas.values()}
    if (
        len(set(uploads)) == len(uploads)
        and len({number for _, number in students}) == len(students)
        and len({name or number for name, number in students}) > 1
        and any(it.lower().endswith((".ipynb", ".zip")) for it in canvas)
        and len(canvas) >= (len(names) - len(found)) / 2
    ):
        found |= canvas
    return {
        name: Entry(
            (it["name"] or it["id"], it["id"] or ""),
            it["file"] or "",
            bool(it.groupdict().get("late")),
        )
        for name, it in found.items()
    }
