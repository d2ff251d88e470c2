"""Shikaku's rule sheet."""

from ...rules import CellClues, CluePuzzle, Genre, Numbers, Rectangles, Says, clue_rectangles, typed
from ...rules.puzzles import SquarePuzzle

area = CellClues(Numbers(1, 10_000_000))
shikaku = Genre(
    "shikaku",
    aliases=["rect", "rectangles"],
    clues=[area],
    answer=Rectangles(),
    example={"clues": typed(". . 3 . / 4 . . . / . . 2 4 / . 3 . .")},
)


@shikaku.puzzle_class
class Shikaku(SquarePuzzle):
    """A Shikaku puzzle, from rows of clues: an area, "?" for any area, and None or 0 for a blank."""


@shikaku.rule(
    "Cut the board into rectangles. Each rectangle holds exactly one number, and covers that many cells."
)
def rectangles() -> Says:
    return clue_rectangles()


@shikaku.note
def hidden_numbers(puzzle: CluePuzzle) -> str | None:
    return "A ? has a rectangle of its own, of any size." if "?" in puzzle.cell_clues else None
