"""Sentences about the white angles round a point."""

from collections.abc import Sequence
from typing import Any, ClassVar

from ...core.marks import EMPTY
from ..primitives.angles import CLOCKWISE, RightAngles
from .limits import Limiting
from .moment import Told
from .words import capital, listing, outcome

_REASONS = {
    "continuing-diagonal": "the sloping side in {} must go straight on or turn square",
    "square-corner": "the white area at {} must stay a rectangle",
    "wall": "beside {}, a white corner must be square",
}


class Corner(Limiting[RightAngles]):
    SUMMARIES: ClassVar = {
        "continuing-diagonal": "A sloping side goes straight on, or turns by a right angle.",
        "square-corner": "Empty cells are in an upright rectangle, with no notch and no sloping side.",
        "wall": "A sloping side cannot meet a wall so as to leave a sharp white corner.",
        "fitting-corner": "Only some of the triangles still possible round a point make right angles.",
    }

    def subject(self) -> tuple[str, list[int]]:
        name = self.puzzle.board.point_name(self.constraint.point.index)
        return name.replace("the dot at ", "").replace(" of ", " corner of "), list(self.constraint.places)

    def _bounds(self) -> tuple[str, list[str]]:
        """The technique, and what limits the open cells at the point."""
        moment, name, cells = self.moment, self.moment.slots.places.name, self.constraint.places
        written = [
            (cell, side, str(moment.slots.candidates(cell, moment.known)[0]))
            for cell, side in zip(cells, self.constraint.sides, strict=True)
            if moment.is_placed(cell)
        ]
        for cell, side, corner in written:
            if corner != EMPTY and (CLOCKWISE.index(corner) - CLOCKWISE.index(side)) % 2:
                return "continuing-diagonal", [name(cell)]
        if empty := [name(cell) for cell, _, corner in written if corner == EMPTY]:
            return "square-corner", empty
        corners = self.constraint.point.corners
        walls = [f"the triangle in {name(cell)}" for cell, _, _ in written]
        walls += [f"the block at {name(cell)}" for cell in corners.values() if cell not in cells]
        return "wall", walls + ["the border"] * (len(corners) < len(CLOCKWISE)) or [self.subject()[0]]

    def told(self) -> Told:
        if self.is_glance:
            technique, bounds = self._bounds()
            return Told(technique, _REASONS[technique].format(listing(bounds)))
        square = f"the white angles at {self.subject()[0]} must be square or straight"
        return Told(
            "fitting-corner", f"{limits}. {capital(square)}" if (limits := self._limits()) else square
        )

    def _limits(self) -> str:
        """What is known of the open cells at the point."""
        moment, width = self.moment, self.moment.slots.width
        cells = (cell for cell in self.constraint.places if not moment.is_placed(cell))
        lost = [
            2 * slot
            for cell in cells
            for slot in range(cell * width, (cell + 1) * width)
            if not moment.known[slot]
        ]
        return outcome(self.puzzle, lost, moment.known)

    def together(self, parts: Sequence[Limiting[Any]]) -> Told:
        found: dict[str, list[str]] = {}
        for technique, bounds in (part._bounds() for part in parts if isinstance(part, Corner)):
            found.setdefault(technique, []).extend(bounds)
        used = [technique for technique in _REASONS if technique in found]
        return Told(
            used[0], " ".join(capital(_REASONS[each].format(listing(found[each]))) + "." for each in used)
        )

    def because(self) -> str:
        return "to keep the white corners square"

    def clash(self) -> str:
        return f"{self.subject()[0]} would have a white angle that no rectangle has"
