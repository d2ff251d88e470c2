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
    WHAT_IF = 12  # the slot; how many of its causes run from the supposition to the clash
    FORMULA = 13  # the formula
    PROPAGATOR = 14  # the propagator; -1; 0 if it looked only at the values that are written in
    CONFINED = 15  # how many of its `counts` are confined to the rest of them
    # WAYS: the constraint, as 3 * index + part; the study; how many ways are left, or -1 if that is not told.
    # Its `counts` are the minded constraints that made marks, numbered likewise. Just before it is a clash
    # for each constraint that some ways break, with the marks of one of them, and how many as its detail.
    WAYS = 16
    # CASES: the count whose ways are weighed. For each way, `counts` has how it ends, the count to blame
    # or -1, and how many links it has; then for each link its count, how many marks it makes, and those.
    CASES = 17
    # TIES: the edge. For each tie, `counts` has its count (-1 for an only passage, -2 for a cell that is cut
    # off), two cells, whether they are on opposite sides, and a cell from each of the two parts of a side.
    TIES = 18
    COLOURS = 19  # the cell, which the player has coloured
    # DETOUR: the cell that the loop could pass either way. For each way that the dots allow, `counts` has its
    # sides as bits, and then the point that the loop must pass too, -1 if none could save it, or else -2.
    DETOUR = 20
    PROOF = 21  # not from the kernel: the slot; its causes are the counts that the solver needed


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
    counts: Sequence[int] = ()
    free: bool = False
    """A player makes it without thinking."""
    silent: bool = False
    """It is free, and puts nothing on the board."""
    objections: Sequence["Event"] = ()
    """Not from the kernel: for WAYS, the clashes just before it."""
    alike: Sequence[int] = ()
    """Not from the kernel: for WHAT_IF, the other values that its chain rules out."""


class Pattern(NamedTuple):
    """Marks that follow from a few clues, whatever else is on the board."""

    name: str
    cells: tuple[int, ...]
    marks: Sequence[int]
    witness: tuple[int, ...] = ()
    """Clues that are cited only to rule out an exception."""
