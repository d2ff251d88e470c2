"""The loop that some pencilled lines would close."""

from collections.abc import Sequence

from ...core.board import OUTSIDE, Board
from ...engine.reasoning.counts import Position


def ring_along(board: Board, position: Position, lines: Sequence[int]) -> list[int]:
    """Its edges in order. It starts with the pencilled stretch that has the earliest of the `lines`."""
    ring = next(filter(None, (_ring_from(board, position, lines, edge) for edge in lines)), [])
    pencilled = [edge in lines for edge in ring]
    if all(pencilled):
        return ring
    ahead, behind = pencilled.index(False) - 1, pencilled[::-1].index(False)
    if behind > ahead:
        ring, behind = [ring[0], *ring[:0:-1]], ahead
    return ring[len(ring) - behind :] + ring[: len(ring) - behind]


def _ring_from(board: Board, position: Position, lines: Sequence[int], first: int) -> list[int]:
    """Nothing, if the line from this edge comes to an end. A line that only branches off is passed by."""
    start, point = board.edge_points[first]
    came_by, points = {point: first}, [point]
    for point in points:
        for edge in board.point_edges[point]:
            far = sum(board.edge_points[edge]) - point
            if edge != first and far not in came_by and (position[edge] == 1 or edge in lines):
                came_by[far] = edge
                points.append(far)
    ring, point = list[int](), start
    while start in came_by and first not in ring[-1:]:
        ring.append(came_by[point])
        point = sum(board.edge_points[ring[-1]]) - point
    return ring[::-1]


def enclosed(board: Board, ring: Sequence[int]) -> set[int]:
    """Both sides are flooded by turns, so that a small ring on a large board takes little work."""
    if not ring:
        return set()
    walls = set(ring)
    floods = [([cell], {cell}) for cell in board.edge_cells[ring[0]]]
    while any(OUTSIDE not in cells for _, cells in floods):
        for pending, cells in floods:
            if OUTSIDE in cells:
                continue
            if not pending:
                return cells
            cell = pending.pop()
            beyond = {sum(board.edge_cells[n]) - cell for n in board.cell_edges[cell] if n not in walls}
            pending += beyond - cells
            cells |= beyond
    return set()
