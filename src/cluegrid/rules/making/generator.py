"""From a layout's drafts to a puzzle of the level wanted."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain, cycle, repeat

from ...core.cells import cells_of
from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ...engine.model import CLUES
from .drafts import BETWEEN, IN_CELL, SIGN, Draft, Layout, cell_near, clue_near, clues_in, with_clues
from .judging import Judge, Judging, hardness, level_of
from .propping import Propping
from .solved import Frame
from .thinning import Switched, Thinning, is_wide_open, keeps_blocks

_PLACES_A_CHANGE = 10
_MENDS_A_CHANGE = 10
_SETBACKS, _SETBACK_SLOTS = 0.1, 4
"""How often a pattern's draft may get worse, so as to leave a dead end, and by how many open slots."""
_THRIFT = 8
"""After this many changes that were no use, more clues come at half the price."""


class AnyLevel:
    """Tries for the first of these levels, and after a while for each in turn."""

    def __init__(self, generator: Callable[[int, set[int]], "Generator"], levels: Sequence[int]) -> None:
        self.seen = set[int]()
        """The levels of the unique drafts so far."""
        self._generator = cache(lambda level: generator(level, self.seen))
        self.tries = self._generator(levels[0]).tries
        self._levels = chain(repeat(levels[0], min(self.tries // 4, 40)), cycle(levels))

    def attempt(self, chance: Chance) -> CluePuzzle | None:
        return self._generator(next(self._levels)).attempt(chance)


class Generator:
    """A draft is changed until reasoning finishes it. Then it is thinned, or changed to be harder."""

    def __init__(self, layout: Layout, judging: Judging, seen: set[int], *, is_exact: bool) -> None:
        """Unless it `is_exact`, an easier puzzle will do."""
        self._layout, self._judging, self._seen, self._is_exact = layout, judging, seen, is_exact
        self._level, self._thins = layout.brief.level, layout.thins and layout.brief.recipe.thin
        self.tries = max(20, (16_000 if self._thins else 8000) // (layout.board.cell_count + 10))
        self._patience = 10 + layout.board.cell_count // 2
        self._bare: Judge | None = None
        self._pattern = layout.brief.pattern
        if self._pattern:  # No clue can be added where reasoning stalls, so a draft takes more changes.
            self.tries, self._patience = max(5, self.tries // 10), 3 * self._patience

    def attempt(self, chance: Chance) -> CluePuzzle | None:
        draft = self._mended(self._layout.start(chance), chance)
        if (draft := self._on_pattern(draft, chance, 10 * self._patience)) is None:
            return None
        if self._thins and not self._pattern and self._has_only_givens(draft):
            if self._bare is None or self._bare.puzzle is not draft.state.puzzle:
                self._bare = self._judging(draft.state.puzzle)
            return self._thinned(
                Switched(self._layout, draft, self._judging, self._bare, givens=True), chance
            )
        if self._thins and self._layout.brief.sheet.answer.givens and len(self._layout.brief.layers) > 1:
            draft = self._leaning_less_on_givens(draft, chance)
        if (eased := self._eased(draft, chance)) is None:
            return None
        draft, judge = eased
        are_fixed = self._pattern and not keeps_blocks(self._layout)
        clues = [site for site in clues_in(draft.puzzle) if not (are_fixed and site[0] == IN_CELL)]
        if not (self._thins and clues):
            return self._hardened(draft, judge, chance)
        if (
            keeps_blocks(self._layout)
            and CLUES in judge.model.families
            and {w for w, _ in clues} == {IN_CELL}
        ):
            return self._thinned(Switched(self._layout, draft, self._judging, judge, givens=False), chance)
        return self._thinned(Thinning(self._layout, draft, self._judging), chance)

    def _mended(self, draft: Draft | None, chance: Chance) -> Draft | None:
        """A layout that knows nothing of a user's rules changes its draft where they are broken."""
        sheet, board = self._layout.brief.sheet, self._layout.board
        if draft is None or self._layout.heeds_rules or not sheet.is_users:
            return draft
        broken = sheet.broken(draft.puzzle, draft.solution)
        for _ in range(8 * self._patience):
            if not broken:
                return draft
            near = _slots_at(draft, set(map(board.cell_index, chance.choice(broken).place)))
            other = self._layout.change(draft, near, chance)
            if other and len(left := sheet.broken(other.puzzle, other.solution)) <= len(broken):
                draft, broken = other, left
        return None

    def _on_pattern(self, draft: Draft | None, chance: Chance, changes: int) -> Draft | None:
        """It is changed where a cell of the pattern can hold no clue, or another cell must hold one."""
        if draft is None or not self._pattern:
            return draft

        def misfits(each: Draft) -> list[int]:
            cells = (cell for cell, clue in enumerate(each.puzzle.cell_clues) if clue not in (None, "?"))
            return sorted(self._pattern.symmetric_difference(cells))

        wrong = misfits(draft)
        for _ in range(changes):
            if not wrong:
                break
            cell = chance.choice(wrong)
            other = self._layout.change(draft, _slots_at(draft, {cell, *self._layout.beside[cell]}), chance)
            if other and len(left := misfits(other)) <= len(wrong) + (chance.random() < _SETBACKS):
                draft, wrong = other, left
        return None if wrong else draft

    def _change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        if not self._pattern:
            return self._layout.change(draft, slots, chance)
        # A change among open cells often gives a rival solution and the same clues, so most go to a clue.
        if len(slots) < draft.puzzle.slots.count and chance.below(3):
            clue = clue_near(cells_of(draft.puzzle.board)[cell_near(draft, slots, chance)], draft, chance)
            slots = _slots_at(draft, {clue, *self._layout.beside[clue]})
        if not slots:
            return None
        other = self._on_pattern(self._layout.change(draft, slots, chance), chance, _MENDS_A_CHANGE)
        return other if other and other.puzzle.layers != draft.puzzle.layers else None

    def _has_only_givens(self, draft: Draft) -> bool:
        """Whether the clues are just the solution's digits, and all of them."""
        givens: object = self._layout.brief.sheet.answer.givens
        is_full = givens in self._layout.brief.layers and None not in draft.puzzle.cell_clues
        is_framed = isinstance(draft.state, Frame)
        return is_full and is_framed and draft.puzzle.layers.keys().isdisjoint(("sides", SIGN, BETWEEN))

    def _leaning_less_on_givens(self, draft: Draft, chance: Chance) -> Draft:
        """Givens are the dullest of clues, so a solution is sought of which the others settle much."""
        level = min(self._level, 2 if is_wide_open(draft) else 3)

        def stalled(each: Draft) -> list[int]:
            blanks = {site: None for site in clues_in(each.puzzle) if site[0] == IN_CELL}
            return self._judging(with_clues(each.puzzle, blanks)).stalled(level)

        least = stalled(draft)
        for _ in range(2 * min(self._patience, 40)):
            other = self._change(draft, least, chance) if least else None
            if other and len(left := stalled(other)) <= len(least):
                draft, least = other, left
        return draft

    def _graded(self, judge: Judge) -> CluePuzzle | None:
        if level := judge.level(self._level):
            self._seen.add(level)
        will_do = level == self._level or (level and not self._is_exact)
        return judge.puzzle.replace(level=level) if will_do else None

    def _thinned(self, thinning: Thinning, chance: Chance) -> CluePuzzle | None:
        return next(
            filter(None, map(self._graded, map(self._judging, thinning.puzzles(chance, self._seen)))), None
        )

    def _eased(self, draft: Draft, chance: Chance) -> tuple[Draft, Judge] | None:
        """Changes are made where reasoning stalls, and kept unless they leave more open."""
        if self._layout.takes_props:
            return Propping(self._layout, self._judging, 3 * self._patience).eased(draft, chance)
        cheap = min(self._level, self._layout.cheap_level)
        stalled, idle = (judge := self._judging(draft.puzzle)).stalled(cheap), 0
        fewest, clutter = len(stalled), self._layout.clutter
        while stalled and not (self._level > cheap and judge.is_within(self._level, draft)):
            while True:
                if (idle := idle + 1) > self._patience * self._persistence(draft, stalled):
                    return None
                if other := self._changed(draft, stalled, chance):
                    left = (judge := self._judging(other.puzzle)).stalled(cheap)
                    price = (clutter(other) - clutter(draft)) * _THRIFT / (_THRIFT + idle)
                    if self._pattern and chance.random() < _SETBACKS:
                        price = -_SETBACK_SLOTS
                    if len(left) + min(price, len(left)) <= len(stalled):
                        idle *= len(left) >= fewest
                        draft, stalled, fewest = other, left, min(fewest, len(left))
                        break
        return draft, judge

    def _persistence(self, draft: Draft, stalled: Sequence[int]) -> int:
        return self._layout.persistence if 4 * len(stalled) < draft.puzzle.slots.count else 1

    def _changed(self, draft: Draft, stalled: Sequence[int], chance: Chance) -> Draft | None:
        """To judge a draft costs more than to change it, so while much is open it gets several changes."""
        places, other = len(stalled) // min(3, draft.puzzle.slots.width), None
        bunches = self._layout.bunches_changes and not self._pattern
        for _ in range(1 + chance.below(1 + places // _PLACES_A_CHANGE * bunches)):
            other = self._change(other or draft, stalled, chance) or other
        return other

    def _hardened(self, draft: Draft, judge: Judge, chance: Chance) -> CluePuzzle | None:
        """Changes are kept while they leave it unique and no easier, but not beyond the level."""
        best = hardness(judge.stalled, self._level)
        if all(best) or not self._is_exact:
            return self._graded(judge)
        self._seen.add(level_of(best))
        is_dear = self._level == 4 or self._layout.cheap_level == 1
        for _ in range(4 * self._patience * self._layout.persistence):
            if not (other := self._change(draft, range(draft.puzzle.slots.count), chance)):
                continue
            judge = self._judging(other.puzzle)
            if judge.is_plainly_ambiguous(other) or (found := hardness(judge.stalled, self._level)) < best:
                continue
            if not all(found):
                draft, best = other, found
                self._seen.add(level_of(best))
            # Long what-ifs are slow to grade, so the rough measure, which passes them over, goes first.
            elif not (is_dear and judge.stalled(self._level)) and (puzzle := self._graded(judge)):
                return puzzle
        return None


def _slots_at(draft: Draft, cells: set[int]) -> Sequence[int]:
    """All of them, if these cells have none."""
    slots = draft.puzzle.slots
    every = range(slots.count)
    return [k for k in every if not cells.isdisjoint(slots.places.cells(k // slots.width))] or every
