"""A setter's draft, and the puzzles that differ from it in some clues."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ...core.clues import Clue
from ...core.deadline import Deadline
from ...core.pacing import paced
from ...core.puzzle import CluePuzzle
from ..model import Model
from ..ruled import model_of

Changes = Mapping[int, Clue]
"""The new clue of some cells."""


def changed(puzzle: CluePuzzle, changes: Changes) -> CluePuzzle:
    """Marks, and claims about the old puzzle, do not carry over."""
    clues = list(puzzle.cell_clues)
    for cell, clue in changes.items():
        clues[cell] = clue
    return puzzle.replace(
        clues=puzzle.board.shaped(clues), marks=None, solution=None, level=None, seed=None, picture=None
    )


class Draft:
    def __init__(self, puzzle: CluePuzzle, deadline: Deadline) -> None:
        self.puzzle, self.deadline = puzzle, deadline
        self.clue_cells = [cell for cell, clue in enumerate(puzzle.cell_clues) if clue is not None]

    def model(self, changes: Changes, *, for_marks: bool = True) -> Model:
        self.deadline.check()
        return model_of(changed(self.puzzle, changes), self.deadline, for_marks=for_marks)

    def is_unique(self, changes: Changes) -> bool:
        solver = self.model(changes, for_marks=False).solver()
        solver.count(2)
        return solver.solutions_found == 1

    def real(self, changes: Changes) -> Changes:
        """Without the changes that change nothing."""
        return {cell: clue for cell, clue in changes.items() if clue != self.puzzle.cell_clues[cell]}

    @cached_property
    def counted(self) -> Sequence[Sequence[int]]:
        """The variables that a clue in each cell would count."""
        return [
            self._blank.kernel.count(count)[0] for count in paced(self._blank.families["clue"], self.deadline)
        ]

    @cached_property
    def clues_only_count(self) -> bool:
        """False if a clue says more than its count, such as that its own cell stays empty."""
        full = self.model(dict.fromkeys(range(self.puzzle.board.cell_count), 0))
        return _apart_from_numbers(full) == _apart_from_numbers(self._blank)

    @cached_property
    def _blank(self) -> Model:
        return self.model(dict.fromkeys(self.clue_cells))


def _apart_from_numbers(model: Model) -> list[object]:
    return [
        model.kernel.count(count)[0] if label == "clue" else model.kernel.count(count)
        for label, counts in model.families.items()
        for count in paced(counts, model.deadline)
    ]
