"""How far a cell sees along its row and its column."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from ...core.cells import DIRECTIONS, Cell
from ...core.deadline import Deadline
from ...core.marks import OPEN, truth
from ...core.puzzle import CluePuzzle
from ...core.values import plural
from ...engine.model import Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from ..kinds import Number
from .traits import Trait, require


class Sees(Constraint):
    def __init__(self, trait: Trait, cell: Cell, amount: int) -> None:
        self.trait, self.cell, self.amount = trait, cell, amount

    @cached_property
    def rays(self) -> Sequence[Sequence[Cell]]:
        return [self.cell.ray(way)[: self.amount] for way in DIRECTIONS]

    def groups(self) -> Sequence[Sequence[int]]:
        return self.rays

    def needs(self) -> str:
        return "cell"

    def compile(self, model: Model) -> None:
        cell, board = self.cell, self.cell.board
        amount = self.amount if 0 < self.amount <= board.cell_count else 0  # No cell sees 0.
        first, second = self.trait.literals(model.slots, (0, 1))
        _search.add_sight(model.kernel, board.rows, board.cols, cell.row, cell.col, amount, first, second)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        rays = (self.trait.literals(puzzle.slots, self.cell.ray(way)) for way in DIRECTIONS)
        truths = [[truth(position, literal) for literal in ray] for ray in rays]
        least, most = (
            1 + sum(len(list(takewhile(clear.__contains__, ray))) for ray in truths)
            for clear in ((1,), (1, OPEN))
        )
        if not least <= self.amount <= most:
            bound = "" if least == most else "at least " if least > self.amount else "at most "
            seen = plural(least if least > self.amount else most, "cell")
            yield Fault(f"{puzzle.clue_name(self.cell)} sees {bound}{seen}", [self.cell])

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        return next((fault.text for fault in self.faults(puzzle, bytes([OPEN]) * puzzle.slots.count)), None)


def sees(trait: Trait, cell: Cell, amount: Number | None) -> Constraint | None:
    """The cell sees this many, itself included, along its row and column as far as cells have the trait."""
    require(trait, Trait, "sees", "~shaded")
    require(cell, Cell, "sees", "a cell, after the trait")
    if amount is None or amount == "?":
        return None
    require(amount, int, "sees", "a number, after the cell")
    return Sees(trait, cell, amount)
