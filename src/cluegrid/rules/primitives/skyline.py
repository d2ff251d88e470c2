"""How many of a row of heights can be seen from its start."""

from typing import NamedTuple

from ..constraint import Constraint
from .scans import Accepted
from .traits import Values, distinct_places, require


class _View(NamedTuple):
    unseen: int
    """How many more must be seen."""
    tallest: int = 0
    passed: int = 0


def _look_further(view: _View, height: int) -> _View | None:
    """The heights all differ, so no more of them can be passed than the tallest so far."""
    unseen, tallest = view.unseen - (height > view.tallest), max(view.tallest, height)
    is_possible = unseen >= 0 and height != view.tallest and view.passed < tallest
    return _View(unseen, tallest, view.passed + 1) if is_possible else None


def _all_seen(view: _View) -> bool:
    return view.unseen == 0


class InView(Accepted):
    def __init__(self, heights: Values, number: int) -> None:
        super().__init__(heights, _View(number), _look_further, _all_seen)
        self.number = number


def in_view(heights: Values, number: int) -> Constraint:
    """This many of the heights are above all before them. Other rules must let none repeat, or be below 1."""
    require(heights, Values, "in_view", "digit[cells]")
    distinct_places(heights.places)
    return InView(heights, number)
