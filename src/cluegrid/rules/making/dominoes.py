"""A full set of dominoes, laid out to cover the board."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import isqrt

from ...core.cells import Cell, cells_of
from ...core.errors import PuzzleError
from ...engine.making.chance import Chance
from ..layers.cell_clues import CellClues
from .drafts import Brief, Draft, cell_near
from .solved import Solved

_TURNS_A_CELL = 12


class Dominoes(Solved):
    """A draft's state gives each cell its partner."""

    thins = takes_symmetry = takes_pattern = heeds_rules = False

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        layer, count = brief.layer(CellClues), isqrt(self.board.cell_count)
        if count * (count + 1) != self.board.cell_count:
            raise PuzzleError(f"no full set of dominoes covers a {self.board} board: try {count}x{count + 1}")
        assert layer
        self._numbers = layer.kind.plain_numbers[:count]
        if len(self._numbers) < count:
            raise PuzzleError(f"the clues have too few numbers for dominoes that cover a {self.board} board")

    def start(self, chance: Chance) -> Draft | None:
        cells = cells_of(self.board)
        order = sorted(cells, key=lambda cell: cell.col * (self.brief.blank.size[1] % 2))
        partner = {cell: order[index ^ 1] for index, cell in enumerate(order)}
        for _ in range(_TURNS_A_CELL * len(cells)):
            self._turn(partner, chance.choice(cells), chance)
        numbers, spots = [0] * len(cells), [cell for cell in cells if cell < partner[cell]]
        for cell, pair in zip(
            spots, chance.shuffled(combinations_with_replacement(self._numbers, 2)), strict=True
        ):
            numbers[cell], numbers[partner[cell]] = chance.shuffled(pair)
        return self._draft(partner, numbers)

    def _turn(self, partner: dict[Cell, Cell], cell: Cell, chance: Chance) -> Cell | None:
        """If its domino makes a square with another, both turn. Gives the cell's new partner."""
        other = chance.choice(cell.neighbours)
        own, theirs = partner[cell], partner[other]
        if other == own or theirs not in own.neighbours:
            return None
        partner.update({cell: other, other: cell, own: theirs, theirs: own})
        return other

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        """Two dominoes turn, or trade places; or one is reversed."""
        partner, numbers, cells = dict(draft.state), list(draft.puzzle.cell_clues), cells_of(self.board)
        cell, other = (cells[cell_near(draft, slots, chance)] for _ in range(2))
        old = partner[cell]
        if chance.random() < 0.3 and (new := self._turn(partner, cell, chance)) is not None:
            swaps = [(old, new)]
        elif other in (cell, old) or chance.random() < 0.3:
            swaps = [(cell, old)]
        else:
            other = other if chance.random() < 0.5 else chance.choice(cells)
            swaps = [(cell, other), (old, partner[other])]
        for first, second in swaps:
            numbers[first], numbers[second] = numbers[second], numbers[first]
        return self._draft(partner, numbers)

    def _draft(self, partner: dict[Cell, Cell], numbers: Sequence[object]) -> Draft:
        cells = cells_of(self.board)
        borders = bytes([partner[cells[first]] != second for first, second in self.board.edge_cells])
        return self.drafted(self.brief.blank.with_cell_clues(numbers), borders, partner)
