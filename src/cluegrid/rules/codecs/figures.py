"""The parts for what is not a clue in a cell or beside a line: dots, signs between cells, and a fleet."""

from typing import ClassVar

from ...core.cells import DOWN, LEFT, RIGHT, UP, cells_of, squares
from ...core.clues import Clue
from ...core.errors import PuzzleError
from ...core.puzzle import CluePuzzle
from ..layers.centres import Centres
from ..layers.layer import AnyLayer
from ..layers.settings import Quantities
from ..layers.signs import LessSigns
from .codes import Code
from .parts import Part, checked
from .source import Source, Unheld
from .tokens import DIGITS


class Dots(Part):
    """Centres, as True among the cells, inner edges and inner corners in reading order."""

    def __init__(self, layer: Centres, code: Code) -> None:
        self.layers, self._layer, self._code = [layer], layer, checked(code)

    def read(self, source: Source) -> None:
        board, source.unit = squares(source.board), "place"
        width = 2 * board.cols - 1
        dots = enumerate(self._code.read(source, (2 * board.rows - 1) * width))
        source.record[self._layer.key] = [(at // width / 2, at % width / 2) for at, dot in dots if dot]

    def write(self, puzzle: CluePuzzle) -> str:
        height, width = (2 * side - 1 for side in puzzle.size)
        dots: list[Clue] = [None] * (height * width)
        for cells in self._layer.of(puzzle):
            dots[(cells[0].row + cells[-1].row) * width + cells[0].col + cells[-1].col] = True
        return self._code.write(dots)


class SignedCells(Part):
    """Tatham's list of cells: each has its number or 0, a letter for each smaller neighbour, and a comma."""

    _WAYS: ClassVar = {"U": UP, "R": RIGHT, "D": DOWN, "L": LEFT}

    def __init__(self, layer: AnyLayer, signs: LessSigns) -> None:
        self.layers, self._key, self._signs = [layer, signs], layer.key, signs

    def read(self, source: Source) -> None:
        board, numbers, signs = source.board, list[Clue](), []
        while len(numbers) < board.cell_count:
            if source.at == len(source.text):
                source.stopped(len(numbers), board.cell_count)
            if skip := source.take("[a-z]?", "cell"):
                numbers += [None] * (DIGITS.index(skip) - 9)
                continue
            cell = cells_of(board)[len(numbers)]
            numbers.append(int(source.take("[0-9]{1,18}", "cell")) or None)
            for letter in source.take("[URDL]{0,4}", "sign"):
                if (smaller := cell.step(self._WAYS[letter])) is None:
                    raise PuzzleError(f"the ID has a sign between {board.cell_name(cell)} and the border")
                signs.append((board.cell_key(smaller), board.cell_key(cell)))
            source.take(r",|\Z", "cell")
        if len(numbers) > board.cell_count:
            raise source.overrun(board.cell_count)
        source.record |= {self._key: board.shaped(numbers), self._signs.key: signs}

    def write(self, puzzle: CluePuzzle) -> str:
        signs, text = set(self._signs.of(puzzle)), []
        for cell, number in zip(cells_of(puzzle.board), puzzle.layers[self._key], strict=True):
            letters = (letter for letter, way in self._WAYS.items() if (cell.step(way), cell) in signs)
            text.append(f"{number or 0}{''.join(letters)},")
        return "".join(text)


class Fleet(Part):
    """puzz.link's bank of shapes, which must be straight: a letter for a usual one, or a count and a list."""

    _USUAL: ClassVar = {
        letter: [length for length in range(longest, 0, -1) for _ in range(longest + 1 - length)]
        for letter, longest in (("c", 3), ("d", 4), ("e", 5))
    } | {"z": list[int]()}
    _BENT = "a fleet whose ships are not all straight"

    def __init__(self, layer: Quantities) -> None:
        self.layers, self._layer = [layer], layer

    def read(self, source: Source) -> None:
        bank = source.take("//[cdeptz]|/[0-9]{1,6}", "fleet").lstrip("/")
        if bank.isdigit():
            lengths = [self._length(source) for _ in range(int(bank))]
        elif bank in self._USUAL:
            lengths = self._USUAL[bank]
        else:
            raise source.variant(self._BENT)
        source.record[self._layer.key] = sorted(lengths, reverse=True)

    def _length(self, source: Source) -> int:
        """A shape is its width, its height and a bit for each cell."""
        shape = source.take("/[1-9a-z]{2}[0-9a-v]+", "ship")
        thickness, length = sorted(map(DIGITS.index, shape[1:3]))
        if thickness > 1 or shape[3:].rstrip("0") != _full(length):
            raise source.variant(self._BENT)
        return length

    def write(self, puzzle: CluePuzzle) -> str:
        lengths = sorted(self._layer.of(puzzle))
        if usual := [letter for letter, fleet in self._USUAL.items() if fleet == lengths[::-1]]:
            return f"//{usual[0]}"
        if lengths[-1] >= len(DIGITS):
            raise Unheld(f"a ship of more than {len(DIGITS) - 1} cells")
        return f"/{len(lengths)}" + "".join(f"/{DIGITS[length]}1{_full(length)}" for length in lengths)


def _full(count: int) -> str:
    """So many set bits, five to a character."""
    return "v" * (count // 5) + ("", "g", "o", "s", "u")[count % 5]
