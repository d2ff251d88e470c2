"""Judging the cells that a player has coloured as inside the loop or outside it."""

from collections.abc import Iterator, Sequence

from ..core.colours import SIDES, sides_of
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle
from ..core.results import Broken
from ..engine.model import Model
from ..engine.ruled import broken_by
from .fitting import fitting_for


def finished_sides(puzzle: CluePuzzle) -> bytes | None:
    """The side that each cell is on, if the lines that are drawn already obey every rule."""
    position = puzzle.position.replace(bytes([OPEN]), b"\0")
    return None if broken_by(puzzle, position) else sides_of(puzzle.board, position)


def miscoloured(puzzle: CluePuzzle) -> Iterator[Broken]:
    """The colours that a finished loop shows to be wrong. They are all that keeps it from being solved."""
    if puzzle.colours and (sides := finished_sides(puzzle)):
        for cell, colour in puzzle.colours.items():
            if colour != sides[cell]:
                text = (
                    f"{puzzle.board.cell_name(cell)} has the wrong colour, since it is {SIDES[sides[cell]]}"
                )
                says = "A cell's colour says whether it is inside the loop."
                yield Broken("colours", (puzzle.board.cell_key(cell),), text, says)


def in_model(model: Model, marks: Sequence[int]) -> list[int]:
    """The marks as the model's literals. Its variables for the two sides need not follow the slots."""
    first, shift = 2 * model.slots.count, 2 * (model.insides.start - model.slots.count)
    return [mark if mark < first else mark + shift for mark in marks]


class ColouredFitting:
    """As a Fitting, but marks may be colours, and each solution is a coloured position."""

    def __init__(self, model: Model) -> None:
        self._model, self._fitting = model, fitting_for(model)

    def find(
        self, marks: Sequence[int], any_of: Sequence[int] | None = None, near: Sequence[int] = ()
    ) -> bytes | None:
        """`any_of` takes only slots."""
        model = self._model
        if not model.puzzle.colours:
            return self._fitting.find(marks, any_of, near)
        found = self._fitting.find(in_model(model, marks), any_of, in_model(model, near))
        return found and found + sides_of(model.puzzle.board, found)
