"""The kernel's record of one inference."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple


class Kind(IntEnum):
    """In the kernel's order. Each comment says what an event's subject, other and detail are."""

    COUNT = 0  # the count
    EARLY_CYCLE = 1  # the edge; the count that the cycle would leave short, or -1 if it leaves out a line
    CLOSED_LOOP = 2  # the edge that closed it
    NO_LOOP = 3
    COVER = 4  # the cell; the one anchor that can reach it; the box's variable if only one is left
    PATTERN = 5  # the pattern's place in the genre's list
    PAIR = 6  # the two counts
    FACT = 7  # the count that tells; the count that hears; bit k is set if k shared members may be on
    CHAIN = 8  # the count that facts settle
    SIDES = 9  # the edge
    TWINS = 10  # the count, some of whose edges inside and outside tie together
    SUPPOSE = 11  # the slot
    WHAT_IF = 12  # the slot; its causes run from the supposition to the clash
    CLAUSE = 13  # the clause
    PROPAGATOR = 14  # the propagator
    PROOF = 15  # not from the kernel: the slot; its causes are the counts that the solver needed


class Event(NamedTuple):
    kind: int
    level: int
    subject: int
    other: int = -1
    detail: int = -1
    clash: bool = False
    marks: Sequence[int] = ()
    """Literals: 2 * slot + value."""
    causes: Sequence[int] = ()


class Pattern(NamedTuple):
    """Marks that follow from a few clues, whatever else is on the board."""

    name: str
    cells: tuple[int, ...]
    marks: Sequence[int]
    witness: tuple[int, ...] = ()
    """Clues that are cited only to rule out an exception."""
