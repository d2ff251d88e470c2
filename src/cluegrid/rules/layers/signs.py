"""Signs between cells, which say which is the smaller."""

from collections.abc import Iterable, Sequence
from itertools import repeat

from ...core.board import Board
from ...core.cells import cells_of
from ...core.errors import PuzzleError, quoted
from ...core.puzzle import CluePuzzle
from ...core.scene import Scene
from ...core.values import listed, plain
from ..scopes import Citation, Group, Scope
from .layer import Layer


class LessSigns(Layer[tuple[Group, ...]], Scope[Group, None]):
    """The record's "less": pairs of cells that share a side, the smaller first."""

    recurs = True

    def __init__(self) -> None:
        super().__init__("less", optional=True)

    def read(self, given: object, board: Board) -> tuple[Group, ...]:
        pairs = set[Group]()
        for number, pair in enumerate(listed(() if given is None else given, '"less"'), 1):
            try:
                pairs.add(_read_pair(plain(pair), board, pairs))
            except PuzzleError as error:
                raise PuzzleError(f"sign {number}: {error}") from None
        return tuple(sorted(pairs))

    def written(self, puzzle: CluePuzzle) -> object:
        return tuple(tuple(map(puzzle.board.cell_key, pair)) for pair in self.data(puzzle))

    def of(self, puzzle: CluePuzzle) -> Sequence[Group]:
        """Each sign's smaller cell and larger cell."""
        return self.data(puzzle)

    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[Group, None]]:
        return zip(self.data(puzzle), repeat(None))

    def cites(self, puzzle: CluePuzzle) -> Iterable[Citation]:
        return ((self.key, tuple(map(puzzle.board.cell_key, pair))) for pair in self.data(puzzle))

    def drawn(self, puzzle: CluePuzzle, scene: Scene) -> Scene:
        return scene._replace(signs=self.data(puzzle), grid="boxes" if scene.grid == "lines" else scene.grid)


def _read_pair(pair: object, board: Board, earlier: set[Group]) -> Group:
    if not isinstance(pair, list | tuple) or len(pair) != 2:
        raise PuzzleError(
            f"a sign is [smaller cell, larger cell], such as [[0, 0], [0, 1]], not {quoted(pair)}"
        )
    smaller, larger = (cells_of(board)[board.cell_index(key)] for key in pair)
    names = f"{board.cell_name(smaller)} and {board.cell_name(larger)}"
    if larger not in smaller.neighbours:
        raise PuzzleError(f"{names} do not share a side")
    if (larger, smaller) in earlier:
        raise PuzzleError(f"{names} already have a sign that points the other way")
    return smaller, larger
