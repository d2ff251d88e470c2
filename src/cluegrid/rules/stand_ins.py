"""Places that do not know where they are.

A rule's function that gets by with these cannot depend on a position, or on the size of the board. It says
the same wherever it sees the same: which cells are on the board, and which take no value.
"""

from collections.abc import Callable, Container, Sequence
from typing import Any, NoReturn

from ..core.board import SquareBoard, square_board
from ..core.cells import ROUND_POINT, Cell, Direction, Point
from .constraint import Bulk, Constraint

_MOST_LOOKS = 64
_TOO_FAR = 2**20
"""For the kernel to follow a look."""
_OFF_BOARD, _VALUELESS, _ORDINARY = range(3)


class Refused(BaseException):
    """A stand-in was asked for what it does not know. A function's own `except Exception` lets it by."""


class Visit:
    """One call of a function, at a cell or at the point that is its top left corner."""

    def __init__(self, board: SquareBoard, row: int, col: int, valueless: Container[int]) -> None:
        self._board, self._row, self._col, self._valueless = board, row, col, valueless
        self.looks: dict[tuple[int, int], int] = {}
        """What was found at each (down, right), in the order of asking."""
        self.has_refused = False
        self._cells: dict[tuple[int, int], _Cell] = {}

    def cell(self, down: int, right: int) -> "_Cell | None":
        if (offset := (down, right)) not in self.looks:
            if len(self.looks) == _MOST_LOOKS or max(abs(down), abs(right)) >= _TOO_FAR:
                self.refuse()
            row, col, board = self._row + down, self._col + right, self._board
            if 0 <= row < board.rows and 0 <= col < board.cols:
                is_valueless = row * board.cols + col in self._valueless
                self.looks[offset] = _VALUELESS if is_valueless else _ORDINARY
                self._cells[offset] = _Cell(self, offset)
            else:
                self.looks[offset] = _OFF_BOARD
        return self._cells.get(offset)

    def point(self) -> "_Point":
        return _Point(self)

    def puzzle(self) -> "_Puzzle":
        return _Puzzle(self)

    def refuse(self) -> NoReturn:
        self.has_refused = True
        raise Refused


class StandIn:
    """It refuses all that an int can do, and any attribute that it is not given."""

    _passes_for: type = int

    def __init__(self, visit: Visit, offset: tuple[int, int] = (0, 0)) -> None:
        self._visit, self._offset = visit, offset

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return self._passes_for

    def __getattr__(self, *asked: Any) -> NoReturn:
        self._visit.refuse()


for _name in {*vars(int), "__iter__", "__len__", "__contains__", "__getitem__"} - {
    "__new__",
    "__doc__",
    "__getattribute__",
}:
    setattr(StandIn, _name, StandIn.__getattr__)


class _Tuple(StandIn):
    _passes_for = tuple


def passed_on(ask: Callable[[tuple[object, object], Any], Sequence[Constraint]]) -> Bulk | None:
    """The bulk form of a function's one constraint, if it looks at neither its place nor its clue."""
    visit = Visit(square_board(1, 1), 0, 0, ())
    try:
        (said,) = ask(entry := (_Tuple(visit), _Tuple(visit)), None)
    except (Refused, Exception):  # If it is a mistake, a true place will show it again.
        return None
    return None if visit.has_refused else said.in_bulk(*entry)


class _Cell(StandIn):
    _passes_for = Cell
    around = Cell.around
    neighbours, touching = (property(vars(Cell)[name].func) for name in ("neighbours", "touching"))

    def step(self, direction: tuple[int, int], times: int = 1) -> "_Cell | None":
        down, right = self._offset
        return self._visit.cell(down + direction[0] * times, right + direction[1] * times)

    def link(self, direction: Direction) -> StandIn | None:
        return None if self.step(direction) is None else StandIn(self._visit)

    @property
    def after_links(self) -> StandIn:
        return StandIn(self._visit)


class _Point(StandIn):
    _passes_for = Point

    @property
    def corners(self) -> dict[str, _Cell]:
        cells = ((side, self._visit.cell(*offset)) for side, offset in ROUND_POINT.items())
        return {side: cell for side, cell in cells if cell is not None}


class _Valueless(StandIn):
    _passes_for = object

    def __contains__(self, cell: object) -> bool:
        if type(cell) is not _Cell:
            self._visit.refuse()
        return self._visit.looks[cell._offset] == _VALUELESS


class _Puzzle(StandIn):
    _passes_for = object

    @property
    def valueless(self) -> _Valueless:
        return _Valueless(self._visit)
