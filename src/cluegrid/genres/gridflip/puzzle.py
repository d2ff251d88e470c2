from collections.abc import Iterable
from itertools import chain
from operator import mul
from typing import Any

from ...core.board import SquareBoard, square_board
from ...core.clues import BLANKS, read_number
from ...core.errors import CellError, PuzzleError, quoted
from ...core.puzzle import Puzzle, Solution
from ...core.values import Record, grid_rows, plain

MAX_CELLS = 1_000_000
MAGNITUDE_LIMIT = 2**62
"""Below this, any sum of cells fits 64 bits even when doubled."""

_EXACT_FLOATS = 2**53


class Gridflip(Puzzle):
    """A Gridflip puzzle, from rows of whole numbers."""

    genre = "gridflip"
    _fields = _needed = ("values",)
    board: SquareBoard
    values: tuple[tuple[int, ...], ...]

    def __init__(self, values: Any, **details: Any) -> None:
        rows = grid_rows(values, "values")
        board = square_board(len(rows), len(rows[0]), limit=MAX_CELLS)
        cells = tuple(chain.from_iterable(rows))
        if set(map(type, cells)) != {int}:
            cells = tuple(_read_value(board, cell, value) for cell, value in enumerate(cells))
        if sum(map(abs, cells)) >= MAGNITUDE_LIMIT:
            raise PuzzleError(
                "the values are too large: their absolute values must add up to less than "
                f"2^62 ({MAGNITUDE_LIMIT:,})"
            )
        super().__init__(board, **details)
        vars(self)["values"] = board.shaped(cells)

    def flipped(self, solution: Solution) -> list[list[int]]:
        """The grid after the flips."""
        across = signs(self.board.cols, solution["cols"])
        by_row_sign = {1: across, -1: [-sign for sign in across]}
        down = signs(self.board.rows, solution["rows"])
        return [list(map(mul, row, by_row_sign[sign])) for row, sign in zip(self.values, down, strict=True)]

    def total_after(self, solution: Solution) -> int:
        return sum(map(sum, self.flipped(solution)))

    def _extras(self, solution: Solution) -> Record:
        return {"total": self.total_after(solution)}

    def _content(self) -> Record:
        return {"values": self.values}


def _read_value(board: SquareBoard, cell: int, value: Any) -> int:
    value = plain(value)
    number = read_number(value)
    if number is not None and not (isinstance(value, float) and abs(number) >= _EXACT_FLOATS):
        return number
    if number is not None:
        cause = f"{quoted(value)} is too large to be exact as a float: give it as an integer"
    elif value is None or value != value or (isinstance(value, str) and value.strip().lower() in BLANKS):
        cause = "the cell is blank, but Gridflip needs a whole number in every cell"
    else:
        cause = f"{quoted(value)} is not a whole number of at most 19 digits"
    raise CellError(*board.cell_key(cell), cause)


def signs(count: int, flipped_lines: Iterable[int]) -> list[int]:
    """-1 for each line that is flipped, and 1 for the others."""
    result = [1] * count
    for line in flipped_lines:
        result[line] = -1
    return result
