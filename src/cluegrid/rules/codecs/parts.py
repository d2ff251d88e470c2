"""The parts of a text, each of which spells a layer of the puzzle."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import islice
from math import isqrt

from ...core.board import square_board
from ...core.cells import squares
from ...core.clues import Clue
from ...core.errors import DeclarationError, PuzzleError, warn
from ...core.puzzle import CluePuzzle
from ...core.scene import Side
from ...core.values import FrozenMap
from ..layers.cell_clues import CellClues
from ..layers.layer import AnyLayer
from ..layers.settings import Quantities, Quantity
from .codes import Code, Runs
from .source import Source, Unheld, Variant
from .tokens import Hex, SumPair, unheld


class Part(ABC):
    layers: Sequence[AnyLayer] = ()
    """Those that it holds."""
    letter = ""
    """The letter among a link's flags or an ID's parameters that it answers to."""
    frame = 0
    """How many rows and columns the board has beyond the size that the text states."""

    @abstractmethod
    def read(self, source: Source) -> None:
        """Read on, and add to the source's record."""

    def write(self, puzzle: CluePuzzle) -> str:
        return ""

    def lettered(self, puzzle: CluePuzzle) -> bool:
        """Whether its letter is written."""
        return False

    def called(self, puzzle: CluePuzzle) -> str | None:
        """The name that a link must give the genre, if it is not the usual one."""
        return None


class _Text(Part):
    def __init__(self, text: str) -> None:
        self._text = text

    def read(self, source: Source) -> None:
        source.take(re.escape(self._text), f"section after {self._text!r}")

    def write(self, puzzle: CluePuzzle) -> str:
        return self._text


def as_parts(parts: Sequence[Part | str]) -> list[Part]:
    """A string stands for itself."""
    for part in parts:
        if not isinstance(part, Part | str):
            raise DeclarationError(
                f'a codec is made of parts such as Cells(layer, Runs("g", Hex())), not {type(part).__name__}'
            )
    return [_Text(part) if isinstance(part, str) else part for part in parts]


def read_all(parts: Sequence[Part], source: Source) -> None:
    for part in parts:
        source.unit = "cell"
        part.read(source)


def checked(code: Code) -> Code:
    if not isinstance(code, Code):
        raise DeclarationError(
            f'a layer is spelt by a code such as Runs("g", Hex()), not {type(code).__name__}'
        )
    return code


class Cells(Part):
    """The clues in cells, or on the corners of cells, in reading order."""

    def __init__(self, layer: AnyLayer, code: Code) -> None:
        self.layers, self._key, self._code = [layer], layer.key, checked(code)

    def read(self, source: Source) -> None:
        board, layer = source.board, self.layers[0]
        if layer.on_points:
            source.unit, width = "corner", squares(board).cols + 1
            clues = self._code.read(source, (squares(board).rows + 1) * width)
            source.record[self._key] = [clues[at : at + width] for at in range(0, len(clues), width)]
        else:
            clues = self._code.read(source, board.cell_count)
            source.record[self._key] = board.shaped(clues)
        place_name = board.point_name if layer.on_points else board.cell_name
        if Variant in map(type, clues):
            place, odd = next((at, clue) for at, clue in enumerate(clues) if isinstance(clue, Variant))
            raise source.variant(f"{odd.name}, at {place_name(place)}")
        if isinstance(layer, CellClues) and layer.kind.match(0) is None and 0 in clues:
            warn(f"{source.name} has a 0 at {place_name(clues.index(0))}: no clue can be 0, so it is a blank")

    def write(self, puzzle: CluePuzzle) -> str:
        return self._code.write(puzzle.layers[self._key])


class Sides(Part):
    """The clues outside the board: one side after another, from the left or from the top."""

    def __init__(self, layer: AnyLayer, code: Code, order: Sequence[Side] = ("top", "left")) -> None:
        self.layers, self._key, self._code, self._order = [layer], layer.key, checked(code), order

    def read(self, source: Source) -> None:
        board, source.unit = squares(source.board), "side clue"
        counts = {side: board.rows if side in ("left", "right") else board.cols for side in self._order}
        clues = iter(self._code.read(source, sum(counts.values())))
        source.record[self._key] = {side: list(islice(clues, count)) for side, count in counts.items()}

    def write(self, puzzle: CluePuzzle) -> str:
        return self._code.write([clue for side in self._order for clue in puzzle.layers[self._key][side]])


