"""Solving one puzzle many times, with different clues left out."""

from collections.abc import Sequence

from ...core.clues import Clue
from ..model import NO_LIMIT, Model
from ..switches import Switches
from .draft import Changes, Draft

LEASHES = (20, 20, 40, 40, 80, 80, 160, 320, 640, NO_LIMIT)


class Trials:
    """`clues` come and go, on a draft that has had `settled` changes.

    One live solver answers where it can. Otherwise the real puzzle is built, which also brings in the
    counting arguments that search cannot find.
    """

    LEFT_OUT: Clue = None
    FOR_MARKS = True
    LIVE_CONFLICTS = 20_000

    def __init__(self, draft: Draft, clues: Changes, settled: Changes | None = None) -> None:
        self.draft, self.clues, self._settled = draft, clues, settled or {}
        self.cells = sorted(clues)
        self.core: list[int] = []
        """After a no: the cells that it rests on."""
        self.values = b""
        """After a yes: the solution, in the variables of `model`."""
        self.model: Model
        self._clauses: list[Sequence[int]] = []
        self._preferred: Sequence[int] = ()
        self._switches = None
        if live := self._switchable_model():
            self._live, self._first = live, live.families["clue"].start
            self._switches = Switches(live, [self._first + cell for cell in self.cells])

    def _switchable_model(self) -> Model | None:
        """A model in which each cell's count of the "clue" family is all that its clue says."""
        return self.draft.model({**self._settled, **self.clues}) if self.draft.clues_only_count else None

    def require(self, clause: Sequence[int]) -> None:
        self._clauses.append(clause)
        if self._switches:
            self._switches.solver.add_clause(clause)

    def prefer(self, marks: Sequence[int]) -> None:
        """Steer the next trial towards these marks."""
        self._preferred = marks
        if self._switches:
            self._switches.solver.prefer(marks)

    def solve(self, on: Sequence[int], conflicts: int = NO_LIMIT) -> bool | None:
        """Is there a solution with the clues of just these cells? None if `conflicts` were too few."""
        self.draft.deadline.check()
        if switches := self._switches:
            verdict = switches.solve(
                [self._first + cell for cell in on], (), min(conflicts, self.LIVE_CONFLICTS)
            )
            if verdict:
                self.model, self.values = self._live, switches.solver.values()
            elif verdict is False:
                self.core = [count - self._first for count in switches.core()]
            if verdict is not None or conflicts <= self.LIVE_CONFLICTS:
                return verdict
        return self._solve_afresh(on, conflicts)

    def solve_near(self, on: Sequence[int], marks: Sequence[int]) -> bool:
        """Search drifts away from the marks that it was steered to, so it is brought back a few times."""
        for conflicts in LEASHES:
            self.prefer(marks)
            if (verdict := self.solve(on, conflicts)) is not None:
                break
        return bool(verdict)

    def _solve_afresh(self, on: Sequence[int], conflicts: int) -> bool | None:
        changes = {cell: self._left_out(cell) for cell in self.cells} | {
            cell: self.clues[cell] for cell in on
        }
        self.model = self.draft.model({**self._settled, **changes}, for_marks=self.FOR_MARKS)
        solver = self.model.solver()
        for clause in self._clauses:
            solver.add_clause(clause)
        solver.prefer(self._preferred)
        if verdict := solver.solve([], conflicts):
            self.values = solver.values()
        self.core = sorted(on)
        return verdict

    def _left_out(self, cell: int) -> Clue:
        """A clue that is only on offer leaves the draft's own blank or ? in place."""
        own = self.draft.puzzle.cell_clues[cell]
        return self.LEFT_OUT if self.clues[cell] == own else own
