from ...puzzle import Solution
from ...scene import Scene, clue_labels, slots_with
from .puzzle import Shikaku
from .rules import cells_of, position_of


def scene(puzzle: Shikaku, solution: Solution = None) -> Scene:
    board, labels = puzzle.board, clue_labels(puzzle)
    if solution is None:
        marks = puzzle.position
        return Scene(board, "dashes", labels, lines=slots_with(marks, 1), crosses=slots_with(marks, 0))
    regions = [cells_of(board, rectangle) for rectangle in solution]
    return Scene(board, "dashes", labels, regions=regions, lines=slots_with(position_of(puzzle, solution), 1))


def caption(puzzle: Shikaku, solution: Solution) -> list[str]:
    return []
