"""Editors of clues in cells that make the board: none can go and leave the same puzzle, less one fact."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, permutations
from math import isqrt
from typing import Any

from ....core.board import OUTSIDE
from ....core.cells import cells_of, neighbours_of, pieces
from ....core.clues import Clue
from ....core.puzzle import CluePuzzle
from ...constraint import Constraint
from ...primitives.paths import JoinedPairs, pairs_in
from .cells import CellEditor
from .editor import Edit, Filling, any_of_kind

_Clues = Mapping[int, Clue]
"""An edit, by the index of each cell."""


class LayoutEditor(CellEditor):
    is_layout, is_written = True, False

    def moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[Edit]:
        return map(self._keyed, self._moves(now, cells, filling))

    def _moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[_Clues]:
        raise NotImplementedError

    def _keyed(self, clues: _Clues) -> Edit:
        return {self.board.cell_key(cell): clue for cell, clue in clues.items()}

    def _steps(self, now: CluePuzzle, cell: int) -> Iterator[_Clues]:
        """The cell's clue moves to a blank that touches it."""
        clues = now.cell_clues
        for other in cells_of(self.board)[cell].touching if clues[cell] is not None else ():
            if clues[other] is None:
                yield {cell: None, other: clues[cell]}


class AnchorEditor(LayoutEditor):
    """Each clue pairs off with a marked cell beside it, as a tree does with its tent."""

    def parts(self) -> Sequence[Edit]:
        return [{place: None} for place, clue in self.held.items() if clue is not None]

    def _moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[_Clues]:
        clues, beside = now.cell_clues, neighbours_of(self.board)
        for cell in cells:
            if not filling:
                yield {cell: next(any_of_kind(self.layer.kind, [], None)) if clues[cell] is None else None}
            for anchor in (other for other in beside[cell] if filling and clues[other] is not None):
                for partner in (other for other in beside[anchor] if filling[other]):
                    free = (other for other in beside[partner] if clues[other] is None)
                    yield from ({anchor: None, other: clues[anchor]} for other in free)
        for cell in () if filling else cells:
            yield from self._steps(now, cell)


class PairEditor(LayoutEditor):
    """Equal clues are the ends of a path."""

    def parts(self) -> Sequence[Edit]:
        return [self._keyed(dict.fromkeys(ends)) for ends in pairs_in(self.puzzle).values()]

    def eased(self, constraint: Constraint, left_out: Edit) -> Constraint:
        """The paths that remain need not fill the room that the others leave."""
        return JoinedPairs(everywhere=False) if isinstance(constraint, JoinedPairs) else constraint

    def _moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[_Clues]:
        pairs = pairs_in(now)
        fresh = [clue for clue in any_of_kind(self.layer.kind, [], len(pairs)) if clue not in pairs]
        if filling:
            return self._tightenings(now, cells, filling, fresh) if fresh else iter(())
        if lone := [cell for ends in pairs.values() if len(ends) % 2 for cell in ends]:
            return self._matches(now, lone)
        return self._partings(now, cells)

    def _matches(self, now: CluePuzzle, lone: list[int]) -> Iterator[_Clues]:
        clues = now.cell_clues
        yield from (
            {cell: clues[other]} for cell, other in permutations(lone, 2) if clues[cell] != clues[other]
        )
        yield from ({cell: None} for cell in lone)
        yield from (
            {cell: clues[lone[0]]} for cell, clue in enumerate(clues) if clue is None and not lone[1:]
        )

    def _partings(self, now: CluePuzzle, cells: Sequence[int]) -> Iterator[_Clues]:
        clues = now.cell_clues
        ends = [cell for cell in cells if clues[cell] is not None]
        for cell in ends:
            yield from self._steps(now, cell)
        for number, cell in enumerate(ends):
            yield from (
                {cell: clues[at], at: clues[cell]} for at in ends[:number] if clues[at] != clues[cell]
            )

    def _tightenings(
        self, now: CluePuzzle, cells: Sequence[int], filling: Filling, fresh: list[Clue]
    ) -> Iterator[_Clues]:
        """Lay a new path over unused cells, draw an end into one, or cut a path in two."""
        clues, beside, links = now.cell_clues, neighbours_of(self.board), now.slots.places
        joined: list[list[int]] = [[] for _ in clues]
        for first, second in (links.cells(link) for link, drawn in enumerate(filling) if drawn):
            joined[first].append(second)
            joined[second].append(first)
        paths = [path for path in pieces(range(len(clues)), joined) if path[1:]]
        unused = {cell for cell, others in enumerate(joined) if not others}
        for path in paths + paths:  # Pulled taut, they leave the room where a path may be missing.
            unused.update(path)
            start, *_, end = (cell for cell in path if clues[cell] is not None)
            path[:] = _ways(start, {cell for cell in unused if clues[cell] is None} | {end}, beside)[end]
            unused.difference_update(path)
        laid: list[_Clues] = [{}]
        for clue in fresh:
            area = max(pieces(sorted(unused), beside), key=len, default=[])
            if not area[1:]:
                break
            *_, far = _ways(area[0], unused, beside)
            *_, way = _ways(far, unused, beside).values()
            unused.difference_update(way)
            laid.append({**laid[-1], way[0]: clue, way[-1]: clue})
        yield from laid[1:2] + laid[2:][-1:]
        for cell in cells:
            for other in beside[cell]:
                if not joined[other] and (clues[cell] is not None or not joined[cell]):
                    yield (
                        {cell: None, other: clues[cell]}
                        if joined[cell]
                        else {cell: fresh[0], other: fresh[0]}
                    )
                elif other in joined[cell] and clues[cell] is None and clues[other] is None:
                    last, end = cell, other
                    while clues[end] is None:
                        last, end = end, sum(joined[end]) - last
                    yield {cell: clues[end], other: fresh[0], end: fresh[0]}

    def rebuilt(self, now: CluePuzzle, filling: Filling) -> Edit:
        """A board with no pair gets one for each row."""
        if now.clue_cells() or (cols := now.size[1]) < 2:
            return {}
        rows = zip(range(0, len(self.held), cols), any_of_kind(self.layer.kind, [], None), strict=False)
        return self._keyed({cell: clue for first, clue in rows for cell in (first, first + cols - 1)})


