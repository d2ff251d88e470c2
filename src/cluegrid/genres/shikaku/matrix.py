"""A Shikaku solution as a matrix."""

from ...core.puzzle import Solution
from .puzzle import Shikaku
from .rules import cells_of


def solution_rows(puzzle: Shikaku, solution: Solution) -> Solution:
    """Each cell's rectangle, numbered from 1 in the reading order of their first cells."""
    board = puzzle.board
    owner = {cell: number for number, box in enumerate(solution, 1) for cell in cells_of(board, box)}
    return board.shaped([owner[cell] for cell in range(board.cell_count)])
