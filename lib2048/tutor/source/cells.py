"""Read a code cell as Python, whatever it has in it for IPython."""

import ast
import contextlib
import re
import warnings

# A line that Python rejects is tried in each of these forms, by the first that fits.
FOR_IPYTHON = {
    r"(>>>|\.\.\.|In \[\d+\]:|\.{3,}:) ?(?P<rest>.*)": "{rest}",  # a pasted prompt
    r"(?P<to>[\w, ]+=\s*)?%(time|prun)( -\w)* (?P<rest>.+)": "{to}{rest}",
    r"(?P<to>[\w, ]+=\s*)!(?P<rest>.*)": "{to}get_ipython().getoutput({rest!r})",
    r"(?P<to>[\w, ]+=\s*|(?=%(run|store|env|cd)\b))%(?P<name>\w+)(?P<rest>.*)": (
        "{to}get_ipython().run_line_magic({name!r}, {rest!r}.strip())"
    ),
    r"[%!?].*|[\w.]+\?\??\s*": "pass",  # The rest only show something.
}
CELL_MAGIC = re.compile(r"\s*%%(?!time\b|capture|prun)(\w*) *(.*)\n?")


def python_in(source: str) -> str:
    """Return a cell as Python, line for line, or raise `SyntaxError`.

    Only lines that Python rejects are touched, so a `%` in a string is safe.

    >>> python_in("%time size = 4\\n!ls")
    'size = 4\\npass'
    """
    if magic := CELL_MAGIC.match(source):  # The rest of the cell is no Python.
        parts = (*magic.groups(), source[magic.end() :])
        is_a_file = magic[1] in ("writefile", "file")
        return f"get_ipython().run_cell_magic{parts}" if is_a_file else "pass"
    # IPython takes the first line's indentation off every line.
    margin = re.findall(r"^[ \t]*(?=\S)|\Z", source, re.MULTILINE)[0]
    lines = [line.removeprefix(margin) for line in source.split("\n")]
    if source.lstrip().startswith((">>>", "In [")):
        lines = [re.sub(r"^(\.\.\.| *\.{3,}:)( |$)", "", line) for line in lines]
    while True:
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse("\n".join(lines), "<cell>")
            return "\n".join(lines)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            last = at  # A line for IPython may go on after a backslash.
            while (
                python_for(lines[at]) and lines[at].endswith("\\") and lines[last + 1 :]
            ):
                last += 1
                lines[at], lines[last] = lines[at][:-1] + lines[last], ""
            if (python := python_for(lines[at])) is None:
                error.text = lines[at]
                indents = "".join(
                    re.findall(r"(?m)^[ \t]+", "\n".join(lines[: at + 1]))
                )
                if isinstance(error, IndentationError) and {*indents} == {" ", "\t"}:
                    raise TabError(*error.args) from None
                raise
            lines[at] = python


def python_for(line: str) -> str | None:
    """Return the Python for a line that is meant for IPython, or else None."""
    code = line.lstrip()
    for pattern, python in FOR_IPYTHON.items():
        if match := re.fullmatch(pattern, code):
            return line.removesuffix(code) + python.format(**match.groupdict(""))
    return None


def is_for_ipython(source: str) -> bool:
    """Say whether a cell has a line that only IPython understands."""
    with contextlib.suppress(SyntaxError, RecursionError, MemoryError, ValueError):
        return python_in(source).split() != source.split()
    return False


def parse_cell(source: str) -> list[ast.stmt]:
    """Return the statements of a cell's Python."""
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(python_in(source)).body


def last_call(source: str, name: str) -> ast.Call | None:
    """Return the call that a cell ends in, if it calls the function of this name."""
    match parse_cell(source):
        case [*_, ast.Expr(value=ast.Call(func=ast.Name(id=called)) as call)]:
            return call if called == name else None
    return None


def is_a_stub(node: ast.AST) -> bool:
    """Say whether a function is nothing but a `raise`, and perhaps a docstring."""
    match node:
        case ast.FunctionDef(
            body=[ast.Raise()] | [ast.Expr(ast.Constant()), ast.Raise()]
        ):
            return True
    return False
