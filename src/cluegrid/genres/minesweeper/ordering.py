"""The order in which a sweep takes the covered cells. It should keep few numbers half finished."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.deadline import Deadline

_QUICK = 30
"""States for each box, below which it does not pay to look for a better order."""
_HOPELESS = 10**15
_MOST_STARTS = 12


class Need(NamedTuple):
    """What the number in the cell `clue` still asks for: so many mines among these cells."""

    clue: int
    cells: tuple[int, ...]
    mines: int


class Box(NamedTuple):
    """Cells that touch just the same numbers, so that only how many mines they hold matters."""

    cells: list[int]
    touched: tuple[int, ...]
    """Indices of needs."""


def linked(needs: Sequence[Need]) -> Iterator[list[Need]]:
    """The needs, in groups that share no cell with each other."""
    watchers, seen = _watchers(needs), set[int]()
    for start in range(len(needs)):
        if start not in seen:
            seen.add(start)
            group = [start]
            for index in group:
                for cell in needs[index].cells:
                    group += (new := [other for other in watchers[cell] if other not in seen])
                    seen.update(new)
            yield [needs[index] for index in group]


def _watchers(needs: Sequence[Need]) -> dict[int, list[int]]:
    watchers = defaultdict[int, list[int]](list)
    for index, need in enumerate(needs):
        for cell in need.cells:
            watchers[cell].append(index)
    return watchers


def boxes_in_order(needs: Sequence[Need], deadline: Deadline) -> list[Box]:
    alike = defaultdict[tuple[int, ...], list[int]](list)
    for cell, touched in _watchers(needs).items():
        alike[tuple(touched)].append(cell)
    boxes = [Box(cells, touched) for touched, cells in alike.items()]
    if len(needs) <= 4:
        return boxes
    best = boxes[::-1]  # `linked` spreads out from one number, so the last is at a far end.
    least = _cost(needs, best)
    for tried in range(_MOST_STARTS):
        if least <= _QUICK * len(boxes) * (tried + 1) or (tried and least > _HOPELESS):
            break
        order = _greedy(boxes, len(needs), -1 - tried * len(boxes) // _MOST_STARTS, deadline)
        if (cost := _cost(needs, order)) < least:
            best, least = order, cost
    return best


def _greedy(boxes: Sequence[Box], needs: int, start: int, deadline: Deadline) -> list[Box]:
    """Always finishes the number that leaves the fewest others half finished."""
    untaken: list[list[int]] = [[] for _ in range(needs)]
    for place, box in enumerate(boxes):
        for index in box.touched:
            untaken[index].append(place)
    near = [{other for place in places for other in boxes[place].touched} for places in untaken]
    order, begun, active = list[Box](), set[int](), dict[int, None]()
    index = boxes[start].touched[0]
    while True:
        deadline.check()
        for place in untaken[index].copy():
            order.append(boxes[place])
            for other in boxes[place].touched:
                untaken[other].remove(place)
                begun.add(other)
                active[other] = None
                if not untaken[other]:
                    del active[other]
        if len(order) == len(boxes):
            return order
        waiting = active or (each for each in range(needs) if untaken[each])
        index = min(waiting, key=lambda each: len(near[each] - begun))


def _cost(needs: Sequence[Need], order: Sequence[Box]) -> int:
    """A bound on the number of states: each half-finished number may still need several amounts."""
    taken, spans, states, cost = [0] * len(needs), [1] * len(needs), 1, 0
    for cells, touched in order:
        for index in touched:
            taken[index] += len(cells)
            size, mines = len(needs[index].cells), needs[index].mines
            span = 1 + max(0, min(taken[index], size - taken[index], mines, size - mines))
            states, spans[index] = states // spans[index] * span, span
        cost += states
    return cost
