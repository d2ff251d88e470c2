"""The puzzles of a declared genre."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, ClassVar, Self

from ..core.board import Board, SquareBoard, square_board
from ..core.caching import cached_property
from ..core.deadline import Deadline
from ..core.errors import PuzzleError
from ..core.marks import Slots
from ..core.patches import PATCH_KEYS, patch_content, patch_in, patch_name
from ..core.puzzle import DETAILS, Solution
from ..core.results import Broken
from ..core.values import Record, listed, whole_in
from ..engine.model import Model
from ..engine.ruled import RuledPuzzle
from . import hooks
from .origins import Origin, is_mistake, restored
from .sheet import Sheet


class DeclaredPuzzle(RuledPuzzle):
    """Its arguments are the keys of its record. The first layer and the marks may also be given in order."""

    _sheet: ClassVar[Sheet]
    _origin: ClassVar[Origin]
    _techniques: ClassVar[Callable[["DeclaredPuzzle", Model], "hooks.Techniques"]]  # type: ignore[assignment]

    def __init__(self, first_layer: object = None, /, marks: object = None, **record: Any) -> None:
        sheet = self._sheet
        if first_layer is not None:
            record[self._fields[0]] = first_layer
        self._read(record)
        if sheet.refusals and (why := sheet.objection(sheet.refusals, self)):
            raise PuzzleError(why)
        if marks is not None:
            slots, made = self.slots, self.slots.coloured_position(marks)
            vars(self).update(position=made[: slots.count], coloured_position=made, marks=slots.marks(made))

    @classmethod
    def unfinished(cls, record: Record) -> Self:
        """The record's layers, even if its genre would refuse them. It is fit only to be drawn."""
        draft = cls.__new__(cls)
        draft._read({key: value for key, value in record.items() if key in cls._fields})
        return draft

    def _read(self, record: Record) -> None:
        """What the board and the layers leave in the record are its details."""
        board, layers = self._board_in(record), {}
        for layer in self._sheet.layers:
            layers[layer.key] = layer.read(record.pop(layer.key, None), board)
        for key in self._fields[len(layers) :]:
            record.pop(key, None)
        vars(self)["layers"] = layers
        self._keep(board, record)

    def _board_in(self, record: Record) -> Board:
        if PATCH_KEYS[0] in self._fields and (patch := patch_in(record)):
            return patch
        sizes = {}
        for layer in self._sheet.layers:
            if (given := record.get(layer.key)) is not None and (size := layer.size_in(given)):
                sizes[layer.key] = size
        if record.get("size") is not None and not (sizes and "clues" in self._needed):
            if len(sides := listed(record["size"], '"size"')) != 2:
                raise PuzzleError('"size" is [rows, columns]')
            sizes["size"] = (
                whole_in(sides[0], "the number of rows", 1),
                whole_in(sides[1], "the number of columns", 1),
            )
        if not sizes:
            if record.get("sides") and "sides" in self._fields:
                raise PuzzleError(
                    '"sides" shows the size only with clues for both rows and columns: add "size"'
                )
            shown = "".join(f'"{layer.key}" or ' for layer in self._sheet.layers if layer.shows_size)
            raise PuzzleError(f'a {self.genre} record needs {shown}"size", to show how large its board is')
        if len(sizes) > 1 and len(set(sizes.values())) > 1:
            raise PuzzleError(
                ", but ".join('"{}" is {}x{}'.format(key, *size) for key, size in sizes.items())
            )
        return square_board(*sizes.popitem()[1])

    @cached_property
    def slots(self) -> Slots:
        try:
            return self._sheet.answer.slots(self)
        except Exception as error:  # The answer may call a user's function.
            if not is_mistake(error):
                raise
            raise self._sheet.line.mistake(f"the answer of {self.genre}", error) from error

    @cached_property
    def valueless(self) -> Collection[int]:  # type: ignore[override]
        return self._sheet.answer.valueless(self)

    def _content(self) -> Record:
        written = [
            (layer, value) for layer in self._sheet.layers if (value := layer.written(self)) is not None
        ]
        sized = not isinstance(self.board, SquareBoard) or any(
            layer.shows_size and (layer.key == "clues" or layer.size_in(value)) for layer, value in written
        )
        content = ({} if sized else {"size": self.size}) | {layer.key: value for layer, value in written}
        return content | ({"marks": self.marks} if self.marks else {}) | patch_content(self.board)

    def _record(self) -> Record:
        return patch_name(self.board) | super()._record()

    def __reduce__(self) -> tuple[object, ...]:
        return restored, (self._origin, self._record())

    def _extras(self, solution: Solution) -> Record:
        return self._sheet.answer.extras(self, solution)

    def _model(self, deadline: Deadline, *, for_marks: bool = False) -> Model:
        return self._sheet.model(self, deadline, for_marks)

    def _broken(self, position: bytes) -> Sequence[Broken]:
        return self._sheet.broken(self, position)


class SquarePuzzle(DeclaredPuzzle):
    """For a genre that has no boards of polygons."""

    board: SquareBoard


RESERVED_KEYS = {"genre", "variant", "board", "layers", *PATCH_KEYS, *DETAILS, *dir(DeclaredPuzzle)} - {
    "clues",
    "total",
}
"""A layer is also an attribute of its puzzles, so it cannot have one of these keys."""
