"""A picture as a flat list of shapes: all that a back end has to translate. y grows downwards."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import NamedTuple

Point = tuple[float, float]
Segment = tuple[str, tuple[float, ...]]
"""As in SVG and PDF: "M" and "L" with one point, "C" with three, "Z" with none."""

DIGIT_WIDTH = 0.6
DIGIT_HEIGHT = 0.71
"""Both as shares of the font size."""

_HANDLE = 0.45  # Control points this near a right-angled corner make a quarter circle.


class Path(NamedTuple):
    """Any number of polylines. Closed ones are filled by the even-odd rule."""

    role: str
    runs: Sequence[Sequence[Point]]
    closed: bool = False
    rounding: float = 0
    """How far from each corner of a closed run the curve starts."""

    def segments(self) -> Iterator[Segment]:
        for run in self.runs:
            if self.closed and self.rounding:
                yield from _rounded(run, self.rounding)
            else:
                yield "M", run[0]
                for point in run[1:]:
                    yield "L", point
            if self.closed:
                yield "Z", ()


class Circle(NamedTuple):
    role: str
    x: float
    y: float
    radius: float


class Text(NamedTuple):
    """One line, centred on x or ending there; y is its baseline."""

    role: str
    x: float
    y: float
    size: float
    text: str
    ends_at_x: bool = False
    stretch: float = 1
    """The share of its natural width that it has in a PDF."""


Shape = Path | Circle | Text


class Figure(NamedTuple):
    """Shapes in painting order. Each one's role is a key of the theme."""

    width: float
    height: float
    shapes: Sequence[Shape]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _rounded(run: Sequence[Point], reach: float) -> Iterator[Segment]:
    for index, corner in enumerate(run):
        sides = run[index - 1], run[(index + 1) % len(run)]
        cut = min(reach, *(dist(corner, side) / 2 for side in sides))
        start, end = (between(corner, side, cut and cut / dist(corner, side)) for side in sides)
        yield "L" if index else "M", start
        yield "C", (*between(corner, start, _HANDLE), *between(corner, end, _HANDLE), *end)
