"""Sentences about shapes that may not appear."""

from collections.abc import Sequence

from ...core.board import Board
from ...core.cells import group_name
from ...engine.reasoning.events import Kind
from ..primitives.patterns import NoCheckers, Sparse
from .moment import Family, Told


def _square_name(board: Board, cells: Sequence[int]) -> str:
    return group_name(board, cells).replace("box", "square")


class Forbidden(Family[Sparse]):
    """Its steps are those of any count."""

    def subject(self) -> tuple[str, list[int]] | None:
        if self.event.kind != Kind.COUNT or len(cells := self.moment.tally(self.event.subject).places) != 4:
            return None
        return _square_name(self.puzzle.board, cells), cells

    def avoided(self) -> str:
        if self.moment.tally(self.event.subject).most == 1:  # Every player keeps such marks apart.
            return ""
        return f"letting {self.constraint.trait.noun}s {self.constraint.wrong}"

    def because(self) -> str:
        return f"as {self.constraint.trait.noun}s may not {self.constraint.wrong}"

    def breach(self) -> str:
        return f"{self.constraint.trait.noun}s would {self.constraint.wrong}"


class Checkers(Family[NoCheckers]):
    def subject(self) -> tuple[str, list[int]]:
        square = self.source.place
        assert isinstance(square, tuple)
        return _square_name(self.puzzle.board, square), list(square)

    def told(self) -> Told:
        why = "" if self.source.deduction is None else f", and {self.source.deduction.why}"
        return Told(self.source.rules[0].name, f"{self.moment.outcome}: otherwise {self.clash()}{why}.")

    def because(self) -> str:
        return "to avoid a checkerboard"

    def avoided(self) -> str:
        return "making a checkerboard"

    def clash(self) -> str:
        return f"{self.subject()[0]} would be a checkerboard"

    def breach(self) -> str:
        return "some 2x2 square would be a checkerboard"
