"""Editors of clues in cells that make the board: none can go and leave the same puzzle, less one fact."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement
from math import isqrt
from typing import Any

from ....core.board import OUTSIDE
from ....core.cells import cells_of, neighbours_of
from ....core.clues import Clue
from ....core.puzzle import CluePuzzle
from .cells import CellEditor
from .editor import Edit, Filling, any_of_kind

CellEdit = Mapping[int, Clue]
"""An edit, by the index of each cell."""


class LayoutEditor(CellEditor):
    is_layout, is_written = True, False

    def moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[Edit]:
        return map(self._keyed, self._moves(now, cells, filling))

    def _moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[CellEdit]:
        raise NotImplementedError

    def _keyed(self, clues: CellEdit) -> Edit:
        return {self.board.cell_key(cell): clue for cell, clue in clues.items()}

    def _steps(self, now: CluePuzzle, cell: int) -> Iterator[CellEdit]:
        """The cell's clue moves to a blank that touches it."""
        clues = now.cell_clues
        for other in cells_of(self.board)[cell].touching if clues[cell] is not None else ():
            if clues[other] is None:
                yield {cell: None, other: clues[cell]}


class AnchorEditor(LayoutEditor):
    """Each clue pairs off with a marked cell beside it, as a tree does with its tent."""

    def parts(self) -> Sequence[Edit]:
        return [{place: None} for place, clue in self.held.items() if clue is not None]

    def _moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[CellEdit]:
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

    def _moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[CellEdit]:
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
