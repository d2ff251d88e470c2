"""Clues on the corners of cells."""

from collections.abc import Iterable
from typing import TypeVar

from ...core.board import Board
from ...core.cells import Point, points_of, squares
from ...core.errors import CellError, ClueError, DeclarationError, PuzzleError
from ...core.puzzle import CluePuzzle
from ...core.scene import Scene
from ...core.values import grid_rows
from ..kinds import Kind
from ..scopes import Citation, Scope
from .layer import Layer

V = TypeVar("V")


class PointClues(Layer[tuple[V | None, ...]], Scope[Point, V]):
    """The record's "clues", with one more row and one more column than the board has."""

    shows_size = recurs = on_points = True

    def __init__(self, kind: Kind[V]) -> None:
        if not isinstance(kind, Kind):
            raise DeclarationError("PointClues takes a kind of value, such as Numbers(0, 4)")
        super().__init__("clues", optional=False)
        self.kind = kind

    def size_in(self, given: object) -> tuple[int, int]:
        rows = grid_rows(given, "clues")
        if min(len(rows), len(rows[0])) < 2:
            raise PuzzleError("the clues are on the corners of cells, so they need two rows and two columns")
        return len(rows) - 1, len(rows[0]) - 1

    def read(self, given: object, board: Board) -> tuple[V | None, ...]:
        try:
            return self.kind.read_all(grid_rows(given, "clues"))
        except ClueError as error:
            raise CellError(*squares(board).point_key(error.index), error.cause) from None

    def written(self, puzzle: CluePuzzle) -> object:
        return tuple(zip(*[iter(self.data(puzzle))] * (puzzle.size[1] + 1), strict=True))

    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[Point, V]]:
        pairs = zip(points_of(puzzle.board), self.data(puzzle), strict=True)
        return [(point, clue) for point, clue in pairs if clue is not None]

    def by_place(self, puzzle: CluePuzzle) -> tuple[object, ...]:
        return self.data(puzzle)

    def cites(self, puzzle: CluePuzzle) -> Iterable[Citation]:
        return ((self.key, (point.row, point.col)) for point, _ in self.entries(puzzle))

    def of(self, puzzle: CluePuzzle) -> dict[Point, V]:
        """Each point that has a clue, with its value."""
        return dict(self.entries(puzzle))

    def drawn(self, puzzle: CluePuzzle, scene: Scene) -> Scene:
        clues = enumerate(self.data(puzzle))
        return scene._replace(points={at: self.kind.spell(clue) for at, clue in clues if clue is not None})
