"""What every layer of a puzzle can do."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar, get_args

from ...core.board import Board
from ...core.errors import DeclarationError
from ...core.puzzle import CluePuzzle
from ...core.scene import Scene

Data = TypeVar("Data")


def check_look(part: str, look: object, looks: object) -> None:
    """`looks` is the Literal type that lists them."""
    if look not in get_args(looks):
        choices = ", ".join(f'"{each}"' for each in get_args(looks))
        raise DeclarationError(f"{part} has no look {look!r}: choose from {choices}")


class AnyLayer(ABC):
    shows_size = False
    """Whether a record that has this layer needs no "size"."""
    on_points = False
    noun = ""

    def __init__(self, key: str, optional: bool) -> None:
        self.key, self.optional = key, optional

    def size_in(self, given: object) -> tuple[int, int] | None:
        """The rows and columns of the board, if the record's value shows them."""
        return None

    @abstractmethod
    def read(self, given: object, board: Board) -> object:
        """`given` is the record's value, which is None where an optional layer is left out."""

    @abstractmethod
    def written(self, puzzle: CluePuzzle) -> object:
        """The record's value, made of tuples. None leaves the key out."""

    def shown(self, puzzle: CluePuzzle) -> object:
        """The puzzle's attribute of this name."""
        return self.written(puzzle)

    def drawn(self, puzzle: CluePuzzle, scene: Scene) -> Scene:
        """The scene with this layer added."""
        return scene


class Layer(AnyLayer, Generic[Data]):
    @abstractmethod
    def read(self, given: object, board: Board) -> Data: ...

    def data(self, puzzle: CluePuzzle) -> Data:
        if self.key not in puzzle.layers:
            raise DeclarationError(f'the layer "{self.key}" is not among this genre\'s clues')
        data: Data = puzzle.layers[self.key]
        return data
