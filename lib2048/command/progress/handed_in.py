"""Name the readers of the tutorial folders that a class has handed in."""

import re
from pathlib import Path

from lib2048.tutor.work.chapters import DEFAULT_FOLDER
from lib2048.tutor.work.zips import Trail, tutorials_in

EVERYBODYS = re.compile(rf"{DEFAULT_FOLDER}(-[a-z]{{2}})?")


def readers_in(paths: list[Path], scratch: Path) -> tuple[dict[str, Path], list[str]]:
    """Return each reader's folder by their name, and what could not be read."""
    found: list[tuple[Trail, Path]] = []
    problems: list[str] = []
    for path in paths:
        if not path.exists():
            raise ValueError(f"there is no folder or zip called {path}")
        place = path.resolve()
        trail: Trail = (
            place.parent.name,
            place.stem if place.is_file() else place.name,
        )
        inside = list(tutorials_in(place, trail, scratch, problems))
        # One reader is known by what they handed in, however it is nested inside.
        found += [(trail, inside[0][1])] if len(inside) == 1 else inside
    readers: dict[str, Path] = {}
    names = [short_name(trail) for trail, _ in found]
    for name, (trail, folder) in zip(names, found, strict=True):
        name = name if names.count(name) == 1 else "/".join(trail)
        while name in readers:
            name += "+"
        readers[name] = folder
    return readers, problems


def short_name(trail: Trail) -> str:
    """Return the last name on a trail that is not everybody's."""
    own = [name for name in trail if not EVERYBODYS.fullmatch(name)]
    return (own or trail)[-1]
