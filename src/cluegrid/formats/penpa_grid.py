"""How Penpa+ numbers the places on a board, and the pens that mark them."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..board import OUTSIDE, SquareBoard


class Pen(NamedTuple):
    layer_key: str
    place: str
    """The method of Grid that names a slot for this pen."""
    style: int
    other_styles: tuple[int, ...] | None = ()
    """Those that mean the same; None if all do."""


PENS = {
    "segment": Pen("lineE", "ends", 3, None),
    "cross": Pen("lineE", "midpoint", 98),
    "link": Pen("line", "centres", 40, None),
    "shade": Pen("surface", "cell", 1, (3, 4, 8)),
    "green": Pen("surface", "cell", 2),
}


class Grid:
    """A board inside its margins, and inside the two rings of cells that Penpa+ keeps out of sight."""

    def __init__(self, board: SquareBoard, top: int = 0, bottom: int = 0, left: int = 0, right: int = 0):
        self.board, self._stride = board, board.cols + left + right + 4
        self._plane = self._stride * (board.rows + top + bottom + 4)
        self._origin = (top + 2) * self._stride + left + 2

    def index(self, cell: int) -> int:
        return self._origin + cell // self.board.cols * self._stride + cell % self.board.cols

    def centre(self) -> int:
        """The point in the middle of a board without margins."""
        rows, cols = self.board.rows, self.board.cols
        plane = ((1, 2), (3, 0))[rows % 2][cols % 2]
        return plane * self._plane + self.index((rows - 1) // 2 * cols + (cols - 1) // 2)

    def _cell_before(self, point: int) -> int:
        """The index of the cell that has this point at its bottom right."""
        row, col = self.board.point_key(point)
        return self._origin + (row - 1) * self._stride + col - 1

    def cell(self, cell: int) -> str:
        return str(self.index(cell))

    def ends(self, edge: int) -> str:
        return ",".join(str(self._plane + self._cell_before(end)) for end in self.board.edge_points[edge])

    def midpoint(self, edge: int) -> str:
        plane = 2 if edge < self.board.first_vertical else 3
        return str(plane * self._plane + self._cell_before(self.board.edge_points[edge][1]))

    def centres(self, edge: int) -> str | None:
        cells = self.board.edge_cells[edge]
        return None if OUTSIDE in cells else ",".join(map(self.cell, sorted(cells)))

    def place(self, pen: Pen, slot: int) -> str | None:
        place: str | None = getattr(self, pen.place)(slot)
        return place

    def marked_by(self, pen: Pen, entries: Mapping[str, Any], slots: int) -> Iterator[int]:
        for slot in range(slots if entries else 0):
            style = entries.get(self.place(pen, slot) or "")
            if style and (pen.other_styles is None or style in (pen.style, *pen.other_styles)):
                yield slot
