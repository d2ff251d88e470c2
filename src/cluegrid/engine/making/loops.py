"""Loops that wind through the whole board."""

from collections.abc import Sequence
from itertools import product

from ...core.board import OUTSIDE, Board
from ...core.cells import squares
from .chance import Chance


class Loop:
    """Grown from one cell by moving cells to the other side of it, one at a time."""

    _SWEEPS = 12

    def __init__(
        self, board: Board, chance: Chance, slack: float, images: Sequence[Sequence[int]] = ()
    ) -> None:
        """`slack` is the chance of taking a move that shortens the loop. With `images`, it is symmetric."""
        self._board, self._chance, self._slack = board, chance, slack
        self.lines = bytearray(board.edge_count)
        self._degree = [0] * board.point_count
        self._counts = [0] * board.cell_count
        if len(images) > 1:
            rows, cols = squares(board).rows, squares(board).cols
            for row, col in product({(rows - 1) // 2, rows // 2}, {(cols - 1) // 2, cols // 2}):
                self._move(row * cols + col)
        else:
            self._move(start := chance.below(board.cell_count))
            self._spread(start)
        for cell in [chance.below(board.cell_count) for _ in range(self._SWEEPS * board.cell_count)]:
            if self._can_move(cell) and self._likes_to_move(cell):
                if len(images) > 1:
                    self.flip_all([image[cell] for image in images])
                else:
                    self._move(cell)

    def flip_all(self, cells: Sequence[int]) -> None:
        """Or none, if one of them cannot move."""
        cells = list(dict.fromkeys(cells))
        for index, cell in enumerate(cells):
            if not self._can_move(cell):
                for moved in cells[:index]:
                    self._move(moved)
                return
            self._move(cell)

    def clues(self) -> list[int]:
        return self._counts

    def nudge(self, stalled: Sequence[int]) -> None:
        for _ in range(2 + len(stalled) // 16):
            self.flip(self._chance.choice(self._board.edge_cells[self._chance.choice(stalled)]))

    def flip(self, cell: int) -> None:
        """Move the cell to the other side, if the loop stays one loop."""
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

    def _likes_to_move(self, cell: int) -> bool:
        return self._gain(cell) >= 0 or self._chance.random() < self._slack

    def _gain(self, cell: int) -> int:
        return len(self._board.cell_edges[cell]) - 2 * self._counts[cell]

    def _can_move(self, cell: int) -> bool:
        """The loop stays one loop if it runs along the cell in one stretch, and touches it nowhere else."""
        corners, lines = self._board.cell_points[cell], self._counts[cell]
        return 0 < lines < len(corners) and sum([self._degree[point] for point in corners]) == 2 * lines + 2

    def _move(self, cell: int) -> None:
        board = self._board
        for edge in board.cell_edges[cell]:
            change = 1 - 2 * self.lines[edge]
            self.lines[edge] += change
            for point in board.edge_points[edge]:
                self._degree[point] += change
            for beside in board.edge_cells[edge]:
                if beside != OUTSIDE:
                    self._counts[beside] += change


class Suited(Loop):
    """A loop on squares that tends to give each cell a count that it likes."""

    _SWEEPS = 8

    def __init__(self, board: Board, chance: Chance, likings: Sequence[Sequence[float]]) -> None:
        """`likings` has, for each cell, a weight for each number of lines round it."""
        self._likings = likings
        super().__init__(board, chance, 0)

    def nudge(self, stalled: Sequence[int]) -> None:
        """It goes on until some move is made."""
        board, chance, moves = self._board, self._chance, 1 + self._chance.below(3) + len(stalled) // 40
        for _ in range(40 * moves):
            cell = chance.choice(board.edge_cells[chance.choice(stalled)])
            if cell != OUTSIDE and not chance.below(3):
                cell = chance.choice(board.cell_neighbours[cell] or [cell])
            if cell != OUTSIDE and self._can_move(cell) and self._likes_to_move(cell):
                self._move(cell)
                if not (moves := moves - 1):
                    return

    def _likes_to_move(self, cell: int) -> bool:
        counts, likings = self._counts, self._likings
        odds = likings[cell][4 - counts[cell]] / likings[cell][counts[cell]]
        for edge in self._board.cell_edges[cell]:
            if (other := sum(self._board.edge_cells[edge]) - cell) != OUTSIDE:
                odds *= (
                    likings[other][counts[other] + 1 - 2 * self.lines[edge]] / likings[other][counts[other]]
                )
        return self._chance.random() < odds
