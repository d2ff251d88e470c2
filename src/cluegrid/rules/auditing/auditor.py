"""The parts of an audit, for a genre with no auditor of its own. Each yields ever better answers."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ...core.deadline import Deadline
from ...core.puzzle import CluePuzzle
from ...engine.auditing.ambiguity import loose_slots
from ...engine.model import NO_LIMIT
from ...engine.reasoning.steps import Cite
from ...engine.ruled import model_of
from .needs import EFFORTS, conflicts_of, spare_clues
from .repairs import Repairs
from .trial import differences
from .variations import Changes, Variations


class LayerAuditor:
    def __init__(self, puzzle: CluePuzzle, deadline: Deadline, *, solvable: bool) -> None:
        self._puzzle, self._deadline, self._solvable = puzzle, deadline, solvable
        self._conflict: Sequence[Cite] = ()

    @cached_property
    def _draft(self) -> Variations:
        return Variations(self._puzzle, self._deadline)

    def ambiguous(self) -> Iterator[set[int]]:
        """The first slot of each place that solutions disagree on."""
        loose, width, trial = set[int](), self._puzzle.slots.width, self._draft.trial({})
        if trial.is_staged:
            solution = trial.solve(NO_LIMIT) or ()
            for rival in trial.rivals(solution, EFFORTS[-1], far=True):
                loose.update(place * width for place in differences([solution, rival]))
                yield loose
            return
        for slots in loose_slots(model_of(self._puzzle, self._deadline, for_marks=self._draft.for_marks)):
            loose.update(slot - slot % width for slot in slots)
            yield loose

    def unfitted(self) -> Iterator[Sequence[int]]:
        yield [cell for editor in self._draft.editors.values() for cell in editor.unreached()]

    def conflict(self) -> Iterator[Sequence[Cite]]:
        for self._conflict in conflicts_of(self._draft):  # noqa: B020
            yield self._conflict

    def redundant(self) -> Iterator[Sequence[Cite]]:
        return spare_clues(self._draft)

    def repair(self) -> Iterator[Changes]:
        """Follows `conflict`, where there is no solution."""
        return iter(Repairs(self._draft, None if self._solvable else self._conflict))
