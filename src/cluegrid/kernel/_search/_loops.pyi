from collections.abc import Sequence
from typing import TypeVar

from ._models import Groups, Propagator

_Key = TypeVar("_Key")
_Vertex = tuple[float, float]

class Graph:
    edge_points: Groups
    point_edges: Groups
    cell_edges: Groups
    def __init__(self, points: int, edge_points: Groups, cell_edges: Groups, /) -> None: ...
    @staticmethod
    def of_squares(rows: int, cols: int, /) -> Graph: ...
    def outline(self, inside: bytes, keys: tuple[_Key, ...], /) -> tuple[_Key, ...]:
        """The keys of the points round the cells that are `inside`, from the first and by its first edge."""

    def crossings(self, first_cell: int, /) -> Groups:
        """Each edge with the cells beside it, whose variables start at `first_cell`."""

def plain_vertices(vertices: Sequence[object], limit: float, /) -> tuple[_Vertex, ...] | None:
    """None unless each is a list or tuple of two ints or floats, whose sizes add up to less than `limit`."""

def plain_faces(faces: Sequence[object], points: int, /) -> tuple[tuple[int, ...], ...] | None:
    """None unless each is a list or tuple of three or more different ints below `points`."""

def survey_polygons(
    vertices: Sequence[_Vertex], faces: Groups, /
) -> tuple[Graph, tuple[int, int, int, bool], tuple[int, int] | None]:
    """The faces' graph, what is wrong with its shape, and what is wrong with its drawing.

    The shape has an edge in three faces, a loose face and a loose point, each or -1, and whether there is a
    border. The drawing has a face and one that it overlaps, or -1 if it is flat.
    """

def rows_of(groups: Groups, /) -> tuple[tuple[int, ...], ...]: ...
def acyclic(points: int, ends: Groups, literals: Sequence[int], /) -> Propagator:
    """The edges whose literals are true form no cycle."""
