"""Find the rows and cells in a table of text, however it was typed or pasted.

Nothing is guessed that could change a board. When in doubt a line or a cell is kept,
and `notation` then refuses the result with a message.
"""

import re

Table = list[list[str]]

# Other shapes of the characters that we know: full-width, box-drawing, invisible.
PLAIN = (
    {0xFF01 + i: chr(0x21 + i) for i in range(94)}
    | dict.fromkeys(range(0x2500, 0x2580), "+")
    | dict.fromkeys(map(ord, "│┃║"), "|")
    | dict.fromkeys(map(ord, "、"), ",")
    | dict.fromkeys(map(ord, "\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}"), "-")
    | dict.fromkeys(map(ord, "\xa0\u202f\u3000"), " ")
    | dict.fromkeys(map(ord, "\ufeff\u200b\x1a'\"\u2018\u2019“”"), "")
)
EMPTY_CELL = re.compile(r"[-._·]*|none|null|nan", re.IGNORECASE)
NUMBER_LIKE = re.compile(r"[-+]?\d[\d.,]*(e[-+]?\d+)?", re.IGNORECASE)
SEPARATORS = re.compile(r"[\s,;|]+")
BLANK_CELL = re.compile(r"(?:^|(?<=[,;]))\s*(?=[,;])")
BRACKET = re.compile(r"[][(){}]")
INNERMOST_GROUP = re.compile(r"[\[({]([^][(){}]*)[])}]")
CODE_AROUND_DATA = re.compile(
    r"""(?:^|\s)\#\ .*$                                    # a comment
      | ^[^,\n]{0,60}[=:]\ *(?=[\w.\#]{0,30}[\[({])        # grid =
      | \b(?:\w{1,9}\.)?(?:array|matrix|tensor)(?=[(])     # np.array(
      | ,\ ?dtype=[\w.]+                                   # , dtype=int
      | (?<=[(])(?:list|vector)\b                          # Racket's (list ...)""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def find_table(text: str) -> Table:
    """Return the rows in a text, each as a list of its cells."""
    lines = [CODE_AROUND_DATA.sub(" ", s) for s in text.translate(PLAIN).splitlines()]
    lines = [line for line in lines if line.strip(" ") and not is_border(line)]
    lines = without_captions(lines)
    body = "\n".join(lines)
    groups = INNERMOST_GROUP.findall(body)
    if len(groups) > 1:
        if stray := re.search(r"\w+|\.\.+|…", INNERMOST_GROUP.sub(" ", body)):
            raise ValueError(f"found {stray[0][:20]!r} outside the brackets of a row")
        return [cells_in(group) for group in groups]
    lines = [line for line in BRACKET.sub(" ", body).split("\n") if line.strip(" ")]
    if len(lines) == 1:
        lines = split_one_line(lines[0])
    return without_margins(split_cells(lines))


def words(line: str) -> list[str]:
    """Split at every kind of separator."""
    return [word for word in SEPARATORS.split(line) if word]


def cells_in(row: str) -> list[str]:
    """Split a row into words. A blank before a comma or semicolon is a cell too."""
    return words(BLANK_CELL.sub(".", row))


def is_border(line: str) -> bool:
    """Say whether a line is only a rule, like +----+----+, or a code fence."""
    only_strokes = re.fullmatch(r"[-+=|:\s]*", line) is not None
    is_fence = line.lstrip().startswith("```")
    return is_fence or (only_strokes and bool(re.search(r"[+=:]|---", line)))


def is_caption(line: str) -> bool:
    """Say whether a line is mostly words. A row with one slip in it is not."""
    parts = words(re.sub(r"[][(){}]|(?<![a-zA-Z])/", " ", line))
    cells = [p for p in parts if NUMBER_LIKE.fullmatch(p) or EMPTY_CELL.fullmatch(p)]
    labels = [part for part in parts if part.endswith(":") or part == "="]
    return len(cells) - len(labels) < len(parts) / 2 and len(parts) > 0


def without_captions(lines: list[str]) -> list[str]:
    """Drop the titles above a table and the notes below it."""
    rows = [i for i, line in enumerate(lines) if words(line) and not is_caption(line)]
    if not rows:
        return []
    captions = [i for i, line in enumerate(lines) if is_caption(line)]
    first = max((i + 1 for i in captions if i < rows[0]), default=0)
    last = min((i for i in captions if i > rows[-1]), default=len(lines))
    return lines[first:last]


def split_one_line(line: str) -> list[str]:
    """Split a board that is written on one line into its rows."""
    for mark in "/;|":
        rows = [row for row in line.split(mark) if row.strip(" ")]
        if len(rows) > 1 and (mark == "/" or any(len(words(r)) > 1 for r in rows)):
            return rows
    return [line]


def split_cells(lines: list[str]) -> Table:
    """Split rows at their delimiter, so that a blank is a cell, or else at spaces."""
    lines = [line.strip(" ").removesuffix("/") for line in lines]
    if all(re.fullmatch(r"\s*\|.*\|\s*", line) for line in lines):
        lines = [line.strip()[1:-1] for line in lines]
    for mark in "|\t;,":
        table = [[cell.strip() for cell in line.split(mark)] for line in lines]
        is_clean = not any(re.search(r"[\s;|]", cell) for row in table for cell in row)
        if is_clean and any(len(row) > 1 for row in table):
            return table
    return [cells_in(line) for line in lines if words(line)]


def without_margins(table: Table) -> Table:
    """Drop blank rows and the blanks around rows, unless blanks may be empty cells."""
    rows = [row for row in table if any(row)]
    filled = [[c for c, cell in enumerate(row) if cell] for row in rows]
    if not rows or any(c != list(range(filled[0][0], c[-1] + 1)) for c in filled):
        return table
    inner = [[cell for cell in row if cell] for row in rows]
    spells_empty = any(
        cell == "0" or EMPTY_CELL.fullmatch(cell) for row in inner for cell in row
    )
    has_trailing_marks = all(row == [*row[: len(table)], ""] for row in table)
    return inner if spells_empty or (has_trailing_marks and rows == table) else table


def has_blank_edge(table: Table) -> bool:
    """Say whether the first or last row, or the last column, has nothing in it."""
    edges = (table[0], table[-1], [cell for row in table for cell in row[-1:]])
    return len(table) > 1 and any(edge and not any(edge) for edge in edges)
