"""Write out the reader's game as the text of one program.

In the notebooks each answer has a chapter's names to itself, and here all share one
file. So an answer whose names would clash is set inside a function of its own.
"""

import builtins
import re
import textwrap
from collections.abc import Iterable

from lib2048 import rules
from lib2048.drawing import style
from lib2048.game import paths
from lib2048.tutor.own_game import terminal
from lib2048.tutor.own_game.book import code_of, rules_as_shown, uses_lib2048
from lib2048.tutor.own_game.gathering import Gathered
from lib2048.tutor.own_game.wrappers import HELPERS, wrapper_for
from lib2048.tutor.source.needs import needs_of
from lib2048.tutor.source.statements import Statement, statements_in
from lib2048.tutor.work.chapters import CHAPTER_OF

Meanings = dict[str, list[str]]  # for each name, the statements that give it its value

HEADING = '''"""My 2048. To play: python3 my2048.py

Mine: {mine}.

The rest is from lib2048, "the book". It follows the chapter on 2048 in Tyr Chen's
Racket book, and the rules of Gabriele Cirulli's original game.
"""'''
LIBRARY = '''def stand_in_for_lib2048():
    """Some of my code imports lib2048, so here are its rules once more."""

{rules}

    module = type(sys)("lib2048")
    vars(module).update(locals(), rules=module)
    for name in ("lib2048", "lib2048.rules"):
        sys.modules.setdefault(name, module)  # In a notebook, the real one stays.


stand_in_for_lib2048()'''
BLANK = 'def {}(*_, **__):\n    """Only a notebook draws."""'
SCORING = '''def move_score(board, direction):
    """Return the points that a move earns, by whatever rules it is made."""
    return points_between(board, move(board, direction), direction)'''
GLOBAL = re.compile(r"^([ \t]+)global ([\w, ]+)", re.MULTILINE)
SHAREABLE = re.compile(r"(#.*\n)*(def|import|from) ")
ENDING = 'if __name__ == "__main__":\n    play_in_terminal()'


def program_of(gathered: dict[str, Gathered]) -> str:
    """Return the text of `my2048.py`."""
    front = needed(["play_in_terminal"], code_of(style) + code_of(terminal))
    helpers = list(statements_in(HELPERS)) if gathered else []
    used = {name for it in gathered.values() for name in it.needs.supplied}
    used |= {"random", *(name for each in front for name in each.uses_later)}
    book = needed(used, rules_without(gathered) + scoring_for(gathered))
    taken = meanings(book + helpers + front)
    taken |= {name: [] for name in [*gathered, *vars(builtins)]}
    imports = sorted(each.text for each in book + front if each.is_import())
    parts = [
        HEADING.format(mine=", ".join(gathered) or "nothing yet"),
        "\n".join(imports),
    ]
    if any(uses_lib2048(s) for it in gathered.values() for s in own_code(it)):
        every_rule = needed(rules_as_shown(), code_of(rules))
        parts.append(LIBRARY.format(rules=indented(s.text for s in every_rule)))
    parts += section("The book's rules", texts_of(book))
    parts += section("The book's, to fit my answers in", texts_of(helpers))
    for name in gathered:
        title = f"Mine: {name}, from {CHAPTER_OF[name]}"
        parts += section(title, answer_in_place(name, gathered, taken))
    parts += section("The book's front end", texts_of(front))
    return "\n\n\n".join([*parts, ENDING]) + "\n"


def answer_in_place(
    name: str, gathered: dict[str, Gathered], taken: Meanings
) -> list[str]:
    """Return an answer's statements, and the function that gives it the book's name.

    The names that it puts at the top level are added to those that are `taken`.
    """
    it = gathered[name]
    mine, function = own_code(it), it.answer.expression
    if not function.isidentifier():
        mine += statements_in(f"my_{name} = {function}")
        function = f"my_{name}"
    # Under its own name, and later answers' names, it must find the book's functions.
    others, book = set(gathered) - set(it.built_on), rules_without(it.built_on)
    originals = [
        f"# The book's.\n{each.text}"
        for each in needed(it.needs.supplied, book)
        if any(used.defines & others for used in needed(each.defines, book))
    ]
    names = meanings(mine)
    # Two answers can share a function or an import, but not a list that they change.
    clashes = [
        key
        for key, texts in names.items()
        if key in taken and (taken[key] != texts or not SHAREABLE.match(texts[-1]))
    ]
    if originals or clashes:
        inner = [*originals, *(each.text for each in mine), f"return {function}"]
        function = f"own_{name}"
        texts = [enclosed(f"define_{name}", inner), f"{function} = define_{name}()"]
    else:
        texts = [s.text for s in mine if not (s.defines | s.changes) <= set(taken)]
        taken |= names
    return [*texts, wrapper_for(name, function, it.function, it.needs_lists)]


def own_code(it: Gathered) -> list[Statement]:
    """Return an answer's statements. `show` and `display` become blanks."""
    found = list(
        statements_in(BLANK.format("display")) * ("display" in it.needs.undefined)
    )
    for each in it.needs.statements:
        name = min(each.defines, default="")
        if each.is_import() and uses_lib2048(each) and name.startswith("show"):
            found += statements_in(BLANK.format(name))
        else:
            found.append(each)
    return found


def meanings(statements: list[Statement]) -> Meanings:
    """Return what each name means in some code."""
    found: Meanings = {}
    for each in statements:
        for name in each.defines | each.changes | globals_in(each.text):
            found.setdefault(name, []).append(each.text)
    return found


def enclosed(name: str, texts: list[str]) -> str:
    """Return statements as the body of a function, which hides their names."""
    shared = [f"{name} = None" for name in sorted(globals_in("\n".join(texts)))]
    texts = [GLOBAL.sub(r"\1nonlocal \2", text) for text in texts]
    summary = '"""Some names in here mean something else in the rest of the file."""'
    return f"def {name}():\n{indented([summary, *shared, *texts])}"


def globals_in(text: str) -> set[str]:
    """Return the names that the functions in some code declare `global`."""
    return set(re.findall(r"\w+", " ".join(names for _, names in GLOBAL.findall(text))))


def scoring_for(gathered: dict[str, Gathered]) -> list[Statement]:
    """Return a `move_score` like the board's, if the book's own would disagree."""
    if "move_score" in gathered or all(it.seems_right for it in gathered.values()):
        return []
    return [*code_of(paths), *statements_in(SCORING)]


def rules_without(names: Iterable[str]) -> list[Statement]:
    return [each for each in code_of(rules) if each.defines.isdisjoint(names)]


def needed(names: Iterable[str], statements: list[Statement]) -> list[Statement]:
    return needs_of(names, statements).statements


def texts_of(statements: list[Statement]) -> list[str]:
    return [each.text for each in statements if not each.is_import()]


def indented(texts: Iterable[str]) -> str:
    return textwrap.indent("\n\n".join(texts), "    ")


def section(title: str, texts: list[str]) -> list[str]:
    return [f"# {f' {title} ':-^78}", *texts] if texts else []
