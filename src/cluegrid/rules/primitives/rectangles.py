"""The board is cut into rectangles, each round one clue."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ...core.board import OUTSIDE
from ...core.cells import squares
from ...core.deadline import Deadline
from ...core.errors import DeclarationError
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle, Solution
from ...core.rectangles import Misshapen, bounding_box, cells_in, regions, span_name
from ...core.values import in_words, plural
from ...engine.model import COVER, Model, boxes
from ..constraint import Constraint, Fault
from .areas import clue_faults

_MOST_BOXES_A_CELL = 40
"""Where more than this cover the average cell, search does better on `Spreads`."""


class ClueRectangles(Constraint):
    def compile(self, model: Model) -> None:
        """An exact cover: every cell lies in just one of the rectangles that the clues could have."""
        puzzle, board = model.puzzle, squares(model.puzzle.board)
        if model.slots.kind != "edge" or model.kernel.variables > model.for_marks * model.slots.count:
            raise DeclarationError("clue_rectangles comes once, first, and needs an answer of Rectangles")
        total, unknown = _total_and_unknown(puzzle)
        spare = board.cell_count - total
        if spare < unknown or (spare and not unknown):
            model.refute()
        if model.for_marks:
            least, most = 1, board.cell_count
        else:
            most = max(0, spare - unknown + 1)
            least = most if unknown == 1 else 1
        if unknown > 1 and model.stage is not None:  # Solving and counting need no variable for each box.
            if model.could_cover(
                board, puzzle.cell_clues, (least, most), _MOST_BOXES_A_CELL * board.cell_count
            ):
                return
            from .spreads import Spreads

            if not (spreads := Spreads(model)).is_too_large:
                spreads.compile()
                model.shared[COVER] = spreads.rectangles
                return
        model.cover_with_boxes(board, puzzle.cell_clues, (least, most))

    def solution_faults(self, puzzle: CluePuzzle, solution: Solution) -> Iterator[Fault]:
        board, covered = squares(puzzle.board), Counter[int]()
        for piece in solution:
            if isinstance(piece, Misshapen):
                covered.update(piece)
                yield Fault(f"the region at {board.cell_name(piece[0])} is not a rectangle", piece)
                continue
            (row, col, height, width), name = piece, f"the rectangle at {span_name(piece)}"
            if min(row, col) < 0 or row + height > board.rows or col + width > board.cols:
                yield Fault(f"{name} leaves the board")
            else:
                covered.update(cells := cells_in(board, piece))
                yield from clue_faults(puzzle, cells, name)
        for fault, cells in (
            ("no rectangle covers", [cell for cell in range(board.cell_count) if not covered[cell]]),
            ("rectangles overlap at", sorted(cell for cell, times in covered.items() if times > 1)),
        ):
            if cells:
                yield Fault(f"{fault} {in_words(list(map(board.cell_name, cells)))}", cells)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        board = squares(puzzle.board)
        for region in regions(board, position, through=(0,)):
            sides = Counter(edge for cell in region for edge in board.cell_edges[cell])
            name = f"the region at {board.cell_name(region[0])}"
            for edge, times in sides.items():
                if times > 1 and position[edge] == 1:
                    yield Fault(f"{board.edge_name(edge)} is a border inside {name}", board.edge_cells[edge])
            rim = (
                edge for edge, times in sides.items() if times == 1 and board.edge_cells[edge][1] != OUTSIDE
            )
            if any(position[edge] == OPEN for edge in rim):
                yield from clue_faults(puzzle, region, name, growing=True)
        for region in regions(board, position, through=(0, OPEN)):
            # Borders wall this region in, but open edges may still cut it up.
            name, box = f"the region at {board.cell_name(region[0])}", bounding_box(board, region)
            edges = (edge for cell in region for edge in board.cell_edges[cell])
            is_final = all(position[edge] != OPEN or board.edge_cells[edge][1] == OUTSIDE for edge in edges)
            if is_final or sum(puzzle.cell_clues[cell] is not None for cell in region) < 2:
                yield from clue_faults(puzzle, region, name)
                if box[2] * box[3] != len(region):
                    yield Fault(f"{name} is not a rectangle", region)

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        cells, (total, unknown) = puzzle.board.cell_count, _total_and_unknown(puzzle)
        if total + unknown > cells or (total < cells and not unknown):
            more = " and each ? needs a cell" if unknown else ""
            return f"the areas sum to {total:,}{more}, but the board has {plural(cells, 'cell')}"
        # A ? always fits its own cell, so here it need only stand in the others' way.
        fitted = {box[4] for box in boxes(squares(puzzle.board), puzzle.cell_clues, (1, 1), deadline)}
        unfitted = (cell for cell, _ in puzzle.numbered_cells() if cell not in fitted)
        return next((f"no rectangle fits {puzzle.clue_name(cell)}" for cell in unfitted), None)


def candidate_boxes(puzzle: CluePuzzle, deadline: Deadline) -> list[tuple[int, int, int, int, int]]:
    """(row, col, height, width, clue's cell) for each rectangle that suits one clue and covers no other."""
    return boxes(squares(puzzle.board), puzzle.cell_clues, (1, puzzle.board.cell_count), deadline)


def _total_and_unknown(puzzle: CluePuzzle) -> tuple[int, int]:
    """The sum of the numbers, and how many clues are "?"."""
    clues: list[Any] = list(filter(None, puzzle.cell_clues))
    try:
        return sum(clues), 0
    except TypeError:
        return sum(clue for clue in clues if isinstance(clue, int)), clues.count("?")


def clue_rectangles() -> Constraint:
    """Each rectangle holds exactly one clue. A number gives its area. It must be the genre's first rule."""
    return ClueRectangles()
