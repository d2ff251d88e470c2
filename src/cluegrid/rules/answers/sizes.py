"""Answers in which each cell shows the size of its area."""

from collections.abc import Iterator
from typing import Any

from ...core.cells import Cell, neighbours_of, pieces
from ...core.marks import Slots, truth
from ...core.places import CellPlaces
from ...core.puzzle import CluePuzzle
from ...engine.model import NO_LIMIT, Groups, Model
from ..constraint import Constraint, Fault
from ..kinds import Number
from ..primitives.sizes import keep_sized, size_faults
from ..scopes import Scope
from .digits import Digits

_LEAST_FIRST_WIDTH = 6


class Sizes(Digits):
    """Each cell takes a number, which may be as large as the givens leave room for. It needs `own_sizes`.

    That can be hundreds of values, so search starts with the small ones, and doubles them stage by stage.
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

    def compile(self, model: Model) -> None:
        if model.stage is None:
            return super().compile(model)
        puzzle, widest = model.puzzle, model.slots.width
        width = max([_LEAST_FIRST_WIDTH, *self._numbers(puzzle).values()]) << model.stage
        model.slots = self._narrowed(puzzle, min(width, widest))
        super().compile(model)
        if model.stage:
            _require_more_than(model, width // 2)
        model.has_later_stage = lambda: width < widest and self._allows_more_than(model, width)
        return None

    def _narrowed(self, puzzle: CluePuzzle, width: int) -> Slots:
        values = range(1, width + 1)
        return self._shared(puzzle.board, values, lambda: Slots(CellPlaces(puzzle.board), values))

    def _allows_more_than(self, stage: Model, width: int) -> bool:
        """Here the last value stands for any that is larger than `width`."""
        model = Model(stage.puzzle, stage.deadline)
        slots = model.slots = self._narrowed(model.puzzle, width + 1)
        super().compile(model)
        model.kernel.add_facts([slots.literal(*given) for given in self._numbers(model.puzzle).items()])
        for size in range(1, width + 2):
            keep_sized(model, self.being(size).of_cells(slots), size, size if size <= width else NO_LIMIT)
        _require_more_than(model, width)
        return bool(model.solver().solve([], NO_LIMIT))


def _require_more_than(model: Model, size: int) -> None:
    width = model.slots.width
    model.kernel.add_clauses(
        Groups([tuple(2 * k + 1 for k in range(model.slots.count) if k % width >= size)])
    )


class OwnSizes(Constraint):
    def __init__(self, answer: Digits, called: str) -> None:
        self.answer, self.called = answer, called

    def _literals(self, slots: Slots) -> Iterator[tuple[Any, list[int]]]:
        return ((size, self.answer.being(size).of_cells(slots)) for size in slots.values)

    def compile(self, model: Model) -> None:
        model.shared[OwnSizes] = True
        for size, literals in self._literals(model.slots):
            model.deadline.check()
            keep_sized(model, literals, size, size if size else -1)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        for size, literals in self._literals(puzzle.slots):
            if 1 in position[literals[0] >> 1 :: puzzle.slots.width]:
                truths = [truth(position, literal) for literal in literals]
                yield from size_faults(puzzle, truths, range(size, size + 1), f"{self.called} of {size}s")


def own_sizes(answer: Digits, *, called: str = "area") -> Constraint:
    """Each connected area of one number has that many cells."""
    return OwnSizes(answer, called)
