"""Areas that look the same after a half turn about their centres."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from ...core.cells import Cell, cells_of, squares
from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...core.rectangles import regions
from ...engine.model import Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from ..scopes import Group
from .areas import MAX_CLAIMS


def opposite(cell: Cell, centre: Group) -> Cell | None:
    """Where a half turn about the centre takes the cell."""
    first, last = centre[0], centre[-1]
    return cell.step((first.row + last.row - 2 * cell.row, first.col + last.col - 2 * cell.col))


def is_symmetric(cells: Sequence[int], centre: Group) -> bool:
    every = cells_of(centre[0].board)
    return set(cells) == {opposite(every[cell], centre) for cell in cells}


def centre_name(centre: Group) -> str:
    first, last = map(centre[0].board.cell_name, (centre[0], centre[-1]))
    return f"the dot in {first}" if first == last else f"the dot between {first} and {last}"


def _within_limit(found: Groups | None) -> Groups:
    if found is None:
        raise PuzzleError(f"the centres reach too many cells: the limit is {MAX_CLAIMS:,} in all")
    return found


class SymmetricAreas(Constraint):
    def __init__(self, centres: Sequence[Group], called: str, loose: Container[Group] = ()) -> None:
        """The areas of the `loose` centres may have any shape within the cells that they could reach."""
        self.centres, self.called = centres, called
        self._loose = [number for number, centre in enumerate(centres) if centre in loose] if loose else []

    def needs(self) -> str:
        return "edge"

    @cached_property
    def _keeper(self) -> dict[Cell, Group]:
        return {cell: centre for centre in self.centres for cell in centre}

    def reached(self, puzzle: CluePuzzle, deadline: Deadline) -> set[int]:
        """The cells that some area could hold."""
        centres = Groups(map(tuple, self.centres))
        reaches = _search.mirrored_reaches(puzzle.size, centres, False, MAX_CLAIMS, deadline.check)
        return set(chain.from_iterable(_search.rows_of(_within_limit(reaches))))

    def compile(self, model: Model) -> None:
        """For each pair of opposite cells within its reach, a centre gets a variable: it has them."""
        if len(self._keeper) < sum(map(len, self.centres)):
            model.refute()
        size, centres = model.puzzle.size, Groups(map(tuple, self.centres))
        narrow = not (model.for_marks or self._loose)
        claimed = _within_limit(
            _search.add_mirrored_areas(
                model.kernel, size, centres, self._loose, narrow, MAX_CLAIMS, model.deadline.check
            )
        )
        if model.for_marks:
            each_centres = _search.rows_of(claimed)
            model.shared[self] = [dict(zip(each[::2], each[1::2], strict=True)) for each in each_centres]

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        board = squares(puzzle.board)
        for centre in self.centres:
            sides = [edge for cell in centre for edge in board.cell_edges[cell]]
            if any(position[edge] == 1 and sides.count(edge) == 2 for edge in sides):
                yield Fault(f"a border runs through {centre_name(centre)}", centre)
        for area in regions(board, position, through=(0,)):
            cells = [cells_of(board)[cell] for cell in area]
            held = list(dict.fromkeys(self._keeper[cell] for cell in cells if cell in self._keeper))
            name = f"the {self.called} at {board.cell_name(cells[0])}"
            is_closed = all(position[edge] != OPEN for cell in cells for edge in board.cell_edges[cell])
            if len(held) > 1:
                yield Fault(f"{name} holds {len(held)} dots", cells)
            elif is_closed and not held:
                yield Fault(f"{name} holds no dot", cells)
            elif is_closed and not is_symmetric(cells, held[0]):
                yield Fault(f"{name} is not the same after a half turn about {centre_name(held[0])}", cells)
        yield from self._overlaps()

    def _overlaps(self) -> Iterator[Fault]:
        for centre in self.centres:
            for other in {self._keeper[cell] for cell in centre} - {centre}:
                yield Fault(f"{centre_name(centre)} and {centre_name(other)} share a cell", centre)

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        reached = self.reached(puzzle, deadline)
        lost = (cell for cell in range(puzzle.board.cell_count) if cell not in reached)
        plain = [fault.text for fault in self._overlaps()]
        return next(iter(plain), None) or next(
            (f"no {self.called} can reach {puzzle.board.cell_name(cell)}" for cell in lost), None
        )


def symmetric_areas(centres: Iterable[Group], *, called: str = "area") -> Constraint:
    """Each piece of a `Partition` holds one of the centres, and is the same after a half turn about it."""
    return SymmetricAreas(list(centres), called)
