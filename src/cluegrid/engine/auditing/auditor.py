"""The parts of an audit, for any genre whose clues count marks.

A genre of another kind subclasses `Auditor` in its `auditing.py`. Each part yields ever better answers,
all of them proved, so whatever came last stands if time runs out.
"""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from ..model import NO_LIMIT, literals
from .ambiguity import loose_slots
from .closeups import Closeups
from .draft import Changes, Draft
from .pinning import Pinning
from .sparing import spare_cells
from .subsets import culprits, each_spare, loosen, shrinking
from .trials import Trials

_SOLUTIONS_COMPARED = 4
_CONFLICTS_A_SUSPECT = 1_000
_WORTH_IMPROVING = range(2, 13)


class Auditor:
    CLOSEUPS: ClassVar[type[Closeups] | None] = None
    """With these, spare clues are found a patch at a time. A clue must say no more than its count."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._loose: set[int] = set()

    def trials(self) -> Trials:
        """The draft, with its own clues coming and going."""
        clues = self.draft.puzzle.cell_clues
        return Trials(self.draft, {cell: clues[cell] for cell in self.draft.clue_cells})

    def ambiguous(self) -> Iterator[set[int]]:
        for slots in self._loose_slots():
            self._loose.update(slots)
            yield self._loose

    def _loose_slots(self) -> Iterator[list[int]]:
        return loose_slots(self.draft.model({}))

    def unfitted(self) -> Iterator[Sequence[int]]:
        """Cells that nothing can cover, in a genre that covers cells."""
        yield ()

    def conflict(self) -> Iterator[Sequence[int]]:
        trials = self.trials()
        trials.solve(trials.cells)
        yield from shrinking(trials, trials.core)

    def redundant(self) -> Iterator[Sequence[int]]:
        spare = list[int]()
        for cell in (
            spare_cells(self.CLOSEUPS(self.draft.model({}))) if self.CLOSEUPS else self._spare_cells()
        ):
            spare.append(cell)
            yield spare

    def _spare_cells(self) -> Iterator[int]:
        solver, trials = self.draft.model({}).solver(), self.trials()
        solver.solve([], NO_LIMIT)
        solution = literals(solver.values())
        trials.require([mark ^ 1 for mark in solution[: self.draft.puzzle.slots.count]])
        return each_spare(trials, solution)

    def repair(self) -> Iterator[Changes]:
        """Pin a solution that breaks few clues or none. Follows `ambiguous`, where there are solutions."""
        trials, fewest, compared = self.trials(), NO_LIMIT, 0
        if not self._loose and (fix := next(filter(self.draft.is_unique, self._corrections(trials)), None)):
            yield fix
            return
        while compared < _SOLUTIONS_COMPARED and loosen(trials):
            pinning = Pinning(self.draft, trials.values)
            if (changes := pinning.changes(self._loose)) is None:
                # No clue tells this solution from its twin, nor any other that is the same in those slots.
                trials.require([pinning.marks[slot] ^ 1 for slot in pinning.twin])
                continue
            if len(changes) < fewest and self.draft.is_unique(changes):
                fewest = len(changes)
                yield changes
            if fewest not in _WORTH_IMPROVING:
                return
            compared += 1
            opposite = [mark ^ 1 for mark in pinning.marks]
            trials.require(opposite)
            trials.prefer([opposite[slot] for slot in self._loose])

    def _corrections(self, trials: Trials) -> Iterator[Changes]:
        """Most impossible drafts have one slip."""
        for cell in culprits(trials, _CONFLICTS_A_SUSPECT):
            yield from ({cell: clue} for clue in range(len(self.draft.counted[cell]) + 1))
