"""How Penpa+ numbers the places on a board, and the pens that mark them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..core.board import OUTSIDE, square_board


class Pen(NamedTuple):
    layer_key: str
    place: str
    """The method of Grid that names a slot for this pen."""
    style: Any
    other_styles: tuple[Any, ...] | None = ()
    """Those that mean the same; None if all do."""

    def draws(self, style: Any) -> bool:
        return bool(style) and (self.other_styles is None or style in (self.style, *self.other_styles))


PENS = {
    "segment": Pen("lineE", "ends", 3, None),
    "cross": Pen("lineE", "midpoint", 98),
    "link": Pen("line", "centres", 40, None),
    "shade": Pen("surface", "cell", 8, (1, 3, 4)),  # A grey on which black digits can be read
    "green": Pen("surface", "cell", 2),
    # A symbol's last number says whether it lies behind the lines or in front.
    "mine": Pen("symbol", "cell", [4, "sun_moon", 2], ([4, "sun_moon", 1],)),
    "safe": Pen("symbol", "cell", [0, "star", 2], ([0, "star", 1],)),
}


class Grid:
    """The board as it is shown, and where Penpa+ stores each of its places.

    Penpa+ stores it inside its margins and two rings of hidden cells. To show it, it makes some quarter
    turns clockwise, and then mirrors it left to right or top to bottom.
    """

    def __init__(
        self,
        rows: int,
        cols: int,
        margins: Sequence[int] = (0, 0, 0, 0),
        turns: int = 0,
        mirrors: Sequence[bool] = (False, False),
    ):
        top, bottom, left, right = margins
        self.board = square_board(cols, rows) if turns % 2 else square_board(rows, cols)
        self._turns, self._mirrors = turns % 4, mirrors
        self._stride = cols + left + right + 4
        self._plane = self._stride * (rows + top + bottom + 4)
        self._origin = (top + 2) * self._stride + left + 2

    def _at(self, y: int, x: int) -> int:
        """The index of the place that is shown so many half cells from the top and from the left."""
        height, width = 2 * self.board.rows, 2 * self.board.cols
        y, x = height - y if self._mirrors[1] else y, width - x if self._mirrors[0] else x
        for _ in range(self._turns):
            y, x, height, width = width - x, y, width, height
        # Corners and the middles of edges have planes of their own, and go by the cell above or to the left.
        plane = ((1, 2), (3, 0))[y % 2][x % 2]
        return plane * self._plane + self._origin + (y - 1) // 2 * self._stride + (x - 1) // 2

    def index(self, cell: int) -> int:
        row, col = divmod(cell, self.board.cols)
        return self._at(2 * row + 1, 2 * col + 1)

    def centre(self) -> int:
        return self._at(self.board.rows, self.board.cols)

    def cell(self, cell: int) -> str:
        return str(self.index(cell))

    def ends(self, edge: int) -> str:
        ends = map(self.board.point_key, self.board.edge_points[edge])
        return ",".join(map(str, sorted(self._at(2 * row, 2 * col) for row, col in ends)))

    def midpoint(self, edge: int) -> str:
        (top, left), (bottom, right) = map(self.board.point_key, self.board.edge_points[edge])
        return str(self._at(top + bottom, left + right))

    def centres(self, edge: int) -> str | None:
        cells = self.board.edge_cells[edge]
        return None if OUTSIDE in cells else ",".join(map(str, sorted(map(self.index, cells))))

    def place(self, pen: Pen, slot: int) -> str | None:
        place: str | None = getattr(self, pen.place)(slot)
        return place

    def marked_by(self, pen: Pen, entries: Mapping[str, Any], slots: int) -> Iterator[int]:
        for slot in range(slots if entries else 0):
            if pen.draws(entries.get(self.place(pen, slot) or "")):
                yield slot
