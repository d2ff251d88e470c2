"""What the engine asks of a puzzle. A genre's declaration supplies the answers."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..core.deadline import Deadline
from ..core.puzzle import CluePuzzle
from ..core.results import Broken
from .model import Model

if TYPE_CHECKING:
    from .reasoning.techniques import Techniques


class RuledPuzzle(CluePuzzle):
    def _model(self, deadline: Deadline, *, for_marks: bool = False) -> Model:
        """Its rules, compiled."""
        raise NotImplementedError

    def _broken(self, position: bytes) -> Sequence[Broken]:
        """The rules that these marks break, whatever goes in the open slots."""
        raise NotImplementedError

    def _techniques(self, model: Model) -> "Techniques":
        raise NotImplementedError


def model_of(puzzle: CluePuzzle, deadline: Deadline, *, for_marks: bool = False) -> Model:
    assert isinstance(puzzle, RuledPuzzle)
    return puzzle._model(deadline, for_marks=for_marks)


def broken_by(puzzle: CluePuzzle, position: bytes) -> Sequence[Broken]:
    assert isinstance(puzzle, RuledPuzzle)
    return puzzle._broken(position)


def techniques_of(model: Model) -> "Techniques":
    assert isinstance(model.puzzle, RuledPuzzle)
    return model.puzzle._techniques(model)
