"""Solutions for Fill-a-Pix: a given picture, or shapes made at random."""

from collections.abc import Sequence

from ...core.board import OUTSIDE, SquareBoard
from ...engine.making.chance import Chance
from ...engine.making.shapes import landscape
from .rules import BLOCK


def clues_of(board: SquareBoard, filled: Sequence[int]) -> list[int]:
    value = [*filled, 0].__getitem__  # the last is at index OUTSIDE
    return [sum(map(value, block)) for block in board.windows(BLOCK)]


class Shapes:
    def __init__(self, board: SquareBoard, chance: Chance, grain: float) -> None:
        self._board, self._chance = board, chance
        self._filled = landscape(board, chance, grain)

    def clues(self) -> list[int]:
        return clues_of(self._board, self._filled)

    def nudge(self, stalled: Sequence[int]) -> None:
        """A cell takes a neighbour's colour, which moves an outline and adds no speckles."""
        for _ in range(2 + len(stalled) // 8):
            cell = self._chance.choice(stalled)
            if (neighbour := self._chance.choice(self._board.cell_neighbours[cell])) != OUTSIDE:
                self._filled[cell] = self._filled[neighbour]
