"""The search for a few changes that leave a draft with one solution.

An impossible draft is first mended, so that it has a solution. Then clues are added that pin one solution
down, and where no clue can, the draft is reshaped near the place where solutions differ.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import inf

from ...engine.reasoning.steps import Cite
from .editors.editor import Filling
from .editors.pairs import PairEditor
from .editors.regions import RegionEditor
from .mending import mended
from .pinning import completed, pinned
from .reshaping import reshaped
from .search import MOVES_TRIED, RIVALS_SAMPLED, SETBACKS, THOROUGH, Search
from .trial import differences
from .variations import Changes, Variations, applied

_ATTEMPTS = 4
_FEW = 3
_MOST_FOR_A_SLIP = 12
"""A draft that needs more added clues than these is unfinished, and not mistyped."""
_SUSPECTS = 20
_WORTH_IMPROVING = range(2, 9)


class Repairs:
    def __init__(self, draft: Variations, conflict: Sequence[Cite] | None) -> None:
        """`conflict` is None if the draft has solutions."""
        self._draft, self._conflict, self._search = draft, conflict, Search(draft)
        self._reshaped, self._fewest = False, inf

    def __iter__(self) -> Iterator[Changes]:
        """Ever smaller repairs, each proved on the puzzle that a user would get."""
        for found in self._found():
            for changes in self._thinned(found):
                if len(changes) < self._fewest:
                    self._fewest = len(changes)
                    yield changes

    def _found(self) -> Iterator[Changes]:
        draft, search = self._draft, self._search
        start = {} if self._conflict is None else mended(search, self._conflict)
        for attempt in range(_ATTEMPTS if start or self._conflict is None else 0):
            search.seen.clear()
            search.may_regroup = attempt > 0
            if (found := self._made_unique(self._filled(start or {}))) is not None:
                yield found
            if not attempt and self._fewest > 1 and (self._reshaped or self._fewest <= _MOST_FOR_A_SLIP):
                yield from self._one_mistyped()
            if not attempt and self._reshaped and self._fewest > _FEW and not draft.written:
                yield from self._one_slip()
            if self._fewest != inf and (
                self._fewest not in _WORTH_IMPROVING or self._reshaped or search.is_slow
            ):
                return

    def _one_mistyped(self) -> Iterator[Changes]:
        """One wrong clue can take many others to make up for, so those near the trouble are each altered."""
        draft, search = self._draft, self._search
        if search.is_slow:
            return
        suspects = self._conflict
        if suspects is None:
            solution = (trial := draft.trial({})).solve(THOROUGH) or ()
            sample = [solution, *islice(trial.rivals(solution, THOROUGH, far=True), RIVALS_SAMPLED)]
            clues = (cite for cite in draft.clues({}) if not draft.editor(cite).are_givens)
            suspects = draft.nearest(clues, draft.puzzle.slots.places.cells_at(differences(sample)))
        written = [cite for cite in suspects if draft.editor(cite).is_written][:_SUSPECTS]
        moves = filter(self._is_finished, search.edits({}, written))
        yield from islice((move for move in moves if not search.rated(move, 0).looseness), 1)

    def _one_slip(self) -> Iterator[Changes]:
        """A misplaced border can show far from where it is, so each is tried."""
        draft, search = self._draft, self._search
        if isinstance(editor := draft.editors.get("regions"), RegionEditor):
            edits = islice(editor.steps(draft.puzzle, draft.outwards(())), MOVES_TRIED)
            moves = (applied({}, "regions", edit) for edit in edits)
            yield from islice((move for move in moves if not search.rated(move, 0).looseness), 1)

    def _filled(self, changes: Changes) -> Changes:
        """Without the blanks that a finished puzzle cannot have. They suit a solution that marks much."""
        for layer, editor in self._draft.editors.items():
            if editor.lacks(now := self._draft.twin(changes)):
                trial, marked = self._draft.trial(changes), dict[int, int]()
                solution = trial.solve(THOROUGH) or ()
                for place in self._search.chance.shuffled(range(len(solution))):
                    if other := trial.solve(THOROUGH, solution, {**marked, place: 1}):
                        solution, marked[place] = other, 1
                changes = applied(changes, layer, editor.rebuilt(now, solution))
        return changes

    def _made_unique(self, changes: Changes) -> Changes | None:
        draft, search, start, setbacks, least = self._draft, self._search, changes, 0, inf
        solution: Filling | None = ()
        for _ in range(2 * (len(draft.held) + draft.puzzle.board.cell_count)):
            trial = draft.trial(changes)
            if (solution := trial.fitted(solution or ()) or trial.solve(THOROUGH, search.near)) is None:
                break
            search.near = solution if search.is_slow else ()
            if not (
                rivals := list(islice(trial.rivals(solution, THOROUGH, far=True, hasty=True), RIVALS_SAMPLED))
            ):
                return changes
            if more := pinned(search, changes, trial, [solution, *rivals]):
                changes, solution = more
                continue
            was_reshaped, self._reshaped = self._reshaped, True
            if not was_reshaped and (full := completed(search, start)):
                return full
            looseness, changes = reshaped(search, changes, trial, solution, search.chance.choice(rivals))
            setbacks, least = setbacks + (looseness >= least), min(least, looseness)
            if looseness == inf or setbacks > SETBACKS:
                break
        return None

    def _thinned(self, changes: Changes) -> Iterator[Changes]:
        draft = self._draft
        changes = {
            cite: clue for cite, clue in changes.items() if clue != draft.editor(cite).original(cite.place)
        }
        if not self._is_finished(changes):
            return
        solution = (trial := draft.trial(changes)).solve(THOROUGH, self._search.near)
        if solution is None or trial.has_rival(solution, THOROUGH):
            return
        yield changes
        # The ends of a new path can only go together.
        ends = [cite for cite in changes if isinstance(draft.editor(cite), PairEditor)]
        pairs = [
            [cite for cite in ends if changes[cite] == clue] for clue in dict.fromkeys(map(changes.get, ends))
        ]
        for spare in pairs or [[cite] for cite in changes]:
            fewer = {cite: clue for cite, clue in changes.items() if cite not in spare}
            if fewer and self._is_finished(fewer) and not self._search.rated(fewer, 0).looseness:
                yield (changes := fewer)

    def _is_finished(self, changes: Changes) -> bool:
        now = self._draft.twin(changes)
        return self._draft.allows(changes) and not any(
            each.lacks(now) for each in self._draft.editors.values()
        )
