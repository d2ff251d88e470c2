"""Making one chosen solution the only one, in a genre whose clues count marks."""

from collections import defaultdict
from collections.abc import Collection
from itertools import chain

from ...core.pacing import paced
from ..model import literals
from ..ruled import broken_by
from .ambiguity import loose_slots
from .draft import Changes, Draft, changed
from .subsets import hitting_set, shrinking
from .trials import Trials

_PRUNING_CONFLICTS = 200


class Pinning:
    def __init__(self, draft: Draft, values: bytes) -> None:
        self._draft, self._values = draft, values
        self.marks = literals(values[: draft.puzzle.slots.count])
        self.twin: list[int] = []
        """After a failure: the slots in which a solution with all the same clues differs."""
        numbers = {
            cell: self._number(cell, values)
            for cell, _ in paced(draft.puzzle.numbered_cells(), draft.deadline)
        }
        barred = {cell: None for cell in draft.clue_cells if not self._allows(cell, values)}
        self._corrections = draft.real({**numbers, **barred})

    def changes(self, loose: Collection[int]) -> Changes | None:
        """Correct the clues that the solution breaks, and add few more. `loose` is for the draft as it is."""
        draft, corrections = self._draft, self._corrections
        if corrections:
            loose = set(chain.from_iterable(loose_slots(draft.model(corrections))))
        if not loose:
            return corrections
        trials = Trials(draft, self._offers(loose), corrections)
        for mark in paced(self.marks, draft.deadline):
            if mark >> 1 not in loose:
                trials.require([mark])
        trials.require([self.marks[slot] ^ 1 for slot in loose])
        steer = literals(self._values)
        watchers = defaultdict[int, list[int]](list)
        for cell in paced(trials.cells, draft.deadline):
            for slot in draft.counted[cell]:
                watchers[slot].append(cell)

        def against_a_rival(on: list[int]) -> set[int] | None:
            if not trials.solve_near(on, steer):
                return None
            rival = trials.values
            self.twin = [slot for slot in loose if rival[slot] != self._values[slot]]
            near = {cell for slot in self.twin for cell in watchers[slot]}
            return {cell for cell in near if self._number(cell, rival) != trials.clues[cell]} or {
                cell for cell in trials.cells if not self._allows(cell, rival)
            }

        def strength(cell: int) -> float:
            """A number far from half of what it counts leaves few choices."""
            size = len(draft.counted[cell])
            return (
                abs(self._number(cell, self._values) - size / 2)
                + sum(slot in loose for slot in draft.counted[cell]) / 2
            )

        ranks = {cell: strength(cell) for cell in paced(trials.cells, draft.deadline)}
        if (added := hitting_set(against_a_rival, ranks.__getitem__)) is None:
            return None
        *_, needed = shrinking(trials, added, _PRUNING_CONFLICTS)
        return {**corrections, **{cell: trials.clues[cell] for cell in needed}}

    def _offers(self, loose: Collection[int]) -> Changes:
        """The clues that could be added to some purpose."""
        draft = self._draft
        return {
            cell: self._number(cell, self._values)
            for cell, clue in paced(enumerate(draft.puzzle.cell_clues), draft.deadline)
            if not isinstance(clue, int)
            and (
                any(slot in loose for slot in draft.counted[cell])
                if draft.clues_only_count
                else self._allows(cell, self._values)
            )
        }

    def _number(self, cell: int, values: bytes) -> int:
        return sum(map(values.__getitem__, self._draft.counted[cell]))

    def _allows(self, cell: int, values: bytes) -> bool:
        """May the cell hold a clue at all, in this solution?"""
        draft = self._draft
        if draft.clues_only_count:
            return True
        draft.deadline.check()
        alone = {**dict.fromkeys(draft.clue_cells), cell: self._number(cell, values)}
        return not broken_by(changed(draft.puzzle, alone), values[: len(self.marks)])
