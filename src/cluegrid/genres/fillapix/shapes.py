"""Solutions for Fill-a-Pix: a given picture, or shapes made at random."""

from collections.abc import Sequence

from ...core.board import OUTSIDE, SquareBoard
from ...engine.making.chance import Chance
from .rules import BLOCK

_CELLS_A_BUMP = 2.2


def clues_of(board: SquareBoard, filled: Sequence[int]) -> list[int]:
    value = [*filled, 0].__getitem__  # the last is at index OUTSIDE
    return [sum(map(value, block)) for block in board.windows(BLOCK)]


class Shapes:
    """The high ground of a smooth random landscape. Half are mirrored, which the eye takes for a figure."""

    def __init__(self, board: SquareBoard, chance: Chance, grain: float) -> None:
        self._board, self._chance = board, chance
        spacing = grain * _CELLS_A_BUMP * (1 + min(board.rows, board.cols, 60) / 60)
        down, across = int(board.rows / spacing) + 3, int(board.cols / spacing) + 3
        bumps = [[chance.random() for _ in range(across)] for _ in range(down)]
        mirrored, shift = chance.random() < 0.5, chance.random()
        cols = [min(col, board.cols - 1 - col) if mirrored else col for col in range(board.cols)]
        stretched = [[_between(row, col / spacing + shift) for col in cols] for row in bumps]
        columns = list(zip(*stretched, strict=True))
        heights = [_between(column, row / spacing + shift) for row in range(board.rows) for column in columns]
        sea_level = sorted(heights)[len(heights) // 2]
        self._filled = [int(height >= sea_level) for height in heights]

    def clues(self) -> list[int]:
        return clues_of(self._board, self._filled)

    def nudge(self, stalled: Sequence[int]) -> None:
        """A cell takes a neighbour's colour, which moves an outline and adds no speckles."""
        for _ in range(2 + len(stalled) // 8):
            cell = self._chance.choice(stalled)
            if (neighbour := self._chance.choice(self._board.cell_neighbours[cell])) != OUTSIDE:
                self._filled[cell] = self._filled[neighbour]


def _between(values: Sequence[float], place: float) -> float:
    index, part = int(place), place % 1
    return values[index] * (1 - part) + values[index + 1] * part
