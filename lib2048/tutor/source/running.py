"""Run one statement as a notebook's kernel would."""

import contextlib
import importlib
import inspect
import sys
from collections.abc import Coroutine
from functools import cache
from typing import Any

from lib2048.guard.limits import Limit
from lib2048.guard.watchdog import IN_A_BROWSER, WATCHDOG, Warn
from lib2048.tutor.source.statements import Statement, compiled

HAS_IPYTHON = not IN_A_BROWSER


def fresh_names() -> dict[str, Any]:
    """Return the names that a kernel starts with."""
    names: dict[str, Any] = {"__name__": "__main__", "display": lambda *_, **__: None}
    names["get_ipython"] = cache(lambda: shell_on(names))
    return names


def execute(
    statement: Statement,
    names: dict[str, Any],
    seconds: float,
    warn: Warn | None = None,
) -> Any:
    """Run a statement, and return its value if it has one."""
    if statement.needs_ipython and not HAS_IPYTHON:
        return None
    future = getattr(names.get("annotations"), "compiler_flag", 0)
    code = compiled(statement.node, statement.file, future)
    value = WATCHDOG.call(lambda: eval(code, names), seconds, warn=warn)
    return awaited(value) if code.co_flags & inspect.CO_COROUTINE else value


def awaited(coroutine: Coroutine[Any, Any, Any]) -> Any:
    """Run a statement with `await` in it, away from any event loop of a kernel's."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    in_time = asyncio.wait_for(coroutine, Limit.STATEMENT)
    with ThreadPoolExecutor() as threads:
        return threads.submit(asyncio.run, in_time).result()


def shell_on(names: dict[str, Any]) -> Any:
    """Return an IPython of its own for a line such as `%run`, apart from a kernel's."""
    ipython = importlib.import_module("IPython")
    config = importlib.import_module("traitlets.config").Config()
    config.HistoryManager.enabled = False
    with contextlib.ExitStack() as undo:  # A shell takes itself for the only one.
        for space in (sys.modules, vars(sys.modules["builtins"]), names):
            undo.callback(space.update, dict(space))
        shell = ipython.InteractiveShell(user_ns=names, config=config)
    shell.extension_manager.load_extension("storemagic")
    return shell
