"""Areas that each hold one clue, which gives their size."""

from collections.abc import Iterator, Sequence

from ...core.cells import neighbours_of, pieces
from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...core.marks import OPEN, truth
from ...core.puzzle import CluePuzzle
from ...core.values import in_words, plural
from ...engine.model import Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault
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
        puzzle, beside = model.puzzle, neighbours_of(model.puzzle.board)
        outside = (~self.trait).literals(model.slots, range(len(beside)))
        options = [[model.variable_for(literal)] for literal in outside]
        if _least_area(puzzle) > len(beside):
            model.refute()
        for clue_cell, reach in self._reaches(puzzle, model.deadline):
            model.clue_starts.append((model.kernel.sizes, clue_cell))
            first, size = model.variables(len(reach)), puzzle.cell_clues[clue_cell]
            if first - model.slots.count > MAX_CLAIMS:
                raise PuzzleError(f"the clues reach too many cells: the limit is {MAX_CLAIMS:,} in all")
            node = {cell: node for node, cell in enumerate(reach)}
            claims = range(2 * first + 1, 2 * (first + len(reach)), 2)
            clauses: list[tuple[int, ...]] = [(claims[0],)]
            for cell, claim in zip(reach, claims, strict=True):
                options[cell].append(claim >> 1)
                clauses += [
                    (claim ^ 1, outside[other], claims[node[other]])
                    if other in node
                    else (claim ^ 1, outside[other])
                    for other in beside[cell]
                ]
            model.kernel.add_clauses(Groups(clauses))
            if isinstance(size, int):
                model.count(Groups([tuple(range(first, first + len(reach)))]), range(size, size + 1))
            if len(reach) > 1:
                graph = Groups([tuple([node.get(other, -1) for other in beside[cell]]) for cell in reach])
                known_size = min(size, len(beside)) if isinstance(size, int) else -1
                model.kernel.add_propagator(_search.connected(graph, list(claims), known_size))
        model.clue_starts.append((model.kernel.sizes, None))
        model.count(Groups(map(tuple, options)), range(1, 2))
        # Search tries giving a cell to an area before denying it, because that propagates further.
        model.kernel.prefer([2 * variable + 1 for choices in options for variable in choices])

    def _reaches(self, puzzle: CluePuzzle, deadline: Deadline) -> Iterator[tuple[int, list[int]]]:
        """Each clue's cell, and the cells that its area could hold, nearest first."""
        beside, clue_cells = neighbours_of(puzzle.board), puzzle.clue_cells()
        shared = -1
        keeper = {cell: cell for cell in clue_cells}
        """The one clue that may have a cell, where there is a clue in it or beside it."""
        for cell in clue_cells:
            for other in beside[cell]:
                keeper[other] = cell if keeper.setdefault(other, cell) == cell else shared
        spare = len(beside) - _least_area(puzzle)
        for cell in clue_cells:
            deadline.check()
            size, steps, reach = puzzle.cell_clues[cell], {cell: 1}, [cell]
            largest = size if isinstance(size, int) else spare + 1
            for near in reach:
                for other in beside[near] if steps[near] < largest else ():
                    if other not in steps and keeper.get(other, cell) == cell:
                        steps[other] = steps[near] + 1
                        reach.append(other)
            yield cell, reach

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
