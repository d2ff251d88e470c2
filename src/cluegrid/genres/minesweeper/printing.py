"""What a book says of Minesweeper."""

from ...core.values import plural
from .puzzle import Minesweeper

EXAMPLE = Minesweeper(
    [[None, 1, 1, None], [3, None, None, None], [None, None, 2, None], [3, None, None, None]]
)


def notes(puzzle: Minesweeper) -> list[str]:
    return [] if puzzle.total is None else [f"The board holds {plural(puzzle.total, 'mine')}."]
