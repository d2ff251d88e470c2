"""Regions and cages, which other programs spell by the borders between cells."""

from collections.abc import Sequence
from itertools import compress
from operator import not_

from ...core.board import SquareBoard
from ...core.cells import squares
from ...core.clues import Clue
from ...core.errors import PuzzleError
from ...core.puzzle import CluePuzzle
from ..layers.regions import Cages, Regions
from .codes import Packed, Runs
from .parts import Part, variant
from .source import Source, Unheld
from .tokens import Decimal

Pairs = list[tuple[int, int]]


def _side_by_side(board: SquareBoard) -> Pairs:
    return [(cell - 1, cell) for cell in range(board.cell_count) if cell % board.cols]


def _stacked(board: SquareBoard) -> Pairs:
    return [(cell - board.cols, cell) for cell in range(board.cols, board.cell_count)]


def _first_cells(count: int, pairs: Pairs, borders: Sequence[Clue]) -> list[int]:
    """For each cell, the first cell of the area that the borders leave it in."""
    first = list(range(count))

    def find(cell: int) -> int:
        while first[cell] != cell:
            first[cell] = first[first[cell]]
            cell = first[cell]
        return cell

    for pair in compress(pairs, map(not_, borders)):
        earlier, later = sorted(map(find, pair))
        first[later] = earlier
    return list(map(find, range(count)))


def _areas(source: Source, pairs: Pairs, borders: Sequence[Clue]) -> list[int]:
    first = _first_cells(source.board.cell_count, pairs, borders)
    for one, other in compress(pairs, borders):
        if first[one] == first[other]:
            raise variant(source, f"a border inside a region, at {source.board.cell_name(other)}")
    return first


def _borders(labels: Sequence[int | None] | None, pairs: Pairs, what: str) -> list[bool]:
    if labels is None or None in labels:
        raise Unheld(f"a cell that is in no {what}")
    borders = [labels[one] != labels[other] for one, other in pairs]
    if len(set(_first_cells(len(labels), pairs, borders))) != len(set(labels)):
        raise Unheld(f"a {what} that is in several pieces")
    return borders


class Borders(Part):
    """puzz.link's regions: a bit for each border, five to a character, the upright borders first."""

    def __init__(self, layer: Regions) -> None:
        self.layers, self._layer, self._code = [layer], layer, Packed(False, True)

    def read(self, source: Source) -> None:
        across, down = _side_by_side(squares(source.board)), _stacked(squares(source.board))
        # Without all of its borders, the puzzle would be quite another.
        if len(source.text[source.at :].partition("/")[0]) < (len(across) + 4) // 5 + (len(down) + 4) // 5:
            raise PuzzleError("the link stops before its last border: was it cut short?")
        borders = self._code.read(source, len(across)) + self._code.read(source, len(down))
        source.record[self._layer.key] = source.board.shaped(_areas(source, across + down, borders))

    def write(self, puzzle: CluePuzzle) -> str:
        across, down = _side_by_side(squares(puzzle.board)), _stacked(squares(puzzle.board))
        borders = _borders(self._layer.data(puzzle), across + down, "region")
        return self._code.write(borders[: len(across)]) + self._code.write(borders[len(across) :])


def _wall_places(board: SquareBoard) -> Pairs:
    return _side_by_side(board) + sorted(_stacked(board), key=lambda pair: pair[0] % board.cols)


def _read_walls(source: Source) -> list[int]:
    """Each wall follows a letter that counts the gaps before it, and one more wall ends the list."""
    pairs, text = _wall_places(squares(source.board)), source.take("[_a-z]+", "border")
    # A z is gaps with no wall. Solo reads it as 26, but writes it for 25; the length shows which.
    for gaps in (25, 26) if len(text) <= len(pairs) + 1 else ():
        runs = (
            b"\0" * gaps if sign == "z" else b"\0" * max(ord(sign) - ord("`"), 0) + b"\1" for sign in text
        )
        if len(walls := b"".join(runs)) == len(pairs) + 1:
            return _areas(source, pairs, walls[:-1])
    raise PuzzleError(f"the ID's borders do not fit a {source.board} board: is it damaged, or cut short?")


def _write_walls(board: SquareBoard, labels: Sequence[int | None] | None, what: str) -> str:
    gaps = list(map(len, bytes(_borders(labels, _wall_places(board), what)).split(b"\1")))
    return "".join("z" * (run // 26) + "_abcdefghijklmnopqrstuvwxy"[run % 26] for run in gaps)


class Walls(Part):
    """Tatham's regions: the lengths of the gaps between borders, along the rows and then down the columns."""

    def __init__(self, layer: Regions) -> None:
        self.layers, self._layer = [layer], layer

    def read(self, source: Source) -> None:
        source.record[self._layer.key] = source.board.shaped(_read_walls(source))

    def write(self, puzzle: CluePuzzle) -> str:
        return _write_walls(squares(puzzle.board), self._layer.data(puzzle), "region")


class WalledCages(Part):
    """Tatham's cages: their walls, a comma, and a grid that has each total in the first cell of its cage."""

    def __init__(self, layer: Cages) -> None:
        self.layers, self._layer, self._code = [layer], layer, Runs("a", Decimal(), "_")

    def read(self, source: Source) -> None:
        board, cages = source.board, dict[int, list[int]]()
        for cell, first in enumerate(_read_walls(source)):
            cages.setdefault(first, []).append(cell)
        source.take(",", "list of totals")
        numbers, source.record[self._layer.key] = self._code.read(source, board.cell_count), []
        for first, cells in cages.items():
            if len(totals := [numbers[cell] for cell in cells if numbers[cell]]) != 1:
                raise PuzzleError(f"the cage at {board.cell_name(first)} has {len(totals)} totals in the ID")
            source.record[self._layer.key].append(
                {"cells": list(map(board.cell_key, cells)), "total": totals[0]}
            )

    def write(self, puzzle: CluePuzzle) -> str:
        labels: list[int | None] = [None] * puzzle.board.cell_count
        totals: list[Clue] = [None] * puzzle.board.cell_count
        for cells, cage in self._layer.of(puzzle):
            if not 2 <= len(cells) <= puzzle.size[0] or not isinstance(cage.total, int):
                cause = f"a total and from 2 to {puzzle.size[0]} cells"
                raise Unheld(f"the cage at {puzzle.board.cell_name(cells[0])}, since a cage needs {cause}")
            totals[cells[0]] = cage.total
            for cell in cells:
                labels[cell] = cells[0]
        return f"{_write_walls(squares(puzzle.board), labels, 'cage')},{self._code.write(totals)}"
