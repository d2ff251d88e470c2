"""A genre's codec for puzz.link, and for Simon Tatham's collection."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from math import isqrt
from typing import TYPE_CHECKING, Any

from ...core.board import Board, square_board
from ...core.cells import squares
from ...core.clues import Clue
from ...core.errors import PuzzleError, warn
from ...core.puzzle import CluePuzzle
from ...core.values import Record
from ..layers.regions import Cages
from ..layers.settings import Quantities
from .parts import Part, as_parts, read_all
from .source import Source, Unheld

if TYPE_CHECKING:
    from .play import Game, Moves, PzprFile


class Codec:
    def __init__(
        self,
        parts: Sequence[Part | str],
        variants: Mapping[str, str] | None,
        instead: Mapping[Clue, Clue] | None,
    ) -> None:
        self.parts, self._variants, self._instead = as_parts(parts), variants or {}, instead or {}
        self.held = [layer.key for part in self.parts for layer in part.layers]
        self.frame = max((part.frame for part in self.parts), default=0)

    def read(self, source: Source) -> Record:
        """The puzzle's record, without its genre."""
        for sign, name in self._variants.items():
            if re.search(sign, source.options):
                raise source.variant(name)
        read_all(self.parts, source)
        source.finish()
        return source.record if "size" in source.record else source.record | {"size": _size(source.board)}

    def letters(self, puzzle: CluePuzzle) -> str:
        return "".join(part.letter for part in self.parts if part.lettered(puzzle))

    def write(self, puzzle: CluePuzzle, format: str) -> str:
        for clue, other in self._instead.items():
            if clue in puzzle.cell_clues:
                warn(f"{format} cannot hold {clue} clues: they are written as {other or 'blanks'}")
                puzzle = puzzle.with_cell_clues(
                    [other if each == clue else each for each in puzzle.cell_clues]
                )
        return "".join(part.write(puzzle) for part in self.parts)


def _size(board: Board) -> tuple[int, int]:
    return squares(board).rows, squares(board).cols


class Puzzlink(Codec):
    """A puzz.link link."""

    def __init__(
        self,
        names: str,
        *parts: Part | str,
        variants: Mapping[str, str] | None = None,
        instead: Mapping[Clue, Clue] | None = None,
        looks: str = "",
        file: PzprFile | None = None,
    ) -> None:
        """`names` are the genre's names in links, with spaces between them. The first is written.

        `variants` names each flag that is refused, and `looks` lists those that change no rule. `instead`
        gives what is written, with a warning, for a clue that the link cannot hold.
        """
        super().__init__(parts, variants, instead)
        self.names, self.file = names.lower().split(), file
        self.flags = {*looks, *(part.letter for part in self.parts)}

    def name_for(self, puzzle: CluePuzzle) -> str:
        return next(filter(None, (part.called(puzzle) for part in self.parts)), self.names[0])


