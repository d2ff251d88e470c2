"""What a book says of Shikaku."""

from .puzzle import Shikaku

EXAMPLE = Shikaku([[None, None, 3, None], [4, None, None, None], [None, None, 2, 4], [None, 3, None, None]])


def notes(puzzle: Shikaku) -> list[str]:
    return ["A ? has a rectangle of its own, of any size."] if "?" in puzzle.cell_clues else []
