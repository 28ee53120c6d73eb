"""Work out which statements must run before some code can.

Cells are read as one script. Each name that a statement reads should hold what the last
statement before it left there. When in doubt, a statement counts as changing a value.
"""

import ast
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from lib2048 import rules
from lib2048.tutor.source.statements import Statement, statements_in

Script = Sequence[tuple[str, Statement]]  # each statement, after the name of its cell

# Two names that no program can have. The first stands for files and settings. The other
# is written by a statement that may write any name, and is read by all that follow.
OUTSIDE, ANY_NAME = "<outside>", "<any name>"
REACH_OUTSIDE = {"open", "get_ipython", "glob", "importlib", "io", "os", "pathlib"}
REACH_OUTSIDE |= {"runpy", "shelve", "shutil", "sqlite3", "subprocess", "sys"}
REACH_ANY_NAME = re.compile(
    r"(?<![\w.])((exec|eval|globals|setattr)\(|(vars|locals)\(\))|import \*"
    r"|builtins|_magic\('(run|store)|import __main__"
)
ONLY_LOOKS = re.compile(r"lib2048\.(exercises|figures|plots|widgets|show|Rules)\b")


@dataclass(eq=False)
class Placed:
    """A statement in its place in the script."""

    at: int
    cell: str
    statement: Statement
    reads: dict[str, "Placed"]  # with the statement that wrote each name last
    lacks: set[str]  # the names that it reaches and nothing has written: built-ins, too
    writes: set[str]
    leads_to: set[str]  # the names that whoever uses what it writes may reach too
    imports: set[str]  # its own, and those of all that it rests on
    key: int  # It changes with the statement, and with all that leads up to it.


def script_of(cells: Iterable[tuple[str, str]]) -> Script:
    """Return the statements of some cells, each given by its name and its text."""
    return [(cell, each) for cell, source in cells for each in statements_in(source)]


def placed_in(script: Script, is_spared: Callable[[Placed], bool]) -> list[Placed]:
    """Return a script with each statement tied to those that it reads from.

    One that `is_spared` is taken to write only what it plainly writes.
    """
    found: list[Placed] = []
    writers: dict[str, Placed] = {}
    changeable, set_by_calls = set[str](), {OUTSIDE, ANY_NAME}
    for at, (cell, it) in enumerate(script):
        later = it.uses_later | hidden_uses(it)
        is_def = isinstance(it.node, ast.FunctionDef) and not it.node.decorator_list
        now = it.uses_now | may_keep(it) | (set() if is_def else later)
        names = reached(now, writers)
        reads = {name: writers[name] for name in {*names, ANY_NAME} & writers.keys()}
        if any(ANY_NAME in each.leads_to for each in reads.values()) or ANY_NAME in now:
            reads |= {name: by for name, by in writers.items() if not is_spared(by)}
        rests_on = reached(names | later, writers) & writers.keys()
        placed = Placed(
            at,
            cell,
            it,
            reads,
            lacks=names - writers.keys() - it.defines,
            writes=it.defines | it.changes | now & {ANY_NAME},
            leads_to=later.union(
                *(each.leads_to for each in reads.values()),
                () if is_fixed(it.node) else names & changeable,  # as in `[row] * 4`
            ),
            imports=it.imports.union(*(writers[name].imports for name in rests_on)),
            key=hash((cell, it.text, frozenset(each.key for each in reads.values()))),
        )
        set_by_calls |= it.sets_later
        if "__future__.annotations" in it.imports:
            placed.writes.add(ANY_NAME)
        if not (is_spared(placed) or it.is_import() or only_looks(it, writers)):
            # Whoever is handed a list or a generator may change it.
            placed.writes |= names & (changeable | set_by_calls)
        found.append(placed)
        writers |= dict.fromkeys(placed.writes, placed)
        changeable -= it.defines
        changeable |= it.changes if is_fixed(it.node) else it.changes | it.defines
    return found


def hidden_uses(statement: Statement) -> set[str]:
    """Return what a statement, or a function in it, may reach without naming it."""
    packages = {name.split(".")[0] for name in statement.imports} - {"lib2048"}
    is_foreign = not packages <= sys.stdlib_module_names  # It may be the reader's file.
    names = packages | statement.uses_now | statement.uses_later
    found = {OUTSIDE} if is_foreign or names & REACH_OUTSIDE else set()
    if REACH_ANY_NAME.search(statement.text):
        found |= {ANY_NAME, *re.findall(r"\w+", statement.text)}
    return found


def reached(names: Iterable[str], writers: Mapping[str, Placed]) -> set[str]:
    """Return some names, and those that their functions look up."""
    found, waiting = set(names), list(names)
    while waiting:
        if writer := writers.get(waiting.pop()):
            waiting += writer.leads_to - found
            found |= writer.leads_to
    return found


def may_keep(statement: Statement) -> set[str]:
    """Return the names that a statement writes, but perhaps not, or not wholly."""
    kinds = ast.If, ast.For, ast.While, ast.Try, ast.Match, ast.Import
    return statement.defines if isinstance(statement.node, kinds) else set()


def only_looks(statement: Statement, writers: Mapping[str, Placed]) -> bool:
    """Say whether all that a statement calls is `print`, `check` and their like."""

    def looks(name: str) -> bool:
        if name in writers:
            return bool(ONLY_LOOKS.search(" ".join(writers[name].statement.imports)))
        return name in ("print", "display", "len")

    calls = [node for node in ast.walk(statement.node) if isinstance(node, ast.Call)]
    is_simple = isinstance(statement.node, ast.Expr | ast.Assign | ast.Assert)
    return is_simple and {looks(ast.unparse(call.func)) for call in calls} == {True}


def is_fixed(node: ast.AST | None) -> bool:
    """Say whether some code plainly makes a value that no call can change."""
    match node:
        case ast.Assign(value=value) | ast.AnnAssign(value=value):
            return is_fixed(value)
        case ast.FunctionDef(args=arguments, decorator_list=[]):
            return all(map(is_fixed, arguments.defaults))
        case ast.Tuple(elts=parts):
            return all(map(is_fixed, parts))
        case ast.BinOp(left=left, right=right):
            return is_fixed(left) and is_fixed(right)
        case ast.Call(func=ast.Name(id=name)):
            return name in ("parse_board", "len", "int") or hasattr(rules, name)
    return isinstance(node, ast.Constant | ast.Lambda | ast.Import | ast.ImportFrom)


def to_run(
    wanted: Iterable[Placed], script: list[Placed], held: Mapping[str, int]
) -> list[Placed]:
    """Return some statements, with the fewest others that give them what they read.

    `held` has, for each name, the key of the statement that it has its value from now.
    """
    chosen = set(wanted)
    while True:
        holding, lacking = dict(held), set()
        for placed in filter(chosen.__contains__, script):
            lacking |= {
                writer
                for name, writer in placed.reads.items()
                if holding.get(name) != writer.key
            }
            holding |= dict.fromkeys(placed.writes, placed.key)
        if lacking <= chosen:
            return [placed for placed in script if placed in chosen]
        chosen |= lacking


def needed(names: Iterable[str], statements: Iterable[Statement]) -> list[Statement]:
    """Return what some names need, out of code that is ours and hides nothing."""
    wish = statements_in(f"[{', '.join(names)}]")
    script = placed_in([("", each) for each in (*statements, *wish)], lambda _: True)
    return [each.statement for each in to_run(script[-1:], script, {})[:-1]]
