"""Sentences about diagonals: those that meet at a number, and those that would close a loop."""

from typing import ClassVar

from ...core.cells import Point
from ...core.marks import OPEN
from ...engine.reasoning.words import counted
from ..primitives.conditions import Exactly
from ..primitives.cycles import NoLoop
from .moment import Family, Told
from .words import were


class Meeting(Family[Exactly]):
    """It speaks only of a number on a point."""

    WRITES = (0, 1)
    SUMMARIES: ClassVar = {
        "full-clue": "Once a number has all its diagonals, the others turn away from it.",
        "all-must-meet": "A number that needs a diagonal from each of its open cells takes them all.",
    }

    def subject(self) -> tuple[str, list[int]] | None:
        if not (isinstance(point := self.source.place, Point) and self.source.cites):
            return None
        name = point.board.point_name(point.index).replace("dot", str(self.constraint.number))
        return name, list(point.corners.values())

    def _standing(self) -> tuple[int, int]:
        """How many meet it, and how many are open."""
        truths = [each.truth(self.moment.slots, bytes(self.moment.known)) for each in self.constraint.counted]
        return truths.count(1), truths.count(OPEN)

    def told(self) -> Told | None:
        if (subject := self.subject()) is None or len(self.source.rules) > 1:
            return None
        (have, undecided), name = self._standing(), subject[0]
        if have == self.constraint.number:
            return Told(
                "full-clue", f"{name} {'already has its' if have else 'allows'} {counted(have, 'diagonal')}"
            )
        needs = counted(undecided, "more diagonal" if have else "diagonal")
        return Told("all-must-meet", f"{name} needs {needs} and has just {counted(undecided, 'open cell')}")

    def clash(self) -> str | None:
        if (subject := self.subject()) is None or len(self.source.rules) > 1:
            return None
        is_over = self._standing()[0] > self.constraint.number
        return f"{subject[0]} would have too {'many' if is_over else 'few'} diagonals"

    def breach(self) -> str | None:
        return (subject := self.subject()) and f"{subject[0]} would have the wrong number of diagonals"


class Unlooped(Family[NoLoop]):
    SUMMARIES: ClassVar = {"loop-avoidance": "What would close a loop is ruled out."}

    def subject(self) -> tuple[str, list[int]]:
        return "", []

    def told(self) -> Told:
        wrong = were(self.puzzle, self.moment.marks, self.moment.known)
        return Told("loop-avoidance", f"if {wrong}, it would close a loop")

    def because(self) -> str:
        return "so as not to close a loop"

    def clash(self) -> str:
        return "a loop would close"
