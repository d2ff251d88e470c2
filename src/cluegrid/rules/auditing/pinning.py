"""Adding clues that one solution fits, and others do not."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ...core.clues import Clue
from ...engine.reasoning.steps import Cite
from .editors.cells import RoomEditor
from .editors.editor import Filling
from .search import COMPARED, FAIR, MOVES_TRIED, PLACES_NEARBY, Search
from .trial import Trial, Undecided, differences
from .variations import Changes

_PROMISING = 3


def pinned(
    search: Search, changes: Changes, trial: Trial, sample: list[Filling]
) -> tuple[Changes, Filling] | None:
    """One more clue, which rules out the most of the sample, and a solution that stays."""
    cells = trial.puzzle.slots.places.cells_at(differences(sample))
    for free in _free(search, changes):
        places = search.draft.nearest(search.chance.shuffled(free), cells)[:PLACES_NEARBY]
        for target in sample[:3]:
            ranked = _ranked(search, places, target, sample)
            if ranked and search.draft.editor(ranked[0]).are_givens:  # What a given shows needs no trial.
                return {**changes, ranked[0]: _guess(search, ranked[0], target)}, target
            if found := list(_telling(search, changes, places if ranked is None else ranked, target, sample)):
                return min(found, key=lambda each: each[0])[1], target
    return None


def _guess(search: Search, cite: Cite, solution: Filling) -> Clue:
    return next(search.draft.editor(cite).options(cite.place, solution), None)


def _ranked(search: Search, places: list[Cite], target: Filling, sample: list[Filling]) -> list[Cite] | None:
    """The few places at which most solutions differ from the target. None if only trials can tell."""
    draft = search.draft
    if draft.sheet.is_users or not all(draft.editor(cite).guesses_well for cite in places):
        return None
    left = {
        cite: sum(_guess(search, cite, each) == own for each in sample)
        for cite in places
        if (own := _guess(search, cite, target)) is not None
    }
    return sorted((cite for cite in left if left[cite] < len(sample)), key=left.__getitem__)[:_PROMISING]


def _free(search: Search, changes: Changes) -> tuple[list[Cite], list[Cite]]:
    """Where a clue could go: first each "?", block, cage, room, sign or line, and then the blank cells."""
    draft, stubs, blanks = search.draft, list[Cite](), list[Cite]()
    now = draft.twin(changes)
    for cite in draft.written:
        if draft.editor(cite).could_say_more(cite.place, clue := draft.clue(cite, changes), now):
            is_blank = (
                cite.layer == "clues" and clue is None and not isinstance(draft.editor(cite), RoomEditor)
            )
            (blanks if is_blank else stubs).append(cite)
    return stubs, blanks


def _telling(
    search: Search, changes: Changes, places: Sequence[Cite], target: Filling, sample: list[Filling]
) -> Iterator[tuple[int, Changes]]:
    """The first few clues that the target fits, each with how much of the sample it leaves."""
    since = 0
    for cite in places:
        least = len(sample)
        for more, after in search.readings(cite, changes, target):
            if (left := sum(each is target or after.fits(each) for each in sample)) < least:
                yield (least := left), more
        since += since > 0 or least < len(sample)
        if least == 1 or since == COMPARED:
            return


def completed(search: Search, changes: Changes) -> Changes | None:
    """Every stub filled in, from a solution that this singles out.

    A patch that could be swapped for another under the same clues is banned from later solutions.
    """
    draft, (stubs, _), trial = search.draft, _free(search, changes), search.draft.trial(changes)
    solution: Filling | None = ()
    with suppress(Undecided):
        for _round in range(MOVES_TRIED if stubs else 0):
            if (solution := trial.solve(FAIR, solution or ())) is None:
                break
            full = dict(changes)
            for cite in stubs:
                full.update(
                    (cite, clue) for clue in islice(draft.editor(cite).options(cite.place, solution), 1)
                )
            if not (draft.allows(full) and (after := draft.trial(full)).fits(solution)):
                break
            if not (rivals := list(islice(after.rivals(solution, FAIR), PLACES_NEARBY))):
                return full
            for rival in rivals:
                trial.ban({place: solution[place] for place in differences([solution, rival])})
    return None
