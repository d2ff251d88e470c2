"""Cells as rules see them: each is its own index, and knows its surroundings."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from ..kernel._search import ray
from .board import OUTSIDE, Board, SquareBoard, per_board
from .caching import cached_property
from .errors import DeclarationError, PuzzleError
from .values import in_words


class Direction(NamedTuple):
    down: int
    right: int

    @property
    def opposite(self) -> "Direction":
        return Direction(-self.down, -self.right)


UP, RIGHT, DOWN, LEFT = DIRECTIONS = (Direction(-1, 0), Direction(0, 1), Direction(1, 0), Direction(0, -1))
TOUCHING = tuple(Direction(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right)
ROUND_POINT = {"nw": (-1, -1), "ne": (-1, 0), "se": (0, 0), "sw": (0, -1)}
"""The cells at a point, as steps from the one that has its row and column."""


class Cell(int):
    """A cell of a board of squares. It is also an int: its place in reading order, from 0."""

    board: SquareBoard
    _all: Sequence["Cell"]
    row: int
    col: int

    def step(self, direction: tuple[int, int], times: int = 1) -> "Cell | None":
        """The cell that lies (down, right) from this one, or None if that is off the board."""
        row, col, board = self.row + direction[0] * times, self.col + direction[1] * times, self.board
        inside = 0 <= row < board.rows and 0 <= col < board.cols
        return self._all[row * board.cols + col] if inside else None

    def around(self, *directions: tuple[int, int]) -> tuple["Cell", ...]:
        """The cells one step away in each of these directions, as far as they are on the board."""
        return tuple([cell for cell in map(self.step, directions) if cell is not None])

    @cached_property
    def neighbours(self) -> tuple["Cell", ...]:
        """The cells that share a side with this one."""
        return self.around(*DIRECTIONS)

    @cached_property
    def touching(self) -> tuple["Cell", ...]:
        """The cells that share a side or a corner with this one."""
        return self.around(*TOUCHING)

    def link(self, direction: Direction) -> int | None:
        """The index of the link to the next cell that way, or None if that is off the board."""
        if (other := self.step(direction)) is None:
            return None
        first, rows, cols = min(self, other), self.board.rows, self.board.cols
        before = first.row * (2 * cols - 1) + first.col * (2 if first.row + 1 < rows else 1)
        return before + (other.col == self.col < cols - 1)

    @cached_property
    def after_links(self) -> int:
        """Its place in an answer that marks the links first, and then the cells."""
        return link_count(self.board) + self

    def ray(self, direction: tuple[int, int], until: Container[int] = ()) -> tuple["Cell", ...]:
        """The cells from the next one to the border, stopping short of any cell in `until`."""
        if direction == (0, 0):
            raise DeclarationError("a ray needs a direction, such as RIGHT")
        return ray(self._all, self.board.cols, self, *direction, until)


class Point:
    """A corner of some cells. Its `row` and `col` are those of the cell below it and to its right."""

    def __init__(self, board: SquareBoard, index: int) -> None:
        self.board, self.index = board, index
        self.row, self.col = board.point_key(index)

    @cached_property
    def corners(self) -> dict[str, Cell]:
        """The cells that meet here, by the side on which they lie: "nw", "ne", "se" or "sw"."""
        cells, board, found = cells_of(self.board), self.board, {}
        for side, (down, right) in ROUND_POINT.items():
            if 0 <= (row := self.row + down) < board.rows and 0 <= (col := self.col + right) < board.cols:
                found[side] = cells[row * board.cols + col]
        return found

    def step(self, direction: tuple[int, int], times: int = 1) -> "Point | None":
        """The point that lies (down, right) from this one, or None if that is off the board."""
        row, col, board = self.row + direction[0] * times, self.col + direction[1] * times, self.board
        inside = 0 <= row <= board.rows and 0 <= col <= board.cols
        return points_of(board)[row * (board.cols + 1) + col] if inside else None


def squares(board: Board) -> SquareBoard:
    if not isinstance(board, SquareBoard):
        raise PuzzleError("this needs a board of squares")
    return board


def link_count(board: SquareBoard) -> int:
    """Of the pairs of cells that share a side."""
    return 2 * board.cell_count - board.rows - board.cols


@per_board
def cells_of(board: Board) -> Sequence[Cell]:
    grid, cells = squares(board), list(map(Cell, range(board.cell_count)))
    for cell in cells:
        cell.board, cell._all = grid, cells
        cell.row, cell.col = divmod(cell, grid.cols)
    return cells


@per_board
def points_of(board: Board) -> Sequence[Point]:
    return [Point(squares(board), index) for index in range(board.point_count)]


@per_board
def neighbours_of(board: Board) -> Sequence[tuple[int, ...]]:
    """For each cell, those that share a side with it."""
    return [tuple([cell for cell in beside if cell != OUTSIDE]) for beside in board.cell_neighbours]


def pieces(nodes: Sequence[int], neighbours: Sequence[Sequence[int]]) -> list[list[int]]:
    """The nodes in connected groups. Each group starts with the first of its nodes in the list."""
    unseen, found = set(nodes), []
    for start in nodes:
        if start in unseen:
            unseen.remove(start)
            found.append(piece := [start])
            for node in piece:
                piece += (joined := [other for other in neighbours[node] if other in unseen])
                unseen.difference_update(joined)
    return found


def group_name(board: Board, cells: Sequence[int]) -> str:
    """'row 3', 'r1c2 to r1c5', 'r1c1 and r2c2' or 'the region at r4c4'."""
    if not cells:
        return "a group of no cells"
    cells = sorted(cells)
    if isinstance(board, SquareBoard) and len(cells) > 1:
        (top, left), (bottom, right) = board.cell_key(cells[0]), board.cell_key(cells[-1])
        box = [row * board.cols + col for row in range(top, bottom + 1) for col in range(left, right + 1)]
        if cells == box and top == bottom and len(cells) == board.cols:
            return f"row {top + 1}"
        if cells == box and left == right and len(cells) == board.rows:
            return f"column {left + 1}"
        if cells == box:
            shape = "run" if top == bottom or left == right else "box"
            return f"the {shape} from {board.cell_name(cells[0])} to {board.cell_name(cells[-1])}"
    if len(cells) > 4:
        return f"the region at {board.cell_name(cells[0])}"
    names = in_words(list(map(board.cell_name, cells)))
    return names if len(cells) == 1 else f"the group of {names}"
