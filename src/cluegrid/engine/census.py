"""Search that is helped by a genre's own way of counting solutions.

Clause learning is slow to see that a sum over the whole board cannot come out, and it counts solutions one at
a time. A census does both at once, but may be too large to take. So search goes first, briefly, then the
census, and last of all search again.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice
from math import isqrt
from typing import Protocol

from ..kernel import _search

_ENDLESS = 2**62
_FIRST_SOLUTIONS = 2


class Tangled(Exception):
    """A census would take too much memory. Taking one, or asking it anything, may raise this."""


class Census(Protocol):
    """All the solutions that have some marks."""

    def __iter__(self) -> Iterator[bytes]:
        """Their positions, each found when it is asked for."""

    def count(self) -> int: ...

    @property
    def forced(self) -> Collection[int]:
        """The marks that they all have, if there are any solutions."""


class AidedSolver(_search.Solver):
    """For a model whose only variables are its slots. A no that comes from the census has no `core`."""

    def __init__(
        self, kernel: _search.Model, census: Callable[[Sequence[int]], Census], check: Callable[[], None]
    ) -> None:
        super().__init__(kernel, (), check)
        self._census, self._clauses, self._counted = census, list[Sequence[int]](), 0
        self._patience = _patience(kernel.variables)

    def add_clause(self, literals: Sequence[int], /) -> None:
        self._clauses.append(literals)
        super().add_clause(literals)

    def solve(self, assumptions: Sequence[int], conflict_limit: int, /) -> bool | None:
        verdict = super().solve(assumptions, min(conflict_limit, self._patience))
        if verdict is not None or conflict_limit <= self._patience:
            return verdict
        try:
            found = self._fitting([*assumptions, *(each[0] for each in self._clauses if len(each) == 1)])
        except Tangled:
            self._patience = _ENDLESS
            return super().solve(assumptions, conflict_limit)
        return found is not None and super().solve(_marks_of(found), _ENDLESS)

    def _fitting(self, marks: list[int]) -> bytes | None:
        census = self._census(marks)
        if (found := next(iter(census), None)) is None:
            return None
        for clause in self._clauses:
            if all(found[mark >> 1] != mark & 1 for mark in clause):
                for mark in clause:
                    if mark ^ 1 not in census.forced:
                        if (other := self._fitting([*marks, mark])) is not None:
                            return other
                        marks = [*marks, mark ^ 1]
                return None
        return found

    def _first_solutions(self) -> Iterator[bytes]:
        """Two are enough for a verdict, which seldom needs a census."""
        if not self.solve([], _ENDLESS):
            return
        yield (first := self.values())
        # Search is slow with a clause as long as a large open board, so it first just leans the other way.
        self.prefer(_marks_against(first))
        if not super().solve([], self._patience) or self.values() == first:
            self.add_clause(_marks_against(first))
            if not self.solve([], _ENDLESS):
                return
        yield self.values()

    def solutions(self) -> Iterator[bytes]:
        """Of a new solver."""
        seen = []
        for found in self._first_solutions():
            seen.append(found)
            yield found
        if len(seen) < _FIRST_SOLUTIONS:
            return
        try:
            rest: Iterable[bytes] = self._census(())
        except Tangled:
            rest = iter(lambda: self.values() if self.next_solution() else None, None)
        yield from (found for found in rest if found not in seen)

    def count(self, limit: int, /) -> None:
        """With a census, `solutions_found` is the exact number, even if that is past the limit."""
        if self._clauses:
            return super().count(limit)
        seen = []
        for found in islice(self._first_solutions(), min(limit, _FIRST_SOLUTIONS)):
            seen.append(found)
            self._counted += 1
        if self._counted == _FIRST_SOLUTIONS < limit:
            try:
                self._counted = self._census(()).count()
            except Tangled:
                for found in seen:
                    self.add_clause(_marks_against(found))
                super().count(limit - self._counted)
        return None

    @property
    def solutions_found(self) -> int:  # type: ignore[override]
        return self._counted + super().solutions_found


def _patience(variables: int) -> int:
    """The conflicts that take about as long as a census."""
    return 50 + 2 * isqrt(variables)


def _marks_of(solution: bytes) -> list[int]:
    return [2 * slot + value for slot, value in enumerate(solution)]


def _marks_against(solution: bytes) -> list[int]:
    return [mark ^ 1 for mark in _marks_of(solution)]
