"""Regions and cages, which other programs spell by the borders between cells."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, compress, starmap
from operator import not_
from typing import ClassVar

from ...core.board import SquareBoard
from ...core.cells import squares
from ...core.clues import Clue
from ...core.errors import PuzzleError
from ...core.puzzle import CluePuzzle
from ..layers.layer import AnyLayer
from ..layers.regions import Cage, Cages, Regions
from ..scopes import Group
from .codes import Code, Packed, Runs
from .parts import Part, checked
from .source import Source, Unheld
from .tokens import Decimal

Pairs = list[tuple[int, int]]
_GAPS = "_abcdefghijklmnopqrstuvwxyz"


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
            raise source.variant(f"a border inside a region, at {source.board.cell_name(other)}")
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


class RoomNumbers(Part):
    """puzz.link's number for each region, after its `Borders`. It stands atop the leftmost column."""

    def __init__(self, layer: AnyLayer, regions: Regions, code: Code) -> None:
        self.layers, self._key, self._regions, self._code = [layer], layer.key, regions, checked(code)

    def read(self, source: Source) -> None:
        source.unit, cols = "region", squares(source.board).cols
        regions = _groups(chain(*source.record[self._regions.key])).values()
        places = [min(cells, key=lambda cell: cell % cols) for cells in regions]
        numbers = dict(zip(places, self._code.read(source, len(places)), strict=True))
        source.record[self._key] = source.board.shaped(list(map(numbers.get, range(source.board.cell_count))))

    def write(self, puzzle: CluePuzzle) -> str:
        numbers = []
        for cells in self._regions.of(puzzle):
            shown = {puzzle.cell_clues[cell] for cell in cells} - {None}
            if len(shown := shown - {"?"} or shown) > 1:
                raise Unheld(f"different numbers in the region at {puzzle.board.cell_name(cells[0])}")
            numbers.append(shown.pop() if shown else None)
        return self._code.write(numbers)


def _wall_places(board: SquareBoard) -> Pairs:
    return _side_by_side(board) + sorted(_stacked(board), key=lambda pair: pair[0] % board.cols)


def _read_walls(source: Source) -> list[int]:
    """Each wall follows a letter that counts the gaps before it, and one more wall ends the list."""
    pairs, text = _wall_places(squares(source.board)), source.take("[_a-z]+", "border")
    # A z is gaps with no wall. Solo reads it as 26, but writes it for 25; the length shows which.
    for gaps in (25, 26) if len(text) <= len(pairs) + 1 else ():
        runs = (b"\0" * gaps if sign == "z" else b"\0" * _GAPS.index(sign) + b"\1" for sign in text)
        if len(walls := b"".join(runs)) == len(pairs) + 1:
            return _areas(source, pairs, walls[:-1])
    raise _misfit(source)


def _misfit(source: Source) -> PuzzleError:
    return PuzzleError(f"the ID's borders do not fit a {source.board} board: is it damaged, or cut short?")


def _write_walls(board: SquareBoard, labels: Sequence[int | None] | None, what: str, most: int = 26) -> str:
    """The letter for `most` gaps has no wall after it."""
    gaps = map(len, bytes(_borders(labels, _wall_places(board), what)).split(b"\1"))
    return "".join(_GAPS[most] * (run // most) + _GAPS[run % most] for run in gaps)


def _groups(firsts: Iterable[int]) -> dict[int, list[int]]:
    groups: dict[int, list[int]] = {}
    for cell, first in enumerate(firsts):
        groups.setdefault(first, []).append(cell)
    return groups


def _cage_labels(layer: Cages, puzzle: CluePuzzle) -> list[int | None]:
    firsts: dict[int, int] = {cell: cells[0] for cells, _ in layer.of(puzzle) for cell in cells}
    return list(map(firsts.get, range(puzzle.board.cell_count)))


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
        board, cages = source.board, _groups(_read_walls(source))
        source.take(",", "list of totals")
        numbers, source.record[self._layer.key] = self._code.read(source, board.cell_count), []
        for first, cells in cages.items():
            if len(totals := [numbers[cell] for cell in cells if numbers[cell]]) != 1:
                raise PuzzleError(f"the cage at {board.cell_name(first)} has {len(totals)} totals in the ID")
            source.record[self._layer.key].append(
                {"cells": list(map(board.cell_key, cells)), "total": totals[0]}
            )

    def write(self, puzzle: CluePuzzle) -> str:
        labels = _cage_labels(self._layer, puzzle)
        totals: list[Clue] = [None] * puzzle.board.cell_count
        for cells, cage in self._layer.of(puzzle):
            if not 2 <= len(cells) <= puzzle.size[0] or not isinstance(cage.total, int):
                cause = f"a total and from 2 to {puzzle.size[0]} cells"
                raise Unheld(f"the cage at {puzzle.board.cell_name(cells[0])}, since a cage needs {cause}")
            totals[cells[0]] = cage.total
        return f"{_write_walls(squares(puzzle.board), labels, 'cage')},{self._code.write(totals)}"


class WorkedCages(Part):
    """Tatham's cages with operations: their walls, a comma, and each one's letter and total.

    Among the walls, a y is 25 gaps with no wall, and a number repeats the letter before it.
    """

    _OPS: ClassVar = {"a": "+", "s": "-", "m": "*", "d": "/"}
    _LARGEST = 2**29 - 1

    def __init__(self, layer: Cages) -> None:
        self.layers, self._layer = [layer], layer

    def read(self, source: Source) -> None:
        pairs, walls = _wall_places(squares(source.board)), bytearray()
        while len(walls) <= len(pairs) and not source.at_break():
            run = source.take("[_a-z](?:[1-9][0-9]{0,5})?", "border")
            walls += (b"\0" * _GAPS.index(run[0]) + b"\1" * (run[0] != "y")) * int(run[1:] or 1)
        if len(walls) != len(pairs) + 1 or not source.at_break():
            raise _misfit(source)
        source.take(",", "list of totals")
        source.record[self._layer.key] = cages = []
        for cells in _groups(_areas(source, pairs, walls[:-1])).values():
            clue = source.take("[asmd][0-9]{1,18}", "cage's clue")
            # The game shows no operation on a cage of one cell.
            op = self._OPS[clue[0]] if len(cells) > 1 else None
            cages.append({"cells": list(map(source.board.cell_key, cells)), "total": int(clue[1:]), "op": op})

    def write(self, puzzle: CluePuzzle) -> str:
        walls = _write_walls(squares(puzzle.board), _cage_labels(self._layer, puzzle), "cage", most=25)
        walls = re.sub(r"(.)\1{2,}", lambda run: f"{run[1]}{len(run[0])}", walls)
        return f"{walls},{''.join(starmap(self._clue, self._layer.of(puzzle)))}"

    def _clue(self, cells: Group, cage: Cage) -> str:
        op = cage.op if len(cells) > 1 else "+"
        if not isinstance(cage.total, int) or cage.total > self._LARGEST:
            cause = f"a cage needs a total of at most {self._LARGEST:,}"
        elif op is None:
            cause = "a cage must show its operation"
        elif op in "-/" and len(cells) > 2:
            cause = "only a cage of two cells can subtract or divide"
        else:
            return next(f"{letter}{cage.total}" for letter, each in self._OPS.items() if each == op)
        raise Unheld(f"the cage at {cells[0].board.cell_name(cells[0])}, since {cause}")
