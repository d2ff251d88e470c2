from collections.abc import Callable, Sequence
from typing import TypeAlias

from ._models import Groups, Model

def presolve(model: Model, slots: int, check: Callable[[], None], /) -> None:
    """Add to the model's facts what follows quickly. If they are the one solution, drop all else."""

_Numbers: TypeAlias = Sequence[int]
_Study: TypeAlias = tuple[int, _Numbers, _Numbers, int, int, int, bool]
_Detail: TypeAlias = tuple[
    int,
    int,
    bool,
    _Numbers,
    _Numbers,
    _Numbers,
    _Numbers,
    _Numbers,
    Sequence[_Study],
    _Numbers,
    _Numbers,
    _Numbers,
    int,
    Sequence[Knack],
    _Numbers,
    int,
    tuple[int, int],
]

class Knack:
    """A primitive's own way of reasoning."""

def growth(beside: Groups, first_propagator: int, /) -> Knack: ...
def routing(cells: int, ends: Groups, pairs: Groups, everywhere: bool, propagator: int, /) -> Knack: ...

class Reasoner:
    complete: bool
    clashed: bool
    def __init__(
        self,
        model: Model,
        slots: int,
        max_level: int,
        tracing: bool,
        patterns: Sequence[tuple[Sequence[int], Sequence[int]]],
        dormant: Sequence[int],
        check: Callable[[], None],
        detail: _Detail | None = None,
        unique: bool = False,
        colours: Sequence[int] = (),
        /,
    ) -> None:
        """`detail` has the fields of Reasoner::Detail, in order, and the last two those of LoopOutlook."""
    def give(self, marks: Sequence[int], /) -> None: ...
    def wake(self, counts: Sequence[int], /) -> None: ...
    def steps(self, most: int, /) -> None:
        """Take that many steps, or stop when stuck."""
    def advance(self) -> int:
        """Take steps until one is not silent, and return its event; -1 if there is none."""
    def split(self, wrong: Sequence[int], beside: Groups, budget: int, /) -> int:
        """Once stuck, refute a wrong mark by a tree of cases and return its event; -1 if over budget."""
    @property
    def spent(self) -> int:
        """The work done so far, in the units of a budget."""
    def tidy(self) -> list[int]:
        """Take the steps that routine counts give, and return their marks."""
    def finish(self) -> int: ...
    def push(self) -> None: ...
    def pop(self) -> None: ...
    def event(
        self, index: int, /
    ) -> tuple[int, int, int, int, int, bool, list[int], list[int], list[int], bool, bool]: ...
    def position(self) -> bytes: ...
