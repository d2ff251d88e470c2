"""Sentences about clues and lines that may not be alike."""

from typing import ClassVar

from ...core.cells import group_name
from ...core.marks import Position
from ..primitives.repeats import CluesDiffer, Unlike
from .moment import Family, Told
from .words import listing


class Twins(Family[CluesDiffer]):
    SUMMARIES: ClassVar = {"repeat": "Once one of some equal clues in a line stays, the others must go."}

    @property
    def _cells(self) -> list[int]:
        assert isinstance(self.source.place, tuple)
        return list(self.source.place)

    @property
    def _clue(self) -> object:
        return self.puzzle.cell_clues[self._cells[0]]

    @property
    def _line(self) -> str:
        return group_name(self.puzzle.board, next(filter(set(self._cells).issubset, self.constraint.lines)))

    def _kept(self) -> str:
        kept = (cell for cell in self._cells if self.moment.truth(self.constraint.trait, cell) == 1)
        return listing(map(self.puzzle.board.cell_name, kept))

    def group(self) -> str:
        return f"the {'set' if self._cells[2:] else 'pair'} of {self._clue}s in {self._line}"

    def told(self) -> Told:
        return Told("repeat", f"the {self._clue} at {self._kept()} stays, and {self._line} may keep no other")

    def because(self) -> str:
        return f"as {self._line} would keep the {self._clue} at {self._kept()}"

    def clash(self) -> str:
        return f"{self._line} would keep the {self._clue}s at {self._kept()}"

    def breach(self) -> str:
        return f"{self._line} would keep more than one {self._clue}"


class Copies(Family[Unlike]):
    def _alike(self, position: Position) -> str:
        faults = self.constraint.faults(self.puzzle, bytes(position))
        return next((str(fault.text).replace(" are ", " would be ") for fault in faults), self.breach())

    def told(self) -> Told:
        return Told(
            self.source.rules[0].name,
            f"{self.moment.outcome}: otherwise {self._alike(self.moment.otherwise())}.",
        )

    def because(self) -> str:
        return "to keep two lines different"

    def clash(self) -> str:
        return self._alike(self.moment.known)

    def breach(self) -> str:
        return "two lines would be the same"
