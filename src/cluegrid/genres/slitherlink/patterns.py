"""The classic patterns that marks play no part in. On any tiling, a "three" takes all sides but one."""

from collections.abc import Iterator
from itertools import chain

from ...core.board import SquareBoard
from ...core.marks import truth
from ...core.puzzle import CluePuzzle
from ...engine.model import Model
from ...engine.reasoning.events import Pattern
from ...rules.constraint import Constraint, Fault


def threes(puzzle: CluePuzzle) -> set[int]:
    sides = puzzle.board.cell_edges
    return {cell for cell, clue in enumerate(puzzle.cell_clues) if clue == len(sides[cell]) - 1}


def find_patterns(puzzle: CluePuzzle) -> Iterator[Pattern]:
    board, found = puzzle.board, threes(puzzle)
    for first in sorted(found):
        touching = [(cell, point) for point in board.cell_points[first] for cell in board.point_cells[point]]
        for second in sorted({cell for cell, _ in touching if cell > first and cell in found}):
            points = [point for cell, point in touching if cell == second]
            shared = set(board.cell_edges[first]).intersection(board.cell_edges[second])
            if len(points) == len(shared) + 1 <= 2:
                yield _two_threes(puzzle, (first, second), points, shared)
    yield from _corner_twos(puzzle)


def _two_threes(puzzle: CluePuzzle, cells: tuple[int, int], points: list[int], shared: set[int]) -> Pattern:
    """Each three's missing side is at the dots where they touch, so the rest are lines."""
    board = puzzle.board
    sides = {*board.cell_edges[cells[0]], *board.cell_edges[cells[1]]}
    at_points = {edge for point in points for edge in board.point_edges[point]}
    marks = [2 * edge + 1 for edge in sides - at_points] + [2 * edge for edge in at_points - sides]
    if not shared:
        return Pattern("diagonal-threes", cells, sorted(marks))
    # Without the side between them, the two would be a whole small loop. Some clue must speak against that.
    ring = sides - shared
    for cell in chain(range(cells[1], board.cell_count), range(cells[1])):
        clue = puzzle.cell_clues[cell]
        if isinstance(clue, int) and clue != len(ring.intersection(board.cell_edges[cell])):
            return Pattern("adjacent-threes", cells, sorted([*marks, 2 * min(shared) + 1]), (cell,))
    return Pattern("adjacent-threes", cells, sorted(marks))


def _corner_twos(puzzle: CluePuzzle) -> Iterator[Pattern]:
    board = puzzle.board
    if not isinstance(board, SquareBoard) or min(board.rows, board.cols) < 2:
        return
    for row, rim_row, next_row in ((0, 0, 1), (board.rows - 1, board.rows, board.rows - 2)):
        for col, rim_col, next_col in ((0, 0, 1), (board.cols - 1, board.cols, board.cols - 2)):
            if puzzle.cell_clues[cell := row * board.cols + col] == 2:
                edges = board.horizontal(rim_row, next_col), board.vertical(next_row, rim_col)
                yield Pattern("two-in-corner", (cell,), [2 * edge + 1 for edge in edges])


class Patterns(Constraint):
    """What the patterns say, as facts from which search starts."""

    def compile(self, model: Model) -> None:
        model.kernel.add_facts([mark for pattern in find_patterns(model.puzzle) for mark in pattern.marks])

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        for pattern in find_patterns(puzzle):
            if any(truth(position, mark) == 0 for mark in pattern.marks):
                yield Fault(None, pattern.cells)
