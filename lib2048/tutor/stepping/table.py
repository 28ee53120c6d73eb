"""A run as a compact table: for paper, for text, and until the stepper has started."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from lib2048.language import say
from lib2048.tutor.stepping.recording import Step

MOST_ROWS = 60  # in HTML, where the stepper has them all


class Row(NamedTuple):
    """A line of code, and what came of it."""

    line: str
    code: str
    outcome: str


def same_list(names: tuple[str, ...]) -> str:
    """Say that some names are one list."""
    return say("{names} are one list", names=", ".join(names))


def outcome_of(step: Step, earlier: Step | None) -> Iterator[str]:
    """Yield what has happened since a call's earlier step."""
    if earlier:
        for name, value in step.variables.items():
            if step.before.get(name) != value:
                yield f"{name} = {value.text}"
    yield from (same_list(s) for s in step.same if not earlier or s not in earlier.same)
    if step.printed.strip():
        yield say("prints {text}", text=" ".join(step.printed.split()))
    if step.result and not step.words:
        yield say("returns {value}", value=step.result.text)
    elif step.words:
        yield f"{step.words} {step.result.text if step.result else ''}".strip()


def rows_of(steps: list[Step]) -> list[Row]:
    """Return a row for each call and each line.

    A line that has waited for other calls gets a second row, for what came after them.
    """
    rows: list[Row] = []
    latest: dict[int, Step] = {}  # the last step of each call that is under way
    for previous, step in zip([None, *steps], steps, strict=False):
        depth = len(step.calls)
        indent = "  " * depth
        earlier = None if step.kind == "call" else latest.get(depth)
        outcome = "; ".join(outcome_of(step, earlier))
        if step.kind == "call":
            rows.append(Row("", indent[2:] + step.calls[-1], outcome))
        elif outcome and earlier is not None and earlier is previous:
            rows[-1] = rows[-1]._replace(outcome=outcome)
        elif outcome:
            rows.append(
                Row(str(earlier.line) if earlier else "", f"{indent}...", outcome)
            )
        if step.kind == "line" and step.source:
            rows.append(
                Row(str(step.line), indent + step.source.text_of(step.line), "")
            )
        latest[depth] = step
    return rows


def as_text(steps: list[Step]) -> str:
    """Return the table as lines of text."""
    rows = rows_of(steps)
    width = min(60, max(len(row.code) for row in rows))
    lines = (f"{row.line:>3}  {row.code:{width}}  {row.outcome}" for row in rows)
    return "\n".join(line.rstrip() for line in lines)


def as_html(steps: list[Step]) -> str:
    """Return the table as HTML that survives in an untrusted notebook."""
    rows = rows_of(steps)
    if len(rows) > MOST_ROWS:
        gap = Row("", "...", say("{count} more lines", count=len(rows) - MOST_ROWS))
        rows = [*rows[: MOST_ROWS - 1], gap, rows[-1]]
    cell = '<td style="text-align:left;padding:0 6px;white-space:pre-wrap">'
    body = "".join(
        f"<tr>{''.join(f'{cell}{escape(part)}</td>' for part in row)}</tr>"
        for row in rows
    )
    style = "font-family:monospace;font-size:12px;table-layout:auto"
    return (
        f'<table class="tex2jax_ignore mathjax_ignore" style="{style}">{body}</table>'
    )
