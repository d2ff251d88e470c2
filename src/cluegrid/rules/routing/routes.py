"""Which pair's path each cell is on, and the shapes that paths can be pulled into."""

from collections.abc import Iterable, Iterator, Sequence

from ...core.cells import DOWN, LEFT, RIGHT, UP, Cell, Direction, cells_of
from ...core.errors import PuzzleError
from ...core.places import LinkPlaces
from ...engine.model import Groups, Model

Clause = tuple[int, ...]
MAX_CLAIMS = 250_000


class Routes:
    """Each cell has a variable that says it is *spare*, and one for each pair whose path may use it."""

    def __init__(self, model: Model, pairs: Sequence[Sequence[int]]) -> None:
        assert isinstance(model.slots.places, LinkPlaces)
        self.model, self.links, self.cells = model, model.slots.places, cells_of(model.puzzle.board)
        self.pairs = [[self.cells[end] for end in ends] for ends in pairs]
        if (size := len(self.cells)) * len(pairs) > MAX_CLAIMS:
            raise PuzzleError(
                f"{len(pairs):,} pairs on {size:,} cells are past the limit of {MAX_CLAIMS:,} in all"
            )
        self._ends = {end for ends in pairs for end in ends}
        first = model.variables(size * (len(pairs) + 1))
        self.spare, *self.claims = (
            range(2 * start + 1, 2 * (start + size), 2)
            for start in range(first, model.kernel.variables, size)
        )
        each_cell = (tuple(range(first + cell, model.kernel.variables, size)) for cell in self.cells)
        model.count(Groups(model.paced(each_cell)), range(1, 2))
        model.kernel.add_facts(
            [own[end] for own, ends in zip(self.claims, pairs, strict=True) for end in ends]
        )
        for cell, links in enumerate(self.links.at_cell):
            lines = [2 * link + 1 for link in links]
            self.add([(self.spare[cell], *lines), *((self.spare[cell] ^ 1, line ^ 1) for line in lines)])
        self._for_each_pair((line ^ 1, own[a] ^ 1, own[b]) for line, own, a, b in self._steps(both_ways=True))

    def add(self, clauses: Iterable[Clause]) -> None:
        self.model.deadline.check()
        self.model.kernel.add_clauses(Groups(self.model.paced(clauses)))

    def line(self, first: int, second: int) -> int:
        return 2 * self.links.between[min(first, second), max(first, second)] + 1

    def _steps(self, both_ways: bool = False) -> Iterator[tuple[int, range, int, int]]:
        """Each link's literal, the first pair's claims, and the link's cells."""
        for link, (first, second) in enumerate(self.links.ends):
            yield 2 * link + 1, self.claims[0], first, second
            if both_ways:
                yield 2 * link + 1, self.claims[0], second, first

    def _for_each_pair(self, clauses: Iterable[Clause]) -> None:
        """Add clauses about the first pair's claims, and then their like for each other pair."""
        groups, first = Groups(self.model.paced(clauses)), self.claims[0]
        for own in self.claims:
            self.model.deadline.check()
            self.model.kernel.add_clauses(
                groups.shifted(first.start - 1, first.stop, own.start - first.start)
            )

    def keep_taut(self) -> None:
        """No path runs beside itself, where it could take a short cut."""
        self._for_each_pair((line, own[a] ^ 1, own[b] ^ 1) for line, own, a, b in self._steps())

    def require_slack(self) -> None:
        """Some cell is spare, or some path is not taut."""
        first = 2 * self.model.variables(self.links.count)
        beside = range(first + 1, first + 2 * self.links.count, 2)
        for line, _, cell, _ in self._steps():
            self.add([((first + line) ^ 1, line ^ 1), ((first + line) ^ 1, self.spare[cell] ^ 1)])
        self._for_each_pair(((first + line) ^ 1, own[a] ^ 1, own[b]) for line, own, a, b in self._steps())
        self._for_each_pair((first + line, line, own[a] ^ 1, own[b] ^ 1) for line, own, a, b in self._steps())
        self.add([(*self.spare, *beside)])

    def nest_bends(self, *filled: Direction) -> None:
        """Of taut paths. Within a bend that has an arm in one of these directions, no cell is spare.

        That cell cannot join either arm, so it is an end, or bends in the same way.
        """
        clauses: list[Clause] = []
        for cell in self.model.paced(self.cells):
            for way in (UP, DOWN):
                for side in (LEFT, RIGHT):
                    if len(square := cell.around(way, side, (way.down, side.right))) < 3:
                        continue
                    *arms, inner = square
                    unbent = [self.line(cell, arm) ^ 1 for arm in arms]
                    clauses += [(*unbent, self.line(inner, arm) ^ 1) for arm in arms]
                    if way in filled and inner not in self._ends:
                        clauses += [(*unbent, *self._leaving(inner, onward)) for onward in (way, side)]
        self.add(clauses)

    def _leaving(self, cell: Cell, way: Direction) -> list[int]:
        return [self.line(cell, other) for other in cell.around(way)]

    def fill_arches(self) -> None:
        """No path arches over a row of spare cells, where it could take a short cut."""
        first, clauses = self.model.variables(len(self.cells)), list[Clause]()
        for cell in self.model.paced(self.cells):
            # The cell is spare, and so are all to its left as far as the leg of an arch that passes above it.
            hollow, spare = 2 * (first + cell) + 1, self.spare[cell]
            if len(around := cell.around(LEFT, (-1, -1), UP, (-1, 1), RIGHT)) < 5:
                clauses.append((hollow ^ 1,))
                continue
            leg, top, onward, other_leg = map(self.line, around, around[1:])
            before = hollow - 2
            clauses += [(spare ^ 1, top ^ 1, start ^ 1, hollow) for start in (leg, before)]
            clauses += [(hollow ^ 1, spare), (hollow ^ 1, top), (hollow ^ 1, leg, before)]
            clauses.append((hollow ^ 1, onward ^ 1, other_leg ^ 1))
        self.add(clauses)
