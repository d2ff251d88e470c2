"""Minesweeper's rule sheet, in plain Python."""

from typing import Any

from ...answers import miscounts, read_shading, shaded_cells
from ...core.marks import OPEN
from ...core.puzzle import Solution
from ...core.values import Record, plural
from .puzzle import Minesweeper


def read_solution(puzzle: Minesweeper, answer: Any) -> Solution:
    return read_shading(puzzle.board, answer)


def position_of(puzzle: Minesweeper, solution: Solution) -> bytes:
    return shaded_cells(puzzle.board, solution)


def violations(puzzle: Minesweeper, solution: Solution) -> list[str]:
    return position_violations(puzzle, position_of(puzzle, solution))


def position_violations(puzzle: Minesweeper, position: bytes) -> list[str]:
    board = puzzle.board
    around = (
        {other for point in corners for other in board.point_cells[point]} - {cell}
        for cell, corners in enumerate(board.cell_points)
    )
    broken = [f"{puzzle.clue_name(cell)} is on a mine" for cell in puzzle.clue_cells() if position[cell] == 1]
    broken += miscounts(puzzle, position, around)
    mines = position.count(1)
    if puzzle.total is not None and not mines <= puzzle.total <= mines + position.count(OPEN):
        broken.append(
            f"the board has {plural(mines, 'mine')}, and cannot end with the total of {puzzle.total:,}"
        )
    return broken


def extras(puzzle: Minesweeper, solution: Solution) -> Record:
    return {}
