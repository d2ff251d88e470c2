"""The pieces of one search. Each stands alone and can be pickled, so it can run anywhere."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from ...kernel import _flips

OBJECTIVES = ("min-total", "max-total", "fewest-flips", "any")
"""In the kernel's order."""

NO_BOUND = 2**62


class Outcome(NamedTuple):
    """`rows` and `cols` hold 1 for each flipped line, and are empty if nothing beat the bound."""

    cost: int = NO_BOUND
    rows: bytes = b""
    cols: bytes = b""
    finished: bool = True


class Grid:
    """A grid with no more columns than rows, packed for the kernel, and what is asked of it."""

    def __init__(self, cells: bytes, cols: int, objective: str, strict: bool) -> None:
        self.cells, self.cols, self.objective, self.strict = cells, cols, objective, strict
        self.rows = len(cells) // (8 * cols)
        self.counts_flips = objective == "fewest-flips"
        # Flipping every line changes only the number of flips, so otherwise the last column can stay.
        self.pattern_bits = cols if self.counts_flips else cols - 1

    @cached_property
    def kernel(self) -> _flips.Problem:
        return _flips.Problem(self.cells, self.cols, OBJECTIVES.index(self.objective), self.strict)

    def last_flips(self, free_cols: int, prefix: int) -> bytes:
        """Of the columns after the free ones, as the bits of `prefix` give them."""
        return bytes(prefix >> bit & 1 for bit in range(self.cols - free_cols))

    def __reduce__(self) -> tuple[Any, ...]:
        return Grid, (self.cells, self.cols, self.objective, self.strict)


class Descents(NamedTuple):
    """Quick attempts at an answer that costs less than `bound`."""

    grid: Grid
    bound: int
    attempts: int
    seed: int
    covered: int = 0
    """How many patterns are settled once this task and all before it are."""

    def run(self, should_stop: Callable[[], bool]) -> Outcome:
        return Outcome(*self.grid.kernel.descend(self.attempts, self.seed, self.bound, should_stop))


class Slice(NamedTuple):
    """Every pattern of the first `free_cols` columns, with the others flipped as the bits of `prefix` say."""

    grid: Grid
    bound: int
    free_cols: int
    prefix: int

    @property
    def covered(self) -> int:
        return (self.prefix + 1) << self.free_cols

    def run(self, should_stop: Callable[[], bool]) -> Outcome:
        fixed = self.grid.last_flips(self.free_cols, self.prefix)
        return Outcome(*self.grid.kernel.walk(fixed, self.bound, should_stop))


Task = Descents | Slice
