"""Marks that each fit some solution, but not the same one."""

from collections.abc import Sequence

from ..core.deadline import Deadline
from ..core.marks import Mark
from ..core.puzzle import CluePuzzle
from ..core.results import Check
from ..engine.model import literals
from ..engine.ruled import model_of
from ..rules.colouring import ColouredFitting


def clashing_marks(found: Check, most: int, deadline: Deadline) -> list[list[Mark]]:
    """For each of the first `most` marks to take back, a minimal set with it that no solution has."""
    puzzle = found.puzzle
    assert isinstance(puzzle, CluePuzzle)
    fitting, slots = ColouredFitting(model_of(puzzle, deadline, for_marks=True)), puzzle.slots
    wrong = list(map(slots.literal_of, found.mistakes))
    kept = sorted(set(literals(puzzle.coloured_position)).difference(wrong))

    def needed(given: Sequence[int], others: Sequence[int]) -> list[int]:
        """Those of the others that it takes to leave no solution. Halving keeps the searches few."""
        if fitting.find(given) is None:
            return []
        if len(others) < 2:
            return list(others)
        first, second = others[: len(others) // 2], others[len(others) // 2 :]
        later = needed([*given, *first], second)
        return needed([*given, *later], first) + later

    clashes = (sorted([mark, *needed([mark], kept)]) for mark in wrong[:most])
    return [[slots.mark(*divmod(mark, 2)) for mark in clash] for clash in clashes]
