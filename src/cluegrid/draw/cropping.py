"""Cutting a figure of a square board down to some of its rows and columns."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from ..core.cells import squares
from .figure import DIGIT_HEIGHT, Figure, Path, Point, Shape, Text, between
from .layout import Layout
from .theme import THEME

STUB = 9
"""How far lines run on past a cut, to show that the board does."""


class Window(NamedTuple):
    rows: range
    cols: range


class _Box(NamedTuple):
    low: Point
    high: Point

    def grown(self, by: float) -> "_Box":
        return _Box((self.low[0] - by, self.low[1] - by), (self.high[0] + by, self.high[1] + by))

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.low[0]), self.high[0]), min(max(point[1], self.low[1]), self.high[1])

    def meets(self, points: Sequence[Point]) -> bool:
        """Whether it touches the box round them."""
        axes = zip(self.low, self.high, zip(*points, strict=True), strict=True)
        return all(min(along) <= high and max(along) >= low for low, high, along in axes)

    def part_of(self, start: Point, end: Point) -> Iterator[Sequence[Point]]:
        """Of a straight line."""
        first, last = 0.0, 1.0
        for low, high, here, there in zip(self.low, self.high, start, end, strict=True):
            if here != there:
                enters, leaves = sorted((side - here) / (there - here) for side in (low, high))
                first, last = max(first, enters), min(last, leaves)
        if first < last and self.meets((start, end)):
            yield between(start, end, first), between(start, end, last)


def cropped(figure: Figure, layout: Layout, window: Window, *, is_dotted: bool) -> Figure:
    """Nothing moves. What stands beside the board stays wherever the window reaches that side."""
    board, (rows, cols) = squares(layout.board), window
    box = _Box(
        layout.to_figure(cols.start or -inf, rows.start or -inf),
        layout.to_figure(
            cols.stop if cols.stop < board.cols else inf, rows.stop if rows.stop < board.rows else inf
        ),
    )
    shapes = [part for shape in figure.shapes for part in _within(shape, box)]
    if is_dotted and (stubs := list(_stubs(layout, window, box))):
        shapes.insert(0, Path("grid", stubs))
    return figure._replace(shapes=shapes)


def _within(shape: Shape, box: _Box) -> Iterator[Shape]:
    if not isinstance(shape, Path):
        rise = DIGIT_HEIGHT * shape.size / 2 if isinstance(shape, Text) else 0
        if box.grown(1).meets([(shape.x, shape.y - rise)]):
            yield shape
        return
    reach, kept, cut = box.grown(STUB), list[Sequence[Point]](), list[Sequence[Point]]()
    for run in filter(box.meets, shape.runs):
        # An area that a cut crosses is made of cells, so moving its corners in trims it exactly.
        trimmed = list(map(reach.nearest, run))
        is_area = THEME[shape.role].fill
        if trimmed == list(run) or (is_area and len(run) > 3):  # A triangle would be bent.
            kept.append(trimmed)
        elif not is_area:
            cut += (part for ends in pairwise([*run, *run[: shape.closed]]) for part in reach.part_of(*ends))
    yield from (path for path in (shape._replace(runs=kept), Path(shape.role, cut)) if path.runs)


def _stubs(layout: Layout, window: Window, box: _Box) -> Iterator[Sequence[Point]]:
    """A board of dots has no lines of its own to run on."""
    for row in range(window.rows.start, window.rows.stop + 1):
        for col in range(window.cols.start, window.cols.stop + 1):
            x, y = layout.to_figure(col, row)
            ends = (x - STUB, y), (x + STUB, y), (x, y - STUB), (x, y + STUB)
            yield from (((x, y), end) for end in ends if not box.meets([end]))
