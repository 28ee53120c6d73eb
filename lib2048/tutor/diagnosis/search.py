"""Find a change that mends a function.

A line is blamed only if it ran in the case that is shown, and changing it changes the
outcome. Unless it is one of Python's traps, the change must also mend: all failures,
alone or with one other change, or else this one and many more.
"""

import time
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any, TypeVar

from lib2048.guard.adapter import plain
from lib2048.guard.limits import Limit
from lib2048.guard.watchdog import slowness
from lib2048.tutor.diagnosis.evidence import tiles_in
from lib2048.tutor.diagnosis.experiments import Bench
from lib2048.tutor.diagnosis.repairs import RULES, Repair, candidates
from lib2048.tutor.diagnosis.rewriting import Change
from lib2048.tutor.exercises.exercise import Trial

Item = TypeVar("Item")
Tried = list[tuple[Repair, list[Trial]]]

LEAST_MERIT = 0.3
MOST_HOPEFUL = 5  # changes that are tried with a second one


class Search:
    """Tries each change on the case shown, and if it `roams`, on other failures."""

    def __init__(self, bench: Bench, roams: bool) -> None:
        self._bench, self._roams = bench, roams
        self._end = time.process_time() + Limit.SEARCH * slowness()
        self._others = bench.failed[3 :: len(bench.failed) // 7 + 1] if roams else []

    def best(self, is_open: bool) -> Repair | None:
        """Return the change with the best proof.

        Unless the question `is_open`, a change with no known meaning has to mend all.
        """
        before, shown = self._trials({}), self._bench.shown
        if not before or before[0].ok or before[0].answer != shown.answer:
            return None  # The copy is not like the function, as without a decorator.
        if not self._bench.is_safe_to_change():
            return None
        tried: Tried = []
        for it in self._in_time(candidates(self._bench, long_shots=is_open)):
            if trials := self._trials(it.change):
                if trials[0].ok and self._mends_all():
                    return it._replace(mends="all")
                tried.append((it, trials))
        meant = [it for it in tried if it[0].has_a_meaning()]
        likely = [it for it in tried if "long_shot" not in RULES[it[0].name]]
        may_be_two = self._roams or before[0].error is not None
        may_guess = is_open and self._roams and type(shown.answer) is not bool
        return (
            self._mending_in_pairs(before, meant if may_be_two else [])
            or self._mending_most(before, tried if may_guess else meant)
            or self._sprung_trap(before, meant)
            or self._mending_in_pairs(before, likely if is_open and self._roams else [])
        )

    def _in_time(self, items: Iterable[Item]) -> Iterator[Item]:
        return takewhile(lambda _: time.process_time() < self._end, items)

    def _trials(self, change: Change) -> list[Trial]:
        bench = self._bench
        first = bench.try_shown(change)
        others = (bench.try_case(it, bench.seed) for it in self._others)
        return [first, *others] if first else []

    def _mends_all(self) -> bool:
        return all(self._bench.try_case(it).ok for it in self._bench.cases)

    def _mending_most(self, before: list[Trial], tried: Tried) -> Repair | None:
        bench, best, most = self._bench, None, LEAST_MERIT
        for it, trials in self._in_time(tried):
            pairs = zip(before, trials, strict=True)
            mended = [old for old, new in pairs if new.ok and not old.ok]
            if mended and (merit := self._merit(it, most)) > most:
                best, most, shown = it, merit, mended[0]
        if best:
            bench.show(shown.arguments)
        return best and best._replace(mends="some")

    def _sprung_trap(self, before: list[Trial], tried: Tried) -> Repair | None:
        for at, old in enumerate(before):
            for it, trials in tried:
                differs = outcomes([trials[at]]) != outcomes([old])
                if it.is_a_trap() and differs and not (trials[at].error or old.ok):
                    self._bench.show(old.arguments)
                    return it
        return None

    def _merit(self, repair: Repair, to_beat: float) -> float:
        """Return the share of failures that it mends, and more for a meaning."""
        bench = self._bench
        bench.try_shown(repair.change)
        right = [it for it in map(bench.try_case, bench.failed) if it.ok]
        share = len(right) / len(bench.failed)
        merit = share + 0.1 * repair.has_a_meaning() + 0.15 * repair.is_a_trap()
        later = bench.failed[len(bench.failed) // 2 :]  # Luck mends the small ones.
        is_general = len(right) >= 5 and any(it.arguments in later for it in right)
        if merit <= to_beat or not is_general:
            return 0
        # Two mistakes can make a case right, which mending one of them then spoils.
        spare = share * bench.failures / 4 * repair.is_a_trap()
        for trial in map(bench.try_case, bench.passed):
            if trial.ok:
                right.append(trial)
            if (spare := spare - (not trial.ok)) < 0:
                return 0
        # To do nothing, or always to say the same, is right in many cases too.
        works = any(it.answer != it.arguments[0] for it in right)
        return merit if works and len({it.answer for it in right}) > 1 else 0

    def _mending_in_pairs(self, before: list[Trial], tried: Tried) -> Repair | None:
        """One mistake can hide that another is mended. Begin with the closest."""
        exercise = self._bench.runner.exercise
        right = [plain(exercise.right(*it.arguments)) for it in before]
        distinct = {outcomes(trials): (it, trials) for it, trials in tried[::-1]}
        distinct.pop(outcomes(before), None)
        closest = sorted(
            distinct.values(),
            key=lambda it: -sum(map(likeness, it[1], right)) - it[0].is_a_trap(),
        )
        for first, _ in closest[:MOST_HOPEFUL]:
            for second, _ in self._in_time(tried):
                if not first.change.keys() & second.change:
                    trial = self._bench.try_shown({**first.change, **second.change})
                    if trial and trial.ok and self._mends_all():
                        told = max(first, second, key=Repair.has_a_meaning)
                        return told._replace(mends="with another")
        return None


def outcomes(trials: list[Trial]) -> object:
    """Return what came of some trials, in a form that can be compared."""
    return tuple((it.answer, type(it.error)) for it in trials)


def likeness(trial: Trial, right: Any) -> float:
    """Return how near an answer is, from 0 to 1, by the laws that a right one keeps."""
    if {type(trial.answer), type(right)} == {int} and min(trial.answer, right) > 0:
        return float(min(trial.answer, right) / max(trial.answer, right))
    if trial.ok or type(trial.answer) is not tuple or type(right) is not tuple:
        return trial.ok
    ours, theirs = tiles_in(right), tiles_in(trial.answer)
    laws = (
        len(trial.answer) == len(right),
        len(ours) == len(theirs),
        sorted(ours) == sorted(theirs),
        [it for it in ours if it != "0"] == [it for it in theirs if it != "0"],
    )
    return sum(laws) / 5
