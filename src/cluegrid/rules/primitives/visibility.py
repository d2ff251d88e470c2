"""What can be seen along rows and columns."""

from collections.abc import Container, Iterator

from ...core.marks import truth
from ...core.puzzle import CluePuzzle
from ...engine.model import Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from ..scopes import Group, columns, rows, stretches
from .counts import at_least, count_cells
from .traits import Trait, require

_LONGEST_SPELT_OUT = 40
"""A longer stretch gets a variable of its own, or the model would grow with the cube of the board's side."""


class AllSeen(Constraint):
    def __init__(self, trait: Trait, blocks: Container[int], verb: str) -> None:
        self.trait, self._blocks, self.verb = trait, blocks, verb

    def needs(self) -> str:
        return "cell"

    def compile(self, model: Model) -> None:
        puzzle, known = model.puzzle, dict[int, list[int]]()
        across, down = stretches(rows.of(puzzle), self._blocks), stretches(columns.of(puzzle), self._blocks)

        def literals(stretch: Group) -> list[int]:
            if id(stretch) not in known:
                model.deadline.check()
                each = self.trait.literals(model.slots, self.trait.places(stretch))
                known[id(stretch)] = each if len(each) <= _LONGEST_SPELT_OUT else [model.any_of(each)]
            return known[id(stretch)]

        # In a view the cell itself comes first, so that a step can name it.
        views, long = _search.views(Groups(across), Groups(down), puzzle.board.cell_count, _LONGEST_SPELT_OUT)
        clauses = [(*literals(down[column]), *literals(across[row])) for column, row in long]
        count_cells(model, self.trait, views, at_least(1))
        model.kernel.add_clauses(Groups(clauses))
        # Search tries the trait first. Otherwise it leaves too few cells open, and learns that slowly.
        model.kernel.prefer(self.trait.of_cells(model.slots) + [each[0] for each in known.values()])

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        def unseen(lines: list[Group]) -> set[int]:
            literals = ((line, self.trait.literals(puzzle.slots, self.trait.places(line))) for line in lines)
            return {
                cell for line, own in literals if not any(truth(position, k) for k in own) for cell in line
            }

        across, down = (unseen(stretches(lines.of(puzzle), self._blocks)) for lines in (rows, columns))
        for cell in sorted(across & down):
            yield Fault(f"no {self.trait.noun} {self.verb}s {puzzle.board.cell_name(cell)}", [cell])


def all_seen(trait: Trait, blocks: Container[int] = (), *, verb: str = "see") -> Constraint:
    """Each cell that is no block has the trait, or sees a cell that has it along its row or column."""
    require(trait, Trait, "all_seen", "lamp")
    return AllSeen(trait, blocks, verb)
