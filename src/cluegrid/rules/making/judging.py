"""How far reasoning gets with a draft of any genre."""

from collections.abc import Callable, Sequence
from functools import cached_property

from ...core.deadline import Deadline
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...engine.model import literals
from ...engine.reasoning.walk import reasoner_for
from ...engine.ruled import techniques_of
from ...kernel._search import Reasoner
from ..sheet import Sheet
from ..telling.effort import Reasoners
from ..telling.slicing import Slicer
from ..telling.sources import Sources
from .drafts import Draft

CONFLICTS = 2000
"""A search that needs more than these is given up, and its draft with it."""
GLANCE = 100


class Judge:
    """Reasons about one puzzle as `grade` does, but names no step."""

    def __init__(self, sheet: Sheet, puzzle: CluePuzzle, deadline: Deadline, *, has_techniques: bool) -> None:
        self.puzzle = puzzle
        self._sources = None if has_techniques else Sources(sheet, puzzle, deadline)
        self.model = self._sources.model if self._sources else sheet.model(puzzle, deadline, for_marks=True)

    @cached_property
    def _reasoners(self) -> Reasoners | None:
        return Reasoners(self._sources) if self._sources else None

    def reasoner(self, level: int, exact: bool = False, dormant: Sequence[int] = ()) -> Reasoner:
        """Unless it is `exact`, it measures what-ifs roughly, which is quicker."""
        if self._reasoners is None:
            return reasoner_for(techniques_of(self.model), level, tracing=exact, dormant=dormant)
        return self._reasoners.new(level, tracing=exact, dormant=dormant)

    def stalled(self, level: int, exact: bool = False) -> list[int]:
        return left_open(self.reasoner(level, exact), self.puzzle.slots.count)

    def is_unique(self) -> bool:
        """False too if a short search cannot tell."""
        solver = self.model.solver()
        if not solver.solve([], CONFLICTS):
            return False
        solver.add_clause([mark ^ 1 for mark in literals(solver.values()[: self.puzzle.slots.count])])
        return solver.solve([], CONFLICTS) is False

    def is_plainly_ambiguous(self, draft: Draft) -> bool:
        """Whether a glance finds another solution than the draft's, which is quicker than reasoning."""
        if draft.puzzle.slots is not self.puzzle.slots:
            return False
        solver, marks = self.model.solver(), literals(draft.solution)
        solver.add_clause([mark ^ 1 for mark in marks])
        solver.prefer(marks)
        return bool(solver.solve([], GLANCE))

    def is_within(self, level: int, draft: Draft) -> bool:
        """Whether reasoning finishes it. Above the lowest level, to find that it stalls is dear."""
        return not ((level > 1 and self.is_plainly_ambiguous(draft)) or self.stalled(level))

    def level(self, most: int = 4) -> int | None:
        """None if it is beyond the `most`."""
        reasoner = self.reasoner(most, exact=True)
        highest = max(reasoner.finish(), 1)
        if left_open(reasoner, self.puzzle.slots.count):
            return None
        if highest < 3 or self._sources is None or self.puzzle.slots.is_binary:
            return highest
        # Steps forget the candidates that they did not need, which changes how long a what-if is.
        steps = Slicer(self._sources, bytes([OPEN]) * self.puzzle.slots.count, 4)
        highest = max((beat.event.level for beat in steps), default=1)
        return highest if highest <= most and OPEN not in steps.position else None


Judging = Callable[[CluePuzzle], Judge]


def left_open(reasoner: Reasoner, slots: int) -> list[int]:
    """The slots that reasoning leaves open; all of them, if it finds that there is no solution."""
    reasoner.finish()
    if reasoner.clashed:
        return list(range(slots))
    position = b"" if reasoner.complete else reasoner.position()[:slots]
    return [slot for slot, value in enumerate(position) if value == OPEN]


def hardness(stalled: Callable[[int, bool], list[int]], level: int) -> list[int]:
    """How many slots each level below this one leaves open, the hardest first."""
    found = [0] * (level - 1)
    for easier in range(1, level):
        found[-easier] = len(stalled(easier, False))
        if easier == level - 1 > 1 and found[-easier]:  # The rough measure misses some what-ifs.
            found[-easier] = len(stalled(easier, True))
        if not found[-easier]:
            break
    return found


def level_of(found: Sequence[int]) -> int:
    """Of a puzzle with this `hardness`, in which some level leaves nothing open."""
    return 1 + sum(map(bool, found))
