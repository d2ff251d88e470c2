"""A puzzle's rules as constraints on Boolean variables."""

from collections.abc import Iterator, Sequence

from ..core.board import Board, SquareBoard, per_board
from ..core.deadline import Deadline
from ..core.errors import PuzzleError
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle
from ..kernel import _search
from ..kernel._search import Graph, Groups

__all__ = ["NO_LIMIT", "Groups", "Model", "boxes", "graph_of", "literals"]

NO_LIMIT = 2**62
MAX_BOXES = 5_000_000
MAX_BOX_AREA = 100_000_000
MAX_BOX_AREA_WITH_EDGES = 10_000_000


class Model:
    """Collects a genre's constraints. Counts come in labelled families, such as one for each dot.

    With `for_marks`, variable k is slot k, and the model takes no short cut that rests on several clues
    at once, so that its constraints can be cited. Otherwise the genre is free to leave the slots out.
    """

    def __init__(self, puzzle: CluePuzzle, deadline: Deadline, *, for_marks: bool = False) -> None:
        self.puzzle, self.deadline, self.for_marks = puzzle, deadline, for_marks
        self.kernel = _search.Model()
        self.families: dict[str, range] = {}
        self._refuted = False

    def variables(self, count: int) -> int:
        """Add variables, and return the number of the first."""
        first = self.kernel.variables
        self.kernel.variables = first + count
        return first

    def clues(self, groups: Groups) -> None:
        """Each numbered cell's clue counts the true variables of that cell's group."""
        self._label("clue", self.kernel.count_each(groups, self.puzzle.cell_clues), len(groups))

    def count(self, groups: Groups, allowed: range, label: str) -> None:
        """In every group, the number of true variables is in `allowed`, whose step is 1 or 2."""
        first = self.kernel.count_all(groups, allowed[0], allowed[-1], allowed.step == 2)
        self._label(label, first, len(groups))

    def never(self, slots: Sequence[int], label: str) -> None:
        """These slots are 0 from the start, so plainly that an explanation spends no step on them."""
        self.count(Groups((slot,) for slot in slots), range(1), label)
        self.kernel.add_facts([2 * slot for slot in slots])

    def one_loop(self, graph: Graph) -> None:
        """The true edges form a single loop, given counts that let no path branch or end."""
        self.kernel.set_loop(graph)

    def cover_with_boxes(self, board: SquareBoard, anchors: Sequence[tuple[int, int, int]]) -> None:
        """Boxes tile the board, one anchor (cell, least area, most area) in each. Must come first."""
        area_limit = MAX_BOX_AREA_WITH_EDGES if self.for_marks else MAX_BOX_AREA
        first = self.kernel.cover_with_boxes(
            board.rows,
            board.cols,
            anchors,
            self.for_marks,
            not self.for_marks,
            MAX_BOXES,
            area_limit,
            self.deadline.check,
        )
        if first < 0:
            raise PuzzleError(
                f"the clues allow too many rectangles: the limit is {MAX_BOXES:,}, "
                f"of {area_limit:,} cells in all"
            )
        self._label("cover", first, board.cell_count)

    def refute(self) -> None:
        """A count shows that there is no solution. Search can take for ever to see such things."""
        self._refuted = True

    def _label(self, label: str, first: int, count: int) -> None:
        self.families[label] = range(first, first + count)

    def label(self, count: int) -> tuple[str, int]:
        """A count's family, and its number within it."""
        return next((label, count - span.start) for label, span in self.families.items() if count in span)

    def binding(self, label: str) -> list[int]:
        """The counts of a family, without those of cells that have no clue."""
        return self.kernel.binding_counts(self.families[label].start, self.families[label].stop)

    def binds(self, count: int) -> bool:
        return bool(self.kernel.binding_counts(count, count + 1))

    def solver(self) -> _search.Solver:
        return _search.Solver(self._presolved(), (), self.deadline.check)

    def solutions(self) -> Iterator[bytes]:
        """The variables' values in each solution, found when asked for."""
        kernel = self._presolved()
        if "clue" in self.families and (values := kernel.settled_values()):
            yield values
            return
        solver = _search.Solver(kernel, (), self.deadline.check)
        while solver.next_solution():
            yield solver.values()
            self.deadline.check()

    def _presolved(self) -> _search.Model:
        self.deadline.check()
        # What is learnt here would hide steps from a reasoner that shares the model.
        kernel = self.kernel.copy() if self.for_marks else self.kernel
        kernel.refuted = self._refuted
        if "clue" in self.families:
            _search.presolve(kernel, self.puzzle.slots.count, self.deadline.check)
        return kernel


def boxes(
    board: SquareBoard, anchors: Sequence[tuple[int, int, int]], deadline: Deadline
) -> list[tuple[int, int, int, int, int]]:
    """(row, col, height, width, anchor's cell) for every box that `cover_with_boxes` chooses among."""
    found = _search.boxes(board.rows, board.cols, anchors, MAX_BOXES, deadline.check)
    if found is None:
        raise PuzzleError(f"the clues allow too many rectangles: the limit is {MAX_BOXES:,}")
    return found


@per_board
def graph_of(board: Board) -> Graph:
    return Graph(board.point_count, Groups(board.edge_points), Groups(board.cell_edges))


def literals(position: bytes | bytearray) -> list[int]:
    """The marks of a position, as the kernel spells them."""
    return [2 * slot + value for slot, value in enumerate(position) if value != OPEN]
