"""Boards made of any polygons."""

import warnings
from collections.abc import Sequence
from typing import Any, TypeVar

from ..kernel import _search
from .board import MAX_CELLS, Board, Table
from .caching import cached_property
from .errors import PuzzleError, PuzzleWarning, quoted
from .values import listed, plain, plural, whole

T = TypeVar("T")
MAX_CORNERS = 8 * MAX_CELLS
MAX_COORDINATE = 1e12


class PolygonBoard(Board):
    """Faces over vertices. Edges are numbered as a walk round each face meets them."""

    def __init__(self, vertices: Any, faces: Any) -> None:
        vertices, faces = listed(vertices, "vertices"), listed(faces, "faces")
        if not faces:
            raise PuzzleError("faces is empty: a board needs at least one face")
        if len(faces) > MAX_CELLS or len(vertices) > MAX_CORNERS:
            raise PuzzleError(
                f"the board is past the limit of {MAX_CELLS:,} faces and {MAX_CORNERS:,} vertices"
            )
        self.cell_count, self.point_count = len(faces), len(vertices)
        self._vertices = _search.plain_vertices(vertices, MAX_COORDINATE) or tuple(
            map(_read_vertex, range(len(vertices)), vertices)
        )
        self._faces = _search.plain_faces(faces, self.point_count) or tuple(
            map(self._read_face, range(len(faces)), faces)
        )
        self.graph, flaws, misdrawn = _search.survey_polygons(self._vertices, _search.Groups(self._faces))
        self.edge_count = len(self.graph.edge_points)
        self._check_shape(*flaws)
        # Solving needs only which face is beside which, so coordinates that fold the board are a warning.
        if misdrawn:
            cell, other = misdrawn
            fault = f"overlaps face {other}" if other >= 0 else "is flat, or crosses itself"
            warnings.warn(
                f"face {cell} {fault}: check its vertices and their order", PuzzleWarning, stacklevel=1
            )

    def _read_face(self, number: int, face: Any) -> tuple[int, ...]:
        corners = tuple(listed(face, f"face {number}"))
        if len(corners) < 3:
            raise PuzzleError(f"face {number} has {plural(len(corners), 'corner')}, but needs at least 3")
        if set(map(type, corners)) != {int} or min(corners) < 0 or max(corners) >= self.point_count:
            try:
                corners = tuple(map(self.point_index, corners))
            except PuzzleError as error:
                raise PuzzleError(f"face {number}: {error}") from None
        if len(set(corners)) < len(corners):
            raise PuzzleError(f"face {number} names the same vertex twice")
        return corners

    def _check_shape(self, crowded_edge: int, loose_face: int, loose_point: int, has_border: bool) -> None:
        """Inside and outside mean what they should only on a board that is one piece without holes."""
        if crowded_edge >= 0:
            cells = [cell for cell, edges in enumerate(self.cell_edges) if crowded_edge in edges]
            raise PuzzleError(f"{self.edge_name(crowded_edge)} is in three faces or more: {quoted(cells)}")
        if loose_face >= 0:
            raise PuzzleError(
                f"the board has loose pieces: no shared edges connect face {loose_face} to face 0"
            )
        if loose_point >= 0:
            raise PuzzleError(f"the board has loose pieces: vertex {loose_point} is in no face")
        if not has_border:
            raise PuzzleError("the board has no border: its faces overlap, or one is listed twice")
        if holes := 1 - (self.point_count - self.edge_count + self.cell_count):  # Euler's formula
            raise PuzzleError(
                f"the board has {plural(holes, 'hole')}: faces must fill all that is inside its border"
            )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PolygonBoard) and (self._vertices, self._faces) == (
            other._vertices,
            other._faces,
        )

    def __hash__(self) -> int:
        return hash(self._faces)

    def __str__(self) -> str:
        return plural(self.cell_count, "face")

    @property
    def coordinates(self) -> Sequence[tuple[float, float]]:
        return self._vertices

    @property
    def cell_points(self) -> Table:
        return self._faces

    @cached_property
    def graph(self) -> _search.Graph:  # type: ignore[override]
        """Only a copy of a board has to make this again."""
        return _search.survey_polygons(self._vertices, _search.Groups(self._faces))[0]

    @cached_property
    def _edges(self) -> dict[tuple[int, ...], int]:
        return {ends: edge for edge, ends in enumerate(self.edge_points)}

    def edge_between(self, first: int, second: int) -> int | None:
        return self._edges.get((min(first, second), max(first, second)))

    def shaped(self, per_cell: Sequence[T]) -> tuple[T, ...]:
        return tuple(per_cell)

    def cell_key(self, cell: int) -> int:
        return cell

    def point_key(self, point: int) -> int:
        return point

    def cell_index(self, key: Any) -> int:
        return _index(key, "face", self.cell_count)

    def point_index(self, key: Any) -> int:
        return _index(key, "vertex", self.point_count)

    def cell_name(self, cell: int) -> str:
        return f"face {cell}"

    def point_name(self, point: int) -> str:
        return f"dot {point}"

    def edge_name(self, edge: int) -> str:
        return "the edge from dot {} to dot {}".format(*self.edge_points[edge])


def _read_vertex(number: int, vertex: Any) -> tuple[float, float]:
    pair = plain(vertex)
    if isinstance(pair, list | tuple) and len(pair) == 2:
        x, y = map(plain, pair)
        if type(x) in (int, float) and type(y) in (int, float) and abs(x) + abs(y) < MAX_COORDINATE:
            return x, y
    raise PuzzleError(f"vertex {number} must be [x, y], two numbers below 10^12, not {quoted(vertex)}")


def _index(key: Any, what: str, count: int) -> int:
    index = whole(key)
    if index is None or not 0 <= index < count:
        raise PuzzleError(f"{quoted(key)} is not a {what} index: they run from 0 to {count - 1}")
    return index
