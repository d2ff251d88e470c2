"""What a book says of Fill-a-Pix."""

from .puzzle import FillAPix

EXAMPLE = FillAPix([[0, None, None, 4], [None, 5, None, None], [None, None, 5, None], [4, None, None, 1]])


def notes(puzzle: FillAPix) -> list[str]:
    return ["A ? may be any number."] if "?" in puzzle.cell_clues else []
