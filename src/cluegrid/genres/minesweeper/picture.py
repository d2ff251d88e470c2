from ...core.marks import OPEN
from ...core.puzzle import Solution
from ...core.scene import Scene, clue_labels
from ...core.values import plural
from .puzzle import Minesweeper
from .rules import position_of


def scene(puzzle: Minesweeper, solution: Solution = None) -> Scene:
    if solution is None:
        marks = {cell: value for cell, value in enumerate(puzzle.position) if value != OPEN}
    else:
        marks = {cell: 1 for cell, value in enumerate(position_of(puzzle, solution)) if value}
    return Scene(puzzle.board, "lines", clue_labels(puzzle)).with_marks(marks)


def caption(puzzle: Minesweeper, solution: Solution) -> list[str]:
    return [f"The filled cells are the {plural(position_of(puzzle, solution).count(1), 'mine')}."]
