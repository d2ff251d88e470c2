"""What all parts of the search for a repair need: to rate changes, and to read a clue off a solution."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from math import inf
from typing import NamedTuple

from ...core.clues import Clue
from ...engine.making.chance import Chance
from ...engine.reasoning.steps import Cite
from ..answers.digits import Digits
from .editors.editor import Filling
from .needs import EFFORTS
from .trial import Trial, Undecided, differences
from .variations import Changes, Variations, applied

QUICK, FAIR, THOROUGH = EFFORTS
RIVALS_SAMPLED = 6
PLACES_NEARBY = 40
COMPARED = 8
"""Once one place for a clue will do, so many are tried in search of a better."""
MOVES_TRIED = 400
SETBACKS = 6
"""The changes that may leave a draft no tighter, before an attempt is given up."""


class Rated(NamedTuple):
    looseness: float
    """The number of places on which solutions disagree; infinite with no solution, or no verdict."""
    changes: Changes


class Search:
    def __init__(self, draft: Variations) -> None:
        self.draft, self.chance = draft, Chance(0, draft.deadline)
        self.near: Filling = ()
        """A solution that searches start from, where they are slow to find one."""
        self.is_slow = draft.trial({}).is_staged
        self.may_regroup = False
        """Whether regions may be merged and cut, and not only have their borders moved."""
        self.seen = set[frozenset[tuple[Cite, Clue]]]()
        """Changes that `best` passes over."""

    def rated(self, changes: Changes, most: float) -> Rated:
        """Counting stops once the looseness is past `most`."""
        if self.draft.allows(changes):
            with suppress(Undecided):
                trial, loose = self.draft.trial(changes), set[int]()
                if (solution := trial.solve(FAIR, self.near)) is not None:
                    for rival in trial.rivals(solution, FAIR, far=not trial.is_staged, hasty=trial.is_staged):
                        loose.update(differences([solution, rival]))
                        if len(loose) > most:
                            break
                    return Rated(len(loose), changes)
        return Rated(inf, changes)

    def best(self, moves: Iterable[Changes], good: float, enough: float) -> Rated:
        """The least loose. The search ends at one that is `enough`, or soon after one better than `good`."""
        best, since, tried = Rated(inf, {}), 0, set(self.seen)
        for move in moves:
            if (key := frozenset(move.items())) not in tried:
                tried.add(key)
                if (rated := self.rated(move, best.looseness - 1)).looseness < best.looseness:
                    best = rated
                since += best.looseness < good
                if best.looseness <= max(enough, 0) or since > (2 if self.is_slow else 3 * COMPARED):
                    break
        return best

    def readings(self, cite: Cite, changes: Changes, solution: Filling) -> Iterator[tuple[Changes, Trial]]:
        """The changes with each clue at this place that the solution fits."""
        draft, editor = self.draft, self.draft.editor(cite)
        if draft.clue(cite, changes) is None and (least := editor.least()) is not None:
            stubbed = {**changes, cite: least}
            covers = (
                isinstance(draft.sheet.answer, Digits)
                and draft.cells(cite)[0] in draft.twin(stubbed).valueless
            )
            if covers or not draft.trial(stubbed).fits(solution):
                return
        for clue in editor.options(cite.place, solution):
            more = {**changes, cite: clue}
            if draft.allows(more) and (after := draft.trial(more)).fits(solution):
                yield more, after
                if not editor.has_choices:
                    return

    def reread(self, cites: Iterable[Cite], changes: Changes, solution: Filling) -> Changes:
        for cite in cites:
            changes = next(self.readings(cite, changes, solution), [changes])[0]
        return changes

    def own_moves(
        self, layer: str, changes: Changes, cells: Sequence[int], solution: Filling = ()
    ) -> Iterator[Changes]:
        edits = self.draft.editors[layer].moves(self.draft.twin(changes), cells, solution)
        return (applied(changes, layer, edit) for edit in edits)

    def edits(self, changes: Changes, cites: Sequence[Cite]) -> Iterator[Changes]:
        """Add, alter or remove one clue, with no solution in mind."""
        for cite in cites:
            editor, old = self.draft.editor(cite), self.draft.clue(cite, changes)
            block = ["#"] if editor.least() == "#" else []
            for clue in (*block, *islice(editor.options(cite.place, ()), 4), None):
                if clue != old:
                    yield {**changes, cite: clue}
