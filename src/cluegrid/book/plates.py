"""One board on a page, with the words above and below it."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from ..draw.figure import Figure, Text
from ..draw.layout import CELL, PADDING
from ..draw.pdf import paint
from .lettering import Block, Lettering, Look
from .paper import Box

GREY = "#555555"
_NARROWEST_WORDS = 190
_BARE_EDGE = PADDING - 4  # Of a figure's padding, the part that no stroke or dot reaches.
_AIR = 6


class Plate(NamedTuple):
    figure: Figure
    heading: str
    byline: str = ""
    notes: Sequence[str] = ()


class Placed:
    """A plate fitted to a box: centred across it, and as large as it and `largest_cell` allow."""

    def __init__(
        self, plate: Plate, box: Box, lettering: Lettering, size: float, largest_cell: float
    ) -> None:
        self._plate, self._lettering, self._size = plate, lettering, size
        width, height = plate.figure.width - 2 * _BARE_EDGE, plate.figure.height - 2 * _BARE_EDGE
        roomy = min(largest_cell / CELL, box.width / width, box.height / height)
        column = min(box.width, max(width * roomy, _NARROWEST_WORDS))
        self._above, self._below = self._words(column, box.height)
        words = sum(block.height for block in (*self._above, self._below)) + 2 * _AIR
        self._scale = min(roomy, (box.height - words) / height)
        self._width, self._height = width * self._scale, height * self._scale
        self._spare = box.height - words - self._height
        self._box = box._replace(left=box.left + (box.width - column) / 2, width=column)

    @property
    def number_size(self) -> float:
        """The size in points of a typical number on the board."""
        sizes = [shape.size for shape in self._plate.figure.shapes if isinstance(shape, Text)]
        return median(sizes or [CELL / 2]) * self._scale

    def draw(self, canvas: Canvas, drop: float = 0) -> None:
        """`drop` is the share of the spare height that goes above the plate."""
        box, edge = self._box.below(drop * self._spare), _BARE_EDGE * self._scale
        for block in self._above:
            box = self._lettering.write(canvas, block, box)
        figure = self._plate.figure
        # The figure's own background would cover the words beside it.
        figure = figure._replace(shapes=[shape for shape in figure.shapes if shape.role != "paper"])
        paint(
            canvas,
            figure,
            box.left + (box.width - self._width) / 2 - edge,
            box.top - _AIR + edge,
            self._scale,
        )
        self._lettering.write(canvas, self._below, box.below(self._height + 2 * _AIR))

    def _words(self, width: float, height: float) -> tuple[list[Block], Block]:
        plate, block, size = self._plate, self._lettering.block, self._size
        small = Look(max(7, 0.8 * size), colour=GREY, align=0.5)
        above = [
            block(plate.heading, Look(size, bold=True, align=0.5), width, 1.5 * size),
            block(plate.byline, small, width, height / 5),
        ]
        return above, block(" ".join(plate.notes), small._replace(colour="#000000"), width, height / 3)
