"""Sentences about areas that all have a certain size."""

from typing import ClassVar

from ...core.cells import neighbours_of
from ...engine.reasoning.words import counted
from ..primitives.sizes import AreaSizes
from .moment import Family, Told
from .words import a, cells_in_words


class Sized(Family[AreaSizes]):
    SUMMARIES: ClassVar = {
        "full-size": "An area that has its full size takes no cell beside it.",
        "too-large": "A cell that would join areas into one that is too large stays out of them.",
        "must-grow": "An area that is too small takes a cell that it cannot do without.",
        "no-room": "A space that is too small for an area holds none.",
    }

    def _areas(self) -> list[list[int]]:
        """Those beside the first cell that is marked."""
        beside, truth, trait = neighbours_of(self.puzzle.board), self.moment.truth, self.constraint.trait
        found: list[list[int]] = []
        for start in beside[self.moment.places[0]]:
            if truth(trait, start) == 1 and not any(start in area for area in found):
                found.append(area := [start])
                for cell in area:
                    area += [
                        other for other in beside[cell] if other not in area and truth(trait, other) == 1
                    ]
        return found

    def told(self) -> Told:
        board, called, allowed = self.puzzle.board, self.constraint.called, self.constraint.allowed
        areas, cells = self._areas(), cells_in_words(board, self.moment.places)
        if self.moment.giving(self.constraint.trait):
            faults = self.constraint.faults(self.puzzle, self.moment.otherwise())
            name = next((f"the {called} at {board.cell_name(fault.cells[0])}" for fault in faults), a(called))
            return Told("must-grow", f"{name} cannot be completed without {cells}")
        for area in areas:
            if len(area) == allowed[-1] and all(
                set(area).intersection(neighbours_of(board)[cell]) for cell in self.moment.places
            ):
                return Told("full-size", f"the {called} at {cells_in_words(board, area)} is complete")
        if (size := 1 + sum(map(len, areas))) > allowed[-1]:
            joined = cells_in_words(board, [cell for area in areas for cell in area])
            return Told("too-large", f"{cells} would join {joined} into an area of {counted(size, 'cell')}")
        return Told("no-room", f"there is no room for {a(called)} at {cells}")

    def because(self) -> str:
        called = self.constraint.called
        return {
            "full-size": f"being beside a complete {called}",
            "too-large": f"so that no {called} is too large",
            "must-grow": f"to complete {a(called)}",
            "no-room": f"having no room for {a(called)}",
        }[self.told().technique]

    def clash(self) -> str:
        for fault in self.constraint.faults(self.puzzle, bytes(self.moment.known)):
            name = f"the {self.constraint.called} at {self.puzzle.board.cell_name(fault.cells[0])}"
            if len(fault.cells) < self.constraint.allowed.start:
                return f"{name} could not be completed"
            return f"{name} would have {counted(len(fault.cells), 'cell')}"
        return self.breach()

    def avoided(self) -> str:
        return f"spoiling {a(self.constraint.called)}"

    def breach(self) -> str:
        return f"some {self.constraint.called} would have the wrong size"
