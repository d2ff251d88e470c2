"""Dots in cells, on edges or on corners."""

from collections.abc import Iterable, Sequence
from itertools import repeat

from ...core.board import Board, SquareBoard
from ...core.cells import cells_of, squares
from ...core.errors import PuzzleError, quoted
from ...core.puzzle import CluePuzzle
from ...core.scene import Scene
from ...core.values import listed, plain
from ...kernel._search import plain_centres
from ..scopes import Citation, Group, Scope
from .layer import Layer


class Centres(Layer[tuple[Group, ...]], Scope[Group, None]):
    """The record's "centres". Each is known by the one, two or four cells that it lies on."""

    def __init__(self) -> None:
        super().__init__("centres", optional=False)

    def read(self, given: object, board: Board) -> tuple[Group, ...]:
        given = listed(given, '"centres"')
        if isinstance(board, SquareBoard) and (read := plain_centres(given, cells_of(board), board.cols)):
            return read
        centres: dict[Group, None] = {}
        for number, centre in enumerate(given, 1):
            try:
                centres[_cells_under(plain(centre), board)] = None
            except PuzzleError as error:
                raise PuzzleError(f"centre {number}: {error}") from None
        return tuple(sorted(centres, key=key_of))

    def written(self, puzzle: CluePuzzle) -> object:
        return tuple(map(key_of, self.data(puzzle)))

    def of(self, puzzle: CluePuzzle) -> Sequence[Group]:
        """The cells that each centre lies on, in reading order."""
        return self.data(puzzle)

    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[Group, None]]:
        return zip(self.data(puzzle), repeat(None))

    def cites(self, puzzle: CluePuzzle) -> Iterable[Citation]:
        return ((self.key, key_of(cells)) for cells in self.data(puzzle))

    def drawn(self, puzzle: CluePuzzle, scene: Scene) -> Scene:
        return scene._replace(centres=self.data(puzzle))


def key_of(cells: Group) -> tuple[float, ...]:
    """A centre's row and column, as a record spells them."""
    doubled = cells[0].row + cells[-1].row, cells[0].col + cells[-1].col
    return tuple(each / 2 if each % 2 else each // 2 for each in doubled)


def _cells_under(centre: object, board: Board) -> Group:
    grid, halves = squares(board), list(map(plain, centre)) if isinstance(centre, list | tuple) else []
    if len(halves) != 2 or not all(type(each) in (int, float) and 2 * each % 1 == 0 for each in halves):
        raise PuzzleError(f"a centre is [row, col] in whole numbers or halves, not {quoted(centre)}")
    row, col = (int(2 * each) for each in halves)
    if not (0 <= row <= 2 * grid.rows - 2 and 0 <= col <= 2 * grid.cols - 2):
        raise PuzzleError(f"{quoted(centre)} is not inside the {board} board (positions count from 0)")
    under = {(row + down) // 2 * grid.cols + (col + right) // 2 for down in (0, 1) for right in (0, 1)}
    return tuple(cells_of(board)[cell] for cell in sorted(under))
