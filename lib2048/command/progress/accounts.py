"""Say what has become of every file and every student of a pile."""

from collections import Counter
from collections.abc import Container, Iterator

from lib2048.command.progress.handed_in import Pile, grouped
from lib2048.command.progress.students import Student
from lib2048.command.progress.table import printable
from lib2048.command.progress.unpacking import CLUTTER, IS_CLUTTER, NO_NOTEBOOK, File


def has_lost_work(pile: Pile) -> bool:
    """Say whether a student has nothing to mark, or work may be in an unread file."""
    is_unread = any(it.unread() for it in pile.students) or any(
        it.reason not in ("", IS_CLUTTER, NO_NOTEBOOK) for it in pile.strays
    )
    is_marked = [bool(it.folders()) for it in pile.students]
    return not all(is_marked) or not is_marked or (is_unread and pile.is_a_class)


def left_out(files: list[File]) -> Iterator[str]:
    """Yield a line for each reason, with the files that it holds for."""
    for reason, held in grouped(files, lambda it: it.reason).items():
        names = [str(it.name) for it in held]
        if reason == IS_CLUTTER:
            tops = (next(filter(CLUTTER.fullmatch, it.name.parts)) for it in held)
            names = [f"{name} ({count})" for name, count in Counter(tops).items()]
        if reason:
            yield f"  {reason}: {', '.join(names)}"


def accounts_of(pile: Pile, marked: Container[Student]) -> str:
    """Return the notes, the files that are not marked, and for a class the totals."""
    lines = []
    for student in pile.students:
        files = student.files
        if not pile.is_a_class and student.folders() and not student.notes:
            files = [it for it in files if it.reason != NO_NOTEBOOK]
        own = [*(f"  {it}" for it in student.notes), *left_out(files)]
        lines += [student.label, *own] if own else []
    if pile.strays and (pile.is_a_class or not pile.students):
        lines += ["Other files", *left_out(pile.strays)]
    if pile.has_guessed:
        lines.append(
            "Some zip's names are not in UTF-8. If garbled, add --zip-encoding."
        )
    waiting = [it for it in pile.students if it not in marked]
    if waiting:
        names = ", ".join(it.label for it in waiting)
        lines.append(f"Stopped, with no --grades written, before these: {names}")
    if pile.is_a_class:
        files = [*pile.strays, *(it for each in pile.students for it in each.files)]
        done = [it for it in pile.students if it in marked and it.folders()]
        read = sum(not it.reason for each in done for it in each.files)
        unread = sum(bool(it.reason) for it in files)
        lines.append(
            f"\nMarked: {len(done)} of {len(pile.students)} students, and {read} of "
            f"{len(files)} files. Not marked, as listed: {unread}."
        )
    return "\n".join(printable(it) for it in lines)