def _ways(start: int, free: Collection[int], beside: Sequence[Sequence[int]]) -> dict[int, list[int]]:
    """A shortest way to each cell that can be reached through free ones, the nearest first."""
    ways = {start: [start]}
    for cell in (reached := [start]):
        for other in beside[cell]:
            if other in free and other not in ways:
                ways[other] = [*ways[cell], other]
                reached.append(other)
    return ways


class DominoEditor(LayoutEditor):
    """The numbers are those of a full set of dominoes."""

    @staticmethod
    def suits(puzzle: CluePuzzle) -> bool:
        numbers = [number for _, number in puzzle.numbered_cells()]
        top = max(numbers, default=0)
        return len(numbers) == puzzle.board.cell_count == (top + 1) * (top + 2)

    def _dominoes(self, filling: Filling) -> list[tuple[int, int]]:
        edges = zip(self.board.edge_cells, filling, strict=True)
        return [(first, second) for (first, second), border in edges if second != OUTSIDE and not border]

    def _moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[_Clues]:
        """Turn a domino round, or trade two. With no solution, correct a number that is too common."""
        clues, numbers = now.cell_clues, range(isqrt(len(self.held)))
        if not filling:
            counts, due = Counter(clues), len(numbers) + 1
            rare = [number for number in numbers if counts[number] < due]
            yield from ({cell: number} for cell in cells if counts[clues[cell]] > due for number in rare)
            for cell in () if rare else cells:
                others = (
                    at for at in neighbours_of(self.board)[cell] if cell < at and clues[at] != clues[cell]
                )
                yield from ({cell: clues[at], at: clues[cell]} for at in others)
            return
        dominoes = self._dominoes(filling)
        near = [domino for cell in cells for domino in dominoes if cell in domino]
        yield from ({a: clues[b], b: clues[a]} for a, b in near)
        for c, d in dominoes:
            yield from ({a: clues[c], b: clues[d], c: clues[a], d: clues[b]} for a, b in near if a != c)

    def rebuilt(self, now: CluePuzzle, filling: Filling) -> Edit:
        """Each domino that repeats an earlier one becomes one that is missing."""
        clues: Any = now.cell_clues
        missing = dict.fromkeys(combinations_with_replacement(range(isqrt(len(clues))), 2), True)
        dominoes, changes = self._dominoes(filling) if filling else [], dict[int, Clue]()
        repeats = [
            pair for pair in dominoes if not missing.pop(tuple(sorted(clues[at] for at in pair)), False)
        ]
        for (a, b), _ in zip(repeats, list(missing), strict=False):
            ways = [way for pair in missing for way in (pair, pair[::-1])]
            changes[a], changes[b] = best = max(
                ways, key=lambda way: (way[0] == clues[a]) + (way[1] == clues[b])
            )
            del missing[min(best), max(best)]
        return self._keyed(changes)
