"""Fill-a-Pix's rule sheet."""

from ...rules import TOUCHING, CellClues, CluePuzzle, Genre, Numbers, Says, Shading, clues_count, typed
from ...rules.puzzles import SquarePuzzle

BLOCK = tuple(sorted([(0, 0), *TOUCHING]))

number = CellClues(Numbers(0, 9))
filled = Shading("filled", "empty")
fillapix = Genre(
    "fillapix",
    "Fill-a-Pix",
    aliases=["fill-a-pix", "mosaic"],
    clues=[number],
    answer=filled,
    example={"clues": typed("0 . . 4 / . 5 . . / . . 5 . / 4 . . 1")},
)


@fillapix.puzzle_class
class FillAPix(SquarePuzzle):
    """A Fill-a-Pix puzzle, from rows of clues: 0 to 9, "?" or None."""


@fillapix.rule(
    "Fill cells so that each number counts the filled cells in the 3x3 block around it, "
    "its own cell included."
)
def numbers() -> Says:
    return clues_count(filled, BLOCK)


@fillapix.note
def hidden_numbers(puzzle: CluePuzzle) -> str | None:
    return "A ? may be any number." if "?" in puzzle.cell_clues else None
