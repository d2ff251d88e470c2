"""Games in which a player's mark can fit the clues and still be only a guess."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ...core.board import Key
from .course import Course
from .steps import Step


class Caveat(NamedTuple):
    text: str
    guessed: Sequence[int]
    """The guesses that it is about, as literals."""
    safest: Key | None = None
    """The cell to try, for a player who would not trust them."""
    risk: float | None = None


class GamblingCourse(Course):
    """Steps take marks as given, so one that follows from a guess can lose the game."""

    @abstractmethod
    def guessed(self) -> Sequence[int]:
        """The puzzle's marks that some solution lacks, as literals. The marks must fit a solution."""

    @abstractmethod
    def can_prove_more(self) -> bool:
        """False only if the puzzle already has every mark that all solutions share."""

    @abstractmethod
    def caveat(self, steps: Sequence[Step]) -> Caveat | None:
        """What to warn of, unless every solution has the marks that these steps make."""
