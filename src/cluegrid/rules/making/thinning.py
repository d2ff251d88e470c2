"""Taking spare clues out of a draft."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ...engine.making.thinning import needed
from ...engine.model import CLUES, literals
from ...engine.switches import Switches
from ...kernel._search import Reasoner
from ..layers.cell_clues import CellClues
from ..trials import values_in
from .drafts import BETWEEN, IN_CELL, SIGN, Draft, Layout, Site, clues_in, layer_key, with_clues
from .judging import CONFLICTS, GLANCE, Judge, Judging, hardness, left_open, level_of

Shown = Sequence[int]
"""Some of the groups of clues, by number."""
_ROUNDS = 4
_ROUNDS_FOR_EXPERT = 40
"""Puzzles of the top level are rare, and it pays to climb towards one for longer."""
_PUT_BACK = 4
_MOTIF_DENSITY = 0.45
_MOST_FOR_WHAT_IFS = 49


class Thinning:
    """Clues go in groups, which keep the symmetry. Each trial is a puzzle of its own."""

    def __init__(self, layout: Layout, draft: Draft, judging: Judging) -> None:
        self.draft, self.judging, self.level = draft, judging, layout.brief.level
        self._clues, self._blank = clues_in(draft.puzzle), "#" if keeps_blocks(layout) else None
        are_fixed = self._blank or layout.brief.pattern
        orbits = [] if are_fixed else [[(IN_CELL, cell) for cell in orbit] for orbit in layout.orbits]
        self.groups: list[list[Site]] = [orbit for orbit in orbits if orbit[0] in self._clues]
        self.groups += [[site] for site in self._clues if self._blank or site[0] != IN_CELL]
        self._layout = layout
        if not isinstance(keys := layout.brief.recipe.thin, bool):
            self.groups = [group for group in self.groups if layer_key(group[0]) in keys]
        self._has_givens = layout.brief.sheet.answer.givens is not None

    def showing(self, shown: Shown) -> CluePuzzle:
        blanks = {site: self._blank if site[0] == IN_CELL else None for site in chain(*self.groups)}
        kept = {site: self._clues[site] for group in shown for site in self.groups[group]}
        return with_clues(self.draft.puzzle, blanks | kept)

    def puzzles(self, chance: Chance, seen: set[int]) -> Iterator[CluePuzzle]:
        """Those that are no easier than the level. An easier one goes in `seen`, and trades some clues."""
        every = range(len(self.groups))
        shown: Shown = every
        best: list[int] = []
        for _ in range(_ROUNDS_FOR_EXPERT if self.level == 4 else _ROUNDS):
            back = chance.shuffled(group for group in every if group not in shown)[:_PUT_BACK]
            order = [*(self._by_looks(chance) if shown is every else chance.shuffled(shown)), *back]
            if self._has_givens:  # They are the dullest of clues, so they go first.
                order.sort(key=lambda group: self.groups[group][0][0] != IN_CELL)
            if self.level > 2 and shown is every and self._has_givens and is_wide_open(self.draft):
                order = self._sifted(order, partial(self._is_within, 2))
            trial = self.thinned(order)
            if all(found := self.hardness(trial)):
                yield self.showing(trial)
            elif found >= best:
                shown, best = trial, found
                seen.add(level_of(found))

    def _by_looks(self, chance: Chance) -> Shown:
        """Clues outside a motif go first, and so do values that the recipe has too many of."""
        dull = self._layout.brief.recipe.dull
        motif = () if self._blank else self._layout.motif(_MOTIF_DENSITY, chance)
        liked = {(IN_CELL, cell) for cell in chain(*motif)}

        def staying(group: int) -> float:
            sites = self.groups[group]
            return chance.random() + (sites[0] in liked) - any(self._clues[site] in dull for site in sites)

        return sorted(range(len(self.groups)), key=staying)

    def thinned(self, order: Shown) -> Shown:
        return self._sifted(order, self.suffice)

    def _sifted(self, order: Shown, suffice: Callable[[Shown], bool]) -> list[int]:
        """Each group goes in turn if it can. The first are seldom needed, so they are tried in bunches."""
        kept, untried, bunch = list[int](), list(order), 1 + len(order) // 8
        while untried:
            if suffice(kept + untried[bunch:]):
                del untried[:bunch]
            elif bunch > 1:
                bunch //= 2
            else:
                kept.append(untried.pop(0))
        return kept

    def suffice(self, shown: Shown) -> bool:
        return self._is_within(self.level, shown)

    def _is_within(self, level: int, shown: Shown) -> bool:
        return self.judging(self.showing(shown)).is_within(level, self.draft)

    def hardness(self, shown: Shown) -> list[int]:
        return hardness(self.judging(self.showing(shown)).stalled, self.level) if self.level > 1 else []


class Switched(Thinning):
    """One model judges every trial, where each clue is a mark (a given), or else a count of the `judge`'s."""

    def __init__(self, layout: Layout, draft: Draft, judging: Judging, judge: Judge, *, givens: bool) -> None:
        super().__init__(layout, draft, judging)
        self._judge, self._givens, model = judge, givens, judge.model
        if givens:
            digits, literal = values_in(draft.puzzle, draft.solution), draft.puzzle.slots.literal
            self._parts = [[literal(cell, digits[cell]) for _, cell in group] for group in self.groups]
        else:
            first = model.families[CLUES].start
            self._parts = [[first + cell for _, cell in group] for group in self.groups]
        self._counts = [] if givens else model.binding(CLUES)
        self._switches = Switches(model, self._counts)
        self._switches.solver.add_clause([mark ^ 1 for mark in literals(draft.solution)])

    def _of(self, shown: Shown) -> list[int]:
        return list(chain.from_iterable(map(self._parts.__getitem__, shown)))

    def _show(self, reasoner: Reasoner, shown: Shown) -> None:
        (reasoner.give if self._givens else reasoner.wake)(self._of(shown))

    def _stalled(self, shown: Shown, level: int, exact: bool = False) -> list[int]:
        self._show(reasoner := self._judge.reasoner(level, exact, self._counts), shown)
        return left_open(reasoner, self.draft.puzzle.slots.count)

    def thinned(self, order: Shown) -> Shown:
        if self.level > 2:  # What the easiest steps cannot spare is seldom hard.
            return super().thinned(order)
        easy = self._judge.reasoner(1, dormant=self._counts)
        order = [group for (group,) in needed(easy, [[each] for each in order], partial(self._show, easy))]
        return order if self.level == 1 else super().thinned(order)

    def suffice(self, shown: Shown) -> bool:
        solve, parts = self._switches.solver.solve, self._of(shown)
        most = CONFLICTS if self.level > 3 else GLANCE
        other = solve(parts, most) if self._givens else self._switches.solve(parts, conflicts=most)
        # Few unique puzzles are beyond the top level, and the final grading finds those.
        return other is False if self.level > 3 else not (other or self._stalled(shown, self.level))

    def hardness(self, shown: Shown) -> list[int]:
        return hardness(partial(self._stalled, shown), self.level)


def is_wide_open(draft: Draft) -> bool:
    """Signs and side clues leave so many candidates on a large board that what-ifs are slow, and go last."""
    is_large = draft.puzzle.board.cell_count > _MOST_FOR_WHAT_IFS
    return is_large and not draft.puzzle.layers.keys().isdisjoint(("sides", SIGN, BETWEEN))


def keeps_blocks(layout: Layout) -> bool:
    """Whether a block that loses its number is still a block."""
    layer = layout.brief.layer(CellClues)
    return bool(layer and layer.look == "block" and layer.kind.match("#"))
