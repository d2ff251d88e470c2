"""Trim sizes and margins. Lengths are in points."""

import re
from typing import NamedTuple

from ..core.errors import PuzzleError, quoted

INCH = 72
PAPERS = {"a4": "210x297mm", "a5": "148x210mm", "b5": "176x250mm", "letter": "8.5x11"}
_UNITS = {"mm": INCH / 25.4, "cm": INCH / 2.54, "in": INCH}
_TRIM = re.compile(r"(\d{1,4}(?:\.\d{1,4})?) ?[x×] ?(\d{1,4}(?:\.\d{1,4})?) ?(mm|cm|in)?")
_SHORTEST, _LONGEST = 4, 20  # Inches.
_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75))
_WIDEST_GUTTER = 0.875
_BINDING = 12  # What the binding hides of the inside margin.
_OVERHANG = 2  # A letter or a thickened line may reach so far past its box.


class Paper(NamedTuple):
    width: float
    height: float

    @staticmethod
    def named(name: str) -> "Paper":
        spelt = str(name).strip().lower()
        if not (found := _TRIM.fullmatch(PAPERS.get(spelt, spelt))):
            raise PuzzleError(
                f"unknown paper {quoted(name)}: choose from {', '.join(PAPERS)}, "
                "or give the width and height, as in 8x10 (inches) or 170x240mm"
            )
        paper = Paper(*(round(float(side) * _UNITS[found[3] or "in"], 3) for side in found.group(1, 2)))
        if not _SHORTEST * INCH <= min(paper) <= max(paper) <= _LONGEST * INCH:
            raise PuzzleError(
                f"each side of the paper must be {_SHORTEST} to {_LONGEST} inches, unlike {quoted(name)}"
                + ("" if found[3] else ": add mm or cm if it is not in inches")
            )
        return paper

    @property
    def margin(self) -> float:
        """At the outer edge."""
        return min(46, max(32, 0.08 * min(self)))

    def inside(self, pages: int) -> float:
        """The margin at the binding of a book of so many pages."""
        least = next((gutter for most, gutter in _GUTTERS if pages <= most), _WIDEST_GUTTER)
        return max(self.margin + _BINDING, least * INCH + _OVERHANG)
