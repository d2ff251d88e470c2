"""Giving an impossible draft a solution."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations, islice, tee
from math import inf
from typing import TypeVar

from ...core.cells import neighbours_of
from ...core.clues import Clue
from ...engine.reasoning.steps import Cite
from .editors.editor import Edit, Editor, Filling
from .editors.regions import RegionEditor
from .needs import conflicts_of
from .search import FAIR, MOVES_TRIED, PLACES_NEARBY, QUICK, RIVALS_SAMPLED, SETBACKS, Rated, Search
from .trial import Undecided
from .variations import Changes, Variations, applied

T = TypeVar("T")


def mended(search: Search, conflict: Sequence[Cite]) -> Changes | None:
    """Most impossible drafts have one slip, which is then in every conflict, or in the layout beside it."""
    draft = search.draft
    if conflict and conflict[0].layer == "regions":
        return _redrawn(search, conflict) or _regrouped(search, conflict) or _regrouped(search, ())
    suspects = [cite for cite in conflict if not draft.editor(cite).is_layout]
    written = [cite for cite in suspects if draft.editor(cite).is_written]
    best = search.best(chain.from_iterable(_corrections(search, [cite]) for cite in written), 0, 0)
    if best.looseness:
        best = min(best, _best_own_move(search, conflict), key=lambda each: each.looseness)
    if best.looseness == inf:
        pairs = islice(combinations(written, 2), PLACES_NEARBY)
        best = search.best(chain.from_iterable(_corrections(search, pair) for pair in pairs), inf, 0)
    if best.looseness < inf:
        return best.changes
    if suspects:
        return _loosened(search, suspects, {})
    return _regrouped(search, ()) or _rebuilt(search) or _rearranged(search)


def _corrections(search: Search, cites: Sequence[Cite]) -> Iterator[Changes]:
    """These clues as they would be read off some solutions of the others."""
    trial = search.draft.trial(loose := search.draft.without(cites, {}))
    with suppress(Undecided):
        if (solution := trial.solve(FAIR)) is not None:
            for each in chain([solution], islice(trial.rivals(solution, QUICK), RIVALS_SAMPLED)):
                yield search.reread(cites, loose, each)


def _best_own_move(search: Search, conflict: Sequence[Cite]) -> Rated:
    draft = search.draft
    unreached = (cell for editor in draft.editors.values() for cell in editor.unreached())
    cells = draft.outwards(chain(unreached, *map(draft.cells, conflict)))
    streams = (search.own_moves(layer, {}, cells) for layer in draft.editors if layer != "regions")
    moves = list(islice(chain(*streams), MOVES_TRIED))
    if not search.is_slow:
        return search.best(moves, 0, 0)
    best = search.best((move for move in moves if draft.trial(move).solves_soon()), inf, 0)
    return best if best.looseness < inf else search.best(moves[:PLACES_NEARBY], inf, 0)


def _fewest_dropped(
    items: Sequence[T], solution_without: Callable[[list[T]], Filling | None]
) -> tuple[list[T], Filling] | None:
    """Keep all that can be kept, the earlier ones first. Gives the rest, and a solution without them."""

    def solved(gone: list[T]) -> tuple[list[T], Filling] | None:
        with suppress(Undecided):
            return None if (solution := solution_without(gone)) is None else (gone, solution)
        return None

    found, groups = solved(list(items)), [items]
    while found and groups:
        group = groups.pop()
        if more := solved([item for item in found[0] if item not in group]):
            found = more
        elif len(group) > 1:
            groups += group[len(group) // 2 :], group[: len(group) // 2]
    return found


def _loosened(search: Search, suspects: Sequence[Cite], start: Changes) -> Changes | None:
    """Keep all the clues that can be kept, the suspects last, and read the rest off a solution."""
    draft = search.draft
    clues = [*(cite for cite in draft.clues(start) if cite not in suspects), *suspects]
    found = _fewest_dropped(clues, lambda gone: draft.trial(draft.without(gone, start)).solve(FAIR))
    return found and search.reread(found[0], draft.without(found[0], start), found[1])


def _rebuilt(search: Search) -> Changes | None:
    """A layout that needs more than one edit."""
    draft = search.draft
    for layer, editor in draft.editors.items():
        if editor.is_layout and editor.held:
            edit = editor.rebuilt(draft.puzzle, ()) or _refitted(draft, editor)
            return _loosened(search, [], applied({}, layer, edit))
    return None


def _refitted(draft: Variations, editor: Editor) -> Edit:
    """Leave out the parts that clash, and make the layout suit a solution without them."""
    found = _fewest_dropped(editor.parts(), lambda gone: draft.solution_without(editor, gone, FAIR))
    gone, filling = found or ([], ())
    edit = {place: clue for part in gone for place, clue in part.items()}
    return {**edit, **editor.rebuilt(draft.twin(applied({}, editor.layer.key, edit)), filling)}


def _rearranged(search: Search) -> Changes | None:
    """The fault is in where the clues stand: take some away, or add one or two."""
    draft = search.draft
    given = [cite for cite in draft.written if draft.held[cite] is not None]
    blanks = [cite for cite in draft.written if draft.held[cite] is None]
    taken: list[Changes] = [*({cite: None} for cite in given), *_uncrowded(draft, given)]
    twins = (
        {**move, other: move[blanks[0]]}
        for other in ([] if given else blanks[2:3] + blanks[1:2])
        for move in search.edits({}, blanks[:1])
    )
    best = search.best(chain(taken, twins, islice(search.edits({}, blanks), MOVES_TRIED)), inf, 0)
    if best.looseness < inf:
        return best.changes
    return next(filter(None, (_loosened(search, [], start) for start in taken)), None) or _cleared(
        search, given
    )


def _cleared(search: Search, given: Sequence[Cite]) -> Changes | None:
    """Start from an empty board, and put back as many clues as can stand."""
    draft = search.draft
    bare = draft.without(draft.clues({}), {})

    def solution_without(gone: list[Cite]) -> Filling | None:
        return draft.trial({**bare, **dict.fromkeys(gone)}).solve(FAIR)

    found = _fewest_dropped(given, solution_without)
    return found and _loosened(search, [], dict.fromkeys(found[0]))


def _uncrowded(draft: Variations, given: Sequence[Cite]) -> list[Changes]:
    """Take away enough clues to leave no two side by side."""
    beside, kept = neighbours_of(draft.puzzle.board), set[int]()
    gone: dict[Cite, Clue] = {}
    for cite in (cite for cite in given if cite.layer == "clues"):
        if kept.isdisjoint(beside[cell := draft.cells(cite)[0]]):
            kept.add(cell)
        else:
            gone[cite] = None
    return [gone] if gone else []


def _regrouped(search: Search, conflict: Sequence[Cite]) -> Changes | None:
    """The fault is in how many regions there are."""
    draft = search.draft
    if not isinstance(editor := draft.editors.get("regions"), RegionEditor):
        return None
    edits = editor.regroupings(
        draft.puzzle, {cell for cite in conflict for cell in draft.cells(cite)} or None
    )
    return search.best((applied({}, "regions", edit) for edit in islice(edits, MOVES_TRIED)), inf, 0).changes


def _redrawn(search: Search, conflict: Sequence[Cite]) -> Changes | None:
    """Move the borders of clashing regions. While no one move is enough, let the smallest grow."""
    draft, beside, changes = search.draft, neighbours_of(search.draft.puzzle.board), dict[Cite, Clue]()
    for _round in range(2 * SETBACKS):
        regions = sorted((draft.cells(cite) for cite in conflict if cite.layer == "regions"), key=len)
        around = [dict.fromkeys(other for cell in cells for other in beside[cell]) for cells in regions]
        cells = list(dict.fromkeys(chain(*map(search.chance.shuffled, around), *regions)))
        allowed = filter(draft.allows, search.own_moves("regions", changes, cells))
        moves, spare = tee(islice(allowed, MOVES_TRIED))
        if (best := search.best(moves, inf, 0)).looseness < inf:
            return best.changes
        if not (changes := dict(next(spare, {}))):
            break
        *_, conflict = conflicts_of(Variations(draft.twin(changes), draft.deadline))
        if conflict and conflict[0].layer != "regions":
            return _loosened(search, conflict, changes)
    return None
