"""Connected areas of a certain size, whether or not they hold a clue."""

from collections.abc import Iterator, Sequence

from ...core.cells import neighbours_of, pieces
from ...core.errors import DeclarationError
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...core.values import plural
from ...engine.model import Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from .connectivity import cell_graph
from .counts import Amount, allowed_by, amount_in_words
from .traits import Trait, require


def keep_sized(model: Model, literals: Sequence[int], least: int, most: int) -> None:
    """Each connected area of the cells whose literals are true has from `least` to `most` cells."""
    if (least := max(least, 1)) > (most := min(most, len(literals))):
        model.never(literals)
    elif most <= 2 and not model.for_marks:
        model.kernel.add_clauses(
            _search.small_pieces(cell_graph(model.slots.places.board), literals, least, most)
        )
    else:
        model.kernel.add_propagator(
            _search.sized(cell_graph(model.slots.places.board), literals, least, most)
        )


def size_faults(puzzle: CluePuzzle, truths: Sequence[int], allowed: range, called: str) -> Iterator[Fault]:
    beside = neighbours_of(puzzle.board)
    for area in pieces([cell for cell, value in enumerate(truths) if value == 1], beside):
        growing = any(truths[other] == OPEN for cell in area for other in beside[cell])
        if len(area) >= allowed.stop or (len(area) < allowed.start and not growing):
            name, size = f"the {called} at {puzzle.board.cell_name(area[0])}", plural(len(area), "cell")
            yield Fault(f"{name} has {size}, but must have {amount_in_words(allowed)}", area)


class AreaSizes(Constraint):
    def __init__(self, trait: Trait, allowed: range, called: str) -> None:
        self.trait, self.allowed, self.called = trait, allowed, called

    def needs(self) -> str:
        return "cell"

    def compile(self, model: Model) -> None:
        keep_sized(model, self.trait.of_cells(model.slots), self.allowed.start, self.allowed.stop - 1)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        truths = self.trait.in_cells(puzzle.slots, position)
        return size_faults(puzzle, truths, self.allowed, self.called)


def area_sizes(trait: Trait, amount: Amount, *, called: str = "area") -> Constraint:
    """Each connected area with the trait has this many cells."""
    require(trait, Trait, "area_sizes", "shaded")
    if (allowed := allowed_by(amount)).step != 1:
        raise DeclarationError("area_sizes takes a range with no gaps")
    return AreaSizes(trait, allowed, called)
