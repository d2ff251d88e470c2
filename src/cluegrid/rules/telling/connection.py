"""Sentences about what must hang together."""

from typing import ClassVar

from ..primitives.connectivity import ConnectedCells, JoinedCells
from .moment import Family, Told
from .words import cells_in_words, listing


class Connected(Family[ConnectedCells]):
    SUMMARIES: ClassVar = {"keep-connected": "What must stay connected takes the only way that links it."}

    def told(self) -> Told:
        moment, constraint = self.moment, self.constraint
        cells = cells_in_words(self.puzzle.board, moment.slots.places.cells_at(moment.places))
        if moment.giving(constraint.trait):
            return Told("keep-connected", f"without {cells}, {self._cut_off(moment.otherwise())}")
        whole = "the border" if constraint.to_border else constraint.called
        where = f"the space at {moment.slots.places.name(moment.places[0])}" if moment.places[1:] else cells
        return Told("keep-connected", f"{where} is cut off from {whole}")

    def because(self) -> str:
        joined = "joined to the border" if self.constraint.to_border else "in one piece"
        return f"to keep {self.constraint.called} {joined}"

    def clash(self) -> str:
        return self._cut_off(bytes(self.moment.known))

    def breach(self) -> str:
        if self.constraint.to_border:
            return f"some of {self.constraint.called} would be cut off from the border"
        return f"{self.constraint.called} would be cut in two"

    def avoided(self) -> str:
        called = self.constraint.called
        return f"cutting {called} {'off from the border' if self.constraint.to_border else 'in two'}"

    def _cut_off(self, position: bytes) -> str:
        parts = (fault.cells for fault in self.constraint.faults(self.puzzle, position))
        if not (cells := min(parts, key=len, default=())):
            return self.breach()
        whole = "the border" if self.constraint.to_border else f"the rest of {self.constraint.called}"
        return f"{self.puzzle.board.cell_name(cells[0])} would be cut off from {whole}"


class Joined(Family[JoinedCells]):
    SUMMARIES: ClassVar = {"isolation": "No group may be cut off from the rest."}

    def told(self) -> Told:
        slots, place = self.moment.slots, self.moment.places[0]
        (has_trait,), without = self.constraint.trait.literals(slots, [place]), bytearray(self.moment.known)
        without[has_trait >> 1] = ~has_trait & 1
        return Told("isolation", f"without {slots.places.name(place)}, {self._cut_off(bytes(without))}")

    def clash(self) -> str:
        return self._cut_off(bytes(self.moment.known))

    def _cut_off(self, position: bytes) -> str:
        called = self.constraint.called
        parts = (fault.cells for fault in self.constraint.faults(self.puzzle, position))
        if not (cells := min(parts, key=len, default=())):
            return f"{called} would be cut in two"
        names = listing(map(self.puzzle.board.cell_name, cells))
        return f"{f'the {called} at ' * (len(cells) > 1)}{names} would be cut off from the rest"
