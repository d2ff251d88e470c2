"""A fact that a player derives from several clues at once, and then uses like a rule."""

from collections.abc import Iterable

from ...core.errors import DeclarationError
from ...core.puzzle import CluePuzzle
from ...engine.model import Model
from ..constraint import Constraint, Fault
from .conditions import Condition
from .numbers import Total
from .scans import Scan
from .ways import OneWay


class Deduction(Constraint):
    def __init__(self, fact: Constraint, why: str, level: int, clues: list[object]) -> None:
        self.fact, self.why, self.level, self.clues = fact, why, level, clues

    def compile(self, model: Model) -> None:
        self.fact.compile(model)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterable[Fault]:
        return self.fact.faults(puzzle, position)


def because(fact: Constraint, why: str, *, level: int, clues: Iterable[object]) -> Constraint:
    """For `@genre.deduction`: a condition or a `total` that follows from the clues at these places.

    `why` is a clause that says how. The places are those that `each=` gives: cells, lines or cages.
    """
    if not isinstance(fact, Condition | Total | Scan | OneWay) or level not in (1, 2, 3):
        raise DeclarationError(
            "because takes a condition, a total, a scan or one_way, and a level from 1 to 3"
        )
    return Deduction(fact, why, level, list(clues))
