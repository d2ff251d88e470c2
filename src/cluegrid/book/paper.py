"""Paper sizes, and how a page is divided. Lengths are in points, and y grows upwards."""

from typing import NamedTuple

from ..core.errors import PuzzleError, quoted

GRIDS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}
"""Rows and columns, by the number of puzzles on a page."""

_GAP = 44  # Wider than a cell, or two boards of dots would read as one.
_GUTTER = 12  # More margin on the side of the binding.
_FOOT = 14  # More margin for the page number.


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def below(self, used: float) -> "Box":
        """What remains under a strip of that height."""
        return self._replace(top=self.top - used, height=self.height - used)

    def split(self, rows: int, cols: int) -> list["Box"]:
        """Equal boxes with gaps between, in reading order."""
        across, down = (self.width + _GAP) / cols, (self.height + _GAP) / rows
        return [
            Box(self.left + col * across, self.top - row * down, across - _GAP, down - _GAP)
            for row in range(rows)
            for col in range(cols)
        ]


class Paper(NamedTuple):
    width: float
    height: float
    margin: float

    @staticmethod
    def named(name: str) -> "Paper":
        if str(name).lower() not in PAPERS:
            raise PuzzleError(f"unknown paper {quoted(name)}: choose from {', '.join(PAPERS)}")
        return PAPERS[name.lower()]

    def body(self, page: int) -> Box:
        """The part of a page within the margins. Odd pages are bound on the left."""
        width, height = self.width - 2 * self.margin - _GUTTER, self.height - 2 * self.margin - _FOOT
        return Box(self.margin + _GUTTER * (page % 2), self.height - self.margin, width, height)


def grid_of(per_page: int) -> tuple[int, int]:
    if not isinstance(per_page, int) or per_page not in GRIDS:
        raise PuzzleError(f"per_page must be one of {', '.join(map(str, GRIDS))}, not {quoted(per_page)}")
    return GRIDS[per_page]


PAPERS = {"a4": Paper(595.276, 841.89, 45), "letter": Paper(612, 792, 45), "6x9": Paper(432, 648, 36)}
