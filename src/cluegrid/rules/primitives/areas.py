"""Areas that each hold one clue, which gives their size."""

from collections.abc import Iterator, Sequence

from ...core.cells import neighbours_of, pieces
from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...core.marks import OPEN, truth
from ...core.puzzle import CluePuzzle
from ...core.values import in_words, plural
from ...engine.model import Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from .connectivity import cell_graph
from .traits import Trait, require

MAX_CLAIMS = 1_000_000
"""How many pairs there may be of a clue and a cell within its reach."""


class Areas(Constraint):
    def __init__(self, trait: Trait, called: str) -> None:
        self.trait, self.called = trait, called

    def needs(self) -> str:
        return "cell"

    def compile(self, model: Model) -> None:
        """For each cell within its reach, a clue gets a variable that says the cell is in its area."""
        puzzle, inside = model.puzzle, self.trait.of_cells(model.slots)
        outside = [model.variable_for(literal ^ 1) for literal in inside]
        if _least_area(puzzle) > len(inside):
            model.refute()
        cells, shown = puzzle.clue_cells(), puzzle.cell_clues
        clues = [(cell, size if isinstance(size := shown[cell], int) else -1) for cell in cells]
        graph, most = cell_graph(puzzle.board), model.slots.count + MAX_CLAIMS
        starts = _search.add_clued_areas(
            model.kernel, graph, inside, outside, clues, most, model.deadline.check
        )
        if starts is None:
            raise PuzzleError(f"the clues reach too many cells: the limit is {MAX_CLAIMS:,} in all")
        model.clue_starts += zip(map(tuple, starts), [*cells, None], strict=True)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        board, beside = puzzle.board, neighbours_of(puzzle.board)
        truths = [truth(position, each) for each in self.trait.literals(puzzle.slots, range(len(beside)))]
        for cell in puzzle.clue_cells():
            if truths[cell] == 0:
                yield Fault(f"{puzzle.clue_name(cell)} is on a {(~self.trait).noun}", [cell])
            truths[cell] = truths[cell] and 1
        for area in pieces([cell for cell, value in enumerate(truths) if value == 1], beside):
            growing = any(truths[other] == OPEN for cell in area for other in beside[cell])
            yield from clue_faults(puzzle, area, f"the {self.called} at {board.cell_name(area[0])}", growing)

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        if (least := _least_area(puzzle)) > puzzle.board.cell_count:
            return f"the areas need {least:,} cells, but the board has {puzzle.board.cell_count:,}"
        nothing = bytes([OPEN]) * puzzle.slots.count
        return next((fault.text for fault in self.faults(puzzle, nothing)), None)


def _least_area(puzzle: CluePuzzle) -> int:
    return sum(clue if isinstance(clue, int) else 1 for clue in puzzle.cell_clues if clue is not None)


def clue_faults(
    puzzle: CluePuzzle, cells: Sequence[int], name: str, growing: bool = False
) -> Iterator[Fault]:
    """What is wrong with an area that must hold one clue, its size. A `growing` one may yet gain cells."""
    held = [cell for cell in sorted(cells) if puzzle.cell_clues[cell] is not None]
    size = puzzle.cell_clues[held[0]] if held else None
    if len(held) > 1:
        yield Fault(f"{name} holds {len(held)} clues: {in_words(list(map(puzzle.clue_name, held)))}", cells)
    elif not held and not growing:
        yield Fault(f"{name} holds no clue", cells)
    elif isinstance(size, int) and (len(cells) > size or (len(cells) < size and not growing)):
        yield Fault(f"{name} has {plural(len(cells), 'cell')}, but holds {puzzle.clue_name(held[0])}", cells)


def areas(trait: Trait, *, called: str = "area") -> Constraint:
    """Each connected area of cells with the trait holds exactly one clue. A number gives the area's size."""
    require(trait, Trait, "areas", "~shaded")
    return Areas(trait, called)
