"""Areas that look the same after a half turn about their centres."""

from collections.abc import Iterable, Iterator, Sequence

from ...core.board import OUTSIDE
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


class SymmetricAreas(Constraint):
    def __init__(self, centres: Sequence[Group], called: str) -> None:
        self.centres, self.called = centres, called
        self._keeper = {cell: centre for centre in centres for cell in centre}

    def needs(self) -> str:
        return "edge"

    def reach(self, centre: Group) -> dict[Cell, Cell]:
        """The cells that its area could hold, nearest first, each with its opposite."""
        found, keeper, cells = dict(zip(centre, centre[::-1], strict=True)), self._keeper, list(centre)
        for cell in cells:
            for other in cell.neighbours:
                twin = None if other in found or other in keeper else opposite(other, centre)
                if twin is not None and twin not in keeper:
                    found[other], found[twin] = twin, other
                    cells.append(other)
        return found

    def compile(self, model: Model) -> None:
        """For each pair of opposite cells within its reach, a centre gets a variable: it has them."""
        board = model.puzzle.board
        owners: list[list[int]] = [[] for _ in range(board.cell_count)]
        if len(self._keeper) < sum(map(len, self.centres)):
            model.refute()
        model.shared[self] = each_centres = list[dict[int, int]]()
        for centre in self.centres:
            model.deadline.check()
            reach, claims = self.reach(centre), dict[int, int]()
            each_centres.append(claims)
            halves = [cell for cell, twin in reach.items() if cell <= twin]
            for variable, cell in enumerate(halves, model.variables(len(halves))):
                claims[cell] = claims[reach[cell]] = 2 * variable + 1
            if model.kernel.variables - model.slots.count > MAX_CLAIMS // 2:
                raise PuzzleError(f"the centres reach too many cells: the limit is {MAX_CLAIMS:,} in all")
            clauses: list[tuple[int, ...]] = [(claims[cell],) for cell in centre]
            for at, claim in model.paced(claims.items()):
                owners[at].append(claim >> 1)
                for edge, other in zip(board.cell_edges[at], board.cell_neighbours[at], strict=True):
                    if other in claims:
                        clauses.append((claim ^ 1, 2 * edge + 1, claims[other]))
                        if at < other:
                            clauses.append((claim ^ 1, claims[other] ^ 1, 2 * edge))
                    elif other != OUTSIDE:
                        clauses.append((claim ^ 1, 2 * edge + 1))
            model.kernel.add_clauses(Groups(clauses))
            node = {cell: node for node, cell in enumerate(claims)}
            beside = map(board.cell_neighbours.__getitem__, model.paced(claims))
            graph = Groups(tuple([node.get(other, -1) for other in others]) for others in beside)
            model.kernel.add_propagator(_search.connected(graph, list(claims.values()), -1))
            model.kernel.prefer(list(claims.values()))
        model.count(Groups(map(tuple, owners)), range(1, 2))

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
        reached = set[int]()
        for centre in self.centres:
            deadline.check()
            reached.update(self.reach(centre))
        lost = (cell for cell in range(puzzle.board.cell_count) if cell not in reached)
        plain = [fault.text for fault in self._overlaps()]
        return next(iter(plain), None) or next(
            (f"no {self.called} can reach {puzzle.board.cell_name(cell)}" for cell in lost), None
        )


def symmetric_areas(centres: Iterable[Group], *, called: str = "area") -> Constraint:
    """Each piece of a `Partition` holds one of the centres, and is the same after a half turn about it."""
    return SymmetricAreas(list(centres), called)
