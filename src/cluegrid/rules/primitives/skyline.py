"""How many of a row of heights can be seen from its start."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from ...core.board import Board
from ...core.cells import cells_of, group_name
from ...core.deadline import Deadline
from ...core.marks import Slots
from ...core.puzzle import CluePuzzle
from ...core.values import plural
from ...engine.model import Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from .numbers import require_positive
from .scans import Accepted
from .traits import Values, distinct_places, require


class _View(NamedTuple):
    unseen: int
    """How many more must be seen."""
    tallest: int = 0
    passed: int = 0


def _look_further(view: _View, height: int) -> _View | None:
    unseen = view.unseen - (height > view.tallest)
    return _View(unseen, max(view.tallest, height)) if unseen >= 0 else None


def _look_past_different(view: _View, height: int) -> _View | None:
    """Where the heights all differ, no more of them can be passed than the tallest so far."""
    new = _look_further(view, height)
    if new is None or height == view.tallest or view.passed >= new.tallest:
        return None
    return _View(new.unseen, new.tallest, view.passed + 1)


def _all_seen(view: _View) -> bool:
    return view.unseen == 0


class InView(Accepted):
    """It rules more out where it can rely on the heights to differ."""

    def __init__(self, heights: Values, number: int) -> None:
        super().__init__(heights, _View(number), _look_past_different, _all_seen)
        self.number, self._with_repeats = number, Accepted(heights, _View(number), _look_further, _all_seen)

    def compile(self, model: Model) -> None:
        require_positive(model.slots, "in_view")
        Accepted.compile(self if model.keeps_apart(self.places) else self._with_repeats, model)

    def restrict(self, restrictions: _search.Restrictions, slots: Slots, deadline: Deadline) -> bool:
        require_positive(slots, "in_view")
        scan = self if restrictions.keeps_apart(self.places) else self._with_repeats
        return Accepted.restrict(scan, restrictions, slots, deadline)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        require_positive(puzzle.slots, "in_view")
        known = [left[0] for left in self._left(puzzle.slots, position) if len(left) == 1]
        scan = self if len(set(known)) == len(known) else self._with_repeats
        for _, cells in Accepted.faults(scan, puzzle, position):
            wrong = f"cannot see just {plural(self.number, 'building')}"
            if len(known) == len(self.places):
                wrong = f"sees {plural(len(set(accumulate(map(int, known), max))), 'building')}"
            yield Fault(f"{self.name(puzzle.board)} {wrong}", cells)

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        most = plural(len(self.places), "building")
        return f"{self.name(puzzle.board)} has only {most} to see" if self.number > len(self.places) else None

    def name(self, board: Board) -> str:
        if not self.places:
            return f"the {self.number}"
        first, last = (cells_of(board)[self.places[end]] for end in (0, -1))
        side = ("left of", "right of") if first.row == last.row else ("above", "below")
        return f"the {self.number} {side[first > last]} {group_name(board, self.places)}"


def in_view(heights: Values, number: int) -> Constraint:
    """This many of the heights are above all before them. It is quickest after `distinct` of them."""
    require(heights, Values, "in_view", "digit[cells]")
    distinct_places(heights.places)
    return InView(heights, number)
