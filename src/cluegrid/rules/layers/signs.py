"""Signs between cells, which say which is the smaller."""

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import TypeVar

from ...core.board import Board
from ...core.cells import cells_of
from ...core.errors import PuzzleError, quoted
from ...core.puzzle import CluePuzzle
from ...core.scene import Scene
from ...core.values import listed, plain
from ..scopes import Citation, Everywhere, Group, Scope
from .layer import Layer

V = TypeVar("V")
neighbouring = Everywhere[Group](
    lambda board: sorted((cell, at) for cell in cells_of(board) for at in cell.neighbours if cell < at)
)
"""Each two cells that share a side, in reading order."""


class OnPairs(Scope[Group, V]):
    """Clues that each stand between two cells, and are cited by them."""

    key: str
    recurs = True

    def cites(self, puzzle: CluePuzzle) -> Iterable[Citation]:
        return ((self.key, tuple(map(puzzle.board.cell_key, pair))) for pair, _ in self.entries(puzzle))


class LessSigns(Layer[tuple[Group, ...]], OnPairs[None]):
    """The record's "less": pairs of cells that share a side, the smaller first."""

    def __init__(self) -> None:
        super().__init__("less", optional=True)

    def read(self, given: object, board: Board) -> tuple[Group, ...]:
        pairs = set[Group]()
        for number, pair in enumerate(listed(() if given is None else given, '"less"'), 1):
            try:
                pairs.add(_read_sign(plain(pair), board, pairs))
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

    def drawn(self, puzzle: CluePuzzle, scene: Scene) -> Scene:
        return scene._replace(signs=self.data(puzzle), grid="boxes" if scene.grid == "lines" else scene.grid)


def read_pair(pair: object, board: Board, described: str) -> Group:
    if not isinstance(pair, list | tuple) or len(pair) != 2:
        raise PuzzleError(f"{described}, such as [[0, 0], [0, 1]], not {quoted(pair)}")
    first, second = (cells_of(board)[board.cell_index(key)] for key in pair)
    if second not in first.neighbours:
        raise PuzzleError(f"{board.cell_name(first)} and {board.cell_name(second)} do not share a side")
    return first, second


def _read_sign(given: object, board: Board, earlier: set[Group]) -> Group:
    pair = read_pair(given, board, "a sign is [smaller cell, larger cell]")
    if pair[::-1] in earlier:
        names = " and ".join(map(board.cell_name, pair))
        raise PuzzleError(f"{names} already have a sign that points the other way")
    return pair
