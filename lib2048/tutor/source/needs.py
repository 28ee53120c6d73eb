"""Pick out, from many statements, the few that one piece of code needs."""

import ast
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from lib2048.tutor.source.statements import Statement

Test = Callable[[Statement], bool]


class Needs(NamedTuple):
    """What must run, in order, and the names that are left for others to give."""

    statements: list[Statement]
    supplied: set[str]
    undefined: set[str]  # built-ins, and slips


def needs_of(
    names: Iterable[str],
    statements: Sequence[Statement],
    is_supplied: Test | None = None,
) -> Needs:
    """Follow some names back through the statements, from the last.

    The trail ends at a statement that `is_supplied`: its name comes from elsewhere.
    """
    end = len(statements)
    chosen: set[int] = set()
    supplied, undefined = set(), set()
    waiting = [(name, end) for name in names]
    while waiting:
        name, before = waiting.pop()
        sources = [i for i in range(before) if name in statements[i].defines]
        if not sources:
            undefined.add(name)
        elif is_supplied and is_supplied(statements[sources[-1]]):
            supplied.add(name)
        else:
            at = sources[-1]
            # `random.seed(1)` changes a module, but is no part of its definition.
            is_module = isinstance(statements[at].node, ast.Import)
            later = range(0) if is_module else range(at + 1, before)
            for i in {
                at,
                *(i for i in later if name in statements[i].changes),
            } - chosen:
                chosen.add(i)
                waiting += [(used, i) for used in statements[i].uses_now]
                waiting += [(used, end) for used in statements[i].uses_later]
    return Needs([statements[i] for i in sorted(chosen)], supplied, undefined)
