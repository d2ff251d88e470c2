"""The search for a few changes that leave a draft with one solution.

An impossible draft first gets a solution. Then clues are added that tell solutions apart, and where no clue
can, the draft is reshaped near the place where they differ.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations, islice, tee, zip_longest
from math import inf
from random import Random
from typing import NamedTuple, TypeVar

from ...core.cells import neighbours_of, pieces
from ...core.clues import Clue
from ...engine.model import literals
from ...engine.reasoning.steps import Cite
from ..trials import values_in
from .editors import Filling, RegionEditor
from .needs import EFFORTS, conflicts_of
from .variations import Changes, Trial, Undecided, Variations

T = TypeVar("T")

_QUICK, _FAIR, _THOROUGH = EFFORTS
_ATTEMPTS = 4
_WORTH_IMPROVING = range(2, 9)
_RIVALS_SAMPLED = 6
_PLACES_NEARBY = 40
_COMPARED = 8
_RESHAPINGS_TRIED = 400
_SETBACKS = 6


class Rated(NamedTuple):
    looseness: float
    """The number of places on which solutions disagree; infinite with no solution, or no verdict."""
    changes: Changes


class Repairs:
    def __init__(self, draft: Variations, conflict: Sequence[Cite] | None) -> None:
        """`conflict` is None if the draft has solutions."""
        self._draft, self._conflict, self._chance = draft, conflict, Random(0)
        self._seen = set[frozenset[tuple[Cite, Clue]]]()
        self._reshaped = False

    def __iter__(self) -> Iterator[Changes]:
        """Ever smaller repairs, each proved on the puzzle that a user would get."""
        start = {} if self._conflict is None else self._made_solvable(self._conflict)
        fewest = inf
        for _ in range(_ATTEMPTS if start is not None else 0):
            self._seen.clear()
            if (found := self._made_unique(start or {})) is not None:
                for changes in self._thinned(found):
                    if len(changes) < fewest:
                        fewest = len(changes)
                        yield changes
            if fewest != inf and (fewest not in _WORTH_IMPROVING or self._reshaped):
                return

    def _made_unique(self, changes: Changes) -> Changes | None:
        start, solution, setbacks, least = changes, None, 0, inf
        for _ in range(2 * (len(self._draft.held) + self._draft.puzzle.board.cell_count)):
            trial = self._draft.trial(changes)
            if solution is None or not trial.fits(solution):
                solution = trial.solve(_THOROUGH)
            assert solution is not None
            if not (rivals := list(islice(trial.rivals(solution, _THOROUGH, far=True), _RIVALS_SAMPLED))):
                return changes
            if pinned := self._pinned(changes, trial, [solution, *rivals]):
                changes, solution = pinned
                continue
            was_reshaped, self._reshaped = self._reshaped, True
            if not was_reshaped and (completed := self._completed(start)):
                return completed
            looseness, changes = self._reshaping(changes, trial, solution, self._chance.choice(rivals))
            setbacks, least = setbacks + (looseness >= least), min(least, looseness)
            if looseness == inf or setbacks > _SETBACKS:
                break
        return None

    def _thinned(self, changes: Changes) -> Iterator[Changes]:
        changes = {cite: clue for cite, clue in changes.items() if clue != self._original(cite)}
        if not self._allowed(changes):
            return
        solution = (trial := self._draft.trial(changes)).solve(_THOROUGH)
        if solution is None or any(trial.rivals(solution, _THOROUGH)):
            return
        yield changes
        for cite in list(changes):
            fewer = {other: clue for other, clue in changes.items() if other != cite}
            if fewer and not self._rated(fewer, 0).looseness:
                yield (changes := fewer)

    def _original(self, cite: Cite) -> Clue:
        editor = self._draft.editor(cite)
        if isinstance(editor, RegionEditor):
            return editor.labels[self._draft.cells(cite)[0]]
        return self._draft.held[cite]

    # Adding a clue that some solutions fit, and others do not.

    def _pinned(self, changes: Changes, trial: Trial, sample: list[bytes]) -> tuple[Changes, bytes] | None:
        """One more clue, which rules out the most of the sample, and a solution that stays."""
        draft, cells = self._draft, self._cells(trial, self._differences(trial, sample))
        for free in self._free(changes):
            places = draft.nearest(self._shuffled(free), cells)
            for target in sample[:3]:
                if found := list(self._telling(changes, trial, places[:_PLACES_NEARBY], target, sample)):
                    return min(found, key=lambda each: each[0])[1], target
        return None

    def _free(self, changes: Changes) -> tuple[list[Cite], list[Cite]]:
        """Where a clue could be written: first each "?", block, cage or line, and then the blank cells."""
        draft, stubs, blanks = self._draft, list[Cite](), list[Cite]()
        for cite in draft.held:
            if draft.editor(cite).could_say_more(cite.place, clue := draft.clue(cite, changes)):
                (blanks if cite.layer == "clues" and clue is None else stubs).append(cite)
        return stubs, blanks

    def _completed(self, changes: Changes) -> Changes | None:
        """Every stub filled in, from a solution that this singles out.

        A patch that could be swapped for another under the same clues is banned from later solutions.
        """
        draft, (stubs, _), trial = self._draft, self._free(changes), self._draft.trial(changes)
        with suppress(Undecided):
            for _round in range(_RESHAPINGS_TRIED if stubs else 0):
                if (solution := trial.solve(_FAIR)) is None:
                    break
                filling, marks, full = self._filling(trial, solution), literals(solution), dict(changes)
                for cite in stubs:
                    full.update((cite, c) for c in islice(draft.editor(cite).options(cite.place, filling), 1))
                if not (self._allowed(full) and (after := draft.trial(full)).fits(solution)):
                    break
                if not (rivals := list(islice(after.rivals(solution, _FAIR), _PLACES_NEARBY))):
                    return full
                for rival in rivals:
                    trial.solver.add_clause([mark ^ 1 for mark in marks if rival[mark >> 1] != mark & 1])
                trial.solver.prefer(marks)
        return None

    def _telling(
        self, changes: Changes, trial: Trial, places: Sequence[Cite], target: bytes, sample: list[bytes]
    ) -> Iterator[tuple[int, Changes]]:
        """The first few clues that the target fits, each with how much of the sample it leaves."""
        since = 0
        for cite in places:
            left = len(sample)
            if read := self._read(cite, changes, trial, target):
                left = sum(each is target or read[1].fits(each) for each in sample)
                if left < len(sample):
                    yield left, read[0]
            since += since > 0 or left < len(sample)
            if left == 1 or since == _COMPARED:
                return

    def _read(
        self, cite: Cite, changes: Changes, trial: Trial, solution: bytes
    ) -> tuple[Changes, Trial] | None:
        """The changes with a clue at this place that the solution fits, if there is one."""
        draft, editor = self._draft, self._draft.editor(cite)
        is_new = draft.clue(cite, changes) is None and (stub := editor.gone(0)) is not None
        filling = self._filling(trial, solution)
        if is_new:
            cell, stubbed = draft.cells(cite)[0], {**changes, cite: stub}
            covers = filling and filling[cell] and cell in draft.twin(stubbed).valueless
            if covers or not draft.trial(stubbed).fits(solution):
                return None
        for clue in editor.options(cite.place, filling):
            more = {**changes, cite: clue}
            if self._allowed(more) and (after := draft.trial(more)).fits(solution):
                return more, after
        return None

    def _reread(self, cites: Iterable[Cite], changes: Changes, trial: Trial, solution: bytes) -> Changes:
        for cite in cites:
            changes, trial = self._read(cite, changes, trial, solution) or (changes, trial)
        return changes

    # Changing what the setter gave.

    def _reshaping(self, changes: Changes, trial: Trial, solution: bytes, rival: bytes) -> Rated:
        """The best change near one patch in which two solutions differ. It may be a step back."""
        slots, places = trial.puzzle.slots, self._differences(trial, [solution, rival])
        patch = set(pieces(self._shuffled(self._cells(trial, places)), neighbours_of(trial.puzzle.board))[0])
        places = self._shuffled(place for place in places if patch.intersection(slots.places.cells(place)))
        cells = self._cells(trial, places)
        # Moving a cell that just one solution marks leaves that region wrong for that one alone.
        marked = [cell for cell in self._shuffled(range(len(rival))) if rival[cell] != solution[cell]]
        streams = (
            self._nudges(changes, solution, places, trial),
            self._shifts(changes, cells),
            self._edits(changes, self._draft.nearest(self._draft.held, cells)[:_PLACES_NEARBY]),
            self._border_moves(changes, marked if slots.is_binary and slots.kind == "cell" else cells),
        )
        moves = (move for each in zip_longest(*streams) for move in each if move is not None)
        self._seen.add(frozenset(changes.items()))
        before = self._rated(changes, inf).looseness
        best = self._best(islice(moves, _RESHAPINGS_TRIED), before, before - len(places))
        self._seen.add(frozenset(best.changes.items()))
        return best

    def _best(self, moves: Iterable[Changes], good: float, enough: float) -> Rated:
        """The least loose. The search ends at one that is `enough`, or soon after one better than `good`."""
        best, since, tried = Rated(inf, {}), 0, set(self._seen)
        for move in moves:
            if (key := frozenset(move.items())) not in tried:
                tried.add(key)
                if (rated := self._rated(move, best.looseness - 1)).looseness < best.looseness:
                    best = rated
                since += best.looseness < good
                if best.looseness <= max(enough, 0) or since > 3 * _COMPARED:
                    break
        return best

    def _nudges(
        self, changes: Changes, solution: bytes, places: Sequence[int], now: Trial
    ) -> Iterator[Changes]:
        """Give one place another value, and read the nearest clues off a solution that has it."""
        draft, slots, clues = self._draft, now.puzzle.slots, self._draft.clues(changes)
        for place in places:
            freed = draft.nearest(clues, slots.places.cells(place))[:2]
            trial = draft.trial(loose := draft.without(freed, changes))
            for value in self._shuffled(slots.values) if freed and trial.fits(solution) else ():
                if solution[(mark := slots.literal(place, value)) >> 1] != mark & 1:
                    trial.solver.prefer(literals(solution))
                    with suppress(Undecided):
                        if other := trial.solve(_QUICK, [mark]):
                            yield self._reread(freed, loose, trial, other)

    def _shifts(self, changes: Changes, cells: Sequence[int]) -> Iterator[Changes]:
        """Move a clue into a blank cell."""
        draft = self._draft
        given = [cite for cite in draft.clues(changes) if cite.layer == "clues"]
        for cell in cells if given else ():
            if draft.clue(there := Cite("clues", draft.puzzle.board.cell_key(cell)), changes) is None:
                for cite in draft.nearest(given, [cell])[:4]:
                    yield {**changes, cite: None, there: draft.clue(cite, changes)}

    def _edits(self, changes: Changes, cites: Sequence[Cite]) -> Iterator[Changes]:
        """Add, alter or remove one clue, with no solution in mind."""
        for cite in cites:
            editor, old = self._draft.editor(cite), self._draft.clue(cite, changes)
            block = ["#"] if editor.gone(0) == "#" else []
            for clue in (*block, *islice(editor.options(cite.place, ()), 4), None):
                if clue != old:
                    yield {**changes, cite: clue}

    def _border_moves(self, changes: Changes, cells: Sequence[int]) -> Iterator[Changes]:
        """Move a cell to the next region; then, for regions of a fixed size, trade two cells."""
        draft = self._draft
        if not isinstance(editor := draft.editors.get("regions"), RegionEditor):
            return
        now, key = draft.twin(changes), draft.puzzle.board.cell_key
        moves = [
            {**changes, Cite("regions", (key(cell),)): label} for cell, label in editor.moves(now, cells)
        ]
        yield from moves
        labels = editor.layer.data(now) or ()
        for move, (cell, label) in zip(moves, editor.moves(now, cells), strict=True):
            hosts = [other for other, its in enumerate(labels) if its == label]
            for other, back in editor.moves(draft.twin(move), hosts):
                if back == labels[cell]:
                    yield {**move, Cite("regions", (key(other),)): back}

    # Giving an impossible draft a solution.

    def _made_solvable(self, conflict: Sequence[Cite]) -> Changes | None:
        """Most impossible drafts have one slip, which is then in every conflict."""
        draft = self._draft
        if suspects := [cite for cite in conflict if cite in draft.held]:
            best = self._best(chain.from_iterable(self._corrections([cite]) for cite in suspects), 0, 0)
            if best.looseness == inf:
                pairs = islice(combinations(suspects, 2), _PLACES_NEARBY)
                best = self._best(chain.from_iterable(map(self._corrections, pairs)), inf, 0)
            return best.changes if best.looseness < inf else self._loosened(suspects)
        if conflict:
            return self._redrawn(conflict)
        # The board is at fault in how many regions it has, or in where its clues stand.
        if (best := self._best(islice(self._regroupings(), _RESHAPINGS_TRIED), inf, 0)).looseness < inf:
            return best.changes
        given = [cite for cite, clue in draft.held.items() if clue is not None]
        taken: list[Changes] = [*({cite: None} for cite in given), *self._uncrowded(given)]
        blanks = [cite for cite, clue in draft.held.items() if clue is None]
        best = self._best(chain(taken, islice(self._edits({}, blanks), _RESHAPINGS_TRIED)), inf, 0)
        if best.looseness < inf:
            return best.changes
        return next(filter(None, (self._loosened([], start) for start in taken)), None)

    def _uncrowded(self, given: Sequence[Cite]) -> list[Changes]:
        """Take away enough clues to leave no two side by side."""
        beside, kept = neighbours_of(self._draft.puzzle.board), set[int]()
        gone: dict[Cite, Clue] = {}
        for cite in (cite for cite in given if cite.layer == "clues"):
            if kept.isdisjoint(beside[cell := self._draft.cells(cite)[0]]):
                kept.add(cell)
            else:
                gone[cite] = None
        return [gone] if gone else []

    def _regroupings(self) -> Iterator[Changes]:
        editor, key = self._draft.editors.get("regions"), self._draft.puzzle.board.cell_key
        for cells, label in editor.regroupings() if isinstance(editor, RegionEditor) else ():
            yield {Cite("regions", (key(cell),)): label for cell in cells}

    def _redrawn(self, conflict: Sequence[Cite]) -> Changes | None:
        """Move the borders of clashing regions. While no one move is enough, let the smallest grow."""
        draft, beside, changes = self._draft, neighbours_of(self._draft.puzzle.board), dict[Cite, Clue]()
        for _round in range(2 * _SETBACKS):
            regions = sorted((draft.cells(cite) for cite in conflict if cite.layer == "regions"), key=len)
            around = [dict.fromkeys(other for cell in cells for other in beside[cell]) for cells in regions]
            cells = list(dict.fromkeys(chain(*map(self._shuffled, around), *regions)))
            allowed = filter(self._allowed, self._border_moves(changes, cells))
            moves, spare = tee(islice(allowed, _RESHAPINGS_TRIED))
            if (best := self._best(moves, inf, 0)).looseness < inf:
                return best.changes
            if not (changes := dict(next(spare, {}))):
                break
            *_, conflict = conflicts_of(Variations(draft.twin(changes), draft.deadline))
        return None

    def _corrections(self, cites: Sequence[Cite]) -> Iterator[Changes]:
        """These clues as they would be read off some solutions of the others."""
        trial = self._draft.trial(loose := self._draft.without(cites, {}))
        with suppress(Undecided):
            if (solution := trial.solve(_FAIR)) is not None:
                for each in chain([solution], islice(trial.rivals(solution, _QUICK), _RIVALS_SAMPLED)):
                    yield self._reread(cites, loose, trial, each)

    def _loosened(self, suspects: Sequence[Cite], start: Changes | None = None) -> Changes | None:
        """Keep all the clues that can be kept, the suspects last, and read the rest off a solution."""
        draft, start = self._draft, start or {}
        out = [*(cite for cite in draft.clues(start) if cite not in suspects), *suspects]

        def solved(gone: Sequence[Cite]) -> tuple[Trial, bytes] | None:
            trial = draft.trial(draft.without(gone, start))
            with suppress(Undecided):
                return None if (solution := trial.solve(_FAIR)) is None else (trial, solution)
            return None

        found, groups = solved(out), [out]
        while found and groups:
            group = groups.pop()
            if more := solved(fewer := [cite for cite in out if cite not in group]):
                found, out = more, fewer
            elif len(group) > 1:
                groups += group[len(group) // 2 :], group[: len(group) // 2]
        return found and self._reread(out, draft.without(out, start), *found)

    # Looking at solutions.

    def _allowed(self, changes: Changes) -> bool:
        sheet, twin, editor = self._draft.sheet, self._draft.twin(changes), self._draft.editors.get("regions")
        self._draft.deadline.check()
        if isinstance(editor, RegionEditor) and not editor.keeps_whole(twin):
            return False
        return not sheet.objection(sheet.refusals, twin)

    def _rated(self, changes: Changes, most: float) -> Rated:
        """Counting stops once the looseness is past `most`."""
        if self._allowed(changes):
            with suppress(Undecided):
                trial, loose = self._draft.trial(changes), set[int]()
                if (solution := trial.solve(_FAIR)) is not None:
                    for rival in trial.rivals(solution, _FAIR):
                        loose.update(self._differences(trial, [solution, rival]))
                        if len(loose) > most:
                            break
                    return Rated(len(loose), changes)
        return Rated(inf, changes)

    def _differences(self, trial: Trial, solutions: Sequence[bytes]) -> list[int]:
        self._draft.deadline.check()
        width, columns = trial.puzzle.slots.width, enumerate(zip(*solutions, strict=True))
        return list(dict.fromkeys(slot // width for slot, values in columns if 0 in values and 1 in values))

    def _cells(self, trial: Trial, places: Iterable[int]) -> list[int]:
        return trial.puzzle.slots.places.cells_at(places)

    def _filling(self, trial: Trial, solution: bytes) -> Filling:
        return values_in(trial.puzzle, solution) if trial.puzzle.slots.kind == "cell" else ()

    def _shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._chance.random())
