from ...core.board import square_board
from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...engine.making.chance import Chance
from ...engine.making.request import Maker, Request
from .puzzle import Gridflip

MAX_WORK = 2**37


class Generator:
    """Grids of values from -99 to 99."""

    tries = 1

    def __init__(self, request: Request, deadline: Deadline) -> None:
        request.allow_only("Gridflip", "size")
        self._board = board = square_board(*request.needed_size())
        short, long = sorted((board.rows, board.cols))
        if long * 2**short > MAX_WORK:
            raise PuzzleError(
                f"proving the optimum of a {board} grid would take too long: "
                "the longer side times 2 to the power of the shorter may be at most 2^37, as in 32x32"
            )

    def attempt(self, chance: Chance) -> Gridflip:
        return Gridflip(self._board.shaped([chance.below(199) - 99 for _ in range(self._board.cell_count)]))


MAKER = Maker(Generator, size=(8, 8))
