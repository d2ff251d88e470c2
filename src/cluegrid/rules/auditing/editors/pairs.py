"""The editor of equal clues that are the ends of a path."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, permutations

from ....core.cells import neighbours_of, pieces
from ....core.clues import Clue
from ....core.puzzle import CluePuzzle
from ...constraint import Constraint
from ...primitives.paths import JoinedPairs, pairs_in
from .editor import Edit, Filling, any_of_kind, of_kind
from .layouts import CellEdit, LayoutEditor


class PairEditor(LayoutEditor):
    parts_lose_rules = True

    def parts(self) -> Sequence[Edit]:
        return [self._keyed(dict.fromkeys(ends)) for ends in pairs_in(self.puzzle).values()]

    def eased(self, constraint: Constraint, left_out: Edit) -> Constraint:
        """The paths that remain need not fill the room that the others leave."""
        return JoinedPairs(everywhere=False) if isinstance(constraint, JoinedPairs) else constraint

    def _moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[CellEdit]:
        if filling:
            return self._tightenings(now, cells, filling)
        lone = [cell for ends in pairs_in(now).values() if len(ends) % 2 for cell in ends]
        return self._matches(now, lone) if lone else self._partings(now, cells)

    def _matches(self, now: CluePuzzle, lone: list[int]) -> Iterator[CellEdit]:
        """Give an end that has no partner one, or take it away."""
        clues = now.cell_clues
        yield from ({cell: clues[at]} for cell, at in permutations(lone, 2) if clues[cell] != clues[at])
        yield from ({cell: None} for cell in lone)
        blanks = (cell for cell, clue in enumerate(clues) if clue is None)
        yield from ({cell: clues[lone[0]]} for cell in blanks if not lone[1:])

    def _partings(self, now: CluePuzzle, cells: Sequence[int]) -> Iterator[CellEdit]:
        """Move an end by one cell, or swap two."""
        clues = now.cell_clues
        ends = [cell for cell in cells if clues[cell] is not None]
        for cell in ends:
            yield from self._steps(now, cell)
        for number, cell in enumerate(ends):
            others = (at for at in ends[:number] if clues[at] != clues[cell])
            yield from ({cell: clues[at], at: clues[cell]} for at in others)

    def _tightenings(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[CellEdit]:
        """Lay one new path, cover every unused cell, or cut a path in two."""
        routing = _Routing(now, filling)
        routing.pull_taut()
        if routing.lay_path():
            yield self._ends(now, routing.paths)
        if routing.unused:
            routing.cover()
            yield self._ends(now, routing.paths)
        paths = _Routing(now, filling).paths
        for cell in cells:
            for number, path in enumerate(paths):
                if cell in path[2:-1]:
                    cut, others = path.index(cell), paths[:number] + paths[number + 1 :]
                    yield self._ends(now, [*others, path[:cut], path[cut:]])

    def rebuilt(self, now: CluePuzzle, filling: Filling) -> Edit:
        if now.clue_cells() and not filling:
            return {}
        routing, cols = _Routing(now, filling), now.size[1]
        if routing.paths or cols < 2:
            routing.pull_taut()
            routing.cover()
        rows = [list(range(first, first + cols)) for first in range(0, len(self.held), cols) if cols > 1]
        return self._keyed(self._ends(now, routing.paths or rows))

    def _ends(self, now: CluePuzzle, paths: Sequence[Sequence[int]]) -> CellEdit:
        """The edit after which the clues are the ends of these paths. Each keeps its clue if it can."""
        old, new, kind = now.cell_clues, dict[int, Clue](), self.layer.kind
        numbers = of_kind(kind, range(1, len(old) + 1))
        fresh = (clue for clue in chain(numbers, any_of_kind(kind, [], None)) if clue not in old)
        for path in paths:
            ends = path[0], path[-1]
            kept = (old[cell] for cell in path if old[cell] is not None and old[cell] not in new.values())
            new |= dict.fromkeys(ends, next(chain(kept, fresh), None))
        return {cell: new.get(cell) for cell, clue in enumerate(old) if new.get(cell) != clue}


class _Routing:
    """The paths of a solution, each with its cells in order."""

    def __init__(self, puzzle: CluePuzzle, filling: Filling) -> None:
        self._beside = neighbours_of(puzzle.board)
        joined: list[list[int]] = [[] for _ in self._beside]
        for first, second in (puzzle.slots.places.cells(link) for link, drawn in enumerate(filling) if drawn):
            joined[first].append(second)
            joined[second].append(first)
        self.unused = {cell for cell, others in enumerate(joined) if not others}
        ways = (_longest_way(cell, range(len(joined)), joined) for cell in puzzle.clue_cells())
        self.paths = [way for way in ways if way[0] < way[-1]]

    def pull_taut(self) -> None:
        """This leaves the room where a path may be missing. One that has moved can free another."""
        for path in self.paths * 2:
            self.unused.update(path)
            path[:] = _ways(path[0], self.unused, self._beside)[path[-1]]
            self.unused.difference_update(path)

    def lay_path(self) -> bool:
        """Across the largest unused area."""
        area = max(pieces(sorted(self.unused), self._beside), key=len, default=[])
        if area[1:]:
            far = _longest_way(area[0], self.unused, self._beside)[-1]
            self.paths.append(_longest_way(far, self.unused, self._beside))
            self.unused.difference_update(self.paths[-1])
        return len(area) > 1

    def cover(self) -> None:
        """Lay paths while there is room. A single cell then ends one, which may be cut for it."""
        while self.lay_path():
            pass
        for cell in sorted(self.unused):
            joins = [
                (len(way) - length, number, way[:length], way[length:])
                for number, path in enumerate(self.paths)
                for way in (path, path[::-1])
                for length, at in enumerate(way, 1)
                if at in self._beside[cell] and len(way) - length != 1
            ]
            if joins:
                _, number, head, tail = min(joins)
                self.paths[number : number + 1] = filter(None, ([*head, cell], tail))
                self.unused.remove(cell)


def _ways(start: int, free: Collection[int], beside: Sequence[Sequence[int]]) -> dict[int, list[int]]:
    """A shortest way to each cell that can be reached through free ones, the nearest first."""
    ways = {start: [start]}
    for cell in (reached := [start]):
        for other in beside[cell]:
            if other in free and other not in ways:
                ways[other] = [*ways[cell], other]
                reached.append(other)
    return ways


def _longest_way(start: int, free: Collection[int], beside: Sequence[Sequence[int]]) -> list[int]:
    return next(reversed(_ways(start, free, beside).values()))
