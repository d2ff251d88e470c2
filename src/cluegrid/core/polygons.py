"""Boards made of any polygons."""

import warnings
from collections.abc import Sequence
from itertools import chain
from typing import Any, TypeVar

from .board import MAX_CELLS, Board, Table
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
        self._vertices = tuple(map(_read_vertex, range(len(vertices)), vertices))
        self._faces = tuple(map(self._read_face, range(len(faces)), faces))
        edges: dict[tuple[int, int], int] = {}
        self._cell_edges = [
            tuple(
                edges.setdefault((a, b) if a < b else (b, a), len(edges))
                for a, b in zip(face, face[1:] + face[:1], strict=True)
            )
            for face in self._faces
        ]
        self._edges, self._edge_points, self.edge_count = edges, list(edges), len(edges)
        self._check_shape()
        self._check_drawing()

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

    def _check_shape(self) -> None:
        """Inside and outside mean what they should only on a board that is one piece without holes."""
        beside: list[list[int]] = [[] for _ in range(self.edge_count)]
        for cell, edges in enumerate(self._cell_edges):
            for edge in edges:
                beside[edge].append(cell)
        for edge, cells in enumerate(beside):
            if len(cells) > 2:
                raise PuzzleError(f"{self.edge_name(edge)} is in three faces or more: {quoted(cells)}")
        reached, frontier = {0}, [0]
        for cell in frontier:
            for edge in self._cell_edges[cell]:
                if (neighbour := beside[edge][-1 if beside[edge][0] == cell else 0]) not in reached:
                    reached.add(neighbour)
                    frontier.append(neighbour)
        if len(reached) < self.cell_count:
            loose = min(set(range(self.cell_count)) - reached)
            raise PuzzleError(f"the board has loose pieces: no shared edges connect face {loose} to face 0")
        if unused := set(range(self.point_count)).difference(chain.from_iterable(self._faces)):
            raise PuzzleError(f"the board has loose pieces: vertex {min(unused)} is in no face")
        if all(len(cells) == 2 for cells in beside):
            raise PuzzleError("the board has no border: its faces overlap, or one is listed twice")
        if holes := 1 - (self.point_count - self.edge_count + self.cell_count):  # Euler's formula
            raise PuzzleError(
                f"the board has {plural(holes, 'hole')}: faces must fill all that is inside its border"
            )

    def _check_drawing(self) -> None:
        """Solving needs only which face is beside which, so coordinates that fold the board are a warning."""
        points, clockwise = self._vertices, dict[tuple[int, int], int]()
        for cell, face in enumerate(self._faces):
            sides = list(zip(face, face[1:] + face[:1], strict=True))
            area = sum([points[a][0] * points[b][1] - points[b][0] * points[a][1] for a, b in sides])
            others = {clockwise.setdefault((a, b) if area > 0 else (b, a), cell) for a, b in sides} - {cell}
            if others or not area:
                fault = f"overlaps face {min(others)}" if area else "is flat, or crosses itself"
                warnings.warn(
                    f"face {cell} {fault}: check its vertices and their order", PuzzleWarning, stacklevel=2
                )
                return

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

    @property
    def cell_edges(self) -> Table:
        return self._cell_edges

    @property
    def edge_points(self) -> Table:
        return self._edge_points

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
        return "the edge from dot {} to dot {}".format(*self._edge_points[edge])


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
