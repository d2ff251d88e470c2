"""A player's marks that the numbers do not prove, and what to say of the steps that trust them."""

from collections.abc import Sequence
from functools import cached_property

from ...core.cells import squares
from ...engine.census import Tangled
from ...engine.model import Model, literals
from ...engine.reasoning.gambling import Caveat
from ...engine.reasoning.steps import Step
from ...engine.reasoning.summaries import some_of
from ...rules.fitting import Fitting, unmet
from .layouts import Layouts, around, plainly_settled
from .odds import safest_covered, weighed
from .wording import closely, flagged_aside

_USE_THE_TOTAL = ("mines-left", "mine-count", "group-count", "deep-search")
_MOST_NAMED = 3


class Hunches:
    def __init__(self, model: Model) -> None:
        self._model, self._puzzle = model, model.puzzle

    @cached_property
    def layouts(self) -> Layouts | None:
        """All of them, whatever is marked. None if they cannot be counted."""
        try:
            return weighed(self._puzzle, self._model.deadline)
        except Tangled:
            return None

    @cached_property
    def guessed(self) -> list[int]:
        if marks := literals(self._puzzle.position):  # Most are proved with no need to count.
            marks = unmet(marks, plainly_settled(self._puzzle, self._model.deadline) or b"")
        return self._unproved(marks) if marks else []

    def _unproved(self, marks: Sequence[int]) -> list[int]:
        if self.layouts is not None:
            return [mark for mark in marks if mark not in self.layouts.forced]
        fitting, proved = Fitting(self._model), list(marks)
        while proved and (other := fitting.find([], any_of=[mark ^ 1 for mark in proved])):
            proved = [mark for mark in proved if other[mark >> 1] == mark & 1]
        return sorted(set(marks).difference(proved))

    def caveat(self, steps: Sequence[Step]) -> Caveat | None:
        puzzle, board = self._puzzle, squares(self._puzzle.board)
        made = [puzzle.slots.literal_of(mark) for step in steps for mark in step.marks]
        if not self.guessed or not (unproved := set(self._unproved(made))):
            return None
        risky = [step for step in steps if unproved.intersection(map(puzzle.slots.literal_of, step.marks))]
        trusted = self._trusted_by(risky)
        subject = "Some of these steps rest" if steps[1:] else "This rests"
        guess = "guesses" if trusted[1:] else "a guess"
        names = some_of(map(self._named, trusted), _MOST_NAMED, "mark")
        text = f"{subject} on {guess}: the numbers do not prove your {names}."
        if self.layouts is None or (cell := safest_covered(puzzle, self.layouts)) is None:
            return Caveat(text, trusted)
        name, risk = board.cell_name(cell), self.layouts.chances[cell]
        how = f"whose chance of a mine is {closely(risk)}" if risk else "which cannot be a mine"
        text += f" The safest cell is {name}, {how}.{flagged_aside(puzzle, [cell])}"
        return Caveat(text, trusted, board.cell_key(cell), risk)

    def _trusted_by(self, steps: Sequence[Step]) -> list[int]:
        """The guesses that their clues count, with the least likely first."""
        board = squares(self._puzzle.board)
        near = {
            cell for step in steps for clue in step.clues for cell in around(board, board.cell_index(clue))
        }
        counts_all = any(step.technique in _USE_THE_TOTAL for step in steps)
        trusted = [mark for mark in self.guessed if counts_all or mark >> 1 in near] or self.guessed
        if (layouts := self.layouts) is None:
            return trusted
        return sorted(trusted, key=lambda mark: -abs(layouts.chances[mark >> 1] - (mark & 1)))

    def _named(self, mark: int) -> str:
        name = f"{'flag' if mark & 1 else 'safe mark'} at {self._puzzle.board.cell_name(mark >> 1)}"
        if self.layouts is None:
            return name
        return f"{name} (a mine in {closely(self.layouts.chances[mark >> 1])} of layouts)"
