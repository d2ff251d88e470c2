from collections.abc import Iterator

from ...core.board import Board, square_board
from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...core.tilings import tiled_board, tiling_named
from ...engine.making.chance import Chance
from ...engine.making.levels import Availability, Sizes
from ...engine.making.loops import Loop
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
        if self.level == 5:
            self.tries *= 3  # Few small drafts are beyond every what-if.
        # On a large board, each of these tables takes a while to build.
        for _ in _tables(self.blank.board):
            deadline.check()

    def sketch(self, chance: Chance) -> Loop:
        # Level 1 gets its start from zeros, and a slacker loop leaves more of them.
        return Loop(self.blank.board, chance, slack=0.3 if self.level == 1 else 0.15)


def _blank(request: Request) -> Slitherlink:
    if request.board is not None:
        if not isinstance(request.board, Slitherlink) or request.size or request.tiling:
            raise PuzzleError("board takes a Slitherlink puzzle, in place of size and tiling")
        blank = request.board.with_cell_clues([None] * request.board.board.cell_count)
        return blank.replace(full=False, marks=None)
    (rows, cols), tiling = request.needed_size(), tiling_named(request.tiling or "square")
    if tiling == "square":
        board = square_board(rows, cols)
        return Slitherlink(board.shaped([None] * board.cell_count))
    return Slitherlink([None] * tiled_board(tiling, rows, cols).cell_count, tiling=tiling, size=(rows, cols))


MAKER = Maker(Generator, LEVELS, size=(7, 7))