class Stacks(Part):
    """puzz.link's lists above and beside the board. Each has room for half its line, and is read outwards."""

    _LARGEST = 255

    def __init__(self, layer: AnyLayer) -> None:
        self.layers, self._key, self._code = [layer], layer.key, Runs("g", Hex())

    def read(self, source: Source) -> None:
        board = squares(source.board)
        shapes = {"top": (board.cols, (board.rows + 1) // 2), "left": (board.rows, (board.cols + 1) // 2)}
        numbers = iter(self._code.read(source, sum(lines * room for lines, room in shapes.values())))
        source.record[self._key] = {
            side: [list(filter(None, islice(numbers, room)))[::-1] for _ in range(lines)]
            for side, (lines, room) in shapes.items()
        }

    def write(self, puzzle: CluePuzzle) -> str:
        numbers: list[Clue] = []
        for side, length in zip(("top", "left"), puzzle.size, strict=True):
            for clue in puzzle.layers[self._key][side]:
                if clue is None or max(clue, default=0) > self._LARGEST:
                    raise unheld(clue and max(clue))
                if (spare := (length + 1) // 2 - len(clue)) < 0:
                    raise Unheld(f"{len(clue):,} numbers for a line of {length:,}")
                numbers += [*reversed(clue), *[None] * spare]
        return self._code.write(numbers)


class FramedSums(Part):
    """puzz.link's blocks with sums. The top row and left column come last, and only where they face a run."""

    frame = 1

    def __init__(self, layer: AnyLayer) -> None:
        self.layers, self._key, self._pair = [layer], layer.key, SumPair()
        self._code = Runs("k", self._pair)

    def read(self, source: Source) -> None:
        rows, cols = squares(source.board).rows - 1, squares(source.board).cols - 1
        inner = square_board(rows, cols).shaped(self._code.read(source, rows * cols))

        def block(faced: Clue, spelling: str) -> Clue:
            return "#" if faced else self._pair.read(spelling.format(source.take(SumPair.SUM, "sum")))

        top = ["#", *(block(cell, "{}-") for cell in inner[0])]
        source.record[self._key] = [top, *([block(row[0], "-{}"), *row] for row in inner)]

    def write(self, puzzle: CluePuzzle) -> str:
        top, *rows = squares(puzzle.board).shaped(puzzle.layers[self._key])
        if min(puzzle.size) < 2 or None in (*top, *(row[0] for row in rows)):
            raise Unheld("a board that has no frame of blocks along its top and its left")
        text = self._code.write([cell for row in rows for cell in row[1:]])
        frame = [(block, faced, "down") for block, faced in zip(top, ("#", *rows[0][1:]), strict=True)]
        for block, faced, way in frame + [(row[0], row[1], "across") for row in rows]:
            if block != "#" and (faced or list(block) != [way]):
                raise Unheld("a sum in the frame that has no run")
            if not faced:
                text += self._pair.write(FrozenMap({"down": 0 if block == "#" else block[way]}))[0]
        return text


class Amount(Part):
    """A setting, as a decimal number."""

    def __init__(self, layer: Quantity) -> None:
        self.layers, self._layer = [layer], layer

    def read(self, source: Source) -> None:
        source.record[self._layer.key] = int(source.take("[0-9]{1,18}", f'number for "{self._layer.key}"'))

    def write(self, puzzle: CluePuzzle) -> str:
        if (amount := self._layer.of(puzzle)) is None:
            raise Unheld(f'a puzzle without "{self._layer.key}"')
        return str(amount)


class UsualBoxes(Part):
    """Boxes that puzz.link takes from the board's size: square, or 2x3 on a board of 6x6."""

    def __init__(self, layer: Quantities) -> None:
        self.layers, self._layer = [layer], layer

    def read(self, source: Source) -> None:
        side = squares(source.board).cols
        if side != 6 and isqrt(side) ** 2 != side:
            raise PuzzleError(f"the link gives no boxes that fit a {source.board} board")
        source.record[self._layer.key] = (2, 3) if side == 6 else None

    def write(self, puzzle: CluePuzzle) -> str:
        box = self._layer.of(puzzle)
        if len(set(box)) > 1 and box != (2, 3):
            raise Unheld(f"boxes of {box[0]}x{box[1]}, only square ones and 2x3")
        return ""
