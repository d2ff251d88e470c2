"""The classic patterns that marks play no part in. On any tiling, a "three" takes all sides but one."""

from collections.abc import Iterable, Iterator
from itertools import chain, permutations

from ...core.board import OUTSIDE, Board, SquareBoard, per_board
from ...core.deadline import Deadline
from ...core.puzzle import CluePuzzle
from ...engine.reasoning.events import Pattern


def find_patterns(puzzle: CluePuzzle, deadline: Deadline) -> Iterator[Pattern]:
    board, sides = puzzle.board, puzzle.board.cell_edges
    threes = {cell for cell, clue in enumerate(puzzle.cell_clues) if clue and clue == len(sides[cell]) - 1}
    yield from _touching_threes(puzzle, threes)
    yield from _corner_twos(puzzle)
    yield from _ones_at_forks(puzzle, threes)
    for first in sorted(threes):
        deadline.check()
        yield from _threes_across_twos(puzzle, first, threes)
    if isinstance(board, SquareBoard) and min(board.rows, board.cols) > 1:
        for corner in (0, board.cols - 1, board.cell_count - board.cols, board.cell_count - 1):
            yield from _round_corner(puzzle, corner)


def _touching_threes(puzzle: CluePuzzle, threes: set[int]) -> Iterator[Pattern]:
    board = puzzle.board
    for first in sorted(threes):
        corners = board.cell_points[first]
        later = {cell for at in corners for cell in board.point_cells[at] if cell > first and cell in threes}
        for second in sorted(later):
            points = [point for point in corners if point in board.cell_points[second]]
            shared = set(board.cell_edges[first]).intersection(board.cell_edges[second])
            if len(points) == len(shared) + 1 <= 2:
                yield _two_threes(puzzle, (first, second), points, shared)


def _two_threes(puzzle: CluePuzzle, cells: tuple[int, int], points: list[int], shared: set[int]) -> Pattern:
    """Each three's missing side is at the dots where they touch, so the rest are lines."""
    board = puzzle.board
    sides = {*board.cell_edges[cells[0]], *board.cell_edges[cells[1]]}
    at_points = {edge for point in points for edge in board.point_edges[point]}
    marks = [2 * edge + 1 for edge in sides - at_points] + [2 * edge for edge in at_points - sides]
    if not shared:
        return Pattern("diagonal-threes", cells, sorted(marks))
    # Without the side between them, the two would be a whole small loop. Some clue must speak against that.
    if witness := _against(puzzle, sides - shared, chain(range(cells[1], board.cell_count), range(cells[1]))):
        marks.append(2 * min(shared) + 1)
    return Pattern("adjacent-threes", cells, sorted(marks), witness)


def _against(puzzle: CluePuzzle, ring: set[int], cells: Iterable[int]) -> tuple[int, ...]:
    """A clue that this ring would not satisfy if it were the whole loop."""
    board = puzzle.board
    for cell in cells:
        clue = puzzle.cell_clues[cell]
        if isinstance(clue, int) and clue != len(ring.intersection(board.cell_edges[cell])):
            return (cell,)
    return ()


def _corner_twos(puzzle: CluePuzzle) -> Iterator[Pattern]:
    board = puzzle.board
    if not isinstance(board, SquareBoard) or min(board.rows, board.cols) < 2:
        return
    for row, rim_row, next_row in ((0, 0, 1), (board.rows - 1, board.rows, board.rows - 2)):
        for col, rim_col, next_col in ((0, 0, 1), (board.cols - 1, board.cols, board.cols - 2)):
            if puzzle.cell_clues[cell := row * board.cols + col] == 2:
                edges = board.horizontal(rim_row, next_col), board.vertical(next_row, rim_col)
                yield Pattern("two-in-corner", (cell,), [2 * edge + 1 for edge in edges])


@per_board
def _forks(board: Board) -> list[tuple[int, int, tuple[int, ...]]]:
    """Each cell, a side that it shares with another, and the three edges that meet at an end of that side."""
    return [
        (cell, shared, fork)
        for cell, corners in enumerate(board.cell_points)
        for point in corners
        if len(fork := board.point_edges[point]) == 3
        for shared in sorted(fork)
        if shared in board.cell_edges[cell] and OUTSIDE not in board.edge_cells[shared]
    ]


def _ones_at_forks(puzzle: CluePuzzle, threes: set[int]) -> Iterator[Pattern]:
    """A 1 and its neighbour, where just three edges meet: on a square board, that is on the border."""
    board, clues = puzzle.board, puzzle.cell_clues
    for one, shared, fork in _forks(board):
        if clues[one] != 1:
            continue
        other, sides = sum(board.edge_cells[shared]) - one, board.cell_edges[one]
        if clues[other] == 1 and one < other:
            yield Pattern("adjacent-ones", (one, other), [2 * shared])
        elif other in threes:
            marks = [2 * edge + 1 for edge in fork if edge not in sides]
            marks += [2 * edge for edge in sides if edge not in fork]
            yield Pattern("one-beside-three", (one, other), sorted(marks))


def _threes_across_twos(puzzle: CluePuzzle, first: int, threes: set[int]) -> Iterator[Pattern]:
    """A four-sided 2 with at most one line at a corner has at least one at the opposite corner."""
    board, clues = puzzle.board, puzzle.cell_clues

    def far_sides(cell: int, point: int) -> set[int]:
        return {2 * edge + 1 for edge in board.cell_edges[cell] if point not in board.edge_points[edge]}

    for start in board.cell_points[first]:
        exits, before = [(first, start)], {first: first}
        for last, point in exits:
            for cell in board.point_cells[point]:
                if not clues[cell] or cell in before or cell in board.cell_neighbours[last]:
                    continue
                corners = board.cell_points[cell]
                if cell in threes and cell > first and last != first:
                    cells = [cell, last]
                    while cells[-1] != first:
                        cells.append(before[cells[-1]])
                    marks = sorted(far_sides(first, start) | far_sides(cell, point))
                    yield Pattern("threes-across-twos", tuple(reversed(cells)), marks)
                elif clues[cell] == 2 and len(corners) == 4:
                    before[cell] = last
                    exits.append((cell, corners[corners.index(point) - 2]))


def _round_corner(puzzle: CluePuzzle, corner: int) -> Iterator[Pattern]:
    """A 1 beside a corner cell, with a 1 or a 3 on that cell's other side."""
    board, clues, sides = puzzle.board, puzzle.cell_clues, set(puzzle.board.cell_edges[corner])
    inner = dict(zip(board.cell_neighbours[corner], board.cell_edges[corner], strict=True))
    del inner[OUTSIDE]
    for one, other in permutations(sorted(inner)):
        if (
            clues[one] == clues[other] == 1
            and one < other
            and (witness := _against(puzzle, sides, _outwards(board, corner)))
        ):
            yield Pattern("ones-round-corner", (one, other), [2 * inner[one], 2 * inner[other]], witness)
        ring = sides ^ set(board.cell_edges[other])
        if (clues[one], clues[other]) == (1, 3) and (
            witness := _against(puzzle, ring, _outwards(board, corner))
        ):
            marks = [2 * inner[one], 2 * inner[other] + 1]
            yield Pattern("one-and-three-round-corner", (one, other), marks, witness)


def _outwards(board: Board, start: int) -> Iterator[int]:
    """Every cell, nearest first."""
    cells, seen = [start], {start, OUTSIDE}
    for cell in cells:
        yield cell
        cells += sorted(set(board.cell_neighbours[cell]) - seen)
        seen.update(board.cell_neighbours[cell])
