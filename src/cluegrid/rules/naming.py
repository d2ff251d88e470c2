"""A genre's own names for its players' techniques."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from ..core.cells import Cell
from ..core.puzzle import CluePuzzle


class Situation(Protocol):
    """A step, as a technique's function sees it."""

    puzzle: CluePuzzle

    @property
    def clues(self) -> list[Cell]:
        """The cells of the clues that it cites, in reading order."""

    @property
    def cells(self) -> list[Cell]:
        """The cells that it marks, or that its marks join, in reading order."""

    @property
    def focus(self) -> list[Cell]:
        """The cells of the clue, the line, the region or the shape that it is about, in reading order."""

    @property
    def rules(self) -> set[str]:
        """The names of the rules that it uses."""


Test = Callable[[Situation], bool | str]
"""Says whether a step is of its technique. A clause says yes, and replaces the step's reason."""


class Naming(NamedTuple):
    name: str
    summary: str
    of: Sequence[str]
    """The general techniques whose steps it may rename."""
    test: Test
    knows: frozenset[str] | None = None
    """In a variant, the rules that it was written for. Its reason would leave out any other."""
