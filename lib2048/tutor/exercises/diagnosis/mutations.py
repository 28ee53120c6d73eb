"""The small changes that are tried on a function. `slip_kinds.py` explains each."""

import ast
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lib2048.rules import DIRECTIONS
from lib2048.tutor.exercises.diagnosis.experiments import Bench, Change, expression
from lib2048.tutor.exercises.diagnosis.loop_traps import names_under
from lib2048.tutor.stepping.source import is_loop

Changes = Iterator[Sequence[Change]]

COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn)
OPERATIONS = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Div)
RELATIVES = [
    {"any", "all"},
    {"min", "max"},
    {"append", "extend"},
    {"move", "take_turn"},
]


def before_its_loop(bench: Bench, node: ast.AST) -> Changes:
    loop = next(filter(is_loop, bench.around(node)), None)
    if isinstance(node, ast.Assign) and loop:
        yield bench.swap(node) + bench.swap(loop, node, loop)


def inside_the_next_loop(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.Assign):
        block = bench.block_of(node)[2]
        for loop in filter(is_loop, block[block.index(node) :]):
            yield [(loop, "body", [node, *loop.body])]


def adding_up(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.Assign) and any(map(is_loop, bench.around(node))):
        yield bench.swap(node, ast.AugAssign(node.targets[0], ast.Add(), node.value))  # type: ignore[arg-type]


