"""Try small changes to the reader's function, to learn which line matters.

A suspicion becomes a diagnosis when the change that it suggests mends the function. The
changes are made to a copy of the syntax tree, and the reader never sees them.
"""

import ast
import contextlib
import copy
import inspect
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from types import FunctionType
from typing import Any, NamedTuple

from lib2048.guard.adapter import Function, adapted, parameters_of, plain
from lib2048.guard.errors import is_the_readers
from lib2048.guard.limits import Limit
from lib2048.guard.watchdog import Stopped
from lib2048.language import say
from lib2048.tutor.exercises.exercise import Trial
from lib2048.tutor.exercises.runner import Runner
from lib2048.tutor.source.statements import LOADS, names_in, names_inside
from lib2048.tutor.stepping.source import Definition, source_of

Change = tuple[ast.AST, str, Any]  # a node, one of its fields, and a new value for it

MOST_CASES = 150  # of those that passed, and of those that failed


class Suspicion(NamedTuple):
    """A place in the code, what may be wrong there, and a change to test that by."""

    name: str
    advice: str  # with gaps for {line} and {code}
    node: Any
    changes: Sequence[Change] = ()  # Without any, it is enough that it is reached.

    def said(self) -> tuple[str, str]:
        """Return the name of the mistake, and the sentence."""
        code = ast.unparse(self.node).split("\n")[0].removesuffix(":")[:70]
        quoted = f"“{code}”"
        return self.name, say(self.advice, line=self.node.lineno, code=quoted)


Suspicions = Iterator[Suspicion]


def expression(text: str, **parts: Any) -> ast.expr:
    """Return the tree of some code, with the code of other trees in its gaps."""
    gaps = {name: f"({ast.unparse(part)})" for name, part in parts.items()}
    try:
        return ast.parse(text.format(**gaps), mode="eval").body
    except SyntaxError:  # A slice or a `*` can't stand there. Then nor can this name.
        return ast.Name("not an expression")


def functions_used_by(function: Any) -> dict[str, FunctionType]:
    """Return a function of the reader's and all its helpers, by their names."""
    found: dict[str, FunctionType] = {}
    waiting = [("_answer", function)]
    while waiting:
        name, value = waiting.pop()
        value = inspect.unwrap(value) if callable(value) else value
        is_ours = isinstance(value, FunctionType) and is_the_readers(
            value.__code__.co_filename
        )
        if is_ours and name not in found and source_of(value.__code__):
            found[name] = value
            code = value.__code__
            used = names_in(code, *LOADS) | names_inside(code, *LOADS)
            waiting += [(n, value.__globals__.get(n)) for n in sorted(used)]
    return found


class Fuel:
    """Stops a changed function that loops for ever, by counting its turns."""

    def __init__(self) -> None:
        self.turns = 0

    def turn(self) -> bool:
        """Count a turn of a loop. One that doubles a value can't have many."""
        self.turns += 1
        if self.turns > Limit.LOOP_TURNS:
            raise Stopped
        if 8 < self.turns < 200 and self.turns % 4 == 0:
            sizes = map(sys.getsizeof, sys._getframe(1).f_locals.values())
            if max(sizes, default=0) > 50_000:
                raise Stopped
        return True

    def metered(self, items: Iterable[Any]) -> Iterator[Any]:
        """Yield the items, counting a turn for each."""
        return (item for item in items if self.turn())


