"""A part of a layout as a puzzle of its own, so that a change to a large board is quick to judge."""

from collections.abc import Iterable

from ...core.board import SquareBoard, square_board
from ...core.rectangles import bounding_box, cells_in
from ...engine.making.chance import Chance
from .layouts import Layout
from .rules import Shikaku

_SIDE = 10
LARGEST_WHOLE = 150
"""Boards of up to this many cells are their own window."""


class Window:
    """Some whole pieces. The other cells of the box round them become 1s, which act as walls."""

    def __init__(self, board: SquareBoard, cells: Iterable[int]) -> None:
        self.cells = sorted(cells)
        self.inside = frozenset(self.cells)
        box = bounding_box(board, self.cells)
        self._board, self._boxed = square_board(box[2], box[3]), cells_in(board, box)

    def puzzle(self, layout: Layout) -> Shikaku:
        clues = [
            1 if cell not in self.inside else layout[cell].area if layout[cell].clue_cell == cell else None
            for cell in self._boxed
        ]
        return Shikaku(self._board.shaped(clues))

    def cell_beside(self, edge: int) -> int:
        """From an edge of the window's puzzle to a cell of the whole board."""
        return self._boxed[self._board.edge_cells[edge][0]]


def random_window(board: SquareBoard, layout: Layout, chance: Chance) -> Window:
    if board.cell_count <= LARGEST_WHOLE:
        return Window(board, range(board.cell_count))
    height = min(board.rows, _SIDE**2 // min(board.cols, _SIDE))
    width = min(board.cols, _SIDE**2 // height)
    box = chance.below(board.rows - height + 1), chance.below(board.cols - width + 1), height, width
    pieces = {layout[cell] for cell in cells_in(board, box)}
    return Window(board, (cell for piece in pieces for cell in cells_in(board, piece.box)))
