"""Only so many paths fit through the gap between two ends, or between an end and the border.

Search cannot see this cell by cell. So for each path, each corner of the grid gets a variable: whether the
path crosses the ray from there to the top of the board an odd number of times. The variables at two ends then
show whether the path must pass between them.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from ...core.cells import Cell
from ...engine.model import Groups
from .routes import Clause, Routes


def _even(literals: Sequence[int]) -> Iterator[Clause]:
    """An even number of the literals are true."""
    for truths in product((0, 1), repeat=len(literals)):
        if sum(truths) % 2:
            yield tuple([literal ^ truth for literal, truth in zip(literals, truths, strict=True)])


def _distance(first: Cell, second: Cell) -> int:
    """A chain of cells that touch can be this short, and no path crosses one without using a cell of it."""
    return max(abs(first.row - second.row), abs(first.col - second.col))


class Gaps:
    def __init__(self, routes: Routes) -> None:
        self._routes, self._model, self._pairs = routes, routes.model, routes.pairs
        self._rows, self._cols = self._model.puzzle.size
        self._false = self._model.any_of(())
        self._odd = [self._corners(ends) for ends in self._pairs]
        """By pair, row and column: the literal of the corner at the top right of that cell."""

    def _corners(self, ends: Sequence[Cell]) -> list[list[int]]:
        """One row more than the board has. The last column also serves as the one before the first."""
        inner, false = self._cols - 1, self._false
        first = 2 * self._model.variables((self._rows - 1) * inner) + 1
        starts = (first + 2 * inner * row for row in range(self._rows - 1))
        bottom = [false ^ (sum(end.col <= col for end in ends) % 2) for col in range(inner)]
        rows = [[false] * inner, *(list(range(start, start + 2 * inner, 2)) for start in starts), bottom]
        return [[*row, false] for row in rows]

    def compile(self) -> None:
        for pair in range(len(self._pairs)):
            self._routes.add(self._crossings(pair))
        self._routes.add(
            clause for pairs in combinations(range(len(self._pairs)), 2) for clause in self._apart(*pairs)
        )
        owner = {end: pair for pair, ends in enumerate(self._pairs) for end in ends}
        for end in owner:
            self._limit_to_border(end, [pair for pair in range(len(self._pairs)) if pair != owner[end]])
        ends = sorted(owner, key=lambda end: end.col)
        distances = {end: [_distance(end, other) for other in ends] for end in ends}
        for first, second in self._model.paced(combinations(ends, 2)):
            # Where a third end lies on a shortest chain, the two gaps beside it say as much.
            if (
                list(map(int.__add__, distances[first], distances[second])).count(_distance(first, second))
                == 2
            ):
                others = [
                    pair for pair in range(len(self._pairs)) if pair not in (owner[first], owner[second])
                ]
                self._limit_between(first, second, others)

    def _crossings(self, pair: int) -> Iterator[Clause]:
        """The corners on the two sides of a link differ if the path uses it, or has an end above it."""
        odd, own, cells = self._odd[pair], self._routes.claims[pair], self._routes.cells
        for link, (first, second) in enumerate(self._routes.links.ends):
            row, col = cells[first].row, cells[first].col
            near, far = odd[row][col], odd[row + 1][col]
            if cells[second].col == col:
                near = odd[row + 1][col - 1]
                for end in self._pairs[pair]:
                    near ^= end.col == col and end.row <= row
            yield 2 * link, own[first] ^ 1, near, far
            yield 2 * link, own[first] ^ 1, near ^ 1, far ^ 1
            for used in (2 * link + 1, own[first], own[second]):
                yield used, near, far ^ 1
                yield used, near ^ 1, far

    def _at(self, pair: int, end: Cell) -> int:
        return self._odd[pair][end.row][end.col]

    def _apart(self, first: int, second: int) -> Iterator[Clause]:
        """Two paths do not cross, so each has both ends of the other on one side."""
        ends, other_ends = self._pairs[first], self._pairs[second]
        interleaved = sum((a.col, a.row) < (b.col, b.row) for a in ends for b in other_ends) % 2
        *literals, last = (
            *(self._at(first, end) for end in other_ends),
            *(self._at(second, end) for end in ends),
        )
        return _even([*literals, last ^ interleaved])

    def _limit_between(self, left: Cell, right: Cell, pairs: Sequence[int]) -> None:
        down, across = right.row - left.row, right.col - left.col

        def is_above(end: Cell) -> bool:
            return left.col < end.col <= right.col and (end.row - left.row) * across < down * (
                end.col - left.col
            )

        sides = [
            (self._at(k, left), self._at(k, right) ^ (sum(map(is_above, self._pairs[k])) % 2)) for k in pairs
        ]
        self._limit(sides, _distance(left, right) - 1)

    def _limit_to_border(self, end: Cell, pairs: Sequence[int]) -> None:
        def beyond(pair: int, is_left: bool) -> int:
            above = (other for other in self._pairs[pair] if other.row < end.row)
            return self._false ^ (sum((other.col <= end.col) == is_left for other in above) % 2)

        self._limit([(self._at(k, end), self._false) for k in pairs], end.row)
        self._limit([(self._at(k, end), self._odd[k][-1][end.col]) for k in pairs], self._rows - 1 - end.row)
        self._limit([(self._at(k, end), beyond(k, True)) for k in pairs], end.col)
        self._limit([(self._at(k, end), beyond(k, False)) for k in pairs], self._cols - 1 - end.col)

    def _limit(self, sides: Sequence[tuple[int, int]], room: int) -> None:
        """A path passes through a gap if its literals at the two sides differ."""
        if room < len(sides):
            first = self._model.variables(len(sides))
            passes = range(first, first + len(sides))
            self._routes.add(
                clause
                for variable, (near, far) in zip(passes, sides, strict=True)
                for clause in (
                    (2 * variable + 1, near, far ^ 1),
                    (2 * variable + 1, near ^ 1, far),
                    (2 * variable, near, far),
                    (2 * variable, near ^ 1, far ^ 1),
                )
            )
            self._model.count(Groups([tuple(passes)]), range(room + 1))
