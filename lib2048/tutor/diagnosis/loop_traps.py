"""The traps that Python's loops set. `traps.py` has the others, and the search."""

import ast

from lib2048.language import sentence
from lib2048.tutor.diagnosis.experiments import Bench, Suspicion, Suspicions
from lib2048.tutor.stepping.source import is_loop

CHANGE_LENGTH = {"append", "insert", "pop", "remove"}


def assigns_loop_variable(bench: Bench, node: ast.AST) -> Suspicions:
    match node:
        case (
            ast.Assign(targets=[ast.Name(id=name)])
            | ast.AugAssign(target=ast.Name(id=name))
        ):
            loop = next(filter(is_loop, bench.around(node)), None)
            if not isinstance(loop, ast.For) or name not in names_under(loop.target):
                return
            *_, tree = bench.around(node)
            scope = loop if any(map(is_loop, bench.around(loop))) else tree
            later = (
                n
                for n in ast.walk(scope)
                if getattr(n, "lineno", 0) > (node.end_lineno or 0)
            )
            counts_on = ast.unparse(node).startswith(
                (f"{name} += ", f"{name} = {name} + ")
            )
            is_index = counts_on and "range(" in ast.unparse(loop.iter)
            if is_index:
                advice = sentence(
                    "Line {line}, {code}, skips nothing: a for loop takes its next "
                    "value whatever you do to its variable. To step on by hand, use "
                    "while."
                )
                yield Suspicion("for-cannot-skip", advice, node)
            elif not any(isinstance(n, ast.Name) and n.id == name for n in later):
                advice = sentence(
                    "Line {line}, {code}, changes only the loop's variable, and the "
                    "next turn forgets it. What you loop over stays as it was."
                )
                yield Suspicion("assigns-loop-variable", advice, node)


def overwrites_argument(bench: Bench, node: ast.AST) -> Suspicions:
    if isinstance(node, ast.For) and isinstance(node.target, ast.Name):
        *_, tree = bench.around(node)
        given = {argument.arg for argument in tree.args.args}  # type: ignore[attr-defined]
        if node.target.id in given - names_under(node.iter):
            advice = sentence(
                "Line {line}, {code}, uses the name of an argument for its own "
                "variable, so the value that you were given is lost."
            )
            yield Suspicion("overwrites-argument", advice, node)


def names_under(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def always_leaves(block: list[ast.stmt]) -> ast.stmt | None:
    """Return the last `return` or `break` of a block that every path leaves."""
    for line in block:
        if any(isinstance(part, ast.Continue) for part in ast.walk(line)):
            return None
        if isinstance(line, ast.Return | ast.Break):
            return line
        is_fork = isinstance(line, ast.If) and always_leaves(line.body)
        if is_fork and (last := always_leaves(getattr(line, "orelse", []))):
            return last
    return None


def leaves_at_once(bench: Bench, node: ast.AST) -> Suspicions:
    if isinstance(node, ast.For | ast.While) and (last := always_leaves(node.body)):
        advice = sentence(
            "Your loop never gets past its first turn: every path through it leaves, "
            "at line {line} at the latest. Should {code} come after the loop?"
        )
        yield Suspicion("returns-in-loop", advice, last)


def changes_what_it_loops_over(bench: Bench, node: ast.AST) -> Suspicions:
    match node:
        case ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr=method)) if (
            method in CHANGE_LENGTH
        ):
            pass
        case ast.Delete(targets=[ast.Subscript(value=ast.Name(id=name))]):
            pass
        case _:
            return
    line = next(
        n for n in (node, *bench.around(node)) if isinstance(n, ast.stmt | ast.Lambda)
    )
    if isinstance(line, ast.Lambda) or always_leaves(bench.block_of(line)[2]):
        return
    block = "\n".join(map(ast.unparse, bench.block_of(line)[2]))
    if f"{name}.append(0)" in block and f"{name}.remove(" not in block:
        return  # The list keeps its length, so the indexes still hold.
    for loop in bench.around(node):
        if isinstance(loop, ast.For):
            over = ast.unparse(loop.iter)
            is_counted = f"len({name})" in over and not over.endswith(", -1)")
            is_shortened = getattr(getattr(node, "func", None), "attr", "pop") in (
                "pop",
                "remove",
            )
            if over in (name, f"enumerate({name})") or (
                is_counted and is_shortened and "reversed" not in over
            ):
                advice = sentence(
                    "Line {line}, {code}, changes a list while a for loop is going "
                    "through it. The items shift, and the loop doesn't know. Build a "
                    "new list."
                )
                yield Suspicion("changes-list-in-loop", advice, node)
