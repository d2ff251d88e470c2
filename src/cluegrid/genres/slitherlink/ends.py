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


def _cells(board: Board, position: Position, region: set[int], door: int) -> set[int]:
    """Cells along the region's open edges: where possible, those that touch no open edge of another."""

    def open_at(point: int) -> set[int]:
        return {edge for edge in board.point_edges[point] if position[edge] == OPEN}

    def strays(cell: int) -> int:
        return sum(bool(open_at(point)) for point in board.cell_points[cell] if point not in region)

    cells = set[int]()
    for edge in set[int]().union(*map(open_at, region)) - {door} or {door}:
        beside = [cell for cell in board.edge_cells[edge] if cell != OUTSIDE]
        cells.update([cell for cell in beside if not strays(cell)] or [min(beside, key=strays)])
    return cells


def are_few(board: Board, position: Position, door: int) -> bool:
    return _ends(board, position, _region(board, position, door)) <= _MOST_ENDS


def told(puzzle: CluePuzzle, position: Position, mark: int) -> Told:
    """Marked edges must join the two cells beside the mark's edge, which makes it the only way out."""
    board, door = puzzle.board, mark >> 1
    ends = _ends(board, position, region := _region(board, position, door))
    cells = _cells(board, position, set(region), door)
    centre = max(sorted(cells), key=lambda cell: len(cells.intersection(board.cell_neighbours[cell])))
    if ends % 2:
        why = (
            "Ends join in pairs, so one must leave that way:" if ends > 1 else "The end must leave that way:"
        )
    elif ends:
        why = "Ends join in pairs, and a line that came in would make their number odd, so"
    else:
        why = "A line that went in could not come out, so"
    text = (
        f"The region of open edges round {board.cell_name(centre)} holds {counted(ends, 'loose end')}, "
        f"and just one open edge leads out of it. {why} {outcome(puzzle, [mark])}."
    )
    return Told(text, focus=cells)
