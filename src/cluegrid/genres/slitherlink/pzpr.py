"""Slitherlink in puzz.link links and pzprv3 files."""

from collections.abc import Iterator, Sequence

from ...core.board import SquareBoard
from ...core.clues import Clue
from ...core.marks import OPEN

NAMES = ("slither", "slitherlink")
FLAGS = {"f": "full"}
VERSION = "pzprv3.1"
MARKS = {"0": OPEN, "1": 1, "-1": 0}
CLUE = "[0-9a-e]"


def cells_of(token: str) -> list[Clue]:
    """One digit holds a clue and up to two blanks after it."""
    blanks, clue = divmod(int(token, 16), 5)
    return [clue, *[None] * blanks]


def token_of(clue: int, blanks: int, last: bool) -> tuple[str, int]:
    """The token, and how many of the blanks it takes. Cells past the end count as blank."""
    return f"{clue + 5 * (2 if last else min(blanks, 2)):x}", min(blanks, 2)


def mark_rows(board: SquareBoard, version: str) -> Iterator[Sequence[int | None]]:
    """The edges on each line of a file; None for a cell's colour, which is not kept."""
    if version == VERSION:
        yield from [[None] * board.cols] * board.rows
    for row in range(board.rows):
        yield [board.vertical(row, col) for col in range(board.cols + 1)]
    for row in range(board.rows + 1):
        yield [board.horizontal(row, col) for col in range(board.cols)]
