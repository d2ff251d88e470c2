"""Settings of a whole puzzle, such as how many stars go in each row."""

from abc import abstractmethod
from typing import Literal, TypeVar

from ...core.board import Board
from ...core.errors import PuzzleError, quoted
from ...core.puzzle import CluePuzzle
from ...core.scene import Scene
from ...core.values import listed, plain, whole_in
from .layer import Layer, check_look

T = TypeVar("T")
QuantitiesLook = Literal["none", "ships"]


class Setting(Layer[T]):
    def __init__(self, key: str, default: T, optional: bool = True) -> None:
        super().__init__(key, optional)
        self.default = default

    @abstractmethod
    def _checked(self, given: object) -> T: ...

    def read(self, given: object, board: Board) -> T:
        return self.default if given is None and self.optional else self._checked(given)

    def written(self, puzzle: CluePuzzle) -> object:
        return None if self.of(puzzle) == self.default else self.of(puzzle)

    def shown(self, puzzle: CluePuzzle) -> object:
        return self.of(puzzle)

    def of(self, puzzle: CluePuzzle) -> T:
        return self.data(puzzle)


class Flag(Setting[bool]):
    """True or false."""

    def __init__(self, key: str, default: bool = False) -> None:
        super().__init__(key, default)

    def _checked(self, given: object) -> bool:
        if plain(given) not in (True, False):
            raise PuzzleError(f'"{self.key}" must be true or false, not {quoted(given)}')
        return bool(given)


class Quantity(Setting[int | None]):
    """A whole number. An optional one is None where a record leaves it out."""

    def __init__(self, key: str, least: int, most: int, *, optional: bool = False) -> None:
        super().__init__(key, None, optional)
        self._least, self._most = least, most

    def _checked(self, given: object) -> int:
        return whole_in(given, f'"{self.key}"', self._least, self._most)


class Quantities(Setting[tuple[int, ...]]):
    """A list of whole numbers, which is empty where a record leaves it out."""

    def __init__(self, key: str, least: int, most: int, *, look: QuantitiesLook = "none") -> None:
        """With the look "ships", pictures show a ship of each length under the board."""
        check_look("Quantities", look, QuantitiesLook)
        super().__init__(key, ())
        self._least, self._most, self.look = least, most, look

    def _checked(self, given: object) -> tuple[int, ...]:
        name = f'"{self.key}"'
        return tuple(
            whole_in(each, f"each number of {name}", self._least, self._most) for each in listed(given, name)
        )

    def drawn(self, puzzle: CluePuzzle, scene: Scene) -> Scene:
        return scene._replace(fleet=sorted(self.of(puzzle), reverse=True)) if self.look == "ships" else scene
