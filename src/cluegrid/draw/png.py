"""A figure as PNG, by way of SVG."""

import os
import subprocess
import sys
import warnings
from math import sqrt
from tempfile import TemporaryFile
from time import sleep

from ..core.deadline import outer_deadline
from ..core.errors import PuzzleError, PuzzleWarning
from ..core.extras import needing
from .figure import Figure, Text
from .glyphs import MISSING, strokes_of, warn_of_missing
from .svg import document

MAX_SIDE = 8000
MAX_PIXELS = 16_000_000
_ZOOM = 3  # 120 pixels a cell: a centimetre at 300 dots an inch.
_LEGIBLE = 6
_QUICK_PIXELS = 2_000_000
_LOOK_SECONDS = 0.02
_RENDERER = """
import sys, resvg_py
svg = sys.stdin.buffer.read().decode()
sys.stdout.buffer.write(bytes(resvg_py.svg_to_bytes(svg, skip_system_fonts=True)))
"""


def png(figure: Figure) -> bytes:
    with needing("png", "writing a PNG"):
        from resvg_py import svg_to_bytes

    width, height = figure.width, figure.height
    zoom = min(_ZOOM, MAX_SIDE / max(width, height), sqrt(MAX_PIXELS / (width * height)))
    sizes = [shape.size for shape in figure.shapes if isinstance(shape, Text)]
    if sizes and max(sizes) * zoom < _LEGIBLE:
        message = "the board is too large for a PNG to show its numbers, so they are left out: write an SVG"
        warnings.warn(message, PuzzleWarning, stacklevel=3)
        figure = figure._replace(
            shapes=[s for s in figure.shapes if not isinstance(s, Text) and s.role != "dot"]
        )
    warn_of_missing(figure, "PNG", lambda sign: strokes_of(sign) != MISSING)
    size = max(1, int(width * zoom)), max(1, int(height * zoom))
    svg = document(figure, size=size, fonts=False)
    if size[0] * size[1] > _QUICK_PIXELS:
        return _rendered_apart(svg)
    return bytes(svg_to_bytes(svg, skip_system_fonts=True))


def _rendered_apart(svg: str) -> bytes:
    """The renderer hears neither Ctrl-C nor a deadline, so long work goes to a process that can be killed."""
    deadline = outer_deadline.get()
    with TemporaryFile() as source, TemporaryFile() as image:
        source.write(svg.encode())
        source.seek(0)
        # It must find the renderer wherever this process did.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-P", "-c", _RENDERER]
        process = subprocess.Popen(
            command, stdin=source, stdout=image, stderr=subprocess.DEVNULL, env=environment
        )
        try:
            while process.poll() is None:
                if deadline:
                    deadline.check()
                sleep(_LOOK_SECONDS)
        finally:
            process.kill()
            process.wait()
        if process.returncode:
            raise PuzzleError("the PNG could not be rendered, perhaps for lack of memory: write an SVG")
        image.seek(0)
        return image.read()
