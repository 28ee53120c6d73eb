"""A student of a pile, with the files that are theirs."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from lib2048.command.progress.unpacking import File
from lib2048.language import ENGLISH


@dataclass(eq=False)
class Student:
    """A row of the table."""

    name: str
    id: str = ""  # that a platform gives them
    files: list[File] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what the teacher should know
    label: str = ""  # the name, and more if another has it too

    def folders(self) -> list[Path]:
        """Return the folders that have their notebooks."""
        places = [it.copy.parent for it in self.files if it.copy and it.is_a_notebook()]
        homes = (it.parent if it.name == "extras" else it for it in places)
        return list(dict.fromkeys(homes))

    def language(self) -> str:
        """Return the language of their first chapter."""
        return next((it.language for it in self.files if it.chapter), ENGLISH)

    def note(self, words: str) -> None:
        """Tell the teacher something, once."""
        if words not in self.notes:
            self.notes.append(words)


def label(students: list[Student]) -> None:
    """Give each a label that no other has, even where capitals don't count."""
    names = Counter(it.name.casefold() for it in students)
    taken = set()
    for it in students:
        is_shared = names[it.name.casefold()] > 1
        it.label = f"{it.name} ({it.id})" if it.id and is_shared else it.name
        while it.label.casefold() in taken:
            it.label += "+"
        taken.add(it.label.casefold())
