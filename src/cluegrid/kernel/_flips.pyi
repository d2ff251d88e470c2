from collections.abc import Callable
from typing import TypeAlias

_Outcome: TypeAlias = tuple[int, bytes, bytes, bool]
"""The cost, a byte for each row and each column (1 if flipped), and whether the work was finished.

If nothing cost less than the bound, the cost is the bound and both byte strings are empty.
"""

BEST_INSTRUCTIONS: int
"""The widest that this processor has: 0 for those of any processor, 1 for AVX2, 2 for AVX-512."""

class Problem:
    """A grid and what to make of it. It never changes, so threads can share it."""

    def __init__(self, cells: bytes, cols: int, objective: int, strict: bool) -> None:
        """`cells` are 64-bit integers in reading order, whose absolute values add up to less than 2^62."""

    @property
    def least_cost(self) -> int:
        """No answer costs less. The cost is the total, its negative, the number of flips, or 0."""

    def descend(self, attempts: int, seed: int, bound: int, should_stop: Callable[[], bool]) -> _Outcome:
        """The best of some quick attempts. Seed 0 starts from the grid as given."""

    def walk(
        self, fixed: bytes, bound: int, should_stop: Callable[[], bool], instructions: int = ...
    ) -> _Outcome:
        """The first cheapest answer in which the last columns are flipped as `fixed` says."""

    def census(self, fixed: bytes, check: Callable[[], None]) -> bytes:
        """Every such pattern that has an answer: a byte for each column, then one for each row.

        A row that sums to zero has 2. The objective must be "any", and `check` raises to stop the work.
        """
