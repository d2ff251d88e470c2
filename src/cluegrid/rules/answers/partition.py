"""Answers that cut the board into pieces of any shape."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain

from ...core.board import OUTSIDE, Board, per_board
from ...core.cells import Cell, cells_of, neighbours_of, pieces, squares
from ...core.errors import PuzzleError, quoted
from ...core.marks import OPEN, Slots
from ...core.places import EdgePlaces
from ...core.puzzle import CluePuzzle, Solution
from ...core.rectangles import regions
from ...engine.model import Model
from ..constraint import Fault
from ..primitives.traits import Trait
from .answer import Answer
from .shading import cell_values


class Partition(Answer, Trait):
    """Borders are drawn on edges, and as a trait it is a border. The solution labels each cell's piece."""

    gesture = "pieces"
    grid = "dashes"

    def __init__(self, piece: str = "area") -> None:
        """`piece` is what one is called."""
        Trait.__init__(self, 1, "border", "join")
        self.piece, self.words = piece, ("joined", "a border")

    def slots(self, puzzle: CluePuzzle) -> Slots:
        return self._shared(puzzle.board, None, lambda: Slots(EdgePlaces(puzzle.board)))

    def inner(self, puzzle: CluePuzzle) -> Sequence[tuple[int, Cell, Cell]]:
        """Each edge between two cells, with those cells."""
        return _inner(puzzle.board)

    def round(self, cell: Cell) -> tuple[int, ...]:
        """The edges between the cell and its neighbours."""
        sides = zip(cell.board.cell_edges[cell], cell.board.cell_neighbours[cell], strict=True)
        return tuple([edge for edge, other in sides if other != OUTSIDE])

    def compile(self, model: Model) -> None:
        super().compile(model)
        model.never((~self).literals(model.slots, _frame(model.puzzle.board)))

    def with_givens(self, puzzle: CluePuzzle, position: bytes) -> bytes:
        framed = bytearray(position)
        for edge in _frame(puzzle.board):
            framed[edge] = min(framed[edge], 1)
        return bytes(framed)

    def finished(self, puzzle: CluePuzzle, position: bytes) -> bytes:
        """Players draw the borders and leave the rest, or if they have drawn none, join the cells."""
        has_borders = any(position[edge] == 1 for edge, _, _ in self.inner(puzzle))
        return self.with_givens(puzzle, position).replace(bytes([OPEN]), bytes([not has_borders]))

    @property
    def own_rule(self) -> str:
        return f"Each {self.piece} is in one piece, with borders all round it and none inside."

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        board = squares(puzzle.board)
        owner = {cell: cells[0] for cells in regions(board, position, through=(0,)) for cell in cells}
        for edge, (first, second) in enumerate(board.edge_cells):
            if second == OUTSIDE and position[edge] == 0:
                yield Fault(f"{board.edge_name(edge)} is the border of the board", [first])
            elif position[edge] == 1 and owner[first] == owner.get(second):
                yield Fault(f"{board.edge_name(edge)} is a border inside one {self.piece}", [first, second])

    def solution_faults(self, puzzle: CluePuzzle, solution: Solution) -> Iterator[Fault]:
        for cells in labelled(chain.from_iterable(solution)):
            if len(parts := pieces(cells, neighbours_of(puzzle.board))) > 1:
                first, second = (puzzle.board.cell_name(part[0]) for part in parts[:2])
                yield Fault(f"{first} and {second} have one label, but are not connected", cells)

    def decode(self, model: Model, values: bytes) -> Solution:
        board = squares(model.puzzle.board)
        label = {cell: n for n, cells in enumerate(regions(board, values, through=(0,))) for cell in cells}
        return board.shaped([label[cell] for cell in range(board.cell_count)])

    def read_solution(self, puzzle: CluePuzzle, given: object) -> Solution:
        numbers: dict[Hashable, int] = {}
        for cell, label in enumerate(labels := cell_values(puzzle.board, given)):
            if not isinstance(label, int | str | float):
                where = puzzle.board.cell_name(cell)
                raise PuzzleError(f"the answer has {quoted(label)} at {where}, where a label belongs")
        return puzzle.board.shaped([numbers.setdefault(label, len(numbers)) for label in labels])

    def position_of(self, puzzle: CluePuzzle, solution: Solution) -> bytes:
        labels = [*chain.from_iterable(solution), None]  # The last is at index OUTSIDE.
        return bytes([labels[first] != labels[second] for first, second in puzzle.board.edge_cells])


def labelled(labels: Iterable[Hashable]) -> Iterable[list[int]]:
    """The cells that have each label."""
    groups: dict[Hashable, list[int]] = {}
    for cell, label in enumerate(labels):
        groups.setdefault(label, []).append(cell)
    return groups.values()


@per_board
def _inner(board: Board) -> Sequence[tuple[int, Cell, Cell]]:
    cells = cells_of(board)
    return [(edge, cells[a], cells[b]) for edge, (a, b) in enumerate(board.edge_cells) if b != OUTSIDE]


@per_board
def _frame(board: Board) -> Sequence[int]:
    return [edge for edge, (_, second) in enumerate(board.edge_cells) if second == OUTSIDE]
