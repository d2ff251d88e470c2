"""Cells, edges and points of a board.

Inside the library each is an index. Users see a *key* ([row, col], or the index itself on a polygon
board) in JSON and Python, and a *name* (r3c5) in sentences.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, wraps
from itertools import chain, pairwise, product
from typing import Any, TypeVar

from ..kernel import _search
from .caching import cached_property
from .errors import PuzzleError, quoted
from .values import plain, whole

T = TypeVar("T")
Key = int | tuple[int, int]
Table = Sequence[tuple[int, ...]]

OUTSIDE = -1
"""The cell beyond the border."""

MAX_CELLS = 250_000


class Board(ABC):
    """A patch of polygons, in one piece and without holes."""

    cell_count: int
    edge_count: int
    point_count: int
    graph: _search.Graph
    """Its edges as the kernel takes them. Solving needs none of the tables below."""

    @property
    @abstractmethod
    def coordinates(self) -> Sequence[tuple[float, float]]:
        """Each point's (x, y); y grows downwards."""

    @property
    @abstractmethod
    def cell_points(self) -> Table:
        """Each cell's corners, in order round it."""

    @cached_property
    def cell_edges(self) -> Table:
        """Each cell's sides: side k runs from corner k to corner k + 1."""
        return _search.rows_of(self.graph.cell_edges)

    @cached_property
    def edge_points(self) -> Table:
        """Each edge's two ends, the lower index first."""
        return _search.rows_of(self.graph.edge_points)

    @cached_property
    def edge_cells(self) -> Table:
        """The two cells beside each edge; on the border the second is OUTSIDE."""
        beside = _transposed(self.cell_edges, self.edge_count)
        return [cells if len(cells) == 2 else (cells[0], OUTSIDE) for cells in beside]

    @cached_property
    def point_edges(self) -> Table:
        return _search.rows_of(self.graph.point_edges)

    @cached_property
    def point_cells(self) -> Table:
        return _transposed(self.cell_points, self.point_count)

    @cached_property
    def cell_neighbours(self) -> Table:
        """The cell across each side of each cell, in the order of `cell_edges`; may be OUTSIDE."""
        beside = self.edge_cells
        return [
            tuple(sum(beside[edge]) - cell for edge in edges) for cell, edges in enumerate(self.cell_edges)
        ]

    @cached_property
    def point_keys(self) -> tuple[Key, ...]:
        return tuple(range(self.point_count))

    def __getstate__(self) -> dict[str, object]:
        """The kernel's objects cannot be pickled, and are made again when needed."""
        return {name: value for name, value in vars(self).items() if name not in ("graph", "derived")}

    @cached_property
    def derived(self) -> dict[object, Any]:
        """What `per_board` functions have worked out for this board."""
        return {}

    @abstractmethod
    def edge_between(self, first: int, second: int) -> int | None: ...

    @abstractmethod
    def shaped(self, per_cell: Sequence[T]) -> tuple[Any, ...]:
        """One value a cell, laid out as users see clues."""

    @abstractmethod
    def cell_key(self, cell: int) -> Key: ...

    @abstractmethod
    def point_key(self, point: int) -> Key: ...

    @abstractmethod
    def cell_index(self, key: Any) -> int: ...

    @abstractmethod
    def point_index(self, key: Any) -> int: ...

    @abstractmethod
    def cell_name(self, cell: int) -> str: ...

    @abstractmethod
    def point_name(self, point: int) -> str: ...

    @abstractmethod
    def edge_name(self, edge: int) -> str: ...

    def edge_key(self, edge: int) -> tuple[Key, Key]:
        first, second = self.edge_points[edge]
        return self.point_key(first), self.point_key(second)

    def edge_index(self, key: Any) -> int:
        ends = plain(key)
        if not isinstance(ends, list | tuple) or len(ends) != 2:
            raise PuzzleError(f"an edge is a pair of points, not {quoted(key)}")
        edge = self.edge_between(self.point_index(ends[0]), self.point_index(ends[1]))
        if edge is None:
            raise PuzzleError(f"no edge joins the points {quoted(key)}")
        return edge


