"""From a layout's drafts to a puzzle of the level wanted."""

from collections.abc import Callable, Sequence

from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ...engine.making.thinning import needed
from ...engine.model import CLUES
from ..layers.cell_clues import CellClues
from .drafts import IN_CELL, Draft, Layout, Site, clues_in, values_in, with_clues
from .judging import Judge

_TOP_CHEAP_LEVEL = 2
"""Above it, to find that reasoning stalls is dear, so the solver first rules out what is ambiguous."""
_THINNINGS = 2
_TRIES_FOR_THE_USUAL_LEVEL = 8


class Generator:
    """A draft is changed until reasoning finishes it. Then it is thinned, or changed to be harder."""

    def __init__(self, layout: Layout, judge: Callable[[CluePuzzle], Judge], *, any_level: bool) -> None:
        self.layout, self.judge, self._any_level = layout, judge, any_level
        self.brief, self.level = layout.brief, layout.brief.level
        self.tries, self._tried = 400 if self._thins else 60, 0
        self._patience = 10 + layout.board.cell_count // 2
        self._bare: Judge | None = None

    @property
    def _thins(self) -> bool:
        return self.layout.thins and self.brief.recipe.thin

    def attempt(self, chance: Chance) -> CluePuzzle | None:
        self._tried += 1
        if (draft := self.layout.start(chance)) is None:
            return None
        if self._thins and self._has_only_givens(draft):
            return self._graded(self.judge(self._thinned(draft, None, chance)))
        if (eased := self.eased(draft, chance)) is None:
            return None
        draft, judge = eased
        if not (self._thins and clues_in(draft.puzzle)):
            return self._hardened(draft, judge, chance)
        thinned = (self._graded(self.judge(self._thinned(draft, judge, chance))) for _ in range(_THINNINGS))
        return next(filter(None, thinned), None)

    def _graded(self, judge: Judge) -> CluePuzzle | None:
        level = judge.level(self.level)
        gives_in = self._any_level and self._tried > _TRIES_FOR_THE_USUAL_LEVEL
        return judge.puzzle.replace(level=level) if level == self.level or (level and gives_in) else None

    def eased(self, draft: Draft, chance: Chance) -> tuple[Draft, Judge] | None:
        """Changes are made where reasoning stalls, and kept unless they leave more open."""
        level = min(self.level, _TOP_CHEAP_LEVEL)
        stalled, idle = (judge := self.judge(draft.puzzle)).stalled(level), 0
        while stalled:
            if (idle := idle + 1) > self._patience:
                return None
            if other := self.layout.change(draft, stalled, chance):
                left = (verdict := self.judge(other.puzzle)).stalled(level)
                if len(left) <= len(stalled):
                    idle *= len(left) == len(stalled)
                    draft, judge, stalled = other, verdict, left
        return draft, judge

    def _hardness(self, judge: Judge) -> list[int]:
        """How many slots each easier level leaves open, the hardest first."""
        found = [0] * (self.level - 1)
        for level in range(1, self.level):
            found[-level] = len(judge.stalled(level, exact=True))
            if not found[-level]:
                break
        return found

    def _hardened(self, draft: Draft, judge: Judge, chance: Chance) -> CluePuzzle | None:
        """Changes are kept while they leave it unique and no easier, but not beyond the level."""
        hardness, everywhere = self._hardness(judge), range(draft.puzzle.slots.count)
        if all(hardness):
            return self._graded(judge)
        for _ in range(4 * self._patience):
            if not (other := self.layout.change(draft, everywhere, chance)):
                continue
            verdict = self.judge(other.puzzle)
            if not verdict.is_unique() or (harder := self._hardness(verdict)) < hardness:
                continue
            if not all(harder):
                draft, judge, hardness = other, verdict, harder
            elif puzzle := self._graded(verdict):
                return puzzle
        return self._graded(judge)

    def _has_only_givens(self, draft: Draft) -> bool:
        """Whether the clues are just the solution's digits, and all of them."""
        givens: object = self.brief.sheet.answer.givens
        is_full = givens in self.brief.layers and None not in draft.puzzle.cell_clues
        return is_full and "sides" not in draft.puzzle.layers

    def _thinned(self, draft: Draft, full: Judge | None, chance: Chance) -> CluePuzzle:
        clues, layer = clues_in(draft.puzzle), self.brief.layer(CellClues)
        groups = [[(IN_CELL, cell) for cell in orbit] for orbit in self.layout.orbits]
        groups += [[site] for site in clues if site[0] != IN_CELL]
        order = chance.shuffled(group for group in groups if group[0] in clues)
        # A block that loses its number is still a block.
        hidden = "#" if layer and layer.kind.match("#") and layer.look == "block" else None
        if hidden:
            order = chance.shuffled([site] for site in clues)

        def showing(kept: Sequence[Sequence[Site]]) -> CluePuzzle:
            blanks = {site: hidden if site[0] == IN_CELL else None for site in clues}
            return with_clues(draft.puzzle, blanks | {site: clues[site] for group in kept for site in group})

        kept: Sequence[Sequence[Site]] = order
        cheap = min(self.level, _TOP_CHEAP_LEVEL)
        if full is None:
            return showing(self._needed_givens(draft, order))
        if hidden and CLUES in full.model.families and all(site[0] == IN_CELL for site in clues):
            first = full.model.families[CLUES].start
            reasoner = full.reasoner(cheap, dormant=full.model.binding(CLUES))
            kept = needed(reasoner, order, lambda sites: reasoner.wake([first + at for _, at in sites]))
            if self.level == cheap:
                return showing(kept)
        for group in list(kept):
            judge = self.judge(showing(rest := [each for each in kept if each is not group]))
            if (self.level == cheap or judge.is_unique()) and not judge.stalled(self.level):
                kept = rest
        return showing(kept)

    def _needed_givens(self, draft: Draft, order: Sequence[Sequence[Site]]) -> Sequence[Sequence[Site]]:
        """Givens are just marks, so one reasoner and one solver for the empty frame judge every trial."""
        frame, digits = draft.state, values_in(draft.puzzle, draft.solution)
        if self._bare is None or self._bare.puzzle is not frame.puzzle:
            self._bare = self.judge(frame.puzzle)

        def marks(*groups: Sequence[Site]) -> list[int]:
            return [frame.puzzle.slots.literal(cell, digits[cell]) for group in groups for _, cell in group]

        quick = self._bare.reasoner(1)
        kept = needed(quick, order, lambda sites: quick.give(marks(sites)))
        for group in list(kept) if self.level > 1 else ():
            rest = [each for each in kept if each is not group]
            if frame.solutions.follow(given := marks(*rest), marks(group)):
                (reasoner := self._bare.reasoner(self.level)).give(given)
                reasoner.finish()
                kept = rest if reasoner.complete else kept
        return kept
