"""The editor of numbers that are those of a full set of dominoes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product
from math import isqrt
from typing import Any

from ....core.board import OUTSIDE
from ....core.cells import neighbours_of
from ....core.clues import Clue
from ....core.puzzle import CluePuzzle
from ....engine.model import Groups, Model
from .editor import Edit, Filling
from .layouts import CellEdit, LayoutEditor


class DominoEditor(LayoutEditor):
    parts_lose_rules = True

    @staticmethod
    def suits(puzzle: CluePuzzle) -> bool:
        numbers = [number for _, number in puzzle.numbered_cells()]
        top = max(numbers, default=0)
        return len(numbers) == puzzle.board.cell_count == (top + 1) * (top + 2)

    def parts(self) -> Sequence[Edit]:
        """A number that is too common makes the plainest conflict, so its cells are the last to go."""
        counts = Counter(self.held.values())
        commonest = max(counts, key=counts.__getitem__)
        return [{place: None} for place in sorted(self.held, key=lambda place: self.held[place] != commonest)]

    def compile_without(self, model: Model, left_out: Edit) -> None:
        """A blank may be any number. No number or domino is too common, and each domino has a place."""
        clues, numbers = model.puzzle.cell_clues, range(isqrt(len(self.held)))
        if max(map(clues.count, numbers)) > len(numbers) + 1:
            return model.refute()
        joins: dict[frozenset[Clue], list[int]] = {}
        at_cell: list[list[int]] = [[] for _ in clues]
        for edge, (first, second) in enumerate(self.board.edge_cells):
            if second != OUTSIDE:
                join = model.variable_for(2 * edge)
                for each in (
                    joins.setdefault(frozenset((clues[first], clues[second])), []),
                    at_cell[first],
                    at_cell[second],
                ):
                    each.append(join)
        model.count(Groups(map(tuple, at_cell)), range(1, 2))
        model.count(Groups(tuple(each) for pair, each in joins.items() if None not in pair), range(2))
        spots = []
        for low, high in combinations_with_replacement(numbers, 2):
            pairs = dict.fromkeys(map(frozenset, product((low, None), (high, None))))
            spots.append(tuple(2 * join + 1 for pair in pairs for join in joins.get(pair, ())))
        return model.kernel.add_clauses(Groups(spots)) if all(spots) else model.refute()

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
        """Each domino that repeats an earlier one becomes one that is missing. Blanks are filled again."""
        if not filling:
            return {}
        clues: Any = self.puzzle.cell_clues
        missing = dict.fromkeys(combinations_with_replacement(range(isqrt(len(clues))), 2), True)
        dominoes, changes = self._dominoes(filling), dict[int, Clue](enumerate(clues))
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
