"""Write out the reader's game as the text of one program.

Each answer plays there through the same `Piece` and guard as on the board: their code
is copied in. In the notebooks an answer has a chapter's names to itself, and here all
share one file. So one whose names would clash is kept as text, and run `apart`.
"""

import ast
import builtins
from collections.abc import Iterable
from itertools import chain

from lib2048 import guard, rules, validation
from lib2048.drawing import style
from lib2048.game import own_rules, paths, pieces
from lib2048.guard import adapter, errors, limits, watchdog
from lib2048.guard import stand_ins as refusing
from lib2048.tutor.own_game import stand_ins, terminal
from lib2048.tutor.own_game.book import code_of, rules_among, uses_lib2048
from lib2048.tutor.own_game.gathering import Gathered
from lib2048.tutor.source.slicer import ANY_NAME, needed
from lib2048.tutor.source.statements import Statement, statements_in

HEADING = '''"""My 2048. To play: python3 my2048.py, or on Windows: py my2048.py

Mine: {mine}. My code is at the end of this file.

The rest is from lib2048, "the book". It follows the chapter on 2048 in Tyr Chen's
Racket book, and the rules of Gabriele Cirulli's original game.
"""'''
ENDING = 'if __name__ == "__main__":\n    play_in_terminal([{mine}])'
APART = "# This is kept as text and run apart, so that its names clash with no others."
SECTIONS = {
    "The book's front end": (style, terminal),
    "The book's guard, which keeps a slip of mine from ending the game": (
        *(validation, limits, watchdog, refusing, adapter, errors, guard),
        *(paths, pieces, own_rules, stand_ins),
    ),
}


def program_of(gathered: dict[str, Gathered]) -> str:
    """Return the text of `my2048.py`."""
    sections = {"The book's rules": code_of(rules)} | {
        title: [each for module in modules for each in code_of(module)]
        for title, modules in SECTIONS.items()
    }
    ours = [each for statements in sections.values() for each in statements]
    taken = {n: it.text if it.is_import() else "" for it in ours for n in it.defines}
    taken |= dict.fromkeys(["BOOK", "mine", *vars(builtins)], "")
    mine = {
        f"Mine: {name}, from {it.answer.file.name}": in_place(it, gathered, taken)
        for name, it in gathered.items()
    }
    ending = ENDING.format(mine=", ".join(gathered))
    calls = statements_in("\n".join([*chain(*mine.values()), ending]))
    used = {name for each in calls for name in each.uses_now | each.uses_later}
    used |= set(own_rules.PIECES)  # The reader may want to test any of them.
    last = {name: each for each in ours for name in each.defines - gathered.keys()}
    chosen = needed(used, [it for it in ours if it in last.values() or it.is_import()])
    if "BOOK" in used:  # It has the rules that answers have replaced, too.
        [copy] = statements_in("BOOK = dict(globals())")
        sections["The book's rules"] = [*code_of(rules), copy]
        chosen += sections["The book's rules"]
    imports = sorted({each.text for each in chosen if each.is_import()})
    parts = [
        HEADING.format(mine=", ".join(gathered) or "nothing yet"),
        "\n".join(imports),
    ]
    for title, statements in sections.items():
        texts = [it.text for it in statements if it in chosen and not it.is_import()]
        parts += section(title, texts)
    for title, texts in mine.items():
        parts += section(title, texts)
    return "\n\n\n".join([*parts, ending]) + "\n"


def own_code(it: Gathered) -> list[Statement]:
    """Return an answer's statements, less those that fetch the book's rules."""
    statements = [each.statement for each in it.answer.needs[:-1]]
    return [
        each for each in statements if it.built_on is None or not rules_among([each])
    ]


def can_be_shared(statement: Statement) -> bool:
    """Say whether two answers can share it: an import, or a plain function."""
    node = statement.node
    if isinstance(node, ast.FunctionDef) and not node.decorator_list:
        defaults = [*node.args.defaults, *filter(None, node.args.kw_defaults)]
        has_state = not all(isinstance(it, ast.Constant) for it in defaults)
        return not (has_state or statement.sets_later)
    return statement.is_import()


def in_place(it: Gathered, gathered: Iterable[str], taken: dict[str, str]) -> list[str]:
    """Return an answer's code, which ends by giving it the book's name.

    What it defines is added to the names that are `taken`, each with its text.
    """
    own, function, earlier = own_code(it), it.answer.expression, it.built_on or {}
    # Under its own name, and later answers' names, it must find the book's functions.
    given = rules_among(each.statement for each in it.answer.needs) - rules_among(own)
    reached = {name for each in needed(given, code_of(rules)) for name in each.defines}
    new = [it for it in own if not (can_be_shared(it) and it.text in taken.values())]
    names = {name for each in new for name in each.defines | each.sets_later}
    if (
        reached & {*gathered, "move_score"} - earlier.keys()
        or (names | it.answer.lacks() - {"display"}) & taken.keys()
        or any(ANY_NAME in each.writes for each in it.answer.needs)
    ):
        own.sort(key=lambda each: not each.text.startswith("from __future__"))
        source = quoted("\n\n".join(each.text for each in own))
        book = f"built_on(BOOK, dict({', '.join(f'{it}={it}' for it in earlier)}))"
        texts = [f"{APART}\nmine = apart({book}, {function!r}, {source})"]
        function = "mine"
    else:
        texts = [each.text for each in own if each in new or each.is_import()]
        taken |= {name: each.text for each in new for name in each.defines}
        taken |= {name: "" for each in new for name in each.sets_later}
    if any(map(uses_lib2048, own)):
        texts.insert(0, "stand_in_for_lib2048(built_on(BOOK, {}))")
    name, lists = it.piece.name, ", lists=True" if it.piece.lists else ""
    return [*texts, f'{name} = Piece("{name}", {function}{lists})']


def quoted(source: str) -> str:
    """Return code as a string, and if quotation marks allow, line for line as it is."""
    marks = next((it for it in ("'''", '"""') if it not in source), None)
    return f"r{marks}\n{source}\n{marks}" if marks else repr(source)


def section(title: str, texts: list[str]) -> list[str]:
    """Return some parts of the file, under a heading."""
    return [f"# {f' {title} ':-^78}", *texts]