class Tatham(Codec):
    """A game ID whose parameters start with the board's width and height."""

    def __init__(
        self,
        name: str,
        *parts: Part | str,
        page: str = "",
        options: str = "",
        written: str = "",
        variants: Mapping[str, str] | None = None,
        instead: Mapping[Clue, Clue] | None = None,
        least: int = 1,
        most: int | None = None,
        highest: Callable[[int, int], int] | None = None,
        refuses: Callable[[CluePuzzle], str | None] | None = None,
        moves: Callable[[], Moves] | None = None,
        game: Callable[[], type[Game]] | None = None,
    ) -> None:
        """`name` is the game's, and `page` that of its web page if it is not the same letters.

        `options` is a regular expression for the parameters after the size, and `written` is what is written
        there. The keys of `variants` are expressions that are searched for in them. The game opens no board
        with a side under `least` or over `most`, or with a clue above the `highest` for its rows and columns.
        `refuses` says what else it would not open. With a `game`, the ID has no parts.
        """
        super().__init__(parts, variants, instead)
        self.name, self.page = name, page or name.lower().replace(" ", "")
        self.options, self.moves, self.game = options, moves, game
        self._written, self._least, self._most = written, least, most
        self._highest, self._refuses = highest, refuses

    def board(self, first: int, second: int | None, source: Source) -> Board:
        """The board that the one or two numbers at the start of the parameters stand for."""
        return square_board(first if second is None else second, first)

    def header(self, puzzle: CluePuzzle) -> str:
        """The ID up to its first part."""
        rows, cols = puzzle.size
        if rows * cols == 1:
            raise PuzzleError(f"{self.name} opens no board of one cell: use another format")
        if min(rows, cols) < self._least:
            least = f"{self._least}x{self._least}"
            raise PuzzleError(f"{self.name} opens only boards from {least} up: use another format")
        if self._most and max(rows, cols) > self._most:
            most = f"{self._most}x{self._most}"
            raise PuzzleError(f"{self.name} opens only boards up to {most}: use another format")
        return f"{self._numbers(rows, cols)}{self._written}{self.letters(puzzle)}:"

    def _numbers(self, rows: int, cols: int) -> str:
        return f"{cols}x{rows}"

    def _too_high(self, puzzle: CluePuzzle) -> str | None:
        if self._highest:
            highest = self._highest(*puzzle.size)
            clues = chain(puzzle.cell_clues, *puzzle.layers.get("sides", {}).values())
            if any(isinstance(clue, int) and clue > highest for clue in clues):
                return f"{puzzle.board} board with a clue above {highest}"
        return None

    def write(self, puzzle: CluePuzzle, format: str) -> str:
        header = self.header(puzzle)
        if what := self._too_high(puzzle) or (self._refuses and self._refuses(puzzle)):
            raise PuzzleError(f"{self.name} opens no {what}: use another format")
        return header + super().write(puzzle, format)


class SquareTatham(Tatham):
    """A game ID whose parameters start with one number: the side, less the rows and columns `beyond` it."""

    def __init__(self, name: str, *parts: Part | str, beyond: tuple[int, int] = (0, 0), **more: Any) -> None:
        super().__init__(name, *parts, **more)
        self._beyond = beyond

    def board(self, first: int, second: int | None, source: Source) -> Board:
        if second not in (None, first):
            raise PuzzleError(f"an ID of {self.name} starts with one number, not with {first}x{second}")
        return square_board(first + self._beyond[0], first + self._beyond[1])

    def _numbers(self, rows: int, cols: int) -> str:
        number = rows - self._beyond[0]
        if cols != (needed := number + self._beyond[1]):
            raise Unheld(f"a {rows}x{cols} board, since in {self.name} {rows} rows go with {needed} columns")
        return str(number)


class BoxedTatham(Tatham):
    """A game ID whose parameters start with a box's height and width or, with a j, the board's side."""

    _LARGEST, _LARGEST_WITH_CAGES = 31, 9

    def __init__(
        self, name: str, box: Quantities, *parts: Part | str, variants: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(name, *parts, options=r"[jxk]*(?:[rm]d?\d|a)?(?:d[a-z])?", variants=variants)
        self._box = box
        self.held.append(box.key)

    def board(self, first: int, second: int | None, source: Source) -> Board:
        second = second if second is not None else 1 if "j" in source.options else first
        if "j" not in source.options and first != second:
            source.record[self._box.key] = first, second
        return square_board(first * second, first * second)

    def header(self, puzzle: CluePuzzle) -> str:
        side, letters = puzzle.size[0], self.letters(puzzle)
        caged = any(
            isinstance(each, Cages) and each.of(puzzle) for part in self.parts for each in part.layers
        )
        most = self._LARGEST_WITH_CAGES if caged else self._LARGEST
        if not 2 <= side <= most:
            boards = f"boards{' with cages' * caged} from 2x2 to {most}x{most}"
            raise PuzzleError(f"{self.name} opens only {boards}: use another format")
        height, width = self._box.of(puzzle) or (isqrt(side),) * 2
        if "j" not in letters and min(height, width) == 1:
            raise Unheld("boxes that are one cell thick")
        return f"{side}{letters}:" if "j" in letters else f"{height}x{width}{letters}:"
