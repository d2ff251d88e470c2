"""Clues that are written in cells."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import compress, repeat
from operator import is_not
from typing import Any, Literal, TypeVar

from ...core.board import Board, SquareBoard
from ...core.cells import Cell, cells_of
from ...core.errors import CellError, ClueError, DeclarationError, PuzzleError
from ...core.puzzle import CluePuzzle
from ...core.scene import SHIP_PARTS, SYMBOLS, Scene
from ...core.values import grid_rows, listed, plural
from ..kinds import Arrows, Either, Kind, Numbers, Symbols
from ..scopes import Citation, Scope
from .layer import Layer, check_look

P = TypeVar("P")
V = TypeVar("V")
ClueLook = Literal["plain", "block", "circle", "pearl", "corner", "tree", "ship"]
_NAMED_SHAPES: Mapping[str, Mapping[str, str]] = {
    "pearl": {"white": "○", "black": "●"},
    "tree": {"tree": "tree"},
    "ship": {name: name for name in ("water", *SHIP_PARTS)},
}
_ARROWS = dict(zip(Arrows.WAYS, "↑↓←→", strict=True))


class Choosable(Scope[P, V]):
    """Clues of which a rule may be about just some."""

    kind: Kind[V]

    def where(self, test: Callable[[V], bool]) -> Scope[P, V]:
        """Just the clues whose value passes the test, for a rule's `each`."""
        return _Some(self, test)

    def showing(self, *values: V) -> Scope[P, V]:
        """Just the clues with one of these values, for a rule's `each`."""
        for value in values:
            if self.kind.match(value) != value:
                raise DeclarationError(f"no clue can show {value!r}: its values are {self.kind.described}")
        return self.where(values.__contains__)


class CellClues(Layer[tuple[V | None, ...]], Choosable[Cell, V]):
    """The record's "clues": at most one value in each cell."""

    shows_size = recurs = True

    def __init__(
        self,
        kind: Kind[V],
        *,
        look: ClueLook = "plain",
        optional: bool = False,
        written_blank: bool = False,
        noun: str = "",
    ) -> None:
        """Records leave out an `optional` layer that has no clue, unless it is `written_blank`.

        In sentences the `noun` follows a symbol's name, as in "the black stone".
        """
        if not isinstance(kind, Kind):
            raise DeclarationError("CellClues takes a kind of value, such as Numbers(0, 4)")
        if not isinstance(noun, str):
            raise DeclarationError('the noun of CellClues is a word, such as "stone"')
        check_look("CellClues", look, ClueLook)
        super().__init__("clues", optional)
        self.kind, self.look, self.noun = kind, look, noun or "pearl" * (look == "pearl")
        self._left_out = optional and not written_blank
        self.blanks: Scope[Cell, None] = _Blanks(self)
        """The cells without a clue, for a rule's `each`."""

    def size_in(self, given: object) -> tuple[int, int]:
        rows = grid_rows(given, "clues")
        return len(rows), len(rows[0])

    def read(self, given: object, board: Board) -> tuple[V | None, ...]:
        if given is None and self.optional:
            return (None,) * board.cell_count
        if type(board) is not SquareBoard:
            return self._read_faces(listed(given, "clues"), board)
        try:
            return self.kind.read_all(grid_rows(given, "clues"))
        except ClueError as error:
            raise CellError(*board.cell_key(error.index), error.cause) from None

    def _read_faces(self, given: Sequence[object], board: Board) -> tuple[V | None, ...]:
        """On a polygon, a number can be as large as the number of sides."""
        if len(given) != board.cell_count:
            raise PuzzleError(
                f"there are {plural(len(given), 'clue')} for {plural(board.cell_count, 'face')}"
            )
        are_numbers, sides = isinstance(self.kind, Numbers), list(map(len, board.cell_points))
        if are_numbers and {int, type(None)}.issuperset(map(type, given)):
            pairs: set[tuple[Any, int]] = set(zip(given, sides, strict=True))
            if all(0 <= (clue or 0) <= most for clue, most in pairs):
                return tuple(given)  # type: ignore[arg-type]
        read: list[object] = []
        try:
            for clue, most in zip(given, sides, strict=True):
                read.append((Numbers(0, most) if are_numbers else self.kind).read(clue))
        except PuzzleError as error:
            raise PuzzleError(f"face {len(read)}: {error}") from None
        return tuple(read)  # type: ignore[arg-type]

    def written(self, puzzle: CluePuzzle) -> object:
        clues = self.data(puzzle)
        return None if self._left_out and clues.count(None) == len(clues) else puzzle.board.shaped(clues)

    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[Cell, V]]:
        clues = self.data(puzzle)
        pairs = zip(cells_of(puzzle.board), clues, strict=True)
        return compress(pairs, map(is_not, clues, repeat(None)))  # type: ignore[arg-type]

    def by_place(self, puzzle: CluePuzzle) -> tuple[object, ...]:
        return self.data(puzzle)

    def cites(self, puzzle: CluePuzzle) -> Iterable[Citation]:
        return ((self.key, puzzle.board.cell_key(cell)) for cell, _ in self.entries(puzzle))

    def of(self, puzzle: CluePuzzle) -> dict[Cell, V]:
        """Each cell that has a clue, with its value."""
        return dict(self.entries(puzzle))

    def drawn(self, puzzle: CluePuzzle, scene: Scene) -> Scene:
        clues = {cell: clue for cell, clue in enumerate(self.data(puzzle)) if clue is not None}
        if self.look == "plain" and isinstance(self.kind, Numbers):
            return scene._replace(labels={cell: str(clue) for cell, clue in clues.items()})
        shapes = shapes_of(self.kind, self.look)
        labels, symbols, splits, blocks = {}, {}, {}, set()
        arrows = [kind for kind in each_kind(self.kind) if isinstance(kind, Arrows)]
        clusters: dict[int, Sequence[str]] = {}
        for cell, clue in clues.items():
            if isinstance(clue, Mapping) and any(kind.match(clue) for kind in arrows):
                ((way, number),) = clue.items()
                clusters[cell] = str(number), _ARROWS[way]
                labels[cell] = "".join(clusters[cell])
            elif isinstance(clue, Mapping) and clue.keys() <= {"down", "across"}:
                splits[cell] = str(clue.get("down", "")), str(clue.get("across", ""))
            elif isinstance(clue, str) and clue in shapes and clue != "#":
                symbols[cell] = shapes[clue]
            elif clue != "#":
                labels[cell] = self.kind.spell(clue)
                if isinstance(clue, tuple) and 1 < len(clue) <= 4:
                    clusters[cell] = list(map(str, clue))
            if clue == "#" or cell in splits or self.look == "block":
                blocks.add(cell)
        rings = set(labels) if self.look in ("circle", "pearl") else ()
        scene = scene._replace(labels=labels, clusters=clusters, small_labels=self.look == "corner")
        return scene._replace(symbols=symbols, splits=splits, blocks=blocks, rings=rings)


