"""What the generator and the audit both need in order to try out many near copies of a puzzle."""

from typing import Any, TypeVar

from ..core.marks import Slots
from ..core.puzzle import CluePuzzle
from .constraint import Constraint
from .kinds import Either, Kind
from .puzzles import DeclaredPuzzle

P = TypeVar("P", bound=CluePuzzle)
C = TypeVar("C")


def with_layers(puzzle: P, **layers: object) -> P:
    """A copy with other data in some layers. Nothing is checked."""
    twin = object.__new__(type(puzzle))
    vars(twin).update(board=puzzle.board, layers={**puzzle.layers, **layers})
    return twin


def kinds_in(kind: Kind[Any]) -> list[Kind[Any]]:
    """The kinds that it is a choice of, or else just itself."""
    return [part for each in kind.kinds for part in kinds_in(each)] if isinstance(kind, Either) else [kind]


def board_constraints(puzzle: CluePuzzle, primitive: type[C]) -> list[C]:
    """The constraints of this class that the rules about the whole board give."""
    assert isinstance(puzzle, DeclaredPuzzle)
    if board_constraints not in puzzle.derived:
        found = list[Constraint]()
        for rule in puzzle._sheet.rules:
            with rule:
                found += () if rule.each else next(rule.instances(puzzle))[1]
        puzzle.derived[board_constraints] = found
    return [each for each in puzzle.derived[board_constraints] if isinstance(each, primitive)]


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
