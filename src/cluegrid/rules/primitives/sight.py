"""How far a cell sees along its row and its column."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from ...core.cells import DIRECTIONS, Cell
from ...core.deadline import Deadline
from ...core.marks import OPEN, truth
from ...core.puzzle import CluePuzzle
from ...core.values import plural
from ...engine.model import Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from ..kinds import Number
from .traits import Trait, require


class Sees(Constraint):
    def __init__(self, trait: Trait, cell: Cell, amount: int) -> None:
        self.trait, self.cell, self.amount = trait, cell, amount
        self.rays = [cell.ray(way)[:amount] for way in DIRECTIONS]

    def groups(self) -> Sequence[Sequence[int]]:
        return self.rays

    def needs(self) -> str:
        return "cell"

    def compile(self, model: Model) -> None:
        arms = Groups([tuple(self.trait.literals(model.slots, ray)) for ray in self.rays])
        model.kernel.add_propagator(_search.arms(arms, self.amount - 1))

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
