"""Answers that cut the board into pieces of any shape."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Literal

from ...core.board import OUTSIDE, Board, SquareBoard, per_board
from ...core.cells import Cell, cells_of, neighbours_of, pieces, squares
from ...core.errors import PuzzleError, quoted
from ...core.marks import OPEN, Slots
from ...core.places import EdgePlaces
from ...core.puzzle import CluePuzzle, Solution
from ...core.rectangles import regions
from ...core.scene import Scene, slots_with
from ...engine.model import Model
from ...kernel import _search
from ..constraint import Fault
from ..layers.layer import check_look
from ..primitives.symmetry import is_symmetric
from ..primitives.traits import Trait
from .answer import Answer
from .shading import cell_values

PartitionLook = Literal["plain", "tiles"]


class Partition(Answer, Trait):
    """Borders are drawn on edges, and as a trait it is a border. The solution labels each cell's piece."""

    gesture = "pieces"
    grid = "dashes"

    def __init__(self, piece: str = "area", *, look: PartitionLook = "plain") -> None:
        """`piece` is what one is called. With the look "tiles", each is drawn with rounded corners."""
        check_look("Partition", look, PartitionLook)
        Trait.__init__(self, 1, "border", "join")
        self.piece, self.words, self.look = piece, ("joined", "a border"), look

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
        """Players draw the borders and leave the rest, or join cells. A tile is whole once it is joined."""
        marks, inner = bytearray(self.with_givens(puzzle, position)), self.inner(puzzle)
        joined = regions(squares(puzzle.board), bytes(marks), through=(0,))
        owner = {cell: cells[0] for cells in joined if cells[1:] for cell in cells}
        tiled = owner if self.look == "tiles" else {}
        has_borders = any(marks[edge] == 1 for edge, _, _ in inner)
        for edge, first, second in inner:
            if marks[edge] == OPEN:
                are_apart = owner.get(first, first) != owner.get(second, second)
                marks[edge] = are_apart and (not has_borders or first in tiled or second in tiled)
        return bytes(marks)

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
        return board.shaped(_search.piece_labels((board.rows, board.cols), values))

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

    def drawn(self, puzzle: CluePuzzle, scene: Scene, solution: Solution | None) -> Scene:
        board, are_tiles = squares(puzzle.board), self.look == "tiles"
        marks = puzzle.position if solution is None else self.position_of(puzzle, solution)
        if solution is not None:
            shown = list(regions(board, marks, through=(0,)))
        elif are_tiles:
            shown = [cells for cells in regions(board, marks, through=(0,)) if cells[1:]]
        else:
            shown = _walled(board, marks, scene.centres)
        # A tint says all that the ties inside a piece would.
        owner = {cell: cells[0] for cells in shown for cell in cells}
        ties = [edge for edge in slots_with(marks, 0) if not owner.keys() >= set(board.edge_cells[edge])]
        scene = scene._replace(grouping="tiles" if are_tiles else "", empty_token="tie")
        return scene._replace(regions=shown, lines=slots_with(marks, 1), crosses=ties)


def _walled(board: SquareBoard, marks: bytes, centres: Sequence[Sequence[int]]) -> list[list[int]]:
    """The areas with no border inside that look finished: joined up, or symmetric about one centre."""
    joined = {min(cells): len(cells) for cells in regions(board, marks, through=(0,))}
    centre_on = {cell: (cells[0], cells[-1]) for cells in centres for cell in cells}
    every, found = cells_of(board), []
    for cells in regions(board, marks, through=(0, OPEN)):
        inside, held = set(cells), {centre_on[cell] for cell in cells if cell in centre_on}
        borders = (edge for cell in cells for edge in board.cell_edges[cell] if marks[edge] == 1)
        if len(cells) == board.cell_count or any(inside >= set(board.edge_cells[edge]) for edge in borders):
            continue
        if centres:
            is_finished = len(held) == 1 and is_symmetric(cells, tuple([every[at] for at in held.pop()]))
        else:
            is_finished = joined[min(cells)] == len(cells)
        if is_finished:
            found.append(cells)
    return found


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
