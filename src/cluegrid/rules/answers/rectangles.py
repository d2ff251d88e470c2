"""Answers that cut the board into rectangles."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...core.board import OUTSIDE, SquareBoard
from ...core.cells import squares
from ...core.clues import read_number
from ...core.errors import PuzzleError, quoted
from ...core.marks import Slots
from ...core.places import EdgePlaces
from ...core.puzzle import CluePuzzle, Solution
from ...core.rectangles import Misshapen, Rectangle, bounding_box, cells_in, regions
from ...core.scene import Marks, Scene, slots_with
from ...core.values import grid_rows, listed
from ...engine.model import COVER, Model
from ...kernel._search import chosen_boxes
from .answer import Answer


class Rectangles(Answer):
    """Borders are drawn on edges. The solution is a sorted list of [row, col, height, width]."""

    noun = "border"
    words = ("inside a rectangle", "a border")
    piece = "rectangle"
    gesture = "rectangles"
    grid = "dashes"

    def slots(self, puzzle: CluePuzzle) -> Slots:
        return self._shared(puzzle.board, None, lambda: Slots(EdgePlaces(puzzle.board)))

    def fixed(self, puzzle: CluePuzzle) -> Marks:
        return {edge: 1 for edge, cells in enumerate(puzzle.board.edge_cells) if OUTSIDE in cells}

    def compile(self, model: Model) -> None:
        """Search chooses among whole rectangles, and needs the borders only where marks come into it."""
        if model.for_marks:
            super().compile(model)

    def decode(self, model: Model, values: bytes) -> Solution:
        if decode := model.shared.get(COVER):
            return decode(values)
        return chosen_boxes(model.kernel, values)

    def read_solution(self, puzzle: CluePuzzle, given: object) -> Solution:
        """Rows of [row, col, height, width], or a grid that gives each rectangle's cells one label."""
        board, rows = squares(puzzle.board), listed(given, "the answer")
        if not rows:
            return ()
        rows = grid_rows([list(row) if isinstance(row, str) else row for row in rows], "the answer")
        numbers = [[n for n in map(read_number, row) if n is not None] for row in rows]
        is_list = all(len(row) == len(rows[0]) == 4 and min(row[2:]) >= 1 for row in numbers)
        rectangles = tuple(sorted(map(tuple, numbers))) if is_list else None
        # On a board four cells wide, numbers may be either; a list that tiles it has a rectangle at [0, 0].
        if (len(rows), len(rows[0])) == (board.rows, board.cols) and not (
            rectangles and rectangles[0][:2] == (0, 0)
        ):
            return _labelled_pieces(board, [label for row in rows for label in row])
        if rectangles is None:
            raise PuzzleError(
                f"the answer must list rectangles as [row, col, height, width], or be a {board} grid "
                f"of labels, but it starts {quoted(rows[0])}"
            )
        return rectangles

    def position_of(self, puzzle: CluePuzzle, solution: Solution) -> bytes:
        board = squares(puzzle.board)
        pieces = (piece if isinstance(piece, Misshapen) else cells_in(board, piece) for piece in solution)
        owner = {cell: number for number, cells in enumerate(pieces) for cell in cells}
        return bytes([owner.get(first) != owner.get(second) for first, second in board.edge_cells])

    def pieces(self, puzzle: CluePuzzle) -> Iterator[list[int]]:
        """The cells of each rectangle that has a border all round, and every edge inside ruled out."""
        if not puzzle.marks:
            return
        board, marks = squares(puzzle.board), puzzle.position
        for cells in regions(board, marks, through=(0,)):
            _, _, height, width = bounding_box(board, cells)
            sides = Counter(edge for cell in cells for edge in board.cell_edges[cell])
            walled = all(
                marks[edge] == (times == 1) or OUTSIDE in board.edge_cells[edge]
                for edge, times in sides.items()
            )
            if walled and height * width == len(cells) and (len(cells) > 1 or puzzle.cell_clues[cells[0]]):
                yield cells

    def as_matrix(self, puzzle: CluePuzzle, solution: Solution) -> Solution:
        """Each cell's rectangle, numbered from 1 in the reading order of their first cells."""
        board = squares(puzzle.board)
        owner = {cell: number for number, box in enumerate(solution, 1) for cell in cells_in(board, box)}
        return board.shaped([owner[cell] for cell in range(board.cell_count)])

    def drawn(self, puzzle: CluePuzzle, scene: Scene, solution: Solution | None) -> Scene:
        board = squares(puzzle.board)
        if solution is not None:
            boxes = [cells_in(board, rectangle) for rectangle in solution]
            return scene._replace(regions=boxes, lines=slots_with(self.position_of(puzzle, solution), 1))
        marks, boxes = puzzle.position, list(self.pieces(puzzle))
        # A tint says all that the crosses inside a rectangle would.
        tinted = {edge for cells in boxes for cell in cells for edge in board.cell_edges[cell]}
        crosses = [edge for edge in slots_with(marks, 0) if edge not in tinted]
        return scene._replace(regions=boxes, lines=slots_with(marks, 1), crosses=crosses)


def _labelled_pieces(board: SquareBoard, labels: Sequence[object]) -> tuple[Rectangle | Misshapen, ...]:
    borders = bytes([b == OUTSIDE or labels[a] != labels[b] for a, b in board.edge_cells])
    boxes = ((bounding_box(board, region), region) for region in regions(board, borders, through=(0,)))
    return tuple(box if box[2] * box[3] == len(cells) else Misshapen(cells) for box, cells in sorted(boxes))
