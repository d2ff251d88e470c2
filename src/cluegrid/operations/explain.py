"""Hints and walkthroughs. Both start from the puzzle's marks."""

from dataclasses import dataclass
from typing import Literal

from ..core.deadline import Deadline, Timeout
from ..core.marks import OPEN, Mark
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import thawed
from ..core.values import Record, in_words, whole_in
from ..engine.model import literals
from ..engine.reasoning.narration import Narrator
from ..engine.reasoning.steps import Step
from ..engine.reasoning.walk import Walk
from ..engine.reasoning.words import sentence
from ..engine.ruled import techniques_of
from ..rules.genre import explained
from .check import check_marks

Ending = Literal["solved", "stuck", "multiple", "none", "mistake"]


@dataclass(frozen=True)
class Explanation:
    puzzle: Puzzle
    status: Ending
    steps: tuple[Step, ...] = ()
    mistakes: tuple[Mark, ...] = ()
    undecided: int = 0
    """How many cells or edges the steps leave for a player to mark."""

    def to_dict(self) -> Record:
        record = {"id": self.puzzle.id, "status": self.status, "steps": self.steps}
        return thawed(record | ({"mistakes": self.mistakes} if self.status == "mistake" else {}))


@dataclass(frozen=True)
class Hint:
    """The easiest next step if `status` is "step"; otherwise the status says why there is none."""

    puzzle: Puzzle
    status: Literal["step"] | Ending
    step: Step | None = None
    stages: tuple[str, ...] = ()
    """Where to look; which technique; the move and why."""
    mistakes: tuple[Mark, ...] = ()

    def to_dict(self) -> Record:
        record = {"id": self.puzzle.id, "status": self.status, "step": self.step, "stages": self.stages}
        return thawed(record | ({"mistakes": self.mistakes} if self.status == "mistake" else {}))


def explain(puzzle: Puzzle, max_level: int = 5, timeout: Timeout = None) -> Explanation:
    """Go as far as reasoning up to `max_level` can, always by an easiest step.

    Never guesses, and never assumes that the solution is unique. Raises OutOfTime after `timeout` seconds.
    """
    max_level, deadline = whole_in(max_level, "max_level", 1, 5), Deadline.of(timeout)
    model = explained(puzzle, "explain", deadline)
    checked = check_marks(model)
    if checked.status == "mistake":
        return Explanation(puzzle, "mistake" if checked.mistakes else "none", mistakes=checked.mistakes)
    walk = Walk(techniques_of(model), model.puzzle.position, max_level)
    steps = tuple(map(Narrator(walk).step, walk))
    if walk.complete:
        return Explanation(puzzle, "solved", steps)
    solver = model.solver()
    for mark in literals(walk.position):
        solver.add_clause([mark])
    solver.count(2)
    status: Ending = "multiple" if solver.solutions_found > 1 else "stuck"
    return Explanation(puzzle, status, steps, undecided=walk.position.count(OPEN))


def hint(puzzle: Puzzle, timeout: Timeout = None) -> Hint:
    """The easiest next step, unless there is a mistake to mend first. Raises OutOfTime as `explain` does."""
    model = explained(puzzle, "hint", Deadline.of(timeout))
    checked = check_marks(model)
    if checked.status == "mistake":
        return Hint(puzzle, "mistake" if checked.mistakes else "none", mistakes=checked.mistakes)
    if checked.status == "solved":
        return Hint(puzzle, "solved")
    techniques, position = techniques_of(model), bytearray(model.puzzle.position)
    for mark in techniques.unwritten_marks(position):
        position[mark >> 1] = mark & 1
    walk = Walk(techniques, position)
    step = next(map(Narrator(walk).step, walk), None)
    if step is None:
        return Hint(puzzle, "solved" if walk.complete else "multiple")
    technique = techniques.SUMMARIES[step.technique]
    return Hint(puzzle, "step", step, (_where(model.puzzle, step), technique, step.text))


def _where(puzzle: CluePuzzle, step: Step) -> str:
    board, mark = puzzle.board, step.marks[0]
    if 0 < len(step.clues) <= 3:
        return sentence(
            f"look at {in_words([puzzle.clue_name(board.cell_index(key)) for key in step.clues])}"
        )
    cell = (
        board.cell_index(mark.cell) if mark.edge is None else board.edge_cells[board.edge_index(mark.edge)][0]
    )
    return f"Look around {board.cell_name(cell)}."
