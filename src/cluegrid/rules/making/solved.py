"""The layout that suits any genre: lay out a frame, let the solver fill it, and read off the clues."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ..layers.regions import Regions
from ..trials import with_layers
from .drafts import IN_CELL, Brief, Draft, Layout, cell_near, with_clues
from .partitions import Partition, equal_regions, moved
from .reading import Reader, board_constraints
from .solutions import Solutions


class Frame(NamedTuple):
    """A puzzle with its regions, blocks or islands, but no values."""

    puzzle: CluePuzzle
    solutions: Solutions
    reader: Reader


class Solved(Layout):
    thins = True
    insisting = 0.25
    """The share of places whose random values the solver must keep if it can."""

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        self.constraints, self._regions = board_constraints(brief), brief.layer(Regions)
        self._blank_frame: Frame | None = None

    def lay_out(self, chance: Chance) -> CluePuzzle | None:
        blank = self.brief.blank
        if self._regions is None:
            return blank
        if self._regions.optional:  # They stand in for boxes, and so keep their size.
            return with_layers(blank, regions=equal_regions(blank, chance, self.images))
        partition = Partition(self.board, self.images)
        partition.grow(chance.shuffled(range(self.board.cell_count)), chance, usual=4, most=6)
        return with_layers(blank, regions=partition.labels())

    def lay_out_again(self, frame: CluePuzzle, cell: int, chance: Chance) -> CluePuzzle | None:
        """A frame that differs near the cell, if the solution is not to be changed instead."""
        if self._regions is None or self._regions.optional:
            return None
        labels = moved(self.board, frame.layers["regions"], cell, chance, self.images)
        return labels and with_layers(frame, regions=labels)  # type: ignore[return-value]

    def clue_cells(self, frame: CluePuzzle) -> Sequence[int]:
        return frame.clue_cells() or range(self.board.cell_count)

    def framed(self, puzzle: CluePuzzle) -> Frame:
        if self._blank_frame and puzzle is self.brief.blank:
            return self._blank_frame
        frame = Frame(puzzle, Solutions(self.brief, puzzle), Reader(self.brief, puzzle, self.constraints))
        if puzzle is self.brief.blank:
            self._blank_frame = frame
        return frame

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
        frame = self.framed(puzzle)
        return self.filled(frame, frame.solutions.draw(chance, self.insisting))

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        frame: Frame = draft.state
        if other := self.lay_out_again(frame.puzzle, cell_near(draft, slots, chance), chance):
            frame = self.framed(other)
            return self.filled(frame, frame.solutions.near(draft.solution, []))
        slot = chance.choice(slots)
        return self.filled(frame, frame.solutions.near(draft.solution, [2 * slot + 1 - draft.solution[slot]]))
