"""Minesweeper in puzz.link links and pzprv3 files."""

from ...core.board import SquareBoard
from ...core.clues import Clue
from ...core.marks import OPEN

NAMES = ("mines",)
FLAGS: dict[str, str] = {}
VERSION = "pzprv3"
MARKS = {".": OPEN, "#": 1, "+": 0}
CLUE = "[0-8]"


def cells_of(token: str) -> list[Clue]:
    return [int(token)]


def token_of(clue: int, blanks: int, last: bool) -> tuple[str, int]:
    """The token, which takes none of the blanks after it."""
    return str(clue), 0


def mark_rows(board: SquareBoard, version: str) -> list[range]:
    return [range(start, start + board.cols) for start in range(0, board.cell_count, board.cols)]
