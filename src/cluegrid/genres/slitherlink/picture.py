from ...answers import shaded_cells
from ...core.puzzle import Solution
from ...core.scene import Fill, Scene, clue_labels, slots_with
from .puzzle import Slitherlink
from .rules import position_of


def scene(puzzle: Slitherlink, solution: Solution = None) -> Scene:
    board, labels = puzzle.board, clue_labels(puzzle)
    if solution is None:
        marks = puzzle.position
        return Scene(board, "dots", labels, lines=slots_with(marks, 1), crosses=slots_with(marks, 0))
    inside: dict[int, Fill] = dict.fromkeys(slots_with(shaded_cells(board, solution), 1), "inside")
    return Scene(board, "dots", labels, inside, lines=slots_with(position_of(puzzle, solution), 1))


def caption(puzzle: Slitherlink, solution: Solution) -> list[str]:
    return ["The loop visits every dot."] if puzzle.full else []
