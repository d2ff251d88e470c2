"""The way through a puzzle, as the operations see it: one easiest move after another."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from ...core.board import Key
from ...core.marks import Position
from ..model import Model
from .events import Kind
from .narration import Narrator
from .steps import Step
from .techniques import Techniques
from .walk import Walk


class Move(NamedTuple):
    technique: str
    level: int
    parts: int
    """How much it asks a player to hold in mind: the steps of a what-if, or the groups that it compares."""
    step: Callable[[], Step]
    """Puts it into words. It must be called before the next move is asked for."""
    where: str = ""
    """Where to look, as in "at row 4", if that is better than its clues."""


class Guess(NamedTuple):
    cell: Key
    risk: float
    """The chance that it is the wrong cell to choose."""
    stages: tuple[str, str, str]


class Course(ABC):
    model: Model
    position: bytes
    """Where the last walk ended."""

    @abstractmethod
    def walk(self, position: Position, max_level: int = 5) -> Iterator[Move]:
        """The puzzle must have a solution that fits the position."""

    def unwritten_marks(self, position: Position) -> list[int]:
        """Marks that the rules alone force, and that players do not bother to make."""
        return []

    def assume_unique(self) -> None:  # noqa: B027
        """Allow later walks the techniques, if the genre has any, that rest on there being one solution."""

    def guess(self, position: Position) -> Guess | None:
        """The best gamble where nothing is forced, in a game that is played on from there."""
        return None

    @abstractmethod
    def summary(self, technique: str) -> str: ...


class CountCourse(Course):
    """For a genre that has `Techniques` of its own, which word each of the kernel's events."""

    def __init__(self, techniques: Techniques) -> None:
        self._techniques, self.model = techniques, techniques.model

    def walk(self, position: Position, max_level: int = 5) -> Iterator[Move]:
        narrator = Narrator(walk := Walk(self._techniques, position, max_level))
        for event in walk:
            parts = len(event.causes) if event.kind == Kind.WHAT_IF else self._techniques.parts(event)
            yield Move(walk.name(event), event.level, parts, partial(narrator.step, event))
        self.position = bytes(walk.position)

    def unwritten_marks(self, position: Position) -> list[int]:
        return self._techniques.unwritten_marks(position)

    def assume_unique(self) -> None:
        self._techniques.assume_unique = True

    def summary(self, technique: str) -> str:
        return self._techniques.SUMMARIES[technique]
