"""Fill-a-Pix's rule sheet, in plain Python."""

from typing import Any

from ...answers import miscounts, read_shading, shaded_cells
from ...core.board import SquareBoard
from ...core.puzzle import Solution
from ...core.values import Record
from .puzzle import FillAPix


def read_solution(puzzle: FillAPix, answer: Any) -> Solution:
    return read_shading(puzzle.board, answer)


def position_of(puzzle: FillAPix, solution: Solution) -> bytes:
    return shaded_cells(puzzle.board, solution)


def violations(puzzle: FillAPix, solution: Solution) -> list[str]:
    return position_violations(puzzle, position_of(puzzle, solution))


def position_violations(puzzle: FillAPix, position: bytes) -> list[str]:
    blocks = (block(puzzle.board, cell) for cell in range(puzzle.board.cell_count))
    return list(miscounts(puzzle, position, blocks))


def extras(puzzle: FillAPix, solution: Solution) -> Record:
    return {}


def block(board: SquareBoard, cell: int) -> list[int]:
    row, col = board.cell_key(cell)
    rows = range(max(row - 1, 0), min(row + 2, board.rows))
    cols = range(max(col - 1, 0), min(col + 2, board.cols))
    return [r * board.cols + c for r in rows for c in cols]
