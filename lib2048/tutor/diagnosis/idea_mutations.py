"""Changes that mend a mistaken idea of how Python works. They are tried first."""

import ast
from itertools import pairwise

from lib2048.tutor.diagnosis.experiments import Bench, expression
from lib2048.tutor.diagnosis.loop_traps import names_under
from lib2048.tutor.diagnosis.mutations import Changes, Mutations
from lib2048.tutor.diagnosis.traps import NO_CHOICES
from lib2048.tutor.stepping.source import is_loop

mends = Mutations()


@mends(
    "reset-in-loop",
    "Line {line}, {code}, is inside a loop, so each turn starts afresh and what the "
    "turns before had gathered is lost.",
    telling=True,
)
def before_its_loop(bench: Bench, node: ast.AST) -> Changes:
    loop = next(filter(is_loop, bench.around(node)), None)
    if isinstance(node, ast.Assign) and loop:
        yield bench.swap(node) + bench.swap(loop, node, loop)


@mends(
    "not-reset-in-loop",
    "Line {line}, {code}, runs only once, so each turn of the loop below it starts "
    "with what the last turn left.",
    telling=True,
)
def inside_the_next_loop(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.Assign):
        block = bench.block_of(node)[2]
        for loop in filter(is_loop, block[block.index(node) :]):
            yield [(loop, "body", [node, *loop.body])]


@mends(
    "replaces-the-total",
    "Line {line}, {code}, replaces the old value at each turn, so only the last "
    "counts. Add to it instead.",
    telling=True,
)
def adding_up(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.Assign) and any(map(is_loop, bench.around(node))):
        yield bench.swap(node, ast.AugAssign(node.targets[0], ast.Add(), node.value))  # type: ignore[arg-type]


