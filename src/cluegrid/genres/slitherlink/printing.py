"""What a book says of Slitherlink."""

from .puzzle import Slitherlink

EXAMPLE = Slitherlink([[3, None, 3, None], [None, 1, None, 1], [2, None, 1, None], [0, None, 2, 3]])


def notes(puzzle: Slitherlink) -> list[str]:
    lines = ["The loop must visit every dot."] if puzzle.full else []
    return [*lines, "A ? may be any number."] if "?" in puzzle.cell_clues else lines
