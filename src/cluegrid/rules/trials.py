"""What the generator and the audit both need in order to try out many near copies of a puzzle."""

from typing import TypeVar

from ..core.marks import Slots
from ..core.puzzle import CluePuzzle

P = TypeVar("P", bound=CluePuzzle)


def with_layers(puzzle: P, **layers: object) -> P:
    """A copy with other data in some layers. Nothing is checked."""
    twin = object.__new__(type(puzzle))
    vars(twin).update(board=puzzle.board, layers={**puzzle.layers, **layers})
    return twin


def values_in(puzzle: CluePuzzle, solution: bytes) -> list[int]:
    """The number at each place, or 0 where there is none."""
    return values_of(puzzle.slots, solution)


def values_of(slots: Slots, solution: bytes) -> list[int]:
    if slots.is_binary:
        return list(solution)
    width, numbers = slots.width, slot_numbers(slots)
    found = (solution.find(1, first, first + width) for first in range(0, slots.count, width))
    return [0 if slot < 0 else numbers[slot % width] for slot in found]


def slot_numbers(slots: Slots) -> list[int]:
    """The values that a place can have. One that is a name stands for its index."""
    return [value if isinstance(value, int) else index for index, value in enumerate(slots.values)]
