"""Clues that stand on the side which two cells share."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar

from ...core.board import Board
from ...core.errors import DeclarationError, PuzzleError, quoted
from ...core.puzzle import CluePuzzle
from ...core.scene import Scene
from ...core.values import FrozenMap, listed, plain
from ..kinds import Kind, Numbers, Symbols
from ..scopes import Group
from .cell_clues import Choosable, each_kind, shapes_of
from .layer import Layer, check_look
from .signs import OnPairs, neighbouring, read_pair

V = TypeVar("V")
EdgeLook = Literal["plain", "pearl"]
UNSAID = ""
"""In a trial's copy of a puzzle, the value of a pair that has no clue and yet is not among the blanks."""


class EdgeClues(Layer[Mapping[Group, V]], OnPairs[V], Choosable[Group, V]):
    """The record's "between": at most one value for two cells that share a side, in reading order."""

    def __init__(self, kind: Kind[V], *, look: EdgeLook = "plain") -> None:
        if not (isinstance(kind, Kind) and all(isinstance(k, Numbers | Symbols) for k in each_kind(kind))):
            raise DeclarationError("EdgeClues takes Numbers or Symbols, such as Numbers(1, 9)")
        check_look("EdgeClues", look, EdgeLook)
        super().__init__("between", optional=True)
        self.kind, self.look = kind, look
        self.blanks: OnPairs[None] = _Blanks(self)
        """The pairs without a clue, for a rule's `each`. Such a rule means that every clue is given."""

    def read(self, given: object, board: Board) -> Mapping[Group, V]:
        clues: dict[Group, V] = {}
        for number, clue in enumerate(listed(() if given is None else given, '"between"'), 1):
            try:
                if not isinstance(clue, Mapping) or clue.keys() != {"cells", "value"}:
                    raise PuzzleError(f'it must have just "cells" and a "value", but is {quoted(clue)}')
                pair = tuple(sorted(read_pair(plain(clue["cells"]), board, '"cells" is two cells')))
                value = self.kind.read(clue["value"])
                if value is not None and clues.setdefault(pair, value) != value:
                    raise PuzzleError(f"{' and '.join(map(board.cell_name, pair))} already have another clue")
            except PuzzleError as error:
                raise PuzzleError(f'clue {number} of "between": {error}') from None
        return dict(sorted(clues.items()))

    def written(self, puzzle: CluePuzzle) -> object:
        key = puzzle.board.cell_key
        clues = ({"cells": tuple(map(key, pair)), "value": value} for pair, value in self.entries(puzzle))
        return tuple(map(FrozenMap, clues))

    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[Group, V]]:
        return [(pair, value) for pair, value in self.data(puzzle).items() if value != UNSAID]

    def of(self, puzzle: CluePuzzle) -> dict[Group, V]:
        """Each pair of cells that has a clue, with its value."""
        return dict(self.entries(puzzle))

    def drawn(self, puzzle: CluePuzzle, scene: Scene) -> Scene:
        shapes, clues = shapes_of(self.kind, self.look), self.entries(puzzle)
        return scene._replace(
            between={(a, b): shapes.get(str(clue)) or self.kind.spell(clue) for (a, b), clue in clues}
        )


class _Blanks(OnPairs[None]):
    """A step cites the lack of a clue just as it would cite a clue there."""

    def __init__(self, layer: EdgeClues[V]) -> None:
        self.layer, self.key = layer, layer.key

    def entries(self, puzzle: CluePuzzle) -> Iterable[tuple[Group, None]]:
        clues = self.layer.data(puzzle)
        return [(pair, None) for pair in neighbouring.of(puzzle) if pair not in clues]
