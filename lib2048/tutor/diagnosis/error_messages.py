"""Say what an error means, in the words of the game."""

import ast
import builtins
import difflib
import re
import tomllib
import traceback
from pathlib import Path
from types import FrameType

from lib2048.language import say, sentence
from lib2048.tutor.diagnosis.experiments import Bench
from lib2048.tutor.diagnosis.sightings import quoted

MEANINGS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
NO_ITEMS = sentence("In {code}, {items} is empty, so it has no item at any index.")
PAST_THE_END = sentence(
    "In {code} the index is {index}, but {items} has the length {length}, so its last "
    "index is {last}."
)


def meaning_of(error: BaseException, bench: Bench) -> tuple[str | None, str]:
    """Return the name of the mistake that an error shows, and the values behind it."""
    text, seen = f"{type(error).__name__}: {error}", bench.seen
    if type(error) is NameError:
        *_, (frame, _) = traceback.walk_tb(error.__traceback__)
        return "unknown-name", unknown_name(error.name or "", frame)
    # What failed is what the last value of the run was meant for.
    is_alike = seen.trial and repr(seen.trial.error) == repr(error)
    failed = bench.parents[seen[-1].node] if seen and is_alike else ast.Pass()
    if isinstance(failed, ast.Subscript) and isinstance(error, IndexError):
        items, index = seen.latest(failed.value), seen.latest(failed.slice)
        if items and index and items.length is not None:
            return "index-out-of-range", say(
                PAST_THE_END if items.length else NO_ITEMS,
                code=quoted(failed),
                index=index.text,
                items=quoted(failed.value),
                length=items.length,
                last=items.length - 1,
            )
    parts = ast.iter_child_nodes(getattr(failed, "func", ast.Pass()))
    is_known = seen and is_alike and not isinstance(seen[-1].node, ast.stmt)
    values = seen.values([*parts, *ast.iter_child_nodes(failed)]) if is_known else ""
    for name, meaning in MEANINGS.items():
        if re.search(meaning["pattern"], text):
            return name, f"{say(meaning['advice'])} {values}".strip()
    return None, f"{say('Your function raised an error.')} {values}".strip()


def unknown_name(name: str, frame: FrameType) -> str:
    """Say that a name means nothing, and what may have been meant."""
    known = [*frame.f_code.co_varnames, *frame.f_globals, *vars(builtins)]
    close = [n for n in known if n.lower() == name.lower()]
    close += difflib.get_close_matches(name, known, 1, 0.75)
    if close:
        return say(
            "Python knows no “{name}”. Do you mean “{close}”?",
            name=name,
            close=close[0],
        )
    return say(
        "Python knows no “{name}”. A word needs quotation marks, a variable needs a "
        "value first, and a function from another code cell needs that cell to have "
        "run.",
        name=name,
    )
