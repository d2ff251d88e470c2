"""Parts of a model that are compiled once, and then added to many."""

from collections.abc import Iterable
from typing import NoReturn, Protocol

from ..kernel import _search
from .model import Model


class Compiles(Protocol):
    def compile(self, model: Model) -> None: ...


class _NeedsMore(Exception):
    """A constraint has asked a fragment for something that may differ from puzzle to puzzle."""


class Fragment(Model):
    """A model for search that has the slots, and nothing else: no puzzle, and no other rule.

    So whatever compiles into it says the same in every model of those slots.
    """

    def __init__(self, like: Model) -> None:
        self.slots, self.deadline, self.for_marks = like.slots, like.deadline, False
        self.kernel, self._refuted, self._other_counts, self._kept_apart = _search.Model(), False, 0, set()
        self.kernel.variables = self.slots.count

    def __getattr__(self, name: str) -> NoReturn:
        raise _NeedsMore

    def variables(self, count: int) -> NoReturn:
        raise _NeedsMore

    def _label(self, label: str, first: int, count: int) -> None:
        """Only a model for marks needs the names that a rule gives to its counts."""


def fragment_of(constraints: Iterable[Compiles], like: Model) -> Fragment | None:
    """None if the constraints need more than the slots."""
    fragment = Fragment(like)
    parts = len(vars(fragment))
    try:
        for constraint in like.paced(constraints):
            constraint.compile(fragment)
    except _NeedsMore:
        return None
    return fragment if (len(vars(fragment)), fragment.kernel.variables) == (parts, like.slots.count) else None
