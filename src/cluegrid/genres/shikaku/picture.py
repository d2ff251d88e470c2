from collections import Counter
from collections.abc import Iterator

from ...core.board import OUTSIDE
from ...core.puzzle import Solution
from ...core.scene import Scene, clue_labels, slots_with
from .puzzle import Shikaku
from .rules import bounding_box, cells_of, position_of, regions


def scene(puzzle: Shikaku, solution: Solution = None) -> Scene:
    board, labels = puzzle.board, clue_labels(puzzle)
    if solution is None:
        marks, drawn = puzzle.position, list(drawn_rectangles(puzzle))
        # A tint says all that the crosses inside a rectangle would.
        tinted = {edge for cells in drawn for cell in cells for edge in board.cell_edges[cell]}
        crosses = [edge for edge in slots_with(marks, 0) if edge not in tinted]
        return Scene(board, "dashes", labels, regions=drawn, lines=slots_with(marks, 1), crosses=crosses)
    boxes = [cells_of(board, rectangle) for rectangle in solution]
    return Scene(board, "dashes", labels, regions=boxes, lines=slots_with(position_of(puzzle, solution), 1))


def drawn_rectangles(puzzle: Shikaku) -> Iterator[list[int]]:
    """The cells of each rectangle that has a border all round, and every edge inside ruled out."""
    if not puzzle.marks:
        return
    board, marks = puzzle.board, puzzle.position
    for cells in regions(board, marks, through=(0,)):
        _, _, height, width = bounding_box(board, cells)
        sides = Counter(edge for cell in cells for edge in board.cell_edges[cell])
        walled = all(
            marks[edge] == (times == 1) or OUTSIDE in board.edge_cells[edge] for edge, times in sides.items()
        )
        if walled and height * width == len(cells) and (len(cells) > 1 or puzzle.cell_clues[cells[0]]):
            yield cells


def caption(puzzle: Shikaku, solution: Solution) -> list[str]:
    return []
