"""The places of a board that can take marks: its cells, its edges, or links between cell centres."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from .board import OUTSIDE, Board, Key
from .caching import cached_property
from .cells import DOWN, RIGHT, link_count, squares
from .errors import PuzzleError, quoted
from .values import plain

PlaceKind = Literal["cell", "edge", "link"]
PlaceKey = Key | tuple[Key, Key]


class Places(ABC):
    """Each place has an index inside the library, a key in JSON and Python, and a name in sentences."""

    kind: ClassVar[PlaceKind]
    on_lattice: ClassVar[bool] = False
    """Whether, on a board of squares, each cell has the same places, as far as the border allows."""
    colour_count = 0
    """How many places follow the `count`, as cells that a player may colour."""

    def __init__(self, board: Board, count: int) -> None:
        self.board, self.count = board, count

    @abstractmethod
    def key(self, place: int) -> PlaceKey: ...

    @abstractmethod
    def index(self, key: object) -> int: ...

    @abstractmethod
    def name(self, place: int) -> str: ...

    @abstractmethod
    def cells(self, place: int) -> Sequence[int]:
        """The cells at the place, or beside it."""

    @property
    def kinds(self) -> tuple[PlaceKind, ...]:
        return (self.kind,)

    def kind_of(self, place: int) -> PlaceKind:
        return self.kind

    def index_as(self, kind: PlaceKind, key: object) -> int:
        return self.index(key)

    def cells_at(self, places: Iterable[int]) -> list[int]:
        return list(dict.fromkeys(cell for place in places for cell in self.cells(place)))


class CellPlaces(Places):
    kind = "cell"
    on_lattice = True

    def __init__(self, board: Board) -> None:
        super().__init__(board, board.cell_count)

    def key(self, place: int) -> Key:
        return self.board.cell_key(place)

    def index(self, key: object) -> int:
        return self.board.cell_index(key)

    def name(self, place: int) -> str:
        return self.board.cell_name(place)

    def cells(self, place: int) -> Sequence[int]:
        return (place,)


class EdgePlaces(Places):
    kind = "edge"

    def __init__(self, board: Board) -> None:
        super().__init__(board, board.edge_count)

    def key(self, place: int) -> PlaceKey:
        return self.board.edge_key(place)

    def index(self, key: object) -> int:
        return self.board.edge_index(key)

    def name(self, place: int) -> str:
        return self.board.edge_name(place)

    def cells(self, place: int) -> Sequence[int]:
        return [cell for cell in self.board.edge_cells[place] if cell != OUTSIDE]


class LinkPlaces(Places):
    kind = "link"

    def __init__(self, board: Board, ends: Sequence[tuple[int, int]], what: str) -> None:
        """`ends` is sorted, and has each link's lower cell first. `what` says which cells have a link."""
        super().__init__(board, len(ends))
        self.ends, self._what = ends, what

    @cached_property
    def between(self) -> dict[tuple[int, int], int]:
        return {pair: link for link, pair in enumerate(self.ends)}

    @cached_property
    def at_cell(self) -> Sequence[tuple[int, ...]]:
        links: list[tuple[int, ...]] = [()] * self.board.cell_count
        for link, (first, second) in enumerate(self.ends):
            links[first] += (link,)
            links[second] += (link,)
        return links

    def key(self, place: int) -> PlaceKey:
        first, second = map(self.board.cell_key, self.ends[place])
        return first, second

    def index(self, key: object) -> int:
        pair = plain(key)
        if not isinstance(pair, list | tuple) or len(pair) != 2:
            raise PuzzleError(f"a link is a pair of cells, not {quoted(key)}")
        first, second = sorted(map(self.board.cell_index, pair))
        if (first, second) not in self.between:
            names = " and ".join(map(self.board.cell_name, (first, second)))
            raise PuzzleError(f"no link joins {names}: links join {self._what}")
        return self.between[first, second]

    def name(self, place: int) -> str:
        return "the link from {} to {}".format(*map(self.board.cell_name, self.ends[place]))

    def cells(self, place: int) -> Sequence[int]:
        return self.ends[place]


class GridLinks(LinkPlaces):
    """A link between any two cells that share a side."""

    on_lattice = True
    _what = "cells that share a side"

    def __init__(self, board: Board) -> None:
        Places.__init__(self, board, link_count(squares(board)))

    @cached_property
    def ends(self) -> Sequence[tuple[int, int]]:  # type: ignore[override]
        onward = squares(self.board).windows(((0, 0), RIGHT, DOWN))
        return [(cell, other) for cell, *others in onward for other in others if other != OUTSIDE]


class ThenCells(Places, ABC):
    """The places of another kind, and after them the cells."""

    first_cell: int

    def kind_of(self, place: int) -> PlaceKind:
        return self.kind if place < self.first_cell else "cell"

    def index_as(self, kind: PlaceKind, key: object) -> int:
        return self.index(key) if kind == self.kind else self.first_cell + self.board.cell_index(key)

    def key(self, place: int) -> PlaceKey:
        cell = place - self.first_cell
        return super().key(place) if cell < 0 else self.board.cell_key(cell)  # type: ignore[safe-super]

    def name(self, place: int) -> str:
        cell = place - self.first_cell
        return super().name(place) if cell < 0 else self.board.cell_name(cell)  # type: ignore[safe-super]

    def cells(self, place: int) -> Sequence[int]:
        cell = place - self.first_cell
        return super().cells(place) if cell < 0 else (cell,)  # type: ignore[safe-super]


class LinksAndCells(ThenCells, GridLinks):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.first_cell = self.count
        self.count += board.cell_count

    @property
    def kinds(self) -> tuple[PlaceKind, ...]:
        return "link", "cell"


class EdgesAndColours(ThenCells, EdgePlaces):
    """Only the edges count, since they decide which cells are inside the loop."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.first_cell, self.colour_count = self.count, board.cell_count
