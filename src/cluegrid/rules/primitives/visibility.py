"""What can be seen along rows and columns."""

from collections.abc import Container, Iterator

from ...core.marks import truth
from ...core.puzzle import CluePuzzle
from ...engine.model import Groups, Model
from ..constraint import Constraint, Fault
from ..scopes import Group, columns, rows, stretches
from .counts import CountEach, at_least
from .traits import Trait, require

_LONGEST_SPELT_OUT = 40
"""A longer stretch gets a variable of its own, or the model would grow with the cube of the board's side."""


class AllSeen(Constraint):
    def __init__(self, trait: Trait, blocks: Container[int], verb: str) -> None:
        self.trait, self._blocks, self.verb = trait, blocks, verb

    def needs(self) -> str:
        return "cell"

    def _crossings(self, puzzle: CluePuzzle) -> Iterator[tuple[int, Group, Group]]:
        """For each cell that is no block: its place in its column's stretch, that stretch, and its row's."""
        across = {cell: stretch for stretch in stretches(rows.of(puzzle), self._blocks) for cell in stretch}
        for down in stretches(columns.of(puzzle), self._blocks):
            for place, cell in enumerate(down):
                yield place, down, across[cell]

    def compile(self, model: Model) -> None:
        views, clauses, known = [], [], dict[int, list[int]]()

        def literals(stretch: Group) -> list[int]:
            if id(stretch) not in known:
                model.deadline.check()
                each = self.trait.literals(model.slots, stretch)
                known[id(stretch)] = each if len(each) <= _LONGEST_SPELT_OUT else [model.any_of(each)]
            return known[id(stretch)]

        for place, down, across in list(self._crossings(model.puzzle)):
            if len(down) <= _LONGEST_SPELT_OUT >= len(across):
                # The cell itself comes first, so that a step can name it.
                cell, at = down[place], down[place] - across[0]
                views.append((cell, *across[:at], *across[at + 1 :], *down[:place], *down[place + 1 :]))
            else:
                clauses.append((*literals(down), *literals(across)))
        CountEach(self.trait, views, at_least(1), "").compile(model)
        model.kernel.add_clauses(Groups(clauses))
        # Search tries the trait first. Otherwise it leaves too few cells open, and learns that slowly.
        model.kernel.prefer(self.trait.literals(model.slots, range(model.slots.places.count)))
        model.kernel.prefer([each[0] for each in known.values()])

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        def unseen(lines: list[Group]) -> set[int]:
            literals = ((line, self.trait.literals(puzzle.slots, line)) for line in lines)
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
