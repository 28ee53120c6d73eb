"""Python's traps: code that doesn't mean what a beginner takes it to mean.

These are wrong wherever they stand. So one is named as soon as it is seen to bear on
the case that is shown, even if there is another mistake besides.
"""

import ast
from collections.abc import Callable, Sequence

from lib2048.language import sentence
from lib2048.tutor.diagnosis import loop_traps, type_traps
from lib2048.tutor.diagnosis.experiments import Bench, Suspicion, Suspicions, expression
from lib2048.tutor.source.statements import changed_by

Finder = Callable[[Bench, ast.AST], Suspicions]

RETURN_NONE = {"append", "extend", "insert", "remove", "reverse", "shuffle", "sort"}
NO_CHOICES = sentence(
    "In line {line}, {code} is not a list of choices. Each side of “and” and “or” is a "
    "test of its own, so write out the whole comparison on both sides."
)
MAKE_A_COPY = {"list", "reversed", "sorted", "tuple"}


def bare_alternative(bench: Bench, node: ast.AST) -> Suspicions:
    match node:
        case ast.BoolOp(values=[ast.Compare(ops=[_]) as test, *rest]) if any(
            isinstance(other, ast.Constant) and not isinstance(other.value, bool)
            for other in rest
        ):
            spelled = [
                ast.Compare(test.left, test.ops, [x])
                if isinstance(x, ast.Constant)
                else x
                for x in rest
            ]
            yield Suspicion(
                "half-a-comparison",
                NO_CHOICES,
                node,
                [(node, "values", [test, *spelled])],
            )
        case ast.Compare(comparators=[ast.BoolOp(values=[ast.Constant(), *_])]):
            yield Suspicion("half-a-comparison", NO_CHOICES, node)


def equals_plus(bench: Bench, node: ast.AST) -> Suspicions:
    if isinstance(node, ast.Assign) and ast.unparse(node.value).startswith("+"):
        advice = sentence(
            "Line {line} has =+ where you mean +=. As it stands, it throws the old "
            "value away."
        )
        yield Suspicion("equals-plus", advice, node)


def uses_none(bench: Bench, node: ast.AST) -> Suspicions:
    match node:
        case ast.Call(func=ast.Attribute(attr=method)) if method in RETURN_NONE:
            if not isinstance(bench.parents[node], ast.Expr | ast.ListComp):
                advice = sentence(
                    "In line {line}, {code} changes the list where it is, and returns "
                    "None. Give it a line of its own, and then use the list."
                )
                yield Suspicion("method-returns-none", advice, node)


def not_called(bench: Bench, node: ast.AST) -> Suspicions:
    parent = bench.parents.get(node)
    is_tested = isinstance(parent, ast.BoolOp | ast.UnaryOp | ast.Compare | ast.Return)
    match node:
        case ast.Name(id=name) if is_tested or getattr(parent, "test", None) is node:
            tree = bench.definitions[0]
            given = dict(
                zip(
                    (a.arg for a in tree.args.args), bench.shown.arguments, strict=False
                )
            )
            is_local = name in bench.variables_at(node)
            if not callable(given.get(name) if is_local else bench.names.get(name)):
                return
        case ast.Attribute(attr=method) if method in {
            *RETURN_NONE,
            "copy",
            "pop",
            "random",
        }:
            if isinstance(parent, ast.Call | ast.Attribute):
                return
        case _:
            return
    advice = sentence(
        "In line {line}, {code} is the function itself, and not its answer. Without "
        "round brackets after it, it is never called."
    )
    yield Suspicion("not-called", advice, node)


