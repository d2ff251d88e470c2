"""Cells that are shaded unless the loop passes through them."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Protocol, runtime_checkable

from ...core.cells import DIRECTIONS, Cell
from ...core.puzzle import CluePuzzle
from ...engine.model import DOTS, Groups, Model
from ..constraint import Constraint, Fault
from .conditions import Condition, same
from .traits import Trait, require


@runtime_checkable
class ShadedLines(Protocol):
    @property
    def shaded(self) -> Trait: ...

    def visits(self, cell: Cell | None) -> Condition: ...


class ShadedOrPassed(Constraint):
    is_local = True

    def __init__(self, line: ShadedLines, cell: Cell) -> None:
        self._line, self.cell, (self.shade,) = line, cell, line.shaded.places([cell])
        self._links = [link for way in DIRECTIONS if (link := cell.link(way)) is not None]

    def groups(self) -> Iterable[Sequence[int]]:
        return [(self.shade, *self._links)]

    @cached_property
    def _says(self) -> Condition:
        return same(self._line.shaded[self.cell], ~self._line.visits(self.cell))

    def compile(self, model: Model) -> None:
        """A player knows that a loop which comes in must go out, and sees at once that it is not shaded."""
        if not (model.for_marks and DOTS in model.families):
            return self._says.compile(model)
        links, shaded = sorted(self._links), 2 * self.shade + 1
        model.count(Groups([(self.shade, link) for link in links]), range(2))
        others = [[2 * other + 1 for other in links if other != link] for link in links] or [[]]
        return model.kernel.add_clauses(Groups([(shaded, *each) for each in others]))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterable[Fault]:
        return self._says.faults(puzzle, position)


def shaded_or_passed(line: ShadedLines, cell: Cell) -> Constraint:
    """The cell is shaded just when no line meets it."""
    require(line, ShadedLines, "shaded_or_passed", "an answer of ShadedLines")
    return ShadedOrPassed(line, cell)
