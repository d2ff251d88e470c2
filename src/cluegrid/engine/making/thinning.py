"""Making a puzzle by drawing a solution, giving every clue, and taking away all that are not needed."""

from collections.abc import Callable, Container, Sequence
from copy import copy
from itertools import chain
from typing import NamedTuple, Protocol, TypeVar

from ...core.deadline import Deadline
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...kernel._search import Reasoner
from ..reasoning.walk import reasoner_for
from ..ruled import techniques_of
from ..switches import Switches
from .chance import Chance
from .judging import graded, prepared, reason_up_to, solution_count
from .request import DEFAULT_LEVEL, Request
from .symmetry import orbits

T = TypeVar("T")
Orbits = Sequence[Sequence[int]]
_MUTABLE = list, bytearray, set
_NUDGES = 60
_TRIES_FOR_A_PATTERN = 20
_CONFLICTS_A_CLUE = 2000


class _Gap(NamedTuple):
    stalled: int
    ease: int
    """Where nothing is left open, it falls as reasoning has more work to do."""


_NO_GAP = _Gap(-1, 0)


class Sketch(Protocol):
    """A solution in the making."""

    def clues(self) -> Sequence[int | None]:
        """Every clue that it gives, by cell."""

    def nudge(self, stalled: Sequence[int]) -> None:
        """Change it a little, where reasoning left these slots open."""


def twin_of(sketch: T) -> T:
    """One that can be changed while the first stays as it is. They share their board and their `Chance`."""
    twin = copy(sketch)
    vars(twin).update({key: copy(each) for key, each in vars(sketch).items() if isinstance(each, _MUTABLE)})
    return twin


class Thinner:
    """A generator for any genre whose clues can be taken away. Subclasses draw the solution.

    With a pattern no clue can go, so the solution is changed until the pattern's clues give the level.
    """

    def __init__(self, blank: CluePuzzle, request: Request, deadline: Deadline) -> None:
        self.blank, self.request, self.deadline = blank, request, deadline
        self.level = request.level or DEFAULT_LEVEL
        self.pattern = request.pattern_cells()
        self.orbits = orbits(blank.board, request.symmetry, deadline)
        self.tries = _TRIES_FOR_A_PATTERN if self.pattern else max(6, 30_000 // (blank.board.cell_count + 10))

    def sketch(self, chance: Chance) -> Sketch:
        raise NotImplementedError

    def order(self, full: CluePuzzle, chance: Chance) -> Orbits:
        """The clues tried first are the likeliest to go."""
        return chance.shuffled(self.orbits)

    def attempt(self, chance: Chance) -> CluePuzzle | None:
        sketch = self.sketch(chance)
        if self.pattern:
            cells = self.blank.board.cell_count
            sketch = self.fitted(sketch, self.pattern, self.level, min(3 * cells, 300), 20 * cells)
            return self.finished(self.blank.with_cell_clues(sketch.clues()), self.pattern)
        for _ in range(min(_NUDGES, self.blank.board.cell_count)):
            full = self.blank.with_cell_clues(sketch.clues())
            if not (stalled := self.stalled(full, min(self.level, 3))):
                return self.thinned(full, self.level, chance)
            sketch.nudge(stalled)
        return None

    def stalled(self, puzzle: CluePuzzle, level: int) -> list[int]:
        return reason_up_to(techniques_of(prepared(puzzle, self.deadline)), level, as_graded=False)[1]

    def showing(self, clues: Sequence[object], cells: Container[int]) -> CluePuzzle:
        return self.blank.with_cell_clues(
            [clue if cell in cells else None for cell, clue in enumerate(clues)]
        )

    def finished(self, full: CluePuzzle, cells: Container[int]) -> CluePuzzle | None:
        """The puzzle that shows just these cells, if it is unique and has the level."""
        return self.graded(self.showing(full.cell_clues, cells))

    def graded(self, puzzle: CluePuzzle) -> CluePuzzle | None:
        return graded(puzzle, self.request.level, self.deadline)

    def fitted(self, sketch: Sketch, cells: Container[int], level: int, patience: int, most: int) -> Sketch:
        """Changed until these cells' clues give the level, or `patience` changes in a row gain nothing."""
        (gap, places), idle = self._gap(self.showing(sketch.clues(), cells), level), 0
        least = gap
        for _ in range(most):
            if gap == _NO_GAP or (idle := idle + 1) > patience:
                break
            (other := twin_of(sketch)).nudge(places)
            if (found := self._gap(self.showing(other.clues(), cells), level))[0] <= gap:
                sketch, (gap, places) = other, found
                idle, least = idle * (gap >= least), min(gap, least)
        return sketch

    def _gap(self, puzzle: CluePuzzle, level: int) -> tuple[_Gap, Sequence[int]]:
        """How far it is from the level, and the slots near which to change it."""
        techniques = techniques_of(prepared(puzzle, self.deadline))
        # Long what-ifs are slow to fail, so they wait until a search has found no second solution.
        (reasoner := reasoner_for(techniques, min(level, 3), tracing=False)).finish()
        if not reasoner.complete and (level < 4 or solution_count(puzzle, self.deadline) != 1):
            stalled = [slot for slot, value in enumerate(reasoner.position()) if value == OPEN]
            return _Gap(len(stalled), 0), stalled
        is_done = (level < 4 or not reasoner.complete) and self.graded(puzzle)
        return _NO_GAP if is_done else _Gap(0, -reasoner.spent), range(puzzle.slots.count)

    def thinned(self, full: CluePuzzle, level: int, chance: Chance) -> CluePuzzle | None:
        return self.finished(full, self.pattern or self.kept(full, self.order(full, chance), level))

    def kept(self, full: CluePuzzle, order: Orbits, level: int) -> set[int]:
        """The cells of the groups that cannot be spared."""
        thin = _needed_for_uniqueness if level == 5 else _needed_for_reasoning
        return set(chain(*thin(full, order, level, self.deadline)))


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
    kept, untried = list[Sequence[int]](), list(reversed(order))
    while untried:
        orbit = untried.pop()
        rest = [first + cell for each in untried + kept for cell in each if full.cell_clues[cell] is not None]
        if switches.solve(rest, conflicts=_CONFLICTS_A_CLUE) is not False:
            kept.append(orbit)
    return kept
