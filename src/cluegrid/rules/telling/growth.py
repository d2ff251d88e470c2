"""Sentences about areas that each have as many cells as their number says."""

from enum import IntEnum
from typing import ClassVar

from ...core.cells import neighbours_of
from ...core.marks import OPEN, truth
from ...engine.reasoning.words import counted
from ..answers.sizes import OwnSizes
from .moment import Family, Told
from .sources import PROPAGATORS
from .words import a, either, listing

Why = IntEnum("Why", "ONLY_EXIT NEEDED EVERY_SHAPE ONLY_NUMBER ONLY_SHAPED TOO_LARGE NO_ROOM NO_NUMBER")
"""An event's detail, as in the kernel's growth.cpp. Its `other` is the cell that it is about."""


class Growing(Family[OwnSizes]):
    SUMMARIES: ClassVar = {
        "only-exit": "An unfinished area with one way to grow takes it.",
        "lone-cell": "A cell that is shut in by areas that cannot take it is a 1.",
        "needed-cell": "An area takes the cells without which it would have too little room.",
        "only-number": "Only one number can reach a cell, or has room for a new area there.",
        "every-shape": "All the shapes that an area can take without starving a neighbour cover some cells.",
        "only-shape": "At some cell, every other number has no shape that leaves its neighbours room.",
    }

    @property
    def _size(self) -> int:
        return self.event.subject - self.source.starts[PROPAGATORS] + 1

    def _state(self, cell: int) -> int:
        return truth(self.moment.known, self.moment.slots.literal(cell, self._size))

    def subject(self) -> tuple[str, list[int]] | None:
        if (start := self.event.other) < 0:
            return None
        name, area, beside = self.puzzle.board.cell_name(start), [start], neighbours_of(self.puzzle.board)
        if not self.moment.is_placed(start):
            return name, area
        for cell in area:
            area += [other for other in beside[cell] if other not in area and self._state(other) == 1]
        return f"the {self._size}{'s' * bool(area[1:])} at {name}", area

    def told(self) -> Told | None:
        if (subject := self.subject()) is None:
            return None
        (name, area), why, size = subject, self.event.detail, self._size
        cell_name, beside = self.puzzle.board.cell_name, neighbours_of(self.puzzle.board)
        if why == Why.ONLY_SHAPED:
            starves = "would not fit, or would leave a neighbour too little room"
            return Told("only-shape", f"at {name}, an area of any number but {size} {starves}")
        if why == Why.ONLY_NUMBER and all(map(self.moment.is_placed, beside[area[0]])):
            if size == 1:
                return Told("lone-cell", f"{name} is shut in, and no area beside it can take it")
            return Told(
                "only-number", f"{name} is shut in. It cannot be a 1, and only the {size}s can take it"
            )
        if why == Why.ONLY_NUMBER:
            return Told(
                "only-number", f"at {name}, no number but {a(size)} can extend an area or start a new one"
            )
        needs = f"{name} need{'s' * (len(area) == 1)} {counted(size - len(area), 'more cell')}"
        cells = list(map(cell_name, self.moment.places))
        if why == Why.EVERY_SHAPE:
            return Told(
                "every-shape", f"{needs}. Every shape that leaves its neighbours room covers {listing(cells)}"
            )
        if why == Why.NEEDED:
            return Told("needed-cell", f"{needs}, and without {either(cells)} there is too little room")
        around = {other for cell in area for other in beside[cell]}.difference(self.moment.places)
        if barred := [cell_name(cell) for cell in sorted(around) if self._state(cell) == OPEN]:
            too_many = f"Growing into {either(barred)} would join up too many {size}s"
            return Told("only-exit", f"{needs}. {too_many}. That leaves one way")
        return Told("only-exit", f"{needs}, and there is only one way to grow")

    def because(self) -> str | None:
        if (subject := self.subject()) is None:
            return None
        is_filling = self.event.detail in (Why.ONLY_NUMBER, Why.ONLY_SHAPED)
        return "as no other number would fit" if is_filling else f"to let {subject[0]} grow"

    def clash(self) -> str | None:
        if (subject := self.subject()) is None:
            return None
        if self.event.detail == Why.NO_NUMBER:
            return f"no number would fit in {subject[0]}"
        wrong = "too many cells" if self.event.detail == Why.TOO_LARGE else "too little room"
        return f"{subject[0]} would have {wrong}"
