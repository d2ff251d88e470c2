"""The layout that suits any genre: lay out a frame, let the solver fill it, and read off the clues."""

from collections.abc import Sequence
from functools import cached_property

from ...core.errors import PuzzleError
from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ..layers.regions import Regions
from ..trials import with_layers
from .drafts import IN_CELL, Brief, Draft, Layout, cell_near, with_clues
from .partitions import equal_regions
from .reading import Reader
from .solutions import Solutions


class Frame:
    """A puzzle with its regions, blocks or islands, but no values."""

    def __init__(self, brief: Brief, puzzle: CluePuzzle) -> None:
        self._brief, self.puzzle, self.reader = brief, puzzle, Reader(brief, puzzle)

    @cached_property
    def solutions(self) -> Solutions:
        pattern = sorted(self._brief.pattern)
        return Solutions(self._brief, self.puzzle, demands=self.reader.demands(pattern) if pattern else ())


class Solved(Layout):
    thins = takes_pattern = True
    insisting = 0.25
    """The share of places whose random values the solver must keep if it can."""

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        self.bare = Frame(brief, brief.blank)
        self._fixed = self.bare
        """The frame that every draft has, if `lay_out` always gives the same."""

    def pinned(self, clue: object) -> CluePuzzle:
        """The frame with this clue in each cell of the pattern."""
        if self._fixed is self.bare:
            clues = [clue if cell in self.brief.pattern else None for cell in range(self.board.cell_count)]
            self._fixed = Frame(self.brief, self.brief.blank.with_cell_clues(clues))
        return self._fixed.puzzle

    def lay_out(self, chance: Chance) -> CluePuzzle | None:
        blank = self.brief.blank
        if self.brief.layer(Regions):  # They stand in for boxes, and so keep their size.
            return with_layers(blank, regions=equal_regions(blank, chance, self.images))
        return blank

    def lay_out_again(self, frame: CluePuzzle, cell: int, chance: Chance) -> CluePuzzle | None:
        """A frame that differs near the cell, if the solution is not to be changed instead."""
        return None

    def clue_cells(self, frame: CluePuzzle) -> Sequence[int]:
        return sorted(self.brief.pattern) or frame.clue_cells() or range(len(frame.layers.get(IN_CELL, ())))

    def framed(self, puzzle: CluePuzzle) -> Frame:
        return self._fixed if puzzle is self._fixed.puzzle else Frame(self.brief, puzzle)

    def drafted(self, puzzle: CluePuzzle, solution: bytes, state: object) -> Draft:
        """For a layout that has drawn its own layer and solution. Any other layers are read off."""
        frame = self.bare if puzzle.slots is self.brief.blank.slots else self.framed(puzzle)
        cells = () if puzzle.clue_cells() else self.clue_cells(puzzle)
        clues = frame.reader.clues(solution, cells)
        return Draft(with_clues(puzzle, clues) if clues else puzzle, solution, state)

    def filled(self, frame: Frame, solution: bytes | None) -> Draft | None:
        if solution is None:
            return None
        clues = frame.reader.clues(solution, self.clue_cells(frame.puzzle))
        for orbit in self.orbits if len(self.images) > 1 else ():
            if not all((IN_CELL, cell) in clues for cell in orbit):
                for cell in orbit:
                    clues.pop((IN_CELL, cell), None)
        return Draft(with_clues(frame.puzzle, clues), solution, frame)

    def start(self, chance: Chance) -> Draft | None:
        if (puzzle := self.lay_out(chance)) is None:
            return None
        return self.filled(frame := self.framed(puzzle), self.drawn(frame, chance))

    def drawn(self, frame: Frame, chance: Chance) -> bytes | None:
        """A random solution. It refuses the request if the only frame that it allows has none."""
        solution = frame.solutions.draw(chance, self.insisting)
        if solution is None and frame is self._fixed and frame.solutions.are_none():
            if self.brief.pattern:
                raise PuzzleError("the rules have no solution with a clue in each cell of the pattern")
            settings = " with these settings" * bool(self.brief.recipe.settings)
            raise PuzzleError(f"the rules have no solution on a {self.board} board{settings}")
        return solution

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        frame: Frame = draft.state
        if other := self.lay_out_again(frame.puzzle, cell_near(draft, slots, chance), chance):
            if other.slots.count != len(draft.solution):  # Larger or smaller regions take other digits.
                return None
            frame = self.framed(other)
            return self.filled(frame, frame.solutions.near(draft.solution, []))
        slot = chance.choice(slots)
        return self.filled(frame, frame.solutions.near(draft.solution, [2 * slot + 1 - draft.solution[slot]]))
