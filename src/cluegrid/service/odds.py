"""The chances that the page's heat map shows."""

from ..core.deadline import Deadline
from ..core.values import Record
from ..genres.minesweeper import Minesweeper
from ..genres.minesweeper.odds import odds
from ..rules.base import GenreBase
from .inputs import puzzle_in


def has_odds(genre: GenreBase) -> bool:
    return issubclass(genre.puzzle, Minesweeper)


def heat_map(body: Record, deadline: Deadline) -> Record:
    """A cell that is marked safe counts as opened. A flag changes no chance, since it may be wrong."""
    if isinstance(puzzle := puzzle_in(body), Minesweeper):
        cells = zip(puzzle.cell_clues, puzzle.position, strict=True)
        opened = ["?" if clue is None and mark == 0 else clue for clue, mark in cells]
        flags = [mark for mark in puzzle.marks if mark.value]
        puzzle = puzzle.replace(clues=puzzle.board.shaped(opened), marks=flags)
    return odds(puzzle, deadline).to_dict()