def thrown_away(bench: Bench, node: ast.AST) -> Suspicions:
    match node:
        case ast.Expr(value=ast.Compare(ops=[ast.Eq()])):
            advice = sentence(
                "Line {line}, {code}, only asks whether two things are equal. To give "
                "something a new value, write a single =."
            )
            yield Suspicion("compares-for-assigning", advice, node)
            return
        case ast.Expr(value=ast.BinOp() | ast.Subscript() | ast.Name() | ast.BoolOp()):
            pass
        case ast.Expr(value=ast.Call(func=ast.Name(id=name))) if is_pure(bench, name):
            pass
        case _:
            return
    advice = sentence(
        "Line {line} works out {code}, and throws the result away. It changes nothing "
        "by itself: give the result a name, or return it."
    )
    yield Suspicion("result-thrown-away", advice, node)


def is_pure(bench: Bench, name: str) -> bool:
    """Say whether a function is called for its result alone."""
    function = bench.names.get(name)
    if (getattr(function, "__module__", None) or "").startswith("lib2048"):
        return not name.startswith(("show", "draw", "require"))
    for tree in bench.definitions:
        if getattr(tree, "name", None) == name:
            nodes, own = list(ast.walk(tree)), {a.arg for a in tree.args.args}
            changed = {n for line in tree.body for n in changed_by(line)}  # type: ignore[union-attr]
            gives = any(isinstance(n, ast.Return) and n.value for n in nodes)
            return gives and not own & changed
    return (function is None and name in MAKE_A_COPY) or name in ("on_key", "stop_when")


def finds_the_first(bench: Bench, node: ast.AST) -> Suspicions:
    match node:
        case ast.Call(
            func=ast.Attribute(value=items, attr="remove" | "index"), args=[item]
        ):
            is_own_item = ast.unparse(item).startswith(f"{ast.unparse(items)}[")
            loops = [loop for loop in bench.around(node) if isinstance(loop, ast.For)]
            pair = ast.unparse(item), ast.unparse(items)
            if is_own_item or any(
                (ast.unparse(x.target), ast.unparse(x.iter)) == pair for x in loops
            ):
                advice = sentence(
                    "In line {line}, {code} finds the first item of that value, which "
                    "need not be the one that you have in hand. Go by the index."
                )
                twice = expression(
                    "{x} if {items}.count({x}) < 2 else 1 / 0", x=item, items=items
                )
                yield Suspicion(
                    "finds-the-first", advice, node, [(node, "args", [twice])]
                )


def wraps_round(bench: Bench, node: ast.AST) -> Suspicions:
    match node:
        case ast.Subscript(
            slice=ast.BinOp(left=ast.Name(), op=ast.Sub(), right=ast.Constant())
        ):
            advice = sentence(
                "In line {line}, the index in {code} falls below 0. That is no error "
                "to Python: it wraps round, and -1 is the last item."
            )
            index = expression("{i} if {i} >= 0 else 'negative'", i=node.slice)
            yield Suspicion("index-wraps-round", advice, node, [(node, "slice", index)])


def remembers_default(bench: Bench, node: ast.AST) -> Suspicions:
    if isinstance(node, ast.List) and isinstance(bench.parents[node], ast.arguments):
        advice = sentence(
            "The default {code} in line {line} is made once, and every call shares it. "
            "So it still holds what the last call put there."
        )
        yield Suspicion(
            "shared-default",
            advice,
            node,
            [(bench.definitions[0], "body", [ast.Pass()])],
        )


TRAPS = (
    bare_alternative,
    equals_plus,
    uses_none,
    not_called,
    thrown_away,
    loop_traps.assigns_loop_variable,
    loop_traps.overwrites_argument,
    loop_traps.leaves_at_once,
    loop_traps.changes_what_it_loops_over,
    wraps_round,
    finds_the_first,
    type_traps.looks_among_rows,
    type_traps.misspelled_word,
    type_traps.never_equal,
    type_traps.draws_twice,
    type_traps.no_choice,
    remembers_default,
)


def trap_in(bench: Bench, traps: Sequence[Finder] = TRAPS) -> tuple[str, str] | None:
    """Return the first trap that bears on the case shown."""
    for finder in traps:
        for node in bench.nodes():
            for suspicion in finder(bench, node):
                if bench.matters(suspicion.changes or bench.failing_at(node)):
                    return suspicion.said()
    return None
