"""How far reasoning gets with a draft of any genre."""

from collections.abc import Sequence

from ...core.deadline import Deadline
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...engine.model import literals
from ...engine.reasoning.walk import reasoner_for
from ...engine.ruled import techniques_of
from ...kernel._search import Reasoner
from ..sheet import Sheet
from ..telling.effort import Reasoners
from ..telling.sources import Sources

_CONFLICTS = 2000


class Judge:
    """Reasons about one puzzle as `grade` does, but names no step."""

    def __init__(self, sheet: Sheet, puzzle: CluePuzzle, deadline: Deadline, *, has_techniques: bool) -> None:
        self.puzzle = puzzle
        if has_techniques:
            self.model, self._reasoners = sheet.model(puzzle, deadline, for_marks=True), None
        else:
            sources = Sources(sheet, puzzle, deadline)
            self.model, self._reasoners = sources.model, Reasoners(sources)

    def reasoner(self, level: int, *, exact: bool = False, dormant: Sequence[int] = ()) -> Reasoner:
        """Unless it is `exact`, it passes over some what-ifs of the level."""
        if self._reasoners is None:
            return reasoner_for(techniques_of(self.model), level, tracing=exact, dormant=dormant)
        return self._reasoners.new(level, tracing=exact, dormant=dormant)

    def stalled(self, level: int, *, exact: bool = False) -> list[int]:
        """The slots that reasoning leaves open; all of them, if it finds that there is no solution."""
        reasoner, slots = self.reasoner(level, exact=exact), range(self.puzzle.slots.count)
        reasoner.finish()
        if reasoner.clashed:
            return list(slots)
        position = reasoner.position()
        return [] if reasoner.complete else [slot for slot in slots if position[slot] == OPEN]

    def is_unique(self) -> bool:
        """False too if a short search cannot tell."""
        solver = self.model.solver()
        if not solver.solve([], _CONFLICTS):
            return False
        solver.add_clause([mark ^ 1 for mark in literals(solver.values()[: self.puzzle.slots.count])])
        return solver.solve([], _CONFLICTS) is False

    def level(self, most: int = 4) -> int | None:
        """None if it is beyond the `most`."""
        reasoner = self.reasoner(most, exact=True)
        highest = max(reasoner.finish(), 1)
        return highest if reasoner.complete and not reasoner.clashed else None
