"""Editors of clues in cells that make the board: none can go and leave the same puzzle, less one fact."""

from collections.abc import Iterator, Mapping, Sequence

from ....core.cells import cells_of, neighbours_of
from ....core.clues import Clue
from ....core.puzzle import CluePuzzle
from .cells import CellEditor
from .editor import Edit, Filling, any_of_kind

CellEdit = Mapping[int, Clue]
"""An edit, by the index of each cell."""


class LayoutEditor(CellEditor):
    is_layout, is_written = True, False

    def moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[Edit]:
        return map(self._keyed, self._moves(now, cells, filling))

    def _moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[CellEdit]:
        raise NotImplementedError

    def _keyed(self, clues: CellEdit) -> Edit:
        return {self.board.cell_key(cell): clue for cell, clue in clues.items()}

    def _steps(self, now: CluePuzzle, cell: int) -> Iterator[CellEdit]:
        """The cell's clue moves to a blank that touches it."""
        clues = now.cell_clues
        for other in cells_of(self.board)[cell].touching if clues[cell] is not None else ():
            if clues[other] is None:
                yield {cell: None, other: clues[cell]}


class AnchorEditor(LayoutEditor):
    """Each clue pairs off with a marked cell beside it, as a tree does with its tent."""

    def parts(self) -> Sequence[Edit]:
        return [{place: None} for place, clue in self.held.items() if clue is not None]

    def _moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[CellEdit]:
        clues, beside = now.cell_clues, neighbours_of(self.board)
        for cell in cells:
            if not filling:
                yield {cell: next(any_of_kind(self.layer.kind, [], None)) if clues[cell] is None else None}
            for anchor in (other for other in beside[cell] if filling and clues[other] is not None):
                for partner in (other for other in beside[anchor] if filling[other]):
                    free = (other for other in beside[partner] if clues[other] is None)
                    yield from ({anchor: None, other: clues[anchor]} for other in free)
        for cell in () if filling else cells:
            yield from self._steps(now, cell)
