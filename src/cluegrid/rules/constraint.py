"""What a rule's function returns."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, NamedTuple, TypeVar

from ..core.deadline import Deadline
from ..core.errors import DeclarationError
from ..core.marks import Slots
from ..core.puzzle import CluePuzzle, Solution
from ..engine.model import Model
from ..kernel._search import Restrictions

T = TypeVar("T")

Bulk = Callable[[Model, Sequence[Any], Sequence[Any]], None]
"""Takes places, and the clue of each."""


class Fault(NamedTuple):
    """One way in which marks break a constraint. Without a text, the rule's own sentence is quoted."""

    text: str | None
    cells: Sequence[int] = ()


class Constraint:
    """A primitive says the same thing twice, by independent means: `faults` plainly, `compile` for speed."""

    __slots__ = ()
    is_local = False
    """Whether it compiles from its `groups` alone, and so says the same of their like on any board."""

    def __bool__(self) -> bool:
        raise DeclarationError(
            "constraints cannot be joined by and, or, not or if: yield each, or return a list"
        )

    def groups(self) -> Iterable[Sequence[int]]:
        """The places that the rule gave it, to be checked if the rule is a user's."""
        return ()

    def needs(self) -> str | None:
        """The kind of place that the answer must be on, if only one will do."""
        return None

    @abstractmethod
    def compile(self, model: Model) -> None:
        """Add it to the model. The slots must decide the value of any variable that it adds."""

    def in_bulk(self, place: object, clue: object) -> Bulk | None:
        """If it is made of just this place and this clue: how to compile its like for many, in one call."""
        return None

    def restrict(self, restrictions: Restrictions, slots: Slots, deadline: Deadline) -> bool:
        """State it on the candidates of `Digits` instead, and say whether that could be done."""
        return False

    @abstractmethod
    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterable[Fault]:
        """What is wrong whatever goes in the open slots. With no slot open, it must find every breach."""

    def solution_faults(self, puzzle: CluePuzzle, solution: Solution) -> Iterable[Fault] | None:
        """The same for a solution that can be wrong in ways that no position shows; otherwise None."""
        return None

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        """Why it can never be met, where that is plain."""
        return None


def per_slots(function: Callable[[Slots], T]) -> Callable[[Slots], T]:
    """Cache a function of a puzzle's slots. Most genres share these between all puzzles of one size."""

    @wraps(function)
    def cached(slots: Slots) -> T:
        return remembered(slots, function, lambda: function(slots))

    return cached


def remembered(slots: Slots, key: object, work: Callable[[], T]) -> T:
    if key not in slots.cache:
        slots.cache[key] = work()
    result: T = slots.cache[key]
    return result
