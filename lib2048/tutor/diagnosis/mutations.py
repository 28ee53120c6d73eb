"""Small changes to try on a function, each with the slip that it would mend."""

import ast
from collections.abc import Callable, Iterator, Sequence

from lib2048.tutor.diagnosis.experiments import Bench, Change

Changes = Iterator[Sequence[Change]]
Mutation = Callable[[Bench, ast.AST], Changes]


class Mutations(list[tuple[Mutation, str, str, bool]]):
    """A list of them, in the order of trying, which is also the way to add one."""

    def __call__(
        self, name: str, advice: str, telling: bool = False
    ) -> Callable[[Mutation], Mutation]:
        """A `telling` one explains so much that it is named even beside another."""

        def add(mutation: Mutation) -> Mutation:
            self.append((mutation, name, advice, telling))
            return mutation

        return add
