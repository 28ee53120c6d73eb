"""Slips: one wrong sign, name, number or indentation in code that is otherwise right.

Nothing here is wrong in itself. It is named only if changing it mends the function.
"""

import time
from collections.abc import Iterator
from itertools import islice, takewhile

from lib2048.guard.limits import Limit
from lib2048.guard.watchdog import slowness
from lib2048.language import say
from lib2048.tutor.diagnosis import idea_mutations, typo_mutations
from lib2048.tutor.diagnosis.experiments import Bench, Suspicion

MOST_TRIED = 800


def suspicions_in(bench: Bench) -> Iterator[tuple[Suspicion, bool]]:
    """Yield each slip that the code might have, the more telling first."""
    nodes = [node for node in bench.nodes() if hasattr(node, "lineno")]
    for finder, name, advice, telling in idea_mutations.mends + typo_mutations.mends:
        for node in nodes:
            for change in finder(bench, node):
                yield Suspicion(name, advice, node, change), telling


def mending(bench: Bench) -> Iterator[Suspicion]:
    """Yield the slips whose change mends the function, or if none does, most of it."""
    tried = list(islice(suspicions_in(bench), MOST_TRIED))
    end = time.process_time() + Limit.SEARCH * slowness()
    in_time = takewhile(lambda _: time.process_time() < end, tried)
    if whole := [it for it, _ in in_time if bench.mends(it.changes)]:
        yield from whole
    else:
        yield from (
            it for it, telling in tried if telling and bench.mends(it.changes, False)
        )


def slip_in(bench: Bench) -> tuple[str, str] | None:
    """Return the likeliest slip.

    Two wrongs can make a right. So if the same kind of change also mends the function
    in another line, there is no telling which is the mistake, and both are named.
    """
    found = list(mending(bench))
    if not found:
        return None
    first, (name, advice) = found[0], found[0].said()
    for other in found:
        if other.name == name and other.node.lineno != first.node.lineno:
            return name, say(
                "{one} Or else: {other}", one=advice, other=other.said()[1]
            )
    return name, advice
