"""The things that a rule can be about, one at a time: `each=rows`, or each clue of a layer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from itertools import repeat
from operator import attrgetter
from typing import Generic, TypeVar

from ..core.board import Board, per_board
from ..core.cells import Cell, cells_of, points_of, squares
from ..core.errors import DeclarationError
from ..core.places import LinkPlaces
from ..core.puzzle import CluePuzzle
from ..kernel import _search

P = TypeVar("P", covariant=True)
V = TypeVar("V", covariant=True)
Group = tuple[Cell, ...]
Citation = tuple[str, tuple[object, ...] | int]
"""A clue's layer, and its place there as a record spells it."""


class Scope(ABC, Generic[P, V]):
    recurs = False
    """Whether the same few places and values come up in all puzzles of a size, and so are worth caching."""

    @abstractmethod
    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[P, V]]:
        """Each place, with its clue's value."""

    def cites(self, puzzle: CluePuzzle) -> Iterable[Citation | None]:
        """One for each entry; None if it is no clue."""
        return repeat(None)

    def by_place(self, puzzle: CluePuzzle) -> tuple[object, ...] | None:
        """If its places are cells or points: the clue at every one, whether it `takes` that or not."""
        return None

    def takes(self, clue: object) -> bool:
        return clue is not None


class Everywhere(Scope[P, None]):
    """Places that depend on the board alone."""

    recurs = True

    def __init__(self, find: Callable[[Board], Sequence[P]]) -> None:
        self._find = per_board(find)

    def of(self, puzzle: CluePuzzle) -> Sequence[P]:
        return self._find(puzzle.board)

    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[P, None]]:
        return zip(self.of(puzzle), repeat(None))


class _Each(Everywhere[P]):
    """All the cells, or all the points."""

    def __init__(self, find: Callable[[Board], Sequence[P]], count: Callable[[Board], int]) -> None:
        super().__init__(find)
        self._count = count

    def by_place(self, puzzle: CluePuzzle) -> tuple[None, ...]:
        return (None,) * self._count(puzzle.board)

    def takes(self, clue: object) -> bool:
        return True


def _rows(board: Board) -> Sequence[Group]:
    return squares(board).shaped(cells_of(board))


def _columns(board: Board) -> Sequence[Group]:
    return tuple(zip(*_rows(board), strict=True))


cells = _Each(cells_of, attrgetter("cell_count"))
points = _Each(points_of, attrgetter("point_count"))
rows = Everywhere(_rows)
columns = Everywhere(_columns)
lines = Everywhere(lambda board: (*_rows(board), *_columns(board)))


def cell_at(puzzle: CluePuzzle, row: int, col: int) -> Cell:
    """Rows and columns count from 0."""
    if not (0 <= row < puzzle.size[0] and 0 <= col < puzzle.size[1]):
        raise DeclarationError(f"the cell at row {row}, column {col} is off the {puzzle.board} board")
    return rows.of(puzzle)[row][col]


def links_of(puzzle: CluePuzzle) -> LinkPlaces:
    assert isinstance(puzzle.slots.places, LinkPlaces)
    return puzzle.slots.places


def rim(puzzle: CluePuzzle) -> Group:
    """The cells along the border, once each, clockwise from the top left corner."""
    across, down = rows.of(puzzle), columns.of(puzzle)
    return tuple(dict.fromkeys((*across[0], *down[-1], *across[-1][::-1], *down[0][::-1])))


def boxes(puzzle: CluePuzzle, height: int, width: int) -> Sequence[Group]:
    """The board cut into boxes of this size, from its top left corner."""
    cache: dict[tuple[int, int], list[Group]] = puzzle.board.derived.setdefault(boxes, {})
    if (height, width) not in cache:
        grid, (down, across) = rows.of(puzzle), puzzle.size
        cache[height, width] = [
            tuple(cell for row in grid[top : top + height] for cell in row[left : left + width])
            for top in range(0, down, height)
            for left in range(0, across, width)
        ]
    return cache[height, width]


def stretches(groups: Iterable[Group], between: Container[int]) -> list[Group]:
    """The unbroken parts that are left of rows or columns when the cells `between` them are taken out."""
    return _search.stretches(groups, between)


def chains(pairs: Sequence[Group]) -> list[Group]:
    """Where each pair leads from its first cell to its second: for each, a longest chain through it.

    Only chains of three cells or more are given, and pairs that lead round in a ring are left out.
    """
    from graphlib import CycleError, TopologicalSorter

    def longest(steps: Sequence[Group]) -> dict[Cell, Group]:
        earlier: dict[Cell, list[Cell]] = {}
        for first, second in steps:
            earlier.setdefault(second, []).append(first)
        order, found = TopologicalSorter(earlier), dict[Cell, Group]()
        with suppress(CycleError):
            order.prepare()
        while ready := order.get_ready():
            found |= {
                at: (*max(map(found.__getitem__, earlier.get(at, ())), key=len, default=()), at)
                for at in ready
            }
            order.done(*ready)
        return found

    to, back = longest(pairs), longest([pair[::-1] for pair in pairs])
    every = (to[first] + back[second][::-1] for first, second in pairs if first in to and second in back)
    return [chain for chain in dict.fromkeys(every) if chain[2:]]
