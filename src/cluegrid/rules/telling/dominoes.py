"""Sentences about cells that need a partner, and dominoes that need a place."""

from collections.abc import Sequence
from typing import ClassVar

from ...engine.reasoning.events import Kind
from ..primitives.dominoes import OneJoin
from .moment import Family, Tally, Told
from .words import listing


class Dominoes(Family[OneJoin]):
    WRITES = (0,)
    SUMMARIES: ClassVar = {
        "only-partner": "A cell with only one neighbour left to pair with takes it.",
        "only-place": "A domino that fits in only one place goes there.",
        "duplicate": "A domino that is placed is nowhere else.",
        "spoken-for": "Where a cell can only be in one domino, or the reverse, neither has another use.",
        "domino-set": "Some cells or dominoes use up as many others between them.",
    }

    @property
    def _is_cell(self) -> bool:
        return isinstance(self.source.place, int)

    def told(self) -> Told | None:
        if self.event.kind != Kind.COUNT:
            return None
        tally, name = self.moment.tally(self.event.subject), self.constraint.called
        if tally.have:
            cells = listing(map(self.puzzle.board.cell_name, self.moment.slots.places.cells_at(tally.have)))
            return Told(
                "duplicate", f"{name} {'has its partner' if self._is_cell else f'already lies on {cells}'}"
            )
        if self._is_cell:
            return Told("only-partner", f"{name} has only one neighbour left to pair with")
        return Told("only-place", f"{name} fits in only one place")

    def compared(self, needy: Sequence[Tally], holders: Sequence[Tally]) -> Told:
        if self.event.kind == Kind.PAIR and len(needy[0].open) > len(holders[0].open):
            needy, holders = holders, needy
        inner, outer = (listing(each.name for each in some) for some in (needy, holders))
        from_cells, to_cells = (isinstance(some[0].source.place, int) for some in (needy, holders))
        verb = "must cover" if not from_cells else "can only pair with" if to_cells else "can only be in"
        if needy[1:]:
            return Told("domino-set", f"{inner} {verb} {outer} between them, which uses those up")
        if not from_cells:
            return Told("spoken-for", f"wherever it lies, {inner} covers {outer} and leaves it to no other")
        rest = "can have no other partner" if to_cells else "can be nowhere else"
        return Told("spoken-for", f"{inner} {verb} {outer}, which {rest}")

    def because(self) -> str:
        name = self.constraint.called
        if self.event.kind == Kind.COUNT and self.moment.tally(self.event.subject).have:
            return f"as {name} would be used"
        return f"as the last {'partner' if self._is_cell else 'place'} for {name}"

    def clash(self) -> str:
        is_over, what = (
            self.moment.tally(self.event.subject).room < 0,
            "partner" if self._is_cell else "place",
        )
        return f"{self.constraint.called} would have {f'two {what}s' if is_over else f'no {what}'}"

    def breach(self) -> str:
        return f"{self.constraint.called} would not have its one {'partner' if self._is_cell else 'place'}"
