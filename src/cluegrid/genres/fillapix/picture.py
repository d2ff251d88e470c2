from ...core.puzzle import Solution
from ...core.scene import Fill, Scene, clue_labels, slots_with
from .puzzle import FillAPix
from .rules import position_of


def scene(puzzle: FillAPix, solution: Solution = None) -> Scene:
    position = puzzle.position if solution is None else position_of(puzzle, solution)
    fills: dict[int, Fill] = dict.fromkeys(slots_with(position, 1), "filled")
    if solution is None:
        fills.update(dict.fromkeys(slots_with(position, 0), "empty"))
    return Scene(puzzle.board, "lines", clue_labels(puzzle), fills)


def caption(puzzle: FillAPix, solution: Solution) -> list[str]:
    return []
