"""The part of a grid that a search needs. Flipping a line of zeros changes nothing, so it is left out."""

from array import array
from collections.abc import Iterable
from itertools import chain, compress

from .puzzle import Gridflip
from .tasks import Grid

Lines = tuple[list[int], list[int]]
"""Rows and columns, as the puzzle numbers them."""


class LivePart:
    def __init__(self, puzzle: Gridflip) -> None:
        live_rows = list(map(any, puzzle.values))
        columns = list(zip(*compress(puzzle.values, live_rows), strict=True))
        live_cols = list(map(any, columns)) or [False] * puzzle.board.cols
        self._rows, self._cols = _where(live_rows, True), _where(live_cols, True)
        self.zero_lines: Lines = _where(live_rows, False), _where(live_cols, False)
        columns = list(compress(columns, live_cols))
        self._is_turned = len(self._cols) > len(self._rows)
        self.values = columns if self._is_turned else list(zip(*columns, strict=True))
        """Turned if need be, so that its columns are the shorter side."""

    def grid(self, objective: str, strict: bool = False) -> Grid:
        cells = array("q", chain.from_iterable(self.values))
        return Grid(cells.tobytes(), len(self.values[0]), objective, strict)

    def flipped_lines(self, rows: Iterable[int], cols: Iterable[int]) -> Lines:
        """Given 1 or 0 for each row and column of `values`."""
        rows, cols = (cols, rows) if self._is_turned else (rows, cols)
        return list(compress(self._rows, rows)), list(compress(self._cols, cols))


def _where(flags: list[bool], wanted: bool) -> list[int]:
    return [index for index, flag in enumerate(flags) if flag == wanted]
