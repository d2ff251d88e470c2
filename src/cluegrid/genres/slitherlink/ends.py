"""Counting the loop's ends in a region that has just one open edge leading out."""

from ...core.board import OUTSIDE, Board
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...engine.reasoning.counts import Position
from ...engine.reasoning.words import counted, outcome
from .telling import Told

_MOST_ENDS = 7


def _region(board: Board, position: Position, door: int) -> list[int]:
    """The dots that open edges join to one end of the door: to the end that has fewer."""
    regions = [[point] for point in board.edge_points[door]]
    seen, done = set(board.edge_points[door]), 0
    while done < len(smaller := min(regions, key=len)):
        for region in regions:
            for edge in board.point_edges[point := region[done]]:
                if position[edge] == OPEN and (far := sum(board.edge_points[edge]) - point) not in seen:
                    seen.add(far)
                    region.append(far)
        done += 1
    return smaller


def _ends(board: Board, position: Position, region: list[int]) -> int:
    return sum(sum(position[edge] == 1 for edge in board.point_edges[point]) % 2 for point in region)


def are_few(board: Board, position: Position, door: int) -> bool:
    return _ends(board, position, _region(board, position, door)) <= _MOST_ENDS


def told(puzzle: CluePuzzle, position: Position, mark: int) -> Told:
    """Marked edges must join the two cells beside the mark's edge, which makes it the only way out."""
    board, door = puzzle.board, mark >> 1
    ends = _ends(board, position, region := _region(board, position, door))
    within = {edge for point in region for edge in board.point_edges[point] if position[edge] == OPEN}
    within = within - {door} or within
    cells = sorted({cell for edge in within for cell in board.edge_cells[edge]} - {OUTSIDE})
    centre = max(cells, key=lambda cell: sum(edge in within for edge in board.cell_edges[cell]))
    if ends % 2:
        why = "Ends join in pairs, so one must leave by it:" if ends > 1 else "That end must leave by it:"
    else:
        why = "Ends join in pairs, and one more would be left over, so"
        why = why if ends else "A line that went in could not come out, so"
    text = (
        f"The patch of open edges at {board.cell_name(centre)} has {counted(ends, 'line end')} in it, "
        f"and only one edge leads out of it. {why} {outcome(puzzle, [mark])}."
    )
    return Told(text, focus=cells)
