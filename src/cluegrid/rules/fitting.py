"""Finding a solution that fits some marks, by whichever model is quickest."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ..engine.model import NO_LIMIT, Model
from ..kernel._search import Solver
from .sheet import Sheet

_CONFLICTS_UNAIDED = 2000
_MOST_FROM_STAGES = 2


class Fitting:
    """A model for marks is lean, so that steps can cite its parts. Search may need more.

    Where search goes in stages, its first solutions answer most questions, and all if there is only one.
    Where rules are implied, they are brought in once a question proves hard.
    """

    def __init__(self, model: Model) -> None:
        self._model = model
        self._sheet: Sheet = model.shared[Sheet]
        self._puzzle, self._deadline, self._is_staged = model.puzzle, model.deadline, model.is_staged
        self._has_stronger = model.is_staged or bool(self._sheet.implied)
        self._has_stronger &= self._sheet.answer.gesture != "rectangles"  # Their quickest model has no slots.
        self._known: list[bytes] = []
        self._solver: Solver | None = None

    def find(
        self, marks: Sequence[int], any_of: Sequence[int] | None = None, near: Sequence[int] = ()
    ) -> bytes | None:
        """The position of a solution with all these marks, and with `any_of` those if they are given."""
        if self._is_staged:
            for each in self._first_solutions():
                if not unmet(marks, each) and (any_of is None or len(unmet(any_of, each)) < len(any_of)):
                    return each
            if len(self._known) < _MOST_FROM_STAGES:
                return None
            self._strengthen()
        while True:
            solver = self._solver or self._model.solver()
            self._solver = solver if any_of is None else None
            if any_of is not None:
                solver.add_clause(list(any_of))
            if near:
                solver.prefer(list(near))
            found = solver.solve(list(marks), _CONFLICTS_UNAIDED if self._has_stronger else NO_LIMIT)
            if found is not None:
                return solver.values()[: self._puzzle.slots.count] if found else None
            self._strengthen()

    def _strengthen(self) -> None:
        if self._has_stronger:
            self._model = self._sheet.model(self._puzzle, self._deadline, for_marks=False)
            self._has_stronger, self._solver = False, None

    @cached_property
    def _from_stages(self) -> Iterator[bytes]:
        answer, stages = self._sheet.answer, self._sheet.stages(self._puzzle, self._deadline)
        found = (answer.decode(model, values) for model in stages for values in model.solutions())
        return (answer.position_of(self._puzzle, solution) for solution in found)

    def _first_solutions(self) -> Iterator[bytes]:
        yield from self._known
        while len(self._known) < _MOST_FROM_STAGES and (found := next(self._from_stages, None)) is not None:
            self._known.append(found)
            yield found
        self._deadline.check()  # Stages that once ran out of time give no more, which proves nothing.


def unmet(marks: Sequence[int], solution: bytes) -> list[int]:
    return [mark for mark in marks if solution[mark >> 1] != mark & 1]


def fitting_for(model: Model) -> Fitting:
    """One for each model, so that what it has found is found only once."""
    found: Fitting = model.shared.get(Fitting) or model.shared.setdefault(Fitting, Fitting(model))
    return found