def not_identity(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Compare(ops=[ast.Is() | ast.IsNot() as op]):
            yield [(node, "ops", [ast.Eq() if isinstance(op, ast.Is) else ast.NotEq()])]


def like_with_like(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Compare(left=left, ops=[ast.Eq() | ast.NotEq()], comparators=[right]):
            left, right = (expression("_plain({x})", x=side) for side in (left, right))
            yield [(node, "left", left), (node, "comparators", [right])]


def with_a_comma(bench: Bench, node: ast.AST) -> Changes:
    parent = bench.parents.get(node)
    is_list = isinstance(node, ast.List | ast.ListComp)
    if isinstance(parent, ast.BinOp | ast.AugAssign) and not is_list:
        yield bench.swap(node, expression("({x},)", x=node))


def as_one_item(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.AugAssign(value=items) | ast.BinOp(op=ast.Add(), right=items):
            yield bench.swap(items, expression("[{x}]", x=items))
        case ast.Call(func=ast.Attribute(attr="extend") as method):
            yield [(method, "attr", "append")]


def over_the_indexes(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.For):
        yield [(node, "iter", expression("range(len({x}))", x=node.iter))]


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


def everywhere(bench: Bench, node: ast.AST) -> Changes:
    """Make one change to an index or a range wherever the same text stands."""
    if isinstance(node, ast.Subscript | ast.Call):
        text = ast.unparse(node)
        same = [
            n for n in bench.nodes() if type(n) is type(node) and ast.unparse(n) == text
        ]
        if len(same) > 1 and same[0] is node:
            each = ([*index_moved(bench, n), *range_moved(bench, n)] for n in same)
            for together in zip(*each, strict=True):
                yield [change for changes in together for change in changes]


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


def compared(left: ast.expr, like: ast.Compare) -> ast.Compare:
    return ast.Compare(left, like.ops, like.comparators)


def one_turn_more(bench: Bench, node: ast.AST) -> Changes:
    """Go on to the last row and column, and let nothing past the end be equal."""
    if isinstance(node, ast.For) and ast.unparse(node.iter).endswith(" - 1)"):
        changes: list[Change] = []
        for part in ast.walk(node):
            match part:
                case ast.For(iter=ast.Call(args=[*first, stop]) as call):
                    changes.append(
                        (call, "args", [*first, expression("{x} + 1", x=stop)])
                    )
                case ast.Compare(left=left, comparators=[right]):
                    changes += [
                        (part, "left", tolerant(left)),
                        (part, "comparators", [tolerant(right)]),
                    ]
        yield changes


def tolerant(node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Subscript):
        return expression("_item({a}, {i})", a=tolerant(node.value), i=node.slice)
    return node


def range_moved(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Call(
            func=ast.Name(id="range") | ast.Attribute(attr="randint"), args=ends
        ):
            for at, end in enumerate(ends):
                for moved in nudged(end):
                    yield [(node, "args", [*ends[:at], moved, *ends[at + 1 :]])]
            if len(ends) == 1:
                yield [(node, "args", [ast.Constant(1), *ends])]
            if len(ends) == 3:
                yield [(node, "args", ends[:2])]


def nudged(node: ast.expr) -> list[ast.expr]:
    return [expression("{x} + 1", x=node), expression("{x} - 1", x=node)]


def index_moved(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.Subscript):
        index = node.slice
        parts = [index.lower, index.upper] if isinstance(index, ast.Slice) else [index]
        for part in filter(None, parts):
            yield from (bench.swap(part, moved) for moved in nudged(part))
        if isinstance(index, ast.Slice):
            yield [(node, "slice", expression("x[::-1]").slice)]  # type: ignore[attr-defined]


def other_comparison(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Compare(ops=[op]):
            others = (other for other in COMPARISONS if not isinstance(op, other))
            yield from ([(node, "ops", [other()])] for other in others)


def other_joint(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.BoolOp):
        yield [(node, "op", ast.And() if isinstance(node.op, ast.Or) else ast.Or())]


def other_order(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.BoolOp(values=values):
            yield [(node, "values", values[::-1])]
        case ast.Call(args=[_, _, *_] as values):
            for at in range(len(values) - 1):
                pair = values[at : at + 2]
                yield [(node, "args", [*values[:at], *pair[::-1], *values[at + 2 :]])]
        case ast.Tuple(elts=[first, second]):
            yield [(node, "elts", [second, first])]
        case ast.BinOp(left=left, right=right):
            yield [(node, "left", right), (node, "right", left)]
        case ast.Subscript(value=ast.Subscript() as inner):
            yield [(node, "slice", inner.slice), (inner, "slice", node.slice)]


def opposite(bench: Bench, node: ast.AST) -> Changes:
    parent = bench.parents.get(node)
    is_test = getattr(parent, "test", None) is node or isinstance(parent, ast.BoolOp)
    is_truth = isinstance(node, ast.Constant) and isinstance(node.value, bool)
    if isinstance(node, ast.expr) and (
        is_test or is_truth or isinstance(parent, ast.Return)
    ):
        yield bench.swap(node, expression("not {x}", x=node))


def other_operation(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.BinOp | ast.AugAssign):
        others = (other for other in OPERATIONS if not isinstance(node.op, other))
        yield from ([(node, "op", other())] for other in others)


def other_number(bench: Bench, node: ast.AST) -> Changes:
    for part in ast.iter_child_nodes(node):
        if isinstance(part, ast.Constant) and type(part.value) is int:
            yield from ([(part, "value", part.value + by)] for by in (1, -1))


def other_word(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield from (
            [(node, "value", word)] for word in (*DIRECTIONS, "undo", 0, True, False)
        )


def other_name(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        own = bench.variables_at(node)
        functions = [tree.name for tree in bench.definitions if hasattr(tree, "name")]
        names = own if node.id in own else functions if node.id in bench.names else []
        yield from ([(node, "id", name)] for name in names if name != node.id)
    for field in ("id", "attr"):
        for family in RELATIVES:
            if (name := getattr(node, field, "")) in family:
                yield [(node, field, min(family - {name}))]


def other_indentation(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.stmt) and node in bench.parents:
        parent, _, block = bench.block_of(node)
        if (
            block[-1] is node
            and isinstance(parent, ast.stmt)
            and parent in bench.parents
        ):
            yield bench.swap(node) + bench.swap(parent, parent, node)
            if (outer := bench.parents[parent]) in bench.parents:
                yield bench.swap(node) + bench.swap(outer, outer, node)
        above = block[block.index(node) - 1]
        if above is not block[-1] and isinstance(above, ast.For | ast.While | ast.If):
            for field in ("body", "orelse"):
                yield bench.swap(node) + [
                    (above, field, [*getattr(above, field), node])
                ]


def left_out(bench: Bench, node: ast.AST) -> Changes:
    if (isinstance(node, ast.stmt) and node in bench.parents) or (
        isinstance(node, ast.expr) and isinstance(bench.parents.get(node), ast.BoolOp)
    ):
        yield bench.swap(node)
    elif isinstance(node, ast.Call) and len(node.args) == 1:
        yield bench.swap(node, node.args[0])
    elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
        yield bench.swap(node, node.value)


def narrower_test(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Compare(left=left, ops=[ast.Eq()]):
            yield bench.swap(node, expression("{test} and {x} != 0", test=node, x=left))


def elif_for_if(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.If(orelse=[ast.If() as second]):
            yield [(node, "orelse", []), *bench.swap(node, node, second)]


def given_left(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Call(func=ast.Name(id="move_row"), args=[row], keywords=[]):
            yield [(node, "args", [row, ast.Constant(False)])]


def flag_lowered(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.If):
        lines = {ast.unparse(n) for n in bench.nodes() if isinstance(n, ast.Assign)}
        for flag in sorted(names_under(node.test)):
            if f"{flag} = True" in lines:
                lowering = ast.parse(f"{flag} = False").body
                for field in ("body", "orelse"):
                    yield [(node, field, lowering + getattr(node, field))]


def calling_itself(bench: Bench, node: ast.AST) -> Changes:
    match node, bench.definitions[0]:
        case ast.Call(func=ast.Name(id=name)), ast.FunctionDef(name=own) if name != own:
            calls = [
                n for n in bench.nodes() if isinstance(n, ast.Name) and n.id == name
            ]
            if calls[0] is getattr(node, "func", None):
                yield [(call, "id", own) for call in calls]


def with_a_star(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Call(func=ast.Name(id="zip"), args=[rows]):
            yield [(node, "args", [ast.Starred(rows)])]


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


def reading_the_old(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Assign(
            targets=[ast.Subscript(value=ast.Subscript(value=new))],
            value=ast.Subscript(value=ast.Subscript(value=ast.Name() as read)),
        ) if ast.unparse(new) == read.id:
            yield [(read, "id", bench.variables_at(node)[0])]


def replacing(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "insert":
        yield [(node.func, "attr", "__setitem__")]


def one_statement_later(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.stmt) and node in bench.parents:
        parent, field, block = bench.block_of(node)
        at = block.index(node)
        yield [
            (parent, field, [*block[:at], *block[at : at + 2][::-1], *block[at + 2 :]])
        ]


def repeating(bench: Bench, node: ast.AST) -> Changes:
    if any(isinstance(part, ast.Break | ast.Continue) for part in ast.walk(node)):
        return  # It would belong to another loop, which is a change of its own.
    if isinstance(node, ast.If) and not node.orelse:
        yield bench.swap(node, ast.While(node.test, node.body, []))
    elif isinstance(node, ast.While):
        yield bench.swap(node, ast.If(node.test, node.body, []))


def stopping(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.If) and any(map(is_loop, bench.around(node))):
        yield [(node, "body", [*node.body, ast.Break()])]