def each_kind(kind: Kind[object]) -> list[Kind[object]]:
    return [one for each in kind.kinds for one in each_kind(each)] if isinstance(kind, Either) else [kind]


def shapes_of(kind: Kind[object], look: str) -> dict[str, str]:
    """The named values that pictures draw as a shape, by the look or by a sign, each with that shape."""
    named = (pair for each in each_kind(kind) if isinstance(each, Symbols) for pair in each.signs.items())
    signs = {name: sign for name, typed in named for sign in reversed(typed) if sign in SYMBOLS}
    return signs | dict(_NAMED_SHAPES.get(look, {}))


class _Blanks(Scope[Cell, None]):
    recurs = True

    def __init__(self, layer: CellClues[V]) -> None:
        self._layer = layer

    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[Cell, None]]:
        pairs = zip(cells_of(puzzle.board), self._layer.data(puzzle), strict=True)
        return [(cell, None) for cell, clue in pairs if clue is None]

    def by_place(self, puzzle: CluePuzzle) -> tuple[object, ...]:
        return self._layer.data(puzzle)

    def takes(self, clue: object) -> bool:
        return clue is None


class _Some(Scope[P, V]):
    recurs = True

    def __init__(self, layer: Scope[P, V], test: Callable[[V], bool]) -> None:
        self.layer, self._test = layer, test

    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[P, V]]:
        return [entry for entry in self.layer.entries(puzzle) if self._test(entry[1])]

    def by_place(self, puzzle: CluePuzzle) -> tuple[object, ...] | None:
        return self.layer.by_place(puzzle)

    def takes(self, clue: object) -> bool:
        return self.layer.takes(clue) and self._test(clue)  # type: ignore[arg-type]

    def cites(self, puzzle: CluePuzzle) -> Iterable[Citation | None]:
        return compress(
            self.layer.cites(puzzle), (self._test(clue) for _, clue in self.layer.entries(puzzle))
        )
