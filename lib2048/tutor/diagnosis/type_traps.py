"""Traps in which one kind of value is taken for another. `traps.py` searches."""

import ast
import difflib

from lib2048.language import sentence
from lib2048.rules import DIRECTIONS
from lib2048.tutor.diagnosis.experiments import Bench, Suspicion, Suspicions, expression

WORDS = (*DIRECTIONS, "undo")


def misspelled_word(bench: Bench, node: ast.AST) -> Suspicions:
    match node:
        case ast.Constant(value=str(word)) if word not in WORDS:
            is_compared = any(isinstance(n, ast.Compare) for n in bench.around(node))
            close = difflib.get_close_matches(word.lower(), WORDS, 1, 0.7)
            if is_compared and close:
                advice = sentence(
                    "In line {line}, {code} is misspelled, so it never matches. "
                    "Capital letters count too."
                )
                yield Suspicion(
                    "misspelled-word", advice, node, [(node, "value", close[0])]
                )


def never_equal(bench: Bench, node: ast.AST) -> Suspicions:
    match node:
        case ast.Compare(
            left=left,
            ops=[ast.Eq() | ast.NotEq()],
            comparators=[ast.Constant(value=int())],
        ):
            advice = sentence(
                "In line {line}, {code} compares a whole row with a number, and those "
                "are never equal. A loop over a board gives rows: look inside each."
            )
            test = expression(
                "1 / 0 if hasattr({x}, 'append') or type({x}) is type(()) else {x}",
                x=left,
            )
            yield Suspicion("row-for-number", advice, node, [(node, "left", test)])
        case ast.Compare(comparators=[ast.Constant(value=str(text))]) if (
            text.isdecimal()
        ):
            advice = sentence(
                "In line {line}, {code} compares with text. A number in quotation "
                "marks is never equal to the number itself."
            )
            number = [ast.Constant(int(text))]
            yield Suspicion(
                "text-for-number", advice, node, [(node, "comparators", number)]
            )
        case ast.Compare(
            left=ast.Name() as left, ops=[_], comparators=[ast.Constant(value=str())]
        ):
            advice = sentence(
                "In line {line}, {code} compares True or False with a word, and those "
                "are never equal."
            )
            test = expression("1 / 0 if {x} is True or {x} is False else {x}", x=left)
            yield Suspicion("word-for-truth", advice, node, [(node, "left", test)])


def draws_twice(bench: Bench, node: ast.AST) -> Suspicions:
    match node:
        case ast.Subscript(value=ast.Call() as draw, slice=ast.Constant(value=1)):
            code = ast.unparse(draw)
            parts = (
                ast.unparse(n) for n in bench.nodes() if isinstance(n, ast.Subscript)
            )
            if "cho" in ast.unparse(draw.func) and f"{code}[0]" in parts:
                advice = sentence(
                    "In line {line}, {code} makes a second choice, so the row is that "
                    "of one cell and the column that of another. Choose once."
                )
                yield Suspicion("chooses-twice", advice, node)


def no_choice(bench: Bench, node: ast.AST) -> Suspicions:
    match node:
        case ast.BoolOp(values=[ast.Constant(value=int()), *_]):
            advice = sentence(
                "In line {line}, {code} chooses nothing: it always gives the same one "
                "of its two sides."
            )
            yield Suspicion("or-is-no-choice", advice, node)
        case ast.Call(
            func=ast.Attribute(attr="Random" | "seed"), args=[ast.Constant()]
        ):
            advice = sentence(
                "In line {line}, {code} starts from the same seed at every call, and "
                "so always makes the same choice."
            )
            yield Suspicion("same-seed", advice, node)


def miscounts(bench: Bench, node: ast.AST) -> Suspicions:
    """Find numbers to choose from that can't be split in tenths."""
    match node:
        case ast.Call(
            func=ast.Name(id=name) | ast.Attribute(attr=name),
            args=[ast.Constant(value=int(low)), ast.Constant(value=int(high))],
        ) if name in ("range", "randrange", "randint"):
            if high - low + (name == "randint") in (9, 11, 99, 101):
                advice = sentence(
                    "How many numbers does {code} give, in line {line}? A range leaves "
                    "out its upper end, and randint includes it."
                )
                yield Suspicion("miscounts", advice, node)


def looks_among_rows(bench: Bench, node: ast.AST) -> Suspicions:
    match node:
        case ast.Compare(
            left=ast.Constant(value=int()),
            ops=[ast.In() | ast.NotIn()],
            comparators=[items],
        ):
            pass
        case ast.Call(
            func=ast.Attribute(value=items, attr="count"), args=[ast.Constant()]
        ):
            pass
        case _:
            return
    advice = sentence(
        "In line {line}, {code} looks for a number among the rows of a board, and "
        "never finds it. Look inside each row."
    )
    rows = expression("1 / 0 if {x} and hasattr({x}[0], 'count') else {x}", x=items)
    yield Suspicion("looks-among-rows", advice, node, bench.swap(items, rows))
