"""How far reasoning gets with a draft. No step is named here, so it is quick enough for inner loops."""

from ...core.deadline import Deadline
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ..model import Model
from ..reasoning.techniques import Techniques
from ..reasoning.walk import reasoner_for
from ..ruled import model_of, techniques_of


def prepared(puzzle: CluePuzzle, deadline: Deadline, *, for_marks: bool = True) -> Model:
    return model_of(puzzle, deadline, for_marks=for_marks)


def solution_count(puzzle: CluePuzzle, deadline: Deadline, limit: int = 2) -> int:
    solver = prepared(puzzle, deadline, for_marks=False).solver()
    solver.count(limit)
    return solver.solutions_found


def reason_up_to(techniques: Techniques, level: int, *, as_graded: bool) -> tuple[int, list[int]]:
    """The highest level used on the way to a stall, and the slots left open.

    `as_graded` takes the very steps that `grade` would; otherwise long what-ifs are passed over.
    """
    reasoner = reasoner_for(techniques, level, tracing=as_graded)
    highest = max(reasoner.finish(), 1)
    position = b"" if reasoner.complete else reasoner.position()
    return highest, [slot for slot, value in enumerate(position) if value == OPEN]


def graded(puzzle: CluePuzzle, level: int | None, deadline: Deadline) -> CluePuzzle | None:
    """The puzzle with its level, if it is unique and that is the level wanted."""
    if solution_count(puzzle, deadline) != 1:
        return None
    highest, stalled = reason_up_to(
        techniques_of(prepared(puzzle, deadline)), min(level or 4, 4), as_graded=True
    )
    if stalled and level not in (5, None):
        return None
    found = 5 if stalled else highest
    return puzzle.replace(level=found) if level in (found, None) else None
