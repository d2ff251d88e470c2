"""A puzzle's rules as constraints on Boolean variables."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from ..core.board import SquareBoard
from ..core.deadline import Deadline
from ..core.errors import PuzzleError
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle
from ..kernel import _search
from ..kernel._search import Graph, Groups
from .census import AidedSolver, Census

__all__ = ["CLUES", "COVER", "DOTS", "NO_LIMIT", "Graph", "Groups", "Model", "boxes", "literals"]

T = TypeVar("T")

NO_LIMIT = 2**62
MAX_BOXES = 5_000_000
MAX_BOX_AREA = 100_000_000
MAX_BOX_AREA_WITH_EDGES = 10_000_000

# The families that have one count for each cell or point of the board, in order.
CLUES, DOTS, COVER = "clue", "dot", "cover"
_SIDES, _FIXED = "crossing", "clue cell"


class Model:
    """Collects a puzzle's constraints: counts, which come in labelled families, clauses and propagators.

    Variable k is slot k. With `for_marks`, the model takes no short cut that rests on several clues at once,
    so that its constraints can be cited. Without it, an answer is free to leave the slots out.

    With a `stage`, it may hold only some of the solutions. Stages count from 0, and share no solution.
    """

    def __init__(
        self, puzzle: CluePuzzle, deadline: Deadline, *, for_marks: bool = False, stage: int | None = None
    ) -> None:
        self.puzzle, self.slots, self.deadline, self.for_marks = puzzle, puzzle.slots, deadline, for_marks
        self.kernel, self.stage = _search.Model(), stage
        self.has_later_stage: Callable[[], bool] = bool
        """Asked once its solutions are used up. It may search, and says no only if none can be left."""
        self.patience = 100_000
        """The conflicts after which that search gives up, and says yes."""
        self.is_staged = False
        """Whether search does much better in stages than with this one model."""
        self.users_rules: Callable[[], dict[str, list[object]]] | None = None
        """Unless the genre is built in, this gives the constraints that are to come, by their rule's name."""
        self.census: Callable[[Sequence[int]], Census] | None = None
        """If the genre can count the solutions that have some marks, search turns to this when it is slow."""
        self.knacks: list[_search.Knack] = []
        """Ways of reasoning that need none of the helper variables."""
        self.left_to_knacks: set[object] = set()
        """The constraints whose propagators a reasoner then leaves alone."""
        self.shared: dict[object, Any] = {}
        """What one constraint has added that others may use."""
        self.deferred: list[Callable[[Model], None]] = []
        """Steps that compile last, when they can see all the rest. A model `for_marks` has none."""
        self.families: dict[str, range] = {}
        self.insides = range(0)
        """Where there is a loop, the variables that say which faces it encloses."""
        self.clue_starts: list[tuple[tuple[int, ...], int | tuple[int, ...] | None]] = []
        """Where a primitive takes the clues in turn: the kernel's sizes as it came to each, and its cells."""
        self._refuted = False
        self._other_counts = 0
        self._opposites: dict[int, int] = {}
        self._kept_apart: set[tuple[int, ...]] = set()

    def paced(self, items: Iterable[T]) -> Iterator[T]:
        """The items, with a look at the deadline now and then."""
        for number, item in enumerate(items, 1):
            yield item
            if not number % 256:
                self.deadline.check()

    def variables(self, count: int) -> int:
        """Add variables, and return the number of the first."""
        first = self.kernel.variables
        self.kernel.variables = first + count
        return first

    def include(self, fragment: "Model") -> None:
        """Add the constraints of a model that has no variables but the slots."""
        self.kernel.include(fragment.kernel)
        self._refuted |= fragment._refuted
        self._other_counts += fragment._other_counts
        self._kept_apart |= fragment._kept_apart

    def counted(self, counts: int) -> None:
        """This many counts have been added straight to the kernel's model."""
        self._other_counts += counts

    def any_of(self, literals: Sequence[int]) -> int:
        """A literal that is true just when one of these is."""
        return literals[0] if len(literals) == 1 else 2 * self._defined_as_any_of(literals) + 1

    def variable_for(self, literal: int) -> int:
        """A variable that is true just when the literal is."""
        if literal & 1:
            return literal >> 1
        if literal not in self._opposites:
            self._opposites[literal] = self.copy_of(literal)
        return self._opposites[literal]

    def copy_of(self, literal: int) -> int:
        """A new variable that is true just when the literal is."""
        return self._defined_as_any_of([literal])

    def _defined_as_any_of(self, literals: Sequence[int]) -> int:
        new = self.variables(1)
        self.kernel.add_clauses(
            Groups([(2 * new, *literals), *((2 * new + 1, each ^ 1) for each in literals)])
        )
        return new

    def clues(self, groups: Groups) -> None:
        """Each numbered cell's clue counts the true variables of that cell's group."""
        self._label(CLUES, self.kernel.count_each(groups, self.puzzle.cell_clues), len(groups))

    def clues_in_blocks(self, shape: int) -> None:
        """The same for search, where each group is this part of the 3x3 block round its cell."""
        first, clues, cols = self.kernel.sizes[0], self.puzzle.cell_clues, self.puzzle.size[1]
        self._refuted |= not _search.count_windows(self.kernel, cols, shape, clues, self.deadline.check)
        self._label(CLUES, first, len(clues))

    def count(self, groups: Groups, allowed: range, label: str = "") -> None:
        """In every group, the number of true variables is in `allowed`, whose step is 1 or 2."""
        if allowed.start < 0:
            allowed = allowed[-(allowed.start // allowed.step) :]
        if not allowed or allowed.start > self.kernel.variables:
            self._refuted |= len(groups) > 0
            return
        most = allowed[: self.kernel.variables + 1][-1]
        first = self.kernel.count_all(groups, allowed.start, most, allowed.step == 2)
        if label:
            self._label(label, first, len(groups))
        if label not in (DOTS, _SIDES, _FIXED):
            self._other_counts += len(groups)

    def all_different(self, places: tuple[int, ...]) -> bool:
        """Each value is at no more than one of these places. False if the model has said so already."""
        if places in self._kept_apart:
            return False
        self._kept_apart.add(places)
        width = self.slots.width
        self.kernel.count_all(Groups.across(places, width), len(places) == width, 1, False)
        return True

    def keeps_apart(self, places: tuple[int, ...]) -> bool:
        """Whether `all_different` has been said of just these places, in this order or in reverse."""
        return places in self._kept_apart or places[::-1] in self._kept_apart

    def never(self, literals: Sequence[int]) -> None:
        """These literals are false from the start, so plainly that an explanation spends no step on them."""
        self.count(Groups((each >> 1,) for each in literals if each & 1), range(1), _FIXED)
        self.kernel.add_facts([each ^ 1 for each in literals])

    def one_loop(self, graph: Graph) -> None:
        """The true slots form a single loop, given counts that let no path branch or end."""
        self.kernel.set_loop(graph)
        # A line has an inside face on just one side. This follows from the rest, but shortens search.
        first = self.variables(len(graph.cell_edges))
        self.insides = range(first, self.kernel.variables)
        if self.insides:
            if (crossings := self.slots.cache.get((_SIDES, first))) is None:
                crossings = self.slots.cache[_SIDES, first] = graph.crossings(first)
            self.count(crossings, range(0, 3, 2), _SIDES)

    def cover_with_boxes(
        self, board: SquareBoard, clues: tuple[object, ...], hidden: tuple[int, int]
    ) -> None:
        """Boxes tile the board, one clue in each. A "?" has an area in the `hidden` span. Must come first."""
        area_limit = MAX_BOX_AREA_WITH_EDGES if self.for_marks else MAX_BOX_AREA
        if not self.could_cover(board, clues, hidden, area_limit):
            raise PuzzleError(
                f"the clues allow too many rectangles: the limit is {MAX_BOXES:,}, "
                f"of {area_limit:,} cells in all"
            )

    def could_cover(
        self, board: SquareBoard, clues: tuple[object, ...], hidden: tuple[int, int], area_limit: int
    ) -> bool:
        """The same, unless the boxes would have more cells in all. It then adds nothing."""
        size, most = (board.rows, board.cols), min(MAX_BOXES, area_limit)
        if not _search.cover_with_boxes(
            self.kernel, *size, clues, hidden, self.for_marks, most, area_limit, self.deadline.check
        ):
            return False
        self._label(COVER, 0, board.cell_count)
        return True

    def refute(self) -> None:
        """A count shows that there is no solution. Search can take for ever to see such things."""
        self._refuted = True

    @property
    def is_refuted(self) -> bool:
        return self._refuted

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
        if self.census:
            return AidedSolver(self._presolved(), self.census, self.deadline.check)
        return _search.Solver(self._presolved(), (), self.deadline.check)

    def solutions(self) -> Iterator[bytes]:
        """The variables' values in each solution, found when asked for."""
        kernel = self._presolved()
        if values := kernel.settled_values():
            yield values
            return
        if self.census:
            yield from AidedSolver(kernel, self.census, self.deadline.check).solutions()
            return
        solver = _search.Solver(kernel, (), self.deadline.check)
        while solver.next_solution():
            yield solver.values()
            self.deadline.check()

    def finish(self) -> None:
        """Whoever compiles rules into a model calls this after the last of them."""
        for step in self.deferred:
            step(self)

    @property
    def _presolves(self) -> bool:
        """Reasoning before search pays where it is the clues' counts that overlap."""
        return 4 * self._other_counts < len(self.families.get(CLUES, ()))

    def _presolved(self) -> _search.Model:
        self.deadline.check()
        # What is learnt here would hide steps from a reasoner that shares the model.
        kernel = self.kernel.copy() if self.for_marks else self.kernel
        kernel.refuted = self._refuted
        if self._presolves and kernel.has_constraints():
            _search.presolve(kernel, self.slots.count, self.deadline.check)
        return kernel


def boxes(
    board: SquareBoard, clues: tuple[object, ...], hidden: tuple[int, int], deadline: Deadline
) -> list[tuple[int, int, int, int, int]]:
    """(row, col, height, width, clue's cell) for every box that `cover_with_boxes` chooses among."""
    found = _search.boxes(board.rows, board.cols, clues, hidden, MAX_BOXES, deadline.check)
    if found is None:
        raise PuzzleError(f"the clues allow too many rectangles: the limit is {MAX_BOXES:,}")
    return found


def literals(position: bytes | bytearray) -> list[int]:
    """The marks of a position, as the kernel spells them."""
    return [2 * slot + value for slot, value in enumerate(position) if value != OPEN]
