"""Loops that wind through the whole board."""

from collections.abc import Iterator, Sequence

from ...core.board import OUTSIDE, Board, square_board
from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...core.tilings import tiled_board, tiling_named
from ...engine.making.chance import Chance
from ...engine.making.levels import Availability, Sizes
from ...engine.making.request import Maker, Request
from ...engine.making.thinning import Thinner
from .rules import Slitherlink

LEVELS = {
    1: Availability(possible=Sizes(1, 1), ready=Sizes(1, 1)),
    2: Availability(possible=Sizes(1, 2), ready=Sizes(1, 2)),
    3: Availability(possible=Sizes(1, 3), ready=Sizes(2, 3)),
    4: Availability(possible=Sizes(1, 3), ready=Sizes(3, 3, most_cells=1600)),
    5: Availability(possible=Sizes(2, 4), ready=Sizes(5, 5, most_cells=900)),
}
_SWEEPS = 12


def _tables(board: Board) -> Iterator[object]:
    yield board.cell_points
    yield board.cell_edges
    yield board.edge_points
    yield board.edge_cells
    yield board.cell_neighbours


class Generator(Thinner):
    def __init__(self, request: Request, deadline: Deadline) -> None:
        request.allow_only("Slitherlink", "size", "level", "symmetry", "tiling", "board")
        super().__init__(_blank(request), request, deadline)
        # On a large board, each of these tables takes a while to build.
        for _ in _tables(self.blank.board):
            deadline.check()

    def sketch(self, chance: Chance) -> "Loop":
        # Level 1 gets its start from zeros, and a slacker loop leaves more of them.
        return Loop(self.blank.board, chance, slack=0.3 if self.level == 1 else 0.15)


def _blank(request: Request) -> Slitherlink:
    if request.board is not None:
        if not isinstance(request.board, Slitherlink) or request.size or request.tiling:
            raise PuzzleError("board takes a Slitherlink puzzle, in place of size and tiling")
        blank = request.board.with_cell_clues([None] * request.board.board.cell_count)
        return blank.replace(full=False)
    (rows, cols), tiling = request.needed_size(), tiling_named(request.tiling or "square")
    if tiling == "square":
        board = square_board(rows, cols)
        return Slitherlink(board.shaped([None] * board.cell_count))
    return Slitherlink([None] * tiled_board(tiling, rows, cols).cell_count, tiling=tiling, size=(rows, cols))


class Loop:
    """Grown from one cell by moving cells to the other side of it, one at a time."""

    def __init__(self, board: Board, chance: Chance, slack: float) -> None:
        """`slack` is the chance of taking a move that shortens the loop."""
        self._board, self._chance = board, chance
        self._lines = bytearray(board.edge_count)
        self._degree = [0] * board.point_count
        self._counts = [0] * board.cell_count
        start = chance.below(board.cell_count)
        self._move(start)
        self._spread(start)
        for cell in [chance.below(board.cell_count) for _ in range(_SWEEPS * board.cell_count)]:
            if self._can_move(cell) and (self._gain(cell) >= 0 or chance.random() < slack):
                self._move(cell)

    def clues(self) -> list[int]:
        return self._counts

    def nudge(self, stalled: Sequence[int]) -> None:
        for _ in range(2 + len(stalled) // 16):
            cell = self._chance.choice(self._board.edge_cells[self._chance.choice(stalled)])
            if cell != OUTSIDE and self._can_move(cell):
                self._move(cell)

    def _spread(self, start: int) -> None:
        """Push out fingers, mostly from the newest, until none can grow."""
        inside, frontier = {OUTSIDE, start}, list(self._board.cell_neighbours[start])
        while frontier:
            newest = self._chance.random() < 0.85
            pick = len(frontier) - 1 - self._chance.below(min(3, len(frontier)) if newest else len(frontier))
            frontier[pick], frontier[-1] = frontier[-1], frontier[pick]
            cell = frontier.pop()
            if (
                cell not in inside
                and self._can_move(cell)
                and (self._gain(cell) > 0 or self._chance.random() < 0.3)
            ):
                self._move(cell)
                inside.add(cell)
                frontier += self._board.cell_neighbours[cell]

    def _gain(self, cell: int) -> int:
        return len(self._board.cell_edges[cell]) - 2 * self._counts[cell]

    def _can_move(self, cell: int) -> bool:
        """The loop stays one loop if it runs along the cell in one stretch, and touches it nowhere else."""
        corners, lines = self._board.cell_points[cell], self._counts[cell]
        return 0 < lines < len(corners) and sum([self._degree[point] for point in corners]) == 2 * lines + 2

    def _move(self, cell: int) -> None:
        board = self._board
        for edge in board.cell_edges[cell]:
            change = 1 - 2 * self._lines[edge]
            self._lines[edge] += change
            for point in board.edge_points[edge]:
                self._degree[point] += change
            for beside in board.edge_cells[edge]:
                if beside != OUTSIDE:
                    self._counts[beside] += change


MAKER = Maker(Generator, LEVELS)
