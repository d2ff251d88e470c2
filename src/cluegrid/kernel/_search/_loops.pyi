from collections.abc import Sequence

from ._models import Groups, Propagator

class Graph:
    point_edges: Groups
    cell_edges: Groups
    def __init__(self, points: int, edge_points: Groups, cell_edges: Groups, /) -> None: ...
    def crossings(self, first_cell: int, /) -> Groups:
        """Each edge with the cells beside it, whose variables start at `first_cell`."""

def acyclic(points: int, ends: Groups, literals: Sequence[int], /) -> Propagator:
    """The edges whose literals are true form no cycle."""