class Bench:
    """The reader's code, and the trials to hold a change against."""

    def __init__(
        self, runner: Runner, trials: list[Trial], shown: Trial, seed: int
    ) -> None:
        self.shown, self._seed, self._fuel = shown, seed, Fuel()
        self.runner = Runner(
            runner.exercise, runner.function, runner.lists, hurried=True
        )
        self._functions = functions_used_by(runner.function)
        trees = {f: source_of(f.__code__) for f in self._functions.values()}
        self._trees = {f: copy.deepcopy(s.node) for f, s in trees.items() if s}
        self.definitions: list[Definition] = list(self._trees.values())
        self.parents = {
            child: node for node in self.nodes() for child in ast.iter_child_nodes(node)
        }
        self.names: dict[str, Any] = {}  # all that the code can see
        for function in reversed(self._trees):
            self.names |= function.__globals__
            with contextlib.suppress(ValueError):  # An outer variable has no value yet.
                self.names |= inspect.getclosurevars(function).nonlocals
        failed = [trial.arguments for trial in trials if not trial.ok]
        passed = [trial.arguments for trial in trials if trial.ok]
        untried = list(runner.exercise.cases())[len(trials) :]
        self._failed, self._others = sample(failed), sample(passed + untried)

    def nodes(self) -> list[ast.AST]:
        """Return every node of the reader's code."""
        return [node for tree in self.definitions for node in ast.walk(tree)]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yield the nodes that a node is inside, from the nearest out."""
        while node in self.parents:
            yield (node := self.parents[node])

    def block_of(self, node: ast.AST) -> tuple[ast.AST, str, Any]:
        """Return a node's parent, and the name and value of its field there."""
        parent = self.parents[node]
        for field, value in ast.iter_fields(parent):
            if value is node or (isinstance(value, list) and node in value):
                return parent, field, value
        raise LookupError(node)

    def swap(self, old: ast.AST, *new: ast.AST) -> list[Change]:
        """Return the change that puts some nodes, or none, in the place of one."""
        parent, field, value = self.block_of(old)
        if value is old:
            return [(parent, field, new[0])]
        at = value.index(old)
        return [(parent, field, [*value[:at], *new, *value[at + 1 :]] or [ast.Pass()])]

    def failing_at(self, node: ast.AST) -> list[Change]:
        """Return a change that matters exactly if this node is reached."""
        failure = expression("{{}}['reached']")
        return self.swap(
            node, ast.Expr(failure) if isinstance(node, ast.stmt) else failure
        )

    def variables_at(self, node: ast.AST) -> list[str]:
        """Return the variables of the function that a node is in."""
        *_, tree = self.around(node)
        names = [
            part.arg if isinstance(part, ast.arg) else part.id
            for part in ast.walk(tree)
            if isinstance(part, ast.arg)
            or (isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store))
        ]
        return list(dict.fromkeys(names))

    def matters(self, changes: Sequence[Change]) -> bool:
        """Say whether a change makes any difference in the case that is shown."""
        before, after = self._first_trial([]), self._first_trial(changes)
        return (
            before is not None
            and after is not None
            and outcome(before) != outcome(after)
        )

    def helps(self, changes: Sequence[Change]) -> bool:
        """Say whether a change makes the case shown right, or ends its `IndexError`."""
        trial = self._first_trial(changes)
        crashed = isinstance(self.shown.error, IndexError)
        return trial is not None and (trial.ok or (crashed and trial.error is None))

    def mends(self, changes: Sequence[Change], wholly: bool = True) -> bool:
        """Say whether a change makes the function right, or at least much better."""
        trial = self._first_trial(changes)
        if trial is None or not trial.ok:
            return False
        allowed = 0 if wholly else len(self._failed) // 3
        for arguments in self._failed + self._others:
            allowed -= not self._trial(arguments).ok
            if allowed < 0:
                return False
        return True

    def _trial(self, arguments: Any, seed: int | None = None) -> Trial:
        self._fuel.turns = 0
        return self.runner.judge(self.runner.call(arguments, seed))

    def _first_trial(self, changes: Sequence[Change]) -> Trial | None:
        try:
            function = self._changed_function(changes)
        except Exception:  # The change makes no sense, or the code won't run apart.
            return None
        self.runner.function = function
        return self._trial(self.shown.arguments, self._seed)

    def _changed_function(self, changes: Sequence[Change]) -> Function:
        names: dict[str, Any] = self.names | {
            "_fuel": self._fuel,
            "_plain": plain,
            "_item": item_or_junk,
        }
        undoing: list[Change] = []

        def make(node: ast.AST, field: str, value: Any) -> None:
            undoing.append((node, field, getattr(node, field)))
            setattr(node, field, value)

        try:
            for change in changes:
                make(*change)
            for node in self.nodes():
                if isinstance(node, ast.While):
                    make(node, "test", expression("_fuel.turn() and {x}", x=node.test))
                elif isinstance(node, ast.For):
                    make(node, "iter", expression("_fuel.metered({x})", x=node.iter))
                elif isinstance(node, ast.FunctionDef):
                    make(node, "decorator_list", [])
            made = {old: defined(tree, names) for old, tree in self._trees.items()}
        finally:
            for node, field, value in reversed(undoing):
                setattr(node, field, value)
        names |= {old.__name__: new for old, new in made.items()}
        names |= {name: made[old] for name, old in self._functions.items()}
        function = adapted(names["_answer"], parameters_of(self.runner.exercise.right))
        assert function is not None
        return function


def defined(tree: Definition, names: dict[str, Any]) -> Any:
    """Return the function that a tree defines, which looks its names up in `names`."""
    own: dict[str, Any] = {}
    text = ast.unparse(ast.fix_missing_locations(tree))
    with warnings.catch_warnings(action="ignore"):
        exec(f"_ = {text}" if isinstance(tree, ast.Lambda) else text, names, own)
    return own.popitem()[1]


def sample(cases: list[Any]) -> list[Any]:
    """Return the first few cases, and a spread of the rest."""
    return cases[:30] + cases[30 :: len(cases) // MOST_CASES | 1]


def outcome(trial: Trial) -> object:
    """Return what came of a trial, in a form that can be compared."""
    return trial.answer, repr(trial.error), trial.changed_argument


def item_or_junk(items: Any, index: Any) -> Any:
    """Return `items[index]`, or past the end, what is equal to nothing."""
    return items[index] if items is not JUNK and index < len(items) else JUNK


JUNK = float("nan")
