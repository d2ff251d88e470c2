"""A loop that goes round a few clues, and shades what else it misses."""

from collections.abc import Mapping, Sequence

from ...core.cells import Cell, cells_of
from ...core.puzzle import CluePuzzle
from ...core.values import FrozenMap
from ...engine.making.chance import Chance
from ..kinds import Arrows
from ..layers.cell_clues import CellClues
from .drafts import IN_CELL, Brief, Draft, cell_near, with_clues
from .reading import kinds_in
from .solutions import Solutions
from .solved import Solved

_SLOTS_A_CLUE = 27


class Detours(Solved):
    """A clue takes a cell from the loop. So, as a setter does, it adds one at a time and finds a new loop."""

    thins = takes_symmetry = bunches_changes = False
    persistence = 3

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        layer = brief.layer(CellClues)
        assert layer
        self._has_arrows = any(isinstance(kind, Arrows) for kind in kinds_in(layer.kind))
        self._blank = layer.kind.match("#") or (FrozenMap({"up": "?"}) if self._has_arrows else "?")
        self._first_cell = brief.blank.slots.count - self.board.cell_count

    def clutter(self, draft: Draft) -> float:
        """Zeros tell much, but make a dull puzzle."""
        clues = [clue for clue in draft.puzzle.cell_clues if clue is not None]
        zeros = sum(isinstance(clue, Mapping) and 0 in clue.values() for clue in clues)
        return _SLOTS_A_CLUE * (len(clues) + zeros / 2)

    def start(self, chance: Chance) -> Draft | None:
        blank, cell = self.brief.blank, chance.choice(cells_of(self.board))
        return self._added(blank, b"", cell, range(blank.slots.count), chance)

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        puzzle, cell = draft.puzzle, cells_of(self.board)[cell_near(draft, slots, chance)]
        if chance.random() < (1 if len(slots) == puzzle.slots.count else 0.25):
            old = cells_of(self.board)[chance.choice(puzzle.clue_cells())]
            puzzle = with_clues(puzzle, {(IN_CELL, old): None})
            cell = chance.choice([cell, old, *old.touching[:1]])
        return self._added(puzzle, draft.solution, cell, slots, chance)

    def _added(
        self, puzzle: CluePuzzle, old: bytes, cell: Cell, stalled: Sequence[int], chance: Chance
    ) -> Draft | None:
        """An arrow tells most if its line is as full as can be, or else empty."""
        site, doubtful = (IN_CELL, cell), set(stalled)
        rays = {way: [self._first_cell + at for at in cell.ray(step)] for way, step in Arrows.WAYS.items()}
        way = chance.weighted(list(rays), (len(doubtful.intersection(ray)) + 0.01 for ray in rays.values()))
        is_full = chance.random() < 0.8
        wishes = [2 * slot + is_full for slot in rays[way] if slot in doubtful]
        solutions = Solutions(self.brief, with_clues(puzzle, {site: self._blank}))
        if (solution := solutions.granting(old, wishes)) is None:
            return None
        if self._has_arrows:
            clue: object = FrozenMap({way: sum(map(solution.__getitem__, rays[way]))})
        else:
            clue = self.bare.reader.clues(solution, [cell]).get(site, self._blank)
        return self.drafted(with_clues(puzzle, {site: clue}), solution, None)
