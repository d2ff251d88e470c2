from itertools import product

from ...core.board import OUTSIDE, SquareBoard, per_board
from ...core.deadline import Deadline
from ...core.puzzle import Solution
from ...engine.model import Groups, Model
from .puzzle import FillAPix

BLOCK = tuple(product((-1, 0, 1), (-1, 0, 1)))


@per_board
def _blocks(board: SquareBoard) -> Groups:
    return Groups.windows(board.rows, board.cols, BLOCK)


def constrain(puzzle: FillAPix, model: Model) -> None:
    """Each clue counts the filled cells in its 3x3 block."""
    model.variables(puzzle.board.cell_count)
    model.clues(_blocks(puzzle.board))


def decode(puzzle: FillAPix, model: Model, values: bytes) -> Solution:
    return puzzle.board.shaped(values)


def plainly_impossible(puzzle: FillAPix, deadline: Deadline) -> str | None:
    for cell, block in enumerate(puzzle.board.windows(BLOCK)):
        clue, size = puzzle.cell_clues[cell], len(block) - block.count(OUTSIDE)
        if isinstance(clue, int) and clue > size:
            return f"{puzzle.clue_name(cell)} is more than the number of cells in its block, {size}"
    return None
