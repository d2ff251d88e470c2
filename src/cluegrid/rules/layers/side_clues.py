"""Clues outside the rows and columns."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from typing import Any, Literal, TypeVar, get_args

from ...core.board import Board
from ...core.cells import squares
from ...core.errors import ClueError, DeclarationError, PuzzleError, quoted
from ...core.puzzle import CluePuzzle
from ...core.scene import Scene, Side
from ...core.values import FrozenMap, in_words, listed, plural
from ..kinds import Kind
from ..scopes import Citation, Group, Scope, columns, rows
from .layer import Layer, check_look

V = TypeVar("V")
SideLook = Literal["plain", "fives"]
_BESIDE_ROWS = ("left", "right")


class SideClues(Layer[Mapping[Side, tuple[V | None, ...]]], Scope[Group, V]):
    """The record's "sides". A clue's place is its row or column, starting from the cell next to the clue."""

    shows_size = True

    def __init__(
        self,
        kind: Kind[V],
        sides: Sequence[Side] = ("top", "left"),
        *,
        look: SideLook = "plain",
        optional: bool = False,
    ) -> None:
        """With the look "fives", every fifth line of the grid is heavier."""
        check_look("SideClues", look, SideLook)
        if not isinstance(kind, Kind) or not set(sides) <= set(get_args(Side)):
            raise DeclarationError('SideClues takes a kind of value, and sides such as ("top", "left")')
        super().__init__("sides", optional)
        self.kind, self.sides, self.look = kind, tuple(sides), look

    def _lists(self, given: object) -> dict[Side, Sequence[object]]:
        if not isinstance(given, (dict, Mapping)):
            raise PuzzleError(f'"sides" looks like {{"top": [...], "left": [...]}}, not {quoted(given)}')
        for side, clues in given.items():
            if side not in self.sides and clues is not None:
                raise PuzzleError(f'"sides" can have {in_words(self.sides)} here, but not {quoted(side)}')
        return {side: listed(given[side], f'"{side}"') for side in self.sides if given.get(side) is not None}

    def size_in(self, given: object) -> tuple[int, int] | None:
        lengths = {side in _BESIDE_ROWS: len(clues) for side, clues in self._lists(given).items()}
        return (lengths[True], lengths[False]) if len(lengths) == 2 else None

    def read(self, given: object, board: Board) -> Mapping[Side, tuple[V | None, ...]]:
        lists, data = self._lists({} if given is None and self.optional else given), {}
        grid = squares(board)
        for side in self.sides:
            line, count = ("row", grid.rows) if side in _BESIDE_ROWS else ("column", grid.cols)
            if len(clues := lists.get(side, (None,) * count)) != count:
                raise PuzzleError(f'"{side}" has {plural(len(clues), "clue")} for {plural(count, line)}')
            try:
                data[side] = self.kind.read_all([clues])
            except ClueError as error:
                raise PuzzleError(f"the {side} clue of {line} {error.index + 1}: {error.cause}") from None
        return data

    def written(self, puzzle: CluePuzzle) -> object:
        return FrozenMap(self.data(puzzle).items())

    def of(self, puzzle: CluePuzzle) -> Mapping[Side, tuple[V | None, ...]]:
        """For each side, a value or None for each row or column."""
        return self.data(puzzle)

    def lines_and_clues(self, puzzle: CluePuzzle) -> tuple[list[Group], list[V]]:
        lines, clues = list[Group](), list[Any]()
        for side, own in self.data(puzzle).items():
            groups = (rows if side in _BESIDE_ROWS else columns).of(puzzle)
            lines += groups if side in ("top", "left") else (line[::-1] for line in groups)
            clues += own
        if None in clues:
            given = [clue is not None for clue in clues]
            return list(compress(lines, given)), list(compress(clues, given))
        return lines, clues

    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[Group, V]]:
        return zip(*self.lines_and_clues(puzzle), strict=True)

    def cites(self, puzzle: CluePuzzle) -> Iterable[Citation]:
        for side, clues in self.data(puzzle).items():
            yield from ((self.key, (side, line)) for line, clue in enumerate(clues) if clue is not None)

    def drawn(self, puzzle: CluePuzzle, scene: Scene) -> Scene:
        sides = {side: list(map(self._stack, clues)) for side, clues in self.data(puzzle).items()}
        return scene._replace(sides=sides, heavier_every=5 * (self.look == "fives"))

    def _stack(self, clue: V | None) -> Sequence[str]:
        if isinstance(clue, tuple):
            return list(map(str, clue or [0]))
        return () if clue is None else [self.kind.spell(clue)]
