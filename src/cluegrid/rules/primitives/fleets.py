"""Straight ships of given lengths."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from ...core.cells import DOWN, RIGHT, cells_of, neighbours_of, pieces
from ...core.deadline import Deadline
from ...core.errors import DeclarationError, PuzzleError
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...core.values import plural
from ...engine.model import Groups, Model
from ..constraint import Constraint, Fault, remembered
from ..scopes import Group
from .traits import Trait, require

MAX_BERTH_CELLS = 2_000_000


class _Berths(NamedTuple):
    """Where a ship could lie. Each has a variable, and after them each cell has one for being bare."""

    cells: list[Group]
    formulas: list[Groups]
    """For hints, one for each berth, and a last for the bare cells. Otherwise they are all one."""
    at_cell: Groups
    of_length: dict[int, Groups]


class Fleet(Constraint):
    def __init__(self, trait: Trait, lengths: Iterable[int], called: str) -> None:
        self.trait, self.wanted, self.called = trait, Counter(lengths), called

    def needs(self) -> str:
        return "cell"

    def berths(self, model: Model, first: int) -> _Berths:
        key = Fleet, self.trait.value, self.trait.positive, frozenset(self.wanted), first, model.for_marks
        return remembered(model.slots, key, lambda: self._berths(model, first))

    def _berths(self, model: Model, first: int) -> _Berths:
        cells, has = cells_of(model.puzzle.board), self.trait.of_cells(model.slots)
        if 2 * len(cells) * sum(self.wanted) > MAX_BERTH_CELLS:
            raise PuzzleError(f"the {self.called}s can lie in too many places on a board of this size")
        berths = [
            (cell, *cell.around(*[(way.down * k, way.right * k) for k in range(1, length)]))
            for length in sorted(self.wanted)
            for cell in model.paced(cells)
            for way in (RIGHT, DOWN)[:length]
            if cell.step(way, length - 1) is not None
        ]
        bare = range(first + len(berths), first + len(berths) + len(cells))
        clauses = [(2 * bare[cell] + v, has[cell] ^ 1 ^ v) for cell in cells for v in (0, 1)]
        formulas = []
        at_cell, of_length = (
            [[variable] for variable in bare],
            {length: list[int]() for length in self.wanted},
        )
        for variable, berth in enumerate(model.paced(berths), first):
            around = {other: None for cell in berth for other in cell.neighbours if other not in berth}
            implied = [*(has[cell] for cell in berth), *(has[cell] ^ 1 for cell in around)]
            formulas.append([(2 * variable, literal) for literal in implied])
            of_length[len(berth)].append(variable)
            for cell in berth:
                at_cell[cell].append(variable)
        lengths = {length: Groups([tuple(variables)]) for length, variables in of_length.items()}
        parts: list[Iterable[tuple[int, ...]]] = (
            [*formulas, clauses] if model.for_marks else [chain(clauses, *formulas)]
        )
        return _Berths(
            berths,
            [Groups(model.paced(part)) for part in model.paced(parts)],
            Groups(map(tuple, at_cell)),
            lengths,
        )

    def compile(self, model: Model) -> None:
        berths = self.berths(model, model.kernel.variables)
        model.variables(len(berths.cells) + model.puzzle.board.cell_count)
        for formula in berths.formulas:
            model.kernel.add_clauses(formula)
        model.count(berths.at_cell, range(1, 2))
        for length, number in sorted(self.wanted.items()):
            model.count(berths.of_length[length], range(number, number + 1))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        cells, beside = cells_of(puzzle.board), neighbours_of(puzzle.board)
        truths = self.trait.in_cells(puzzle.slots, position)
        whole: dict[int, list[int]] = {length: [] for length in self.wanted}
        for ship in pieces([cell for cell in cells if truths[cell] == 1], beside):
            name = f"the {self.called} at {puzzle.board.cell_name(ship[0])}"
            if len({cells[at].row for at in ship}) > 1 < len({cells[at].col for at in ship}):
                yield Fault(f"{name} is not straight", ship)
            elif len(ship) > max(self.wanted, default=0):
                yield Fault(
                    f"{name} has {plural(len(ship), 'cell')}, which is longer than any in the fleet", ship
                )
            elif not any(truths[other] == OPEN for cell in ship for other in beside[cell]):
                whole.setdefault(len(ship), []).extend(ship)
        for length, covered in sorted(whole.items()):
            found, wanted = len(covered) // length, self.wanted[length]
            if found > wanted or (found < wanted and OPEN not in truths):
                ships = f"{plural(found, self.called)} of length {length}"
                yield Fault(f"the board has {ships}, but the fleet has {wanted}", covered)

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        if (longest := max(self.wanted, default=0)) > max(puzzle.size):
            return f"a {self.called} of length {longest} does not fit on the {puzzle.board} board"
        return None


def fleet(trait: Trait, lengths: Iterable[int], *, called: str = "ship") -> Constraint:
    """The connected pieces with the trait are straight, and have just these lengths."""
    require(trait, Trait, "fleet", "shaded")
    found = Fleet(trait, lengths, called)
    if not all(isinstance(length, int) and length > 0 for length in found.wanted):
        raise DeclarationError("the lengths of a fleet are whole numbers, 1 or more")
    return found
