"""The solutions of one variation of a draft."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import count

from ...core.errors import PuzzleError
from ...core.places import LinksAndCells
from ...core.puzzle import CluePuzzle
from ...engine.model import Model, literals
from ..trials import slot_numbers, values_of
from .editors.editor import Filling

_STEERED_CONFLICTS = 100
_HASTY_CONFLICTS = 300


class Undecided(PuzzleError):
    """A search used up its conflicts."""


class Trial:
    """A solution here has a value for each place, so it means the same where a change widens the slots."""

    def __init__(self, puzzle: CluePuzzle, model_of: Callable[[int | None], Model]) -> None:
        """`model_of` compiles a stage, or for None the whole puzzle."""
        self.puzzle, self._model_of = puzzle, model_of
        self._stages = [_Stage(model_of(0))]
        self.is_staged = self._stages[0].model.has_later_stage is not bool

    def _each_stage(self) -> Iterator["_Stage"]:
        for number in count():
            if number == len(self._stages):
                self._stages.append(_Stage(self._model_of(number)))
            yield self._stages[number]
            if self._stages[number].is_last:
                return

    @cached_property
    def _whole(self) -> "_Stage":
        return _Stage(self._model_of(None))

    def solve(
        self, conflicts: int, near: Filling = (), having: Mapping[int, int] | None = None
    ) -> Filling | None:
        """A solution, sought first `near` another, and `having` these values at some places."""
        for stage in self._each_stage():
            if near:
                stage.prefer(near)
            marks = [stage.mark(*each) for each in (having or {}).items()]
            if -1 not in marks and (solution := stage.solve(marks, conflicts)) is not None:
                return solution
        return None

    def solves_soon(self) -> bool:
        """Whether the first stage, which has the solutions that setters intend, readily gives one."""
        return bool(self._stages[0].solver.solve([], _HASTY_CONFLICTS))

    def _stage_fitting(self, solution: Filling) -> "_Stage | None":
        if self._stages[0].fits(solution):
            return self._stages[0]
        return self._whole if self.is_staged and self._whole.fits(solution) else None

    def fitted(self, solution: Filling) -> Filling | None:
        """The solution if it is one here too, less whatever new clues now cover."""
        return None if (stage := self._stage_fitting(solution)) is None else stage.solution()

    def fits(self, solution: Filling) -> bool:
        return self._stage_fitting(solution) is not None

    def ban(self, patch: Mapping[int, int]) -> None:
        """Steer later searches away from having all these values."""
        stage = self._stages[0]
        if -1 not in (marks := [stage.mark(*each) for each in patch.items()]):
            stage.solver.add_clause([mark ^ 1 for mark in marks])

    def rivals(
        self, solution: Filling, conflicts: int, *, far: bool = False, hasty: bool = False
    ) -> Iterator[Filling]:
        """Other solutions, until they have differed from this one wherever any does. Uses the trial up.

        If `hasty`, any after the first are given only while they come easily.
        """
        has_enough = False
        unseen = [place for place in range(len(solution)) if place not in self.puzzle.valueless]
        for stage in self._each_stage() if unseen else ():
            marks, solver = stage.marks(solution), stage.solver
            while unseen:
                others = [marks[place] ^ 1 for place in unseen if marks[place] >= 0]
                if len(others) == len(unseen):
                    solver.add_clause(others)
                if far:
                    solver.prefer(others)
                if not far or solver.solve([], _STEERED_CONFLICTS) is None:
                    stage.prefer(solution)
                try:
                    rival = stage.solve([], _HASTY_CONFLICTS if has_enough else conflicts)
                except Undecided:
                    if has_enough:
                        return
                    raise
                if rival is None:
                    break
                yield rival
                has_enough = hasty
                unseen = [place for place in unseen if rival[place] == solution[place]]
            if has_enough or not unseen:
                return

    def has_rival(self, solution: Filling, conflicts: int) -> bool:
        return next(self.rivals(solution, conflicts), None) is not None


class _Stage:
    def __init__(self, model: Model) -> None:
        self.model, self.slots, self.solver = model, model.slots, model.solver()
        self._choices = {number: choice for choice, number in enumerate(slot_numbers(self.slots))}

    @cached_property
    def is_last(self) -> bool:
        return not self.model.has_later_stage()

    def mark(self, place: int, value: int) -> int:
        """The literal, or -1 for a value that the place cannot have here."""
        if self.slots.is_binary:
            return 2 * place + value
        return 2 * (place * self.slots.width + self._choices[value]) + 1 if value in self._choices else -1

    def marks(self, solution: Filling) -> list[int]:
        if self.slots.is_binary:
            return literals(bytes(solution))
        return [self.mark(place, value) for place, value in enumerate(solution)]

    def prefer(self, solution: Filling) -> None:
        if not self.slots.is_binary:
            self.solver.prefer(range(0, 2 * self.slots.count, 2))
        self.solver.prefer([mark for mark in self.marks(solution[: self.slots.places.count]) if mark >= 0])

    def solve(self, marks: list[int], conflicts: int) -> Filling | None:
        if (verdict := self.solver.solve(marks, conflicts)) is None:
            raise Undecided
        return self.solution() if verdict else None

    def fits(self, solution: Filling) -> bool:
        places, covered = self.slots.places, self.model.puzzle.valueless
        if len(solution) != places.count:
            return False
        marks = self.marks(solution[: places.first_cell] if isinstance(places, LinksAndCells) else solution)
        if covered:
            marks = [mark for place, mark in enumerate(marks) if place not in covered]
        return -1 not in marks and bool(self.solver.solve(marks, _STEERED_CONFLICTS))

    def solution(self) -> Filling:
        """The one that was last found."""
        values = self.solver.values()[: self.slots.count]
        return values if self.slots.is_binary else values_of(self.slots, values)


def differences(solutions: list[Filling]) -> list[int]:
    """The places that they disagree on."""
    return [place for place, values in enumerate(zip(*solutions, strict=True)) if min(values) != max(values)]
