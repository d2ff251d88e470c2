"""What side clues that count marked cells say together, where the total on the board is known."""

from collections.abc import Iterator

from ...core.deadline import Deadline
from ...core.puzzle import CluePuzzle
from ...core.values import plural
from ...engine.model import Model
from ..constraint import Constraint, Fault
from ..kinds import Number
from ..layers.side_clues import SideClues
from ..scopes import columns, rows
from .counts import count
from .traits import Trait, require


class InAll(Constraint):
    def __init__(self, trait: Trait, sides: SideClues[Number], total: int) -> None:
        self._trait, self._sides, self._total = trait, sides, total

    def _rests(self, puzzle: CluePuzzle) -> Iterator[tuple[str, list[int], int]]:
        """Each side, the cells of its lines that have no number, and what its numbers add up to."""
        for side, clues in self._sides.of(puzzle).items():
            numbers, cells = [clue for clue in clues if isinstance(clue, int)], list[int]()
            if len(numbers) < len(clues):
                lines = zip((rows if side in ("left", "right") else columns).of(puzzle), clues, strict=True)
                cells = [cell for line, clue in lines if not isinstance(clue, int) for cell in line]
            yield side, cells, sum(numbers)

    def compile(self, model: Model) -> None:
        for _, cells, shown in self._rests(model.puzzle):
            if cells or shown != self._total:
                count(self._trait[cells], self._total - shown).compile(model)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        for _, cells, shown in self._rests(puzzle):
            yield from count(self._trait[cells], self._total - shown).faults(puzzle, position)

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        for side, cells, shown in self._rests(puzzle):
            if not 0 <= self._total - shown <= len(cells):
                needed = plural(self._total, self._trait.noun)
                return f"the numbers at the {side} add up to {shown:,}, but there must be {needed}"
        return None


def in_all(trait: Trait, sides: SideClues[Number], total: int) -> Constraint:
    """For `@genre.implied`: this many cells have the trait, which the side clues count line by line."""
    require(trait, Trait, "in_all", "shaded")
    return InAll(trait, sides, total)
