"""How hard a puzzle is."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ..core.deadline import Deadline, Timeout
from ..core.errors import OutOfTime
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import thawed
from ..core.values import FrozenMap, Record
from ..engine.reasoning.walk import LABELS
from ..rules.genre import course_of
from .solve import count

_EFFORT = {1: 1, 2: 10, 3: 40, 4: 80, 5: 800}
_EFFORT_A_PART = 10
_HALF_WAY = 600


@dataclass(frozen=True)
class Grade:
    """Only a puzzle whose `status` is "unique" has a level."""

    puzzle: Puzzle
    status: Literal["unique", "multiple", "none"]
    level: int | None = None
    label: str | None = None
    score: float | None = None
    """The level, plus a fraction that grows with the number and difficulty of the steps."""
    techniques: Mapping[str, int] = FrozenMap({})

    def to_dict(self) -> Record:
        return thawed(
            {"id": self.puzzle.id} | {key: value for key, value in vars(self).items() if key != "puzzle"}
        )


def grade(puzzle: Puzzle, timeout: Timeout = None, *, assume_unique: bool = False) -> Grade:
    """Grade by the steps that `explain` takes from an empty board. Raises OutOfTime as it does."""
    deadline = Deadline.of(timeout)
    # A walk starts from the position that it is given, but takes its colours from the puzzle.
    is_coloured = isinstance(puzzle, CluePuzzle) and puzzle.colours
    course = course_of(puzzle.replace(marks=None) if is_coloured else puzzle, "grade", deadline)
    found = count(puzzle, 1, deadline)
    if found.timed_out:
        raise OutOfTime("out of time")
    if not (found.count and found.complete):
        return Grade(puzzle, "multiple" if found.count else "none")
    if assume_unique:
        course.assume_unique()
    level, effort, names = 1, 0, Counter[str]()
    for move in course.walk(bytes([OPEN]) * course.model.slots.count):
        level = max(level, move.level)
        effort += _EFFORT[move.level] + _EFFORT_A_PART * move.parts
        names[move.technique] += 1
    assert OPEN not in course.position, "with one solution, every mark can be proved"
    score = (1000 * level + 1000 * effort // (effort + _HALF_WAY)) / 1000
    return Grade(puzzle, "unique", level, LABELS[level], score, FrozenMap(dict(sorted(names.items()))))
