"""Making a puzzle by drawing a solution, giving every clue, and taking away all that are not needed."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from ...core.deadline import Deadline
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...kernel._search import Reasoner
from ..reasoning.walk import reasoner_for
from ..ruled import techniques_of
from ..switches import Switches
from .chance import Chance
from .judging import graded, prepared, reason_up_to
from .request import DEFAULT_LEVEL, Request
from .symmetry import orbits

T = TypeVar("T")
Orbits = Sequence[Sequence[int]]
_NUDGES = 60
_CONFLICTS_A_CLUE = 2000


class Sketch(Protocol):
    """A solution in the making."""

    def clues(self) -> Sequence[int | None]:
        """Every clue that it gives, by cell."""

    def nudge(self, stalled: Sequence[int]) -> None:
        """Change it a little, where reasoning left these slots open."""


class Thinner:
    """A generator for any genre whose clues can be taken away. Subclasses draw the solution."""

    def __init__(self, blank: CluePuzzle, request: Request, deadline: Deadline) -> None:
        self.blank, self.request, self.deadline = blank, request, deadline
        self.level = request.level or DEFAULT_LEVEL
        self.orbits = orbits(blank.board, request.symmetry, deadline)
        self.tries = max(6, 30_000 // (blank.board.cell_count + 10))

    def sketch(self, chance: Chance) -> Sketch:
        raise NotImplementedError

    def order(self, full: CluePuzzle, chance: Chance) -> Orbits:
        """The clues tried first are the likeliest to go."""
        return chance.shuffled(self.orbits)

    def attempt(self, chance: Chance) -> CluePuzzle | None:
        sketch = self.sketch(chance)
        for _ in range(min(_NUDGES, self.blank.board.cell_count)):
            full = self.blank.with_cell_clues(sketch.clues())
            _, stalled = reason_up_to(
                techniques_of(prepared(full, self.deadline)), min(self.level, 3), as_graded=False
            )
            if not stalled:
                return self.thinned(full, self.level, chance)
            sketch.nudge(stalled)
        return None

    def thinned(self, full: CluePuzzle, level: int, chance: Chance) -> CluePuzzle | None:
        thin = _needed_for_uniqueness if level == 5 else _needed_for_reasoning
        kept = {
            cell for orbit in thin(full, self.order(full, chance), level, self.deadline) for cell in orbit
        }
        clues = [clue if cell in kept else None for cell, clue in enumerate(full.cell_clues)]
        return graded(self.blank.with_cell_clues(clues), self.request.level, self.deadline)


def _needed_for_reasoning(full: CluePuzzle, order: Orbits, level: int, deadline: Deadline) -> Orbits:
    model = prepared(full, deadline)
    first = model.families["clue"].start
    reasoner = reasoner_for(techniques_of(model), level, tracing=False, dormant=model.binding("clue"))
    return needed(reasoner, order, lambda cells: reasoner.wake([first + cell for cell in cells]))


def needed(
    reasoner: Reasoner, order: Sequence[Sequence[T]], show: Callable[[list[T]], None], slots: int = 0
) -> Sequence[Sequence[T]]:
    """Drops each group of clues in turn if reasoning still finishes without it. `show` tells it of clues.

    Halving the list lets all the trials in one half share what the other half's clues deduce. With
    `slots`, it is enough that it settles that many of the first variables.
    """

    def among(doubtful: Sequence[Sequence[T]], given: Sequence[Sequence[T]]) -> Sequence[Sequence[T]]:
        show([clue for group in given for clue in group])
        reasoner.finish()
        if reasoner.complete or (slots and OPEN not in reasoner.position()[:slots]):
            return []
        if len(doubtful) <= 1:
            return doubtful
        early, late = doubtful[: len(doubtful) // 2], doubtful[len(doubtful) // 2 :]
        reasoner.push()
        kept = among(early, late)
        reasoner.pop()
        return [*kept, *among(late, kept)]

    return among(order, [])


def _needed_for_uniqueness(full: CluePuzzle, order: Orbits, level: int, deadline: Deadline) -> Orbits:
    model = prepared(full, deadline)
    first, clues = model.families["clue"].start, model.binding("clue")
    switches = Switches(model, clues)
    switches.solve(clues)
    solution = switches.solver.values()[: full.slots.count]
    switches.solver.add_clause([2 * slot + 1 - value for slot, value in enumerate(solution)])
    kept, untried = list[Sequence[int]](), list(order)
    while untried:
        orbit = untried.pop()
        rest = [first + cell for each in untried + kept for cell in each if full.cell_clues[cell] is not None]
        if switches.solve(rest, conflicts=_CONFLICTS_A_CLUE) is not False:
            kept.append(orbit)
    return kept
