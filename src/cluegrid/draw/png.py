"""A figure as PNG, by way of SVG."""

import warnings
from math import sqrt

from ..errors import PuzzleWarning
from ..extras import needing
from .figure import Circle, Figure, Text
from .svg import document

MAX_SIDE = 8000
MAX_PIXELS = 16_000_000
_ZOOM = 3  # 120 pixels a cell: a centimetre at 300 dots an inch.
_LEGIBLE = 6


def png(figure: Figure) -> bytes:
    with needing("png", "writing a PNG"):
        from resvg_py import svg_to_bytes

    width, height = figure.width, figure.height
    zoom = min(_ZOOM, MAX_SIDE / max(width, height), sqrt(MAX_PIXELS / (width * height)))
    sizes = [shape.size for shape in figure.shapes if isinstance(shape, Text)]
    if sizes and max(sizes) * zoom < _LEGIBLE:
        message = "the board is too large for a PNG to show its numbers, so they are left out: write an SVG"
        warnings.warn(message, PuzzleWarning, stacklevel=3)
        figure = figure._replace(shapes=[s for s in figure.shapes if not isinstance(s, Text | Circle)])
    size = max(1, int(width * zoom)), max(1, int(height * zoom))
    return bytes(svg_to_bytes(document(figure, size=size, fonts=False), skip_system_fonts=True))