@mends(
    "compares-with-is",
    "In line {line}, {code} asks whether two things are one and the same. Equal "
    "values need not be: compare them with ==.",
    telling=True,
)
def not_identity(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Compare(ops=[ast.Is() | ast.IsNot() as op]):
            yield [(node, "ops", [ast.Eq() if isinstance(op, ast.Is) else ast.NotEq()])]


@mends(
    "list-is-not-tuple",
    "In line {line}, {code} compares lists with tuples, and those are never equal, "
    "even with the same numbers in them.",
    telling=True,
)
def like_with_like(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Compare(left=left, ops=[ast.Eq() | ast.NotEq()], comparators=[right]):
            left, right = (expression("_plain({x})", x=side) for side in (left, right))
            yield [(node, "left", left), (node, "comparators", [right])]


@mends("half-a-comparison", NO_CHOICES)
def spelled_out(bench: Bench, node: ast.AST) -> Changes:
    """Read `a and b == c` as two comparisons, or as `a + b == c`."""
    for at, pair in enumerate(pairwise(getattr(node, "values", []))):
        match node, pair:
            case ast.BoolOp(), (ast.Compare(), ast.Compare()):
                continue
            case ast.BoolOp(values=values), (bare, ast.Compare() as test):
                each = [
                    x if isinstance(x, ast.Compare) else compared(x, test)
                    for x in values
                ]
                both = compared(expression("{a} + {b}", a=bare, b=test.left), test)
                yield [(node, "values", each)]
                yield [(node, "values", [*values[:at], both, both, *values[at + 2 :]])]
            case ast.BoolOp(), (ast.Compare() as test, bare):
                yield bench.swap(bare, ast.Compare(test.left, test.ops, [bare]))


@mends(
    "overwrites-argument",
    "By line {line}, {code} no longer holds what you were given, since you have "
    "assigned to it. Use a new name there.",
)
def as_it_was_given(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        tree = list(bench.around(node))[-1]
        if isinstance(tree, ast.FunctionDef) and node.id in [
            a.arg for a in tree.args.args
        ]:
            stores = (
                n for n in ast.walk(tree) if isinstance(getattr(n, "ctx", 0), ast.Store)
            )
            if node.id in map(ast.unparse, stores):
                keeping = ast.parse(f"_given = {node.id}").body
                uses = [
                    (n, "id", "_given")
                    for n in ast.walk(tree)
                    if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)
                    if (n.id, n.lineno) == (node.id, node.lineno)
                ]
                for some in ([(node, "id", "_given")], uses):
                    yield [(tree, "body", keeping + tree.body), *some]


@mends(
    "items-for-indexes",
    "Line {line}, {code}, gives the items themselves, and you use them as indexes. "
    "For those, loop over a range.",
    telling=True,
)
def over_the_indexes(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.For):
        yield [(node, "iter", expression("range(len({x}))", x=node.iter))]


@mends(
    "else-of-one-if",
    "The else of line {line} belongs to that one if alone, so it also runs after the "
    "ifs above it. Join them with elif.",
)
def if_for_elif(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.If) and node.orelse:
        parent, field, block = bench.block_of(node)
        first = last = block.index(node)
        while (
            first
            and isinstance(block[first - 1], ast.If)
            and not block[first - 1].orelse
        ):
            first -= 1
        chain = [(block[at], "orelse", [block[at + 1]]) for at in range(first, last)]
        yield [*chain, (parent, field, block[: first + 1] + block[last + 1 :])]


@mends(
    "missing-star",
    "In line {line}, {code} gets the board as one argument. It needs each row as an "
    "argument of its own, which is what a star does.",
    telling=True,
)
def with_a_star(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Call(func=ast.Name(id="zip"), args=[rows]):
            yield [(node, "args", [ast.Starred(rows)])]


@mends(
    "flag-never-reset",
    "Once it is set, the flag that line {line} tests stays set for good. It must be "
    "put back when it has done its work.",
    telling=True,
)
def flag_lowered(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.If):
        lines = {ast.unparse(n) for n in bench.nodes() if isinstance(n, ast.Assign)}
        for flag in sorted(names_under(node.test)):
            if f"{flag} = True" in lines:
                lowering = ast.parse(f"{flag} = False").body
                for field in ("body", "orelse"):
                    yield [(node, field, lowering + getattr(node, field))]


@mends(
    "calls-another",
    "In line {line}, {code} hands the rest of the work to another function, with "
    "other rules. Yours should call itself.",
)
def calling_itself(bench: Bench, node: ast.AST) -> Changes:
    match node, bench.definitions[0]:
        case ast.Call(func=ast.Name(id=name)), ast.FunctionDef(name=own) if name != own:
            calls = [
                n for n in bench.nodes() if isinstance(n, ast.Name) and n.id == name
            ]
            if calls[0] is getattr(node, "func", None):
                yield [(call, "id", own) for call in calls]


@mends(
    "overwrites-too-early",
    "Line {line}, {code}, reads from the board that it is writing to, and some of "
    "those cells have already been overwritten.",
)
def reading_the_old(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Assign(
            targets=[ast.Subscript(value=ast.Subscript(value=new))],
            value=ast.Subscript(value=ast.Subscript(value=ast.Name() as read)),
        ) if ast.unparse(new) == read.id:
            yield [(read, "id", bench.variables_at(node)[0])]


@mends(
    "inserts-for-replacing",
    "In line {line}, {code} adds an item and pushes the others along. To replace one, "
    "assign to it.",
)
def replacing(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "insert":
        yield [(node.func, "attr", "__setitem__")]


@mends(
    "gaps-are-equal",
    "In line {line}, {code} is also true of two empty cells, which are no pair.",
)
def narrower_test(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Compare(left=left, ops=[ast.Eq()]):
            yield bench.swap(node, expression("{test} and {x} != 0", test=node, x=left))


@mends(
    "missing-brackets",
    "In line {line}, Python doesn't group {code} as you mean it. It needs brackets.",
    telling=True,
)
def with_brackets(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.BinOp(left=ast.BinOp(left=a, op=first, right=b), op=second, right=c):
            yield bench.swap(node, ast.BinOp(a, first, ast.BinOp(b, second, c)))
        case ast.BinOp(left=a, op=first, right=ast.BinOp(left=b, op=second, right=c)):
            yield bench.swap(node, ast.BinOp(ast.BinOp(a, first, b), second, c))
        case ast.BoolOp(op=ast.Or(), values=[ast.BoolOp(values=[a, b]), c]):
            yield bench.swap(node, expression("{a} and ({b} or {c})", a=a, b=b, c=c))
        case ast.BoolOp(op=ast.Or(), values=[a, ast.BoolOp(values=[b, c])]):
            yield bench.swap(node, expression("({a} or {b}) and {c}", a=a, b=b, c=c))


@mends(
    "missing-comma",
    "In line {line}, {code} should be one item of a tuple. Brackets alone don't make "
    "a tuple: it needs a comma, as in (x,).",
)
def with_a_comma(bench: Bench, node: ast.AST) -> Changes:
    parent = bench.parents.get(node)
    is_list = isinstance(node, ast.List | ast.ListComp)
    if isinstance(parent, ast.BinOp | ast.AugAssign) and not is_list:
        yield bench.swap(node, expression("({x},)", x=node))


@mends(
    "joins-for-appending",
    "Line {line}, {code}, adds the items one by one, where they should go in "
    "together, as one row.",
)
def as_one_item(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.AugAssign(value=items) | ast.BinOp(op=ast.Add(), right=items):
            yield bench.swap(items, expression("[{x}]", x=items))
        case ast.Call(func=ast.Attribute(attr="extend") as method):
            yield [(method, "attr", "append")]


def compared(left: ast.expr, like: ast.Compare) -> ast.Compare:
    return ast.Compare(left, like.ops, like.comparators)
