"""Random pictures."""

from collections.abc import Sequence

from ...core.board import SquareBoard
from .chance import Chance

_CELLS_A_BUMP = 2.2


def landscape(
    board: SquareBoard, chance: Chance, grain: float, share: float = 0.5, mirror: float = 0.5
) -> list[int]:
    """1 for the highest `share` of smooth random ground. With the chance `mirror`, it looks like a figure."""
    spacing = grain * _CELLS_A_BUMP * (1 + min(board.rows, board.cols, 60) / 60)
    down, across = int(board.rows / spacing) + 3, int(board.cols / spacing) + 3
    bumps = [[chance.random() for _ in range(across)] for _ in range(down)]
    mirrored, shift = chance.random() < mirror, chance.random()
    cols = [min(col, board.cols - 1 - col) if mirrored else col for col in range(board.cols)]
    stretched = [[_between(row, col / spacing + shift) for col in cols] for row in bumps]
    columns = list(zip(*stretched, strict=True))
    heights = [_between(column, row / spacing + shift) for row in range(board.rows) for column in columns]
    sea_level = sorted(heights)[min(int(len(heights) * (1 - share)), len(heights) - 1)]
    return [int(height >= sea_level) for height in heights]


def _between(values: Sequence[float], place: float) -> float:
    index, part = int(place), place % 1
    return values[index] * (1 - part) + values[index + 1] * part
