"""Which cells of an image are dark."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from math import isqrt
from statistics import fmean, median_low
from typing import cast

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from ...core.deadline import Deadline

_BOX = Image.Resampling.BOX
_PIXELS_A_CELL = 8
_MOST_PIXELS = 2_000_000
_PALEST_FIGURE = 215
_DIM = 64
_LEAST_CONTRAST = 12
_LEAST_BACKGROUND = 0.35
"""The share of a drawing, as against a photo, that has one plain tone."""


def dark_cells(image: Image.Image, size: tuple[int, int], deadline: Deadline) -> list[list[int]]:
    """Rows of 1 (dark) and 0, at this (rows, cols)."""
    rows, cols = size
    grey = _grey(image, deadline)
    deadline.check()
    tones = grey.resize((cols, rows), _BOX)
    threshold = _threshold(tones.tobytes())
    dark = _below(tones, threshold)
    pixels = min(_PIXELS_A_CELL, image.width // cols, isqrt(_MOST_PIXELS // (rows * cols)))
    deadline.check()
    if (
        pixels >= 3
        and (paper := _paper(fine := grey.resize((cols * pixels, rows * pixels), _BOX))) is not None
    ):
        if paper < threshold:
            dark = ImageChops.subtract(
                dark, _lines(ImageOps.invert(fine), 255 - paper, 255 - threshold, pixels)
            )
        elif paper - (ink := _darkest(fine)) > _LEAST_CONTRAST:
            # Judged by the ink and not by the cells, a face keeps its eyes.
            threshold = (paper + ink) / 2
            dark = ImageChops.lighter(_below(tones, threshold), _lines(fine, paper, threshold, pixels))
    values = dark.tobytes()
    return [[value // 255 for value in values[row * cols : (row + 1) * cols]] for row in range(rows)]


def _grey(image: Image.Image, deadline: Deadline) -> Image.Image:
    """As if printed on white paper, where even a white figure stands out from transparency."""
    opacity = None
    if image.mode.startswith(("I", "F")):
        # Pillow would clip such deep greys to 8 bits, not scale them.
        if (clear := image.info.get("transparency")) is not None:
            opacity = image.convert("I").point([255 * (tone != clear) for tone in range(2**16)], "L")
        deep = image.convert("F")
        least, most = cast(tuple[float, float], deep.getextrema())
        scale = 255 / (most - least) if most > least else 0
        grey = (deep.point(lambda tone: (tone - least) * scale) if scale else deep).convert("L")
    elif image.has_transparency_data:
        grey, opacity = image.convert("RGBA").convert("LA").split()
    else:
        grey = image.convert("L")
        deadline.check()
        if image.mode != "L" and ImageStat.Stat(grey).mean[0] < _DIM:
            # Dim reds and blues are plain to the eye, but their greys are close to black.
            grey = Image.blend(grey, reduce(ImageChops.lighter, image.convert("RGB").split()), 0.5)
    deadline.check()
    if opacity is None or opacity.getextrema()[0] == 255:
        return grey
    figure = grey.point(lambda tone: tone * _PALEST_FIGURE // 255)
    return Image.composite(figure, Image.new("L", grey.size, 255), opacity)


def _threshold(tones: bytes) -> float:
    """Midway between the average dark cell and the average light one."""
    ordered = sorted(tones)
    # A few highlights, such as a lamp at night, must not leave all else black.
    low, high = ordered[len(ordered) // 20], ordered[-1 - len(ordered) // 20]
    counts = Counter(min(tone, high) for tone in tones) if high - low > _LEAST_CONTRAST else Counter(tones)
    if len(counts) == 1:
        return 128

    def mean(some: Sequence[int]) -> float:
        return fmean(some, [counts[tone] for tone in some])

    threshold = mean(list(counts))
    for _ in range(20):
        dark, light = [t for t in counts if t < threshold], [t for t in counts if t >= threshold]
        threshold = (mean(dark) + mean(light)) / 2
    return threshold


def _paper(grey: Image.Image) -> int | None:
    """The tone of a drawing's plain background. A photo has none."""
    tones, width = grey.tobytes(), grey.width
    paper = median_low(tones[:width] + tones[-width:] + tones[::width] + tones[width - 1 :: width])
    plain = sum(grey.histogram()[max(0, paper - _LEAST_CONTRAST) : paper + _LEAST_CONTRAST])
    return paper if plain >= _LEAST_BACKGROUND * len(tones) else None


def _darkest(grey: Image.Image) -> int:
    """Specks aside."""
    return bisect(list(accumulate(grey.histogram())), grey.width * grey.height // 500)


def _lines(fine: Image.Image, paper: int, threshold: float, pixels: int) -> Image.Image:
    """The cells that thin lines cross, and the outlines of pale shapes. Averages lose both."""
    dark = _below(fine, threshold)
    ink = _below(fine, paper - max(_LEAST_CONTRAST / 2, (paper - _darkest(fine)) / 6))
    outlines = ImageChops.lighter(*(ImageChops.subtract(mask, _shrunk(mask, 1)) for mask in (dark, ink)))
    # What is dark and broad fills its cells already, and an outline would only swell it.
    solid = _grown(_shrunk(dark, pixels // 2), pixels // 2 + 2)
    return ImageOps.invert(_below(ImageChops.subtract(outlines, solid).reduce(pixels), 255 * 0.7 / pixels))


def _below(grey: Image.Image, threshold: float) -> Image.Image:
    return grey.point(lambda tone: 255 * (tone < threshold))


def _shrunk(mask: Image.Image, radius: int) -> Image.Image:
    return ImageOps.invert(_grown(ImageOps.invert(mask), radius))


def _grown(mask: Image.Image, radius: int) -> Image.Image:
    return mask.filter(ImageFilter.BoxBlur(radius)).point(lambda tone: 255 * (tone > 0))
