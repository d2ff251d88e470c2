"""Cages cut over a solution."""

from collections.abc import Sequence
from math import prod

from ...core.cells import cells_of
from ...engine.making.chance import Chance
from ..layers.regions import Cage, Cages
from ..trials import values_in, with_layers
from .drafts import Draft, cell_near
from .partitions import Partition
from .solved import Solved

_LARGEST = 5
_GROWING = {1: 0.0, 2: 0.04, 3: 0.1, 4: 0.22}
"""By level, the share of cells whose small cage joins another."""
_FAVOUR = {"+": 1, "*": 1, "-": 2, "/": 4}
"""The last two suit few cages, so they are preferred where they do."""


class Caged(Solved):
    thins = takes_pattern = False

    @property
    def _allows_repeats(self) -> bool:
        """Cages that only add are those of killer puzzles."""
        return any(isinstance(layer, Cages) and layer.ops != ("+",) for layer in self.brief.layers)

    def start(self, chance: Chance) -> Draft | None:
        draft = super().start(chance)
        return draft and self._cut(draft, Partition(self.board, self.images), range(len(self.beside)), chance)

    def clue_cells(self, frame: object) -> Sequence[int]:
        return ()

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        partition = Partition(self.board, self.images, (cells for cells, _ in draft.puzzle.layers["cages"]))
        cell = cell_near(draft, slots, chance)
        cells = [cell, *chance.shuffled(self.beside[cell])[:2]]
        return self._cut(draft, partition, [each for at in cells for each in partition.dissolve(at)], chance)

    def _cut(self, draft: Draft, partition: Partition, loose: Sequence[int], chance: Chance) -> Draft:
        digits, cells = values_in(draft.puzzle, draft.solution), cells_of(self.board)

        def differ(part: Sequence[int]) -> bool:
            return len({digits[cell] for cell in part}) == len(part)

        if sizes := self.brief.recipe.parts:
            partition.carve(loose, chance, sizes, bool if self._allows_repeats else differ)
        else:
            # A cage of one cell gives its digit away, which only the easiest puzzles need.
            alone = 0.4 if self.brief.level == 1 else 0
            joining = [cell for cell in chance.shuffled(loose) if chance.random() >= alone]
            partition.grow(joining, chance, 2, _LARGEST, differ)
            growing = [cell for cell in joining if chance.random() < _GROWING[self.brief.level]]
            partition.grow(growing, chance, 4, _LARGEST, differ)
        old = dict(draft.puzzle.layers["cages"])
        cages = tuple(
            (
                tuple(cells[at] for at in part),
                old.get(part) or self._clue([digits[at] for at in part], chance),
            )
            for part in partition.parts()
        )
        return draft._replace(puzzle=with_layers(draft.puzzle, cages=cages))

    def _clue(self, digits: Sequence[int], chance: Chance) -> Cage:
        layer, low, high = self.brief.layer(Cages), min(digits), max(digits)
        assert layer
        totals = {"+": sum(digits), "*": prod(digits)}
        if len(digits) == 2:
            totals |= {"-": high - low} | ({"/": high // low} if low and not high % low else {})
        if not (ops := [op for op in layer.ops if totals.get(op, -1) in layer.totals.plain_numbers]):
            return Cage(None)
        op = chance.weighted(ops, map(_FAVOUR.__getitem__, ops))
        return Cage(totals[op], op if len(layer.ops) > 1 and len(digits) > 1 else None)
