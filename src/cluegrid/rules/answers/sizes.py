"""Answers in which each cell shows the size of its area."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from ...core.cells import Cell, neighbours_of, pieces
from ...core.clues import read_number
from ...core.marks import Slots, truth
from ...core.puzzle import CluePuzzle, Solution
from ...core.values import plural
from ...engine.model import NO_LIMIT, Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from ..kinds import Number
from ..primitives.conditions import Condition
from ..primitives.connectivity import cell_graph
from ..primitives.sizes import keep_sized, size_faults
from ..primitives.traits import require
from ..scopes import Scope
from .digits import Digits
from .shading import cell_values

_SMALL = 8


class Sizes(Digits):
    """Each cell takes a number, which may be as large as the givens leave room for. It needs `own_sizes`.

    That can be hundreds, so search starts with the small and the given ones. Each stage has more.
    """

    noun = "number"

    def __init__(self, givens: Scope[Cell, Number]) -> None:
        super().__init__(self._range_for, givens=givens, look="areas")

    def _numbers(self, puzzle: CluePuzzle) -> dict[int, int]:
        assert self.givens
        return {cell: clue for cell, clue in self.givens.entries(puzzle) if isinstance(clue, int)}

    def _range_for(self, puzzle: CluePuzzle) -> range:
        numbers, cells = self._numbers(puzzle), puzzle.board.cell_count
        blanks = pieces([cell for cell in range(cells) if cell not in numbers], neighbours_of(puzzle.board))
        return range(1, min(cells, max([*numbers.values(), *map(len, blanks)])) + 1)

    def read_solution(self, puzzle: CluePuzzle, given: object) -> Solution:
        """A number that is too large is a mistake like any other, and is kept for `solution_faults`."""
        board, written = puzzle.board, cell_values(puzzle.board, given)
        large = {at: n for at, n in enumerate(map(read_number, written)) if n and n > puzzle.slots.width}
        rest = board.shaped([None if at in large else value for at, value in enumerate(written)])
        read = chain.from_iterable(super().read_solution(puzzle, rest))
        return board.shaped([large.get(at, number) for at, number in enumerate(read)])

    def position_of(self, puzzle: CluePuzzle, solution: Solution) -> bytes:
        slots, numbers = puzzle.slots, chain.from_iterable(solution)
        return self._position(slots, (n if n and n <= slots.width else None for n in numbers))

    def solution_faults(self, puzzle: CluePuzzle, solution: Solution) -> Iterator[Fault]:
        most = puzzle.slots.width
        for cell, number in enumerate(chain.from_iterable(solution)):
            if number and number > most:
                why = f"no area here can have more than {plural(most, 'cell')}"
                yield Fault(f"the {number} at {puzzle.board.cell_name(cell)} is too large: {why}", [cell])

    def compile(self, model: Model) -> None:
        model.is_staged = self._suits_stages(model)
        if (stage := model.stage) is None or not model.is_staged:
            return super().compile(model)
        every, tried = model.slots, self._tried(model.puzzle, stage)
        if len(tried) < every.width:
            model.slots = Slots(every.places, tried)
        model.has_later_stage = lambda: len(tried) < every.width and self._allows_others(model, stage)
        super().compile(model)
        return _require_other_than(model, self._tried(model.puzzle, stage - 1)) if stage else None

    def _suits_stages(self, model: Model) -> bool:
        """They rest on the givens and `own_sizes`, and only a condition can name a number that they lack."""
        if model.users_rules is None:
            return True
        said = model.users_rules()
        kinds = {type(each) for own in said.values() for each in own if not isinstance(each, Condition)}
        return kinds == {OwnSizes} and "givens" in said

    def _tried(self, puzzle: CluePuzzle, stage: int) -> tuple[int, ...]:
        every = range(1, puzzle.slots.width + 1)
        return tuple(
            sorted({*every[: _SMALL << stage], *filter(every.__contains__, self._numbers(puzzle).values())})
        )

    def _allows_others(self, done: Model, stage: int) -> bool:
        """Here one more value stands for any that is not small, and was not tried."""
        model, tried = Model(done.puzzle, done.deadline), self._tried(done.puzzle, stage)
        slots = model.slots = Slots(done.slots.places, (*tried, NO_LIMIT))
        super().compile(model)
        for cell, number in self._numbers(model.puzzle).items():
            self.holds(cell, number).compile(model)
        for size in (*tried, NO_LIMIT):
            least = size if size in tried else (_SMALL << stage) + 1
            keep_sized(model, self.being(size).of_cells(slots), least, size)
        _require_other_than(model, tried)
        return model.solver().solve([], done.patience) is not False


def _require_other_than(model: Model, values: tuple[int, ...]) -> None:
    slots = model.slots
    others = [slots.literal(0, value) for value in slots.values if value not in values]
    literals = (literal for first in others for literal in range(first, 2 * slots.count, 2 * slots.width))
    model.kernel.add_clauses(Groups([tuple(literals)]))


class OwnSizes(Constraint):
    def __init__(self, answer: Digits, called: str) -> None:
        self.answer, self.called = answer, called

    def _literals(self, slots: Slots) -> Iterator[tuple[Any, list[int]]]:
        return ((size, self.answer.being(size).of_cells(slots)) for size in slots.values)

    def compile(self, model: Model) -> None:
        board, values = model.puzzle.board, model.slots.values
        if model.for_marks and values == range(1, len(values) + 1) and 1 < len(values) <= board.cell_count:
            model.knacks.append(_search.growth(cell_graph(board), model.kernel.sizes[2]))
            model.left_to_knacks.add(self)
        for size, literals in self._literals(model.slots):
            model.deadline.check()
            keep_sized(model, literals, size, size)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        for size, literals in self._literals(puzzle.slots):
            if 1 in position[literals[0] >> 1 :: puzzle.slots.width]:
                truths = [truth(position, literal) for literal in literals]
                yield from size_faults(puzzle, truths, range(size, size + 1), f"{self.called} of {size}s")


def own_sizes(answer: Digits, *, called: str = "area") -> Constraint:
    """Each connected area of one number has that many cells."""
    require(answer, Digits, "own_sizes", "an answer of Sizes or of Digits")
    return OwnSizes(answer, called)
