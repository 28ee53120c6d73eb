"""Keep a game's file current from another thread, so that no key waits for the disk."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from lib2048.game import Game

# One thread does all the writing, in order. Python lets it finish before it exits.
WRITER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="lib2048-autosave")

# After a write, wait this many times as long as it took to compute. So a short game is
# saved at once, and a very long one doesn't take the processor from the keys.
REST_FACTOR = 20


def finish_writing() -> None:
    """Wait until every game that is due to be saved has been."""
    WRITER.submit(lambda: None).result()


class Autosave:
    """One file. `trouble` says why the last write failed, and is "" if it didn't."""

    def __init__(self, path: Path, on_trouble: Callable[[], None]) -> None:
        self.path = path
        self.trouble = ""
        self._on_trouble = on_trouble
        self._lock = threading.Lock()
        self._due: Game | None = None
        self._rested_at = 0.0
        self._readable = self._fingerprint()  # Our caller has read what is there.

    def save_soon(self, game: Game) -> None:
        """Have the game written. Changes that come in the meantime share one write."""
        with self._lock:
            was_due, self._due = self._due is not None, game
        if not was_due:
            WRITER.submit(self._write)

    def _write(self) -> None:
        time.sleep(min(max(0, self._rested_at - time.monotonic()), 2))
        with self._lock:
            game, self._due = self._due, None
        assert game is not None
        started, trouble = time.thread_time(), ""
        try:
            if self._fingerprint() not in (None, self._readable):
                Game.load(self.path)  # Someone else wrote it. Is it still a game?
            game.save(self.path)
            self._readable = self._fingerprint()
        except (OSError, ValueError) as error:
            trouble = str(error)
        effort = time.thread_time() - started
        self._rested_at = time.monotonic() + REST_FACTOR * effort
        if trouble != self.trouble:
            self.trouble = trouble
            self._on_trouble()

    def _fingerprint(self) -> tuple[int, int] | None:
        if not self.path.exists():
            return None
        status = self.path.stat()
        return status.st_mtime_ns, status.st_size
