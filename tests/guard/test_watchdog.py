"""Limits within limits."""

import itertools
import time

import pytest

from lib2048.guard.watchdog import WATCHDOG, Stopped, slowness


def work_for(seconds):
    end = time.process_time() + seconds * slowness()
    while time.process_time() < end:
        pass
    return "done"


def test_only_the_innermost_call_is_charged():
    with WATCHDOG.watching():
        assert WATCHDOG.call(lambda: WATCHDOG.call(lambda: work_for(0.6), 9), 0.2)
        with pytest.raises(Stopped):
            WATCHDOG.call(lambda: WATCHDOG.call(lambda: work_for(5), 0.1), 9)


def test_one_hiccup_does_not_lengthen_every_limit(monkeypatch):
    costs = itertools.chain([0.5], itertools.repeat(0.006))
    monkeypatch.setattr("timeit.Timer.timeit", lambda *_: next(costs))
    assert slowness.__wrapped__() == pytest.approx(2)
