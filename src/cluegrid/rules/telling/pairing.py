"""Sentences about things that pair off with the cells beside them."""

from typing import ClassVar

from ...core.marks import Position
from ...engine.reasoning.events import Kind
from ..primitives.pairing import PairedOff
from .moment import Family, Told
from .words import a, listing


class Partners(Family[PairedOff]):
    SUMMARIES: ClassVar = {
        "no-partner": "A cell that is beside nothing to pair off with has no {noun}.",
        "one-spot": "A clue with only one spot left for its {noun} takes it.",
        "partner-taken": "A cell has no {noun} if each clue beside it is needed for another.",
        "shared-spots": "Clues that have only as many spots between them use them all.",
    }

    def _named(self, noun: str, cells: list[int]) -> str:
        names = listing(map(self.puzzle.board.cell_name, sorted(cells)))
        return f"the {noun}{'s' * (len(cells) > 1)} at {names}"

    def group(self) -> str | None:
        place = self.source.place
        return self._named(self.constraint.called, [place]) if isinstance(place, int) else None

    def _crowd(self, position: Position) -> list[int]:
        crowds = [list(fault.cells) for fault in self.constraint.faults(self.puzzle, bytes(position))]
        return min(crowds or [[]], key=len)

    def told(self) -> Told:
        moment, spots = self.moment, self.constraint.spots
        noun, called = self.constraint.trait.noun, self.constraint.called
        if self.event.kind == Kind.COUNT:
            return Told("one-spot", f"{self.group()} has only one spot left for its {noun}")
        crowd = self._crowd(moment.otherwise())
        if moment.giving(self.constraint.trait):
            return Told(
                "shared-spots",
                f"{self._named(called, crowd)} need {a(noun)} each, and have just enough spots",
            )
        if not (rivals := [cell for cell in crowd if cell not in moment.places]):
            return Told("no-partner", f"{a(noun)} needs {a(called)} beside it")
        taken = self._named(called, [anchor for anchor, own in spots.items() if set(own).intersection(crowd)])
        belongs = f"belong{'s' * (len(rivals) == 1)} to {taken}"
        return Told(
            "partner-taken", f"{self._named(noun, rivals)} {belongs}, and no other {called} is within reach"
        )

    def because(self) -> str:
        return (
            f"for {self.group()}"
            if self.group()
            else f"as {self.constraint.trait.noun}s and {self.constraint.called}s pair off"
        )

    def clash(self) -> str:
        noun, called = self.constraint.trait.noun, self.constraint.called
        if self.group() or not (crowd := self._crowd(self.moment.known)):
            return self.breach()
        seeker, sought = (called, noun) if crowd[0] in self.constraint.anchors else (noun, called)
        return f"{self._named(seeker, crowd)} could not {'each ' * (len(crowd) > 1)}have {a(sought)}"

    def breach(self) -> str:
        noun = self.constraint.trait.noun
        if self.group():
            return f"{self.group()} would have no spot for its {noun}"
        return f"the {noun}s and the {self.constraint.called}s could not pair off"
