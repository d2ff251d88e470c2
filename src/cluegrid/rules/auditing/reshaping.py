"""Changing what the setter gave, where no further clue can tell two solutions apart."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, zip_longest
from math import inf

from ...core.cells import neighbours_of, pieces
from ...engine.reasoning.steps import Cite
from ..trials import slot_numbers
from .editors.editor import Filling
from .editors.regions import RegionEditor
from .search import MOVES_TRIED, PLACES_NEARBY, QUICK, Rated, Search
from .trial import Trial, Undecided, differences
from .variations import Changes, applied


def reshaped(search: Search, changes: Changes, trial: Trial, solution: Filling, rival: Filling) -> Rated:
    """The best change near one patch in which two solutions differ. It may be a step back."""
    draft, slots, places = search.draft, trial.puzzle.slots, differences([solution, rival])
    beside = neighbours_of(trial.puzzle.board)
    patch = set(pieces(search.chance.shuffled(slots.places.cells_at(places)), beside)[0])
    # Moving a cell that just one solution marks leaves that region wrong for that one alone.
    marked = search.chance.shuffled(places) if slots.is_binary and slots.kind == "cell" else None
    places = search.chance.shuffled(
        place for place in places if patch.intersection(slots.places.cells(place))
    )
    cells = slots.places.cells_at(places)
    streams = [
        _nudges(search, changes, solution, places, trial),
        _shifts(search, changes, cells),
        search.edits(changes, draft.nearest(draft.written, cells)[:PLACES_NEARBY]),
    ]
    for layer, editor in draft.editors.items():
        if not isinstance(editor, RegionEditor):
            streams += (search.own_moves(layer, changes, cells, each) for each in (solution, rival))
            continue
        streams.append(search.own_moves(layer, changes, marked or cells))
        if editor.are_rooms or search.may_regroup:
            streams.append(applied(changes, layer, edit) for edit in editor.regroupings(trial.puzzle, patch))
    moves = (move for each in zip_longest(*streams) for move in each if move is not None)
    search.seen.add(frozenset(changes.items()))
    before = inf if search.is_slow else search.rated(changes, inf).looseness
    best = search.best(islice(moves, MOVES_TRIED), before, 0 if search.is_slow else before - len(places))
    search.seen.add(frozenset(best.changes.items()))
    return best


def _nudges(
    search: Search, changes: Changes, solution: Filling, places: Sequence[int], now: Trial
) -> Iterator[Changes]:
    """Give one place another value, and read the nearest clues off a solution that has it."""
    draft, slots = search.draft, now.puzzle.slots
    clues = [cite for cite in draft.clues(changes) if draft.editor(cite).is_written]
    for place in places if clues else ():
        freed = draft.nearest(clues, slots.places.cells(place))[:2]
        trial = draft.trial(loose := draft.without(freed, changes))
        for value in search.chance.shuffled(slot_numbers(slots)) if trial.fits(solution) else ():
            with suppress(Undecided):
                if value != solution[place] and (other := trial.solve(QUICK, solution, {place: value})):
                    yield search.reread(freed, loose, other)


def _shifts(search: Search, changes: Changes, cells: Sequence[int]) -> Iterator[Changes]:
    """Move a clue into a blank cell."""
    draft = search.draft
    given = [cite for cite in draft.clues(changes) if cite.layer == "clues"]
    for cell in cells if given and not draft.puzzle.clues_on_points else ():
        if draft.clue(there := Cite("clues", draft.puzzle.board.cell_key(cell)), changes) is None:
            for cite in draft.nearest(given, [cell])[:4]:
                yield {**changes, cite: None, there: draft.clue(cite, changes)}
