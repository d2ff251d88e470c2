from itertools import chain
from typing import Any

from ...core.board import SquareBoard, square_board
from ...core.clues import BLANKS, read_number
from ...core.errors import CellError, PuzzleError, quoted
from ...core.puzzle import Puzzle
from ...core.values import Record, grid_rows, plain

MAX_CELLS = 1_000_000
MAGNITUDE_LIMIT = 2**62
"""Below this, any sum of cells fits 64 bits even when doubled."""

_EXACT_FLOATS = 2**53


class Gridflip(Puzzle):
    """A Gridflip puzzle, from rows of whole numbers."""

    genre = "gridflip"
    _fields = ("values",)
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
