"""From a puzzle to its model, for all that searches or deduces."""

from typing import cast

from ..core.deadline import Deadline
from ..core.puzzle import CluePuzzle, Puzzle
from ..genres import genre_of
from .model import Model


def model_of(puzzle: Puzzle, operation: str, deadline: Deadline, *, for_marks: bool = False) -> Model:
    """`operation` is named in the error if the genre has no constraints."""
    constraints = genre_of(puzzle).constraints(operation)
    model = Model(cast(CluePuzzle, puzzle), deadline, for_marks=for_marks)
    constraints.constrain(puzzle, model)
    return model
