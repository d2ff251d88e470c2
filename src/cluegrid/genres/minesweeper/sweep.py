"""Counting the layouts of mines along one stretch of the frontier, without listing them.

A sweep takes the covered cells in turn. Its *state* is what each half-finished number still needs, so
layouts that reach the same state have the same futures, and are counted together. A state is one integer,
with five bits for each such number.

Counts are kept apart by how many mines they use. Such a list is also one integer, with `width` bits for each
entry, so that adding, shifting and multiplying lists are single operations.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import comb
from typing import NamedTuple

from ...core.deadline import Deadline
from ...engine.census import Tangled
from .ordering import Box, Need, boxes_in_order

_FIELD, _GUARD = 5, 16
_MOST_STATES = 1_000_000
MOST_BITS = 2_000_000_000
"""The memory that lists of counts may take."""


class _Choice(NamedTuple):
    """Putting some mines into a box, which adds `change` to any of these states."""

    mines: int
    change: int
    states: list[int]


class Stretch:
    """Numbers that are linked by the covered cells that they share, and the layouts that satisfy them."""

    def __init__(self, needs: Sequence[Need], deadline: Deadline) -> None:
        self.needs, self._deadline = needs, deadline
        boxes = boxes_in_order(needs, deadline)
        self.boxes = [box.cells for box in boxes]
        self._choices = self._sweep(boxes)
        self._reach = self._prune()
        self.amounts = self._reach[0].get(0, 0)
        """Bit k is set if some layout has k mines."""
        self.states = sum(map(len, self._reach))

    @cached_property
    def cells(self) -> frozenset[int]:
        return frozenset(cell for cells in self.boxes for cell in cells)

    def _sweep(self, boxes: Sequence[Box]) -> list[list[_Choice]]:
        room = [len(need.cells) for need in self.needs]
        units, spare = dict[int, int](), list[int]()
        states, seen, all_guards, layers = {0}, 0, 0, []
        for cells, touched in boxes:
            opening = unit = rooms = 0
            for index in touched:
                if index not in units:
                    units[index] = spare.pop() if spare else 1 << _FIELD * len(units)
                    opening += self.needs[index].mines * units[index]
                room[index] -= len(cells)
                unit += units[index]
                rooms += room[index] * units[index]
            spare += [units.pop(index) for index in touched if not room[index]]
            guards, layer, following = _GUARD * unit, [], set[int]()
            all_guards |= guards
            for mines in range(len(cells) + 1):
                # A guard bit survives both sums if its number still needs from none up to all its room.
                change = opening - mines * unit
                low, high = guards + change, all_guards + rooms - change
                if fit := [state for state in states if (low + state) & (high - state) & guards == guards]:
                    layer.append(_Choice(mines, change, fit))
                    following.update([state + change for state in fit])
            layers.append(layer)
            states, seen = following, seen + len(following)
            self._deadline.check()
            if seen > _MOST_STATES or 20 * len(states) > _MOST_STATES:
                raise Tangled
        return layers

    def _prune(self) -> list[dict[int, int]]:
        """Drop the dead ends. Gives, for each box and each state before it, the amounts that may follow."""
        reach = [{0: 1}]
        for layer in reversed(self._choices):
            self._deadline.check()
            after, before = reach[-1], dict[int, int]()
            for mines, change, states in layer:
                states[:] = [state for state in states if state + change in after]
                for state in states:
                    before[state] = before.get(state, 0) | after[state + change] << mines
            reach.append(before)
        return reach[::-1]

    def choices(self, box: int, state: int, amount: int) -> Iterator[tuple[int, int]]:
        """(mines, next state) for each way to fill a box so that it and the later ones can hold `amount`."""
        for mines, change, states in self._choices[box]:
            later = self._reach[box + 1].get(state + change, 0)
            if mines <= amount and later >> amount - mines & 1 and state in states:
                yield mines, state + change

    def _ways_on(self, width: int) -> list[dict[int, int]]:
        """For each box and each state before it, the ways to finish."""
        ways = [{0: 1}]
        for cells, layer in zip(self.boxes[::-1], self._choices[::-1], strict=True):
            self._deadline.check()
            after, before = ways[-1], defaultdict[int, int](int)
            for mines, change, states in layer:
                times, shift = comb(len(cells), mines), mines * width
                for state in states:
                    before[state] += times * after[state + change] << shift
            ways.append(before)
        return ways[::-1]

    @cached_property
    def _counted(self) -> tuple[int, list[dict[int, int]]]:
        """The width of a list's entries, and the ways to finish. With one amount, there is no list."""
        plain = self._ways_on(0)
        if self.amounts.bit_count() <= 1:
            return 0, plain
        width = (8 * plain[0][0]).bit_length()
        if width * self.amounts.bit_length() // 2 * self.states > MOST_BITS:
            raise Tangled
        return width, self._ways_on(width)

    def _unpacked(self, packed: int) -> list[int]:
        width = self._counted[0]
        amounts = range(self.least, self.amounts.bit_length())
        return [packed >> width * amount & (1 << width) - 1 for amount in amounts] if width else [packed]

    @property
    def least(self) -> int:
        return (self.amounts & -self.amounts).bit_length() - 1

    @cached_property
    def ways(self) -> list[int]:
        """The number of layouts with each amount of mines, from the least up."""
        return self._unpacked(self._counted[1][0][0])

    @cached_property
    def mined(self) -> list[list[int]]:
        """For each box, like `ways`: the layouts that have a mine in any one given cell of it."""
        (width, onward), before, found = self._counted, {0: 1}, []
        for cells, layer, later in zip(self.boxes, self._choices, onward[1:], strict=True):
            self._deadline.check()
            after, mined = defaultdict[int, int](int), 0
            for mines, change, states in layer:
                times, shift = comb(len(cells), mines), mines * width
                for state in states:
                    after[state + change] += times * before[state] << shift
                if mines:
                    through = sum([before[state] * later[state + change] for state in states])
                    mined += comb(len(cells) - 1, mines - 1) * through << shift
            found.append(self._unpacked(mined))
            before = after
        return found