class SquareBoard(Board):
    """Rows and columns of squares. All is numbered in reading order, horizontal edges before vertical."""

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.cell_count = rows * cols
        self.point_count = (rows + 1) * (cols + 1)
        self.first_vertical = (rows + 1) * cols
        self.edge_count = self.first_vertical + rows * (cols + 1)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SquareBoard) and (self.rows, self.cols) == (other.rows, other.cols)

    def __hash__(self) -> int:
        return hash((self.rows, self.cols))

    def __str__(self) -> str:
        return f"{self.rows}x{self.cols}"

    def horizontal(self, row: int, col: int) -> int:
        """The edge above the cell; `row` may be one past the last."""
        return row * self.cols + col

    def vertical(self, row: int, col: int) -> int:
        """The edge left of the cell; `col` may be one past the last."""
        return self.first_vertical + row * (self.cols + 1) + col

    def _lattice(self, first: int, rows: int) -> Iterator[int]:
        """`cols` numbers from each of `rows` rows of points."""
        stride = self.cols + 1
        starts = range(first, first + rows * stride, stride)
        return chain.from_iterable(range(start, start + self.cols) for start in starts)

    @cached_property
    def graph(self) -> _search.Graph:  # type: ignore[override]
        return _search.Graph.of_squares(self.rows, self.cols)

    @cached_property
    def point_keys(self) -> tuple[Key, ...]:
        return tuple(product(range(self.rows + 1), range(self.cols + 1)))

    @cached_property
    def coordinates(self) -> Sequence[tuple[float, float]]:
        return [(x, y) for y in range(self.rows + 1) for x in range(self.cols + 1)]

    @cached_property
    def cell_points(self) -> Table:
        corners = (0, 1, self.cols + 2, self.cols + 1)
        return list(zip(*(self._lattice(corner, self.rows) for corner in corners), strict=True))

    @cached_property
    def edge_cells(self) -> Table:
        cols, cells = self.cols, self.cell_count
        beside = [(cell, OUTSIDE) for cell in range(cols)]
        beside += enumerate(range(cols, cells))
        beside += [(cell, OUTSIDE) for cell in range(cells - cols, cells)]
        for first in range(0, cells, cols):
            last = first + cols - 1
            beside += [(first, OUTSIDE), *pairwise(range(first, last + 1)), (last, OUTSIDE)]
        return beside

    def windows(self, offsets: Iterable[tuple[int, int]]) -> Iterator[tuple[int, ...]]:
        """For each cell, the cells at these (down, right) offsets of at most 1; OUTSIDE past the border."""
        rim = [OUTSIDE] * (self.cols + 2)
        inner = ([OUTSIDE, *range(s, s + self.cols), OUTSIDE] for s in range(0, self.cell_count, self.cols))
        padded, offsets = [rim, *inner, rim], list(offsets)
        return chain.from_iterable(
            zip(
                *(padded[row + down][1 + right : 1 + right + self.cols] for down, right in offsets),
                strict=True,
            )
            for row in range(1, self.rows + 1)
        )

    def edge_between(self, first: int, second: int) -> int | None:
        row, col = divmod(min(first, second), self.cols + 1)
        if abs(first - second) == self.cols + 1:
            return self.vertical(row, col)
        return self.horizontal(row, col) if abs(first - second) == 1 and col < self.cols else None

    def shaped(self, per_cell: Sequence[T]) -> tuple[tuple[T, ...], ...]:
        return _search.in_rows(per_cell, self.cols)

    def cell_key(self, cell: int) -> tuple[int, int]:
        return divmod(cell, self.cols)

    def point_key(self, point: int) -> tuple[int, int]:
        return divmod(point, self.cols + 1)

    def cell_index(self, key: Any) -> int:
        return self._index(key, "cell", self.rows, self.cols)

    def point_index(self, key: Any) -> int:
        return self._index(key, "point", self.rows + 1, self.cols + 1)

    def _index(self, key: Any, what: str, rows: int, cols: int) -> int:
        pair = plain(key)
        row, col = map(whole, pair) if isinstance(pair, list | tuple) and len(pair) == 2 else (None, None)
        if row is None or col is None:
            raise PuzzleError(f"a {what} is [row, col], not {quoted(key)}")
        if not (0 <= row < rows and 0 <= col < cols):
            raise PuzzleError(f"the {what} {quoted(key)} is off the {self} board (positions count from 0)")
        return row * cols + col

    def cell_name(self, cell: int) -> str:
        return f"r{cell // self.cols + 1}c{cell % self.cols + 1}"

    def point_name(self, point: int) -> str:
        row, col = self.point_key(point)
        corner = f"{'bottom' if row == self.rows else 'top'} {'right' if col == self.cols else 'left'}"
        return f"the dot at the {corner} of r{min(row + 1, self.rows)}c{min(col + 1, self.cols)}"

    def edge_name(self, edge: int) -> str:
        if edge < self.first_vertical:
            row, col = divmod(edge, self.cols)
            side = "below" if row == self.rows else "above"
        else:
            row, col = divmod(edge - self.first_vertical, self.cols + 1)
            side = "right of" if col == self.cols else "left of"
        return f"the edge {side} r{min(row + 1, self.rows)}c{min(col + 1, self.cols)}"


_small_boards = lru_cache(maxsize=128)(SquareBoard)
_large_boards = lru_cache(maxsize=2)(SquareBoard)


def square_board(rows: int, cols: int, limit: int = MAX_CELLS) -> SquareBoard:
    """The shared board of this size. Call it before allocating for a size that input declares."""
    if rows < 1 or cols < 1:
        raise PuzzleError(f"a board needs at least one row and one column, not {quoted(rows)}x{quoted(cols)}")
    if rows * cols > limit:
        raise PuzzleError(f"a {quoted(rows)}x{quoted(cols)} board is past the limit of {limit:,} cells")
    return (_small_boards if rows * cols <= 2500 else _large_boards)(rows, cols)


AnyBoard = TypeVar("AnyBoard", bound=Board)


def per_board(function: Callable[[AnyBoard], T]) -> Callable[[AnyBoard], T]:
    """Cache a function of a board for as long as the board lives."""

    @wraps(function)
    def cached(board: AnyBoard) -> T:
        if function not in board.derived:
            board.derived[function] = function(board)
        result: T = board.derived[function]
        return result

    return cached


def _transposed(table: Table, size: int) -> Table:
    holders: list[list[int]] = [[] for _ in range(size)]
    for index, members in enumerate(table):
        for member in members:
            holders[member].append(index)
    return list(map(tuple, holders))
