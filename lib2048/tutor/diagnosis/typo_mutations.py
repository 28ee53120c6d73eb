"""Changes of one sign, name, number or line, which mend a slip of the pen."""

import ast

from lib2048.rules import DIRECTIONS
from lib2048.tutor.diagnosis.experiments import Bench, Change, expression
from lib2048.tutor.diagnosis.mutations import Changes, Mutations
from lib2048.tutor.stepping.source import is_loop

mends = Mutations()
COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn)
OPERATIONS = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Div)
RELATIVES = [
    {"any", "all"},
    {"min", "max"},
    {"append", "extend"},
    {"move", "take_turn"},
]


@mends(
    "wrong-range",
    "In line {line}, {code} doesn't give the numbers that you need. Look at the first "
    "and the last of them.",
)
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


@mends(
    "never-looks",
    "The loop in line {line} stops one short, so something in the last row or column "
    "is never looked at.",
)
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


@mends(
    "and-for-or",
    "In line {line}, {code} mixes up “and” with “or”. Must both sides hold, or is one "
    "enough?",
)
def other_joint(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.BoolOp):
        yield [(node, "op", ast.And() if isinstance(node.op, ast.Or) else ast.Or())]


@mends(
    "elif-for-if",
    "When the test in line {line} holds, the elif below it is never tried, though "
    "both may apply.",
)
def elif_for_if(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.If(orelse=[ast.If() as second]):
            yield [(node, "orelse", []), *bench.swap(node, node, second)]


@mends(
    "goes-on-too-long",
    "Once the test in line {line} has held, the work is done, but your loop goes on.",
)
def stopping(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.If) and any(map(is_loop, bench.around(node))):
        yield [(node, "body", [*node.body, ast.Break()])]


@mends(
    "if-for-while",
    "Line {line}, {code}, mixes up “if”, which runs once, and “while”, which goes on.",
)
def repeating(bench: Bench, node: ast.AST) -> Changes:
    if any(isinstance(part, ast.Break | ast.Continue) for part in ast.walk(node)):
        return  # It would belong to another loop, which is a change of its own.
    if isinstance(node, ast.If) and not node.orelse:
        yield bench.swap(node, ast.While(node.test, node.body, []))
    elif isinstance(node, ast.While):
        yield bench.swap(node, ast.If(node.test, node.body, []))


@mends("opposite", "In line {line}, {code} is the wrong way round.")
def opposite(bench: Bench, node: ast.AST) -> Changes:
    parent = bench.parents.get(node)
    is_test = getattr(parent, "test", None) is node or isinstance(parent, ast.BoolOp)
    is_truth = isinstance(node, ast.Constant) and isinstance(node.value, bool)
    if isinstance(node, ast.expr) and (
        is_test or is_truth or isinstance(parent, ast.Return)
    ):
        yield bench.swap(node, expression("not {x}", x=node))


@mends(
    "one-step-too-many",
    "In line {line}, {code} does something that shouldn't be done there.",
)
def left_out(bench: Bench, node: ast.AST) -> Changes:
    if (isinstance(node, ast.stmt) and node in bench.parents) or (
        isinstance(node, ast.expr) and isinstance(bench.parents.get(node), ast.BoolOp)
    ):
        yield bench.swap(node)
    elif isinstance(node, ast.Call) and len(node.args) == 1:
        yield bench.swap(node, node.args[0])
    elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
        yield bench.swap(node, node.value)


@mends(
    "wrong-comparison",
    "In line {line}, {code} is the wrong comparison. Try it on the values at the edge.",
)
def other_comparison(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Compare(ops=[op]):
            others = (other for other in COMPARISONS if not isinstance(op, other))
            yield from ([(node, "ops", [other()])] for other in others)


@mends(
    "too-early",
    "Line {line}, {code}, comes too early: the line after it has to run first.",
)
def one_statement_later(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.stmt) and node in bench.parents:
        parent, field, block = bench.block_of(node)
        at = block.index(node)
        yield [
            (parent, field, [*block[:at], *block[at : at + 2][::-1], *block[at + 2 :]])
        ]


@mends("wrong-order", "In line {line}, the parts of {code} are in the wrong order.")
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


@mends("wrong-word", "In line {line}, {code} is the wrong word for that place.")
def other_word(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield from (
            [(node, "value", word)] for word in (*DIRECTIONS, "undo", 0, True, False)
        )


@mends("always-left", "In line {line}, {code} moves left, since that is the default.")
def given_left(bench: Bench, node: ast.AST) -> Changes:
    match node:
        case ast.Call(func=ast.Name(id="move_row"), args=[row], keywords=[]):
            yield [(node, "args", [row, ast.Constant(False)])]


@mends(
    "wrong-name",
    "In line {line}, {code} is the wrong name: another one holds what you need there.",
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


@mends(
    "wrong-index",
    "In line {line}, {code} doesn't pick the items that you mean. Look at its square "
    "brackets.",
)
def index_moved(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.Subscript):
        index = node.slice
        parts = [index.lower, index.upper] if isinstance(index, ast.Slice) else [index]
        for part in filter(None, parts):
            yield from (bench.swap(part, moved) for moved in nudged(part))
        if isinstance(index, ast.Slice):
            yield [(node, "slice", expression("x[::-1]").slice)]  # type: ignore[attr-defined]


@mends(
    "off-by-one",
    "In line {line}, and again below, {code} doesn't reach the items that you mean.",
)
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


@mends("off-by-one", "In line {line}, a number in {code} is off by one.")
def other_number(bench: Bench, node: ast.AST) -> Changes:
    for part in ast.iter_child_nodes(node):
        if isinstance(part, ast.Constant) and type(part.value) is int:
            yield from ([(part, "value", part.value + by)] for by in (1, -1))


@mends(
    "wrong-indentation",
    "Line {line}, {code}, is at the wrong depth, so it doesn't run when it should. "
    "Look at its indentation.",
)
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


@mends("wrong-operation", "In line {line}, {code} does the wrong arithmetic.")
def other_operation(bench: Bench, node: ast.AST) -> Changes:
    if isinstance(node, ast.BinOp | ast.AugAssign):
        others = (other for other in OPERATIONS if not isinstance(node.op, other))
        yield from ([(node, "op", other())] for other in others)


def tolerant(node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Subscript):
        return expression("_item({a}, {i})", a=tolerant(node.value), i=node.slice)
    return node


def nudged(node: ast.expr) -> list[ast.expr]:
    return [expression("{x} + 1", x=node), expression("{x} - 1", x=node)]
