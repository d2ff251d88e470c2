"""A loop that goes round a few clues, and shades what else it misses."""

from collections.abc import Mapping, Sequence

from ...core.cells import Cell, cells_of
from ...core.puzzle import CluePuzzle
from ...core.values import FrozenMap
from ...engine.making.chance import Chance
from ..kinds import Arrows
from ..layers.cell_clues import CellClues
from ..trials import kinds_in
from .drafts import IN_CELL, Brief, Draft, cell_near, clue_near, with_clues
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
        blank, cells = self.brief.blank, cells_of(self.board)
        if not self.brief.pattern:
            return self._added(blank, b"", [chance.choice(cells)], range(blank.slots.count), chance)
        draft = self.filled(frame := self.framed(self.pinned(self._blank)), self.drawn(frame, chance))
        for cell in chance.shuffled(sorted(self.brief.pattern)):
            if draft:
                draft = self._added(
                    draft.puzzle, draft.solution, [cells[cell]], range(blank.slots.count), chance
                )
        return draft

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        """A clue is added or moved. The others keep their values, or else may be read anew."""
        puzzle, cells = draft.puzzle, cells_of(self.board)
        cell = cells[cell_near(draft, slots, chance)]
        if self.brief.pattern:
            cell = clue_near(cell, draft, chance)
        elif chance.random() < (1 if len(slots) == puzzle.slots.count else 0.3):
            old = clue_near(cell, draft, chance)
            puzzle = with_clues(puzzle, {(IN_CELL, old): None})
            cell = chance.choice([cell, old, chance.choice((old, *old.touching))])
        elif chance.random() < 0.4:
            cell = chance.choice((cell, *cell.touching))
        loose = [at for at in puzzle.clue_cells() if at != cell] if chance.random() < 0.4 else ()
        return self._added(puzzle, draft.solution, [cell, *map(cells.__getitem__, loose)], slots, chance)

    def _ray(self, cell: Cell, way: str) -> list[int]:
        """The slots for the shading of the cells that an arrow points at."""
        return [self._first_cell + at for at in cell.ray(Arrows.WAYS[way])]

    def _added(
        self, puzzle: CluePuzzle, old: bytes, cells: Sequence[Cell], stalled: Sequence[int], chance: Chance
    ) -> Draft | None:
        """The first of the cells gets a new clue, and the clues of the others are read anew."""
        doubtful = set(stalled)
        rays = {way: [slot for slot in self._ray(cells[0], way) if slot in doubtful] for way in Arrows.WAYS}
        new_way = chance.weighted(list(rays), (len(ray) + 0.01 for ray in rays.values()))
        # An arrow tells most if its line is as full as can be, or else empty.
        is_full = chance.random() < 0.8
        hidden = {(IN_CELL, cell): self._blank for cell in cells}
        solutions = Solutions(self.brief, with_clues(puzzle, hidden))
        if (solution := solutions.granting(old, [2 * slot + is_full for slot in rays[new_way]])) is None:
            return None
        clues = {} if self._has_arrows else self.bare.reader.clues(solution, cells)
        for cell in cells if self._has_arrows else ():
            arrow: object = puzzle.cell_clues[cell]
            for way in [new_way] if cell == cells[0] else arrow if isinstance(arrow, Mapping) else ():
                if ray := self._ray(cell, way):
                    clues[IN_CELL, cell] = FrozenMap({way: sum(map(solution.__getitem__, ray))})
        return self.drafted(with_clues(puzzle, hidden | clues), solution, None)
