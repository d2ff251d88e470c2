"""From an image or a grid to rows of 1 (dark) and 0."""

import os
import warnings
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from ...board import square_board
from ...errors import CellError, PuzzleError, quoted
from ...extras import needing
from ...values import plain
from .drawings import drawn_rows
from .puzzle import FillAPix

LONGEST_KEPT_SIDE = 100
FITTED_SIDE = 30


def read_picture(picture: Any, size: tuple[int, int] | None) -> Sequence[Sequence[int]]:
    """`picture` is rows of 0 and 1, lines of text, or an image: a path, a binary file or a Pillow image."""
    if not isinstance(plain(picture), list | tuple):
        return _read_image(picture, size)
    if all(isinstance(row, str) for row in plain(picture)):
        picture = drawn_rows(plain(picture))
    rows = FillAPix(
        [
            [int(v) if isinstance(v, bool) else v for v in row] if isinstance(row, list | tuple) else row
            for row in plain(picture)
        ]
    ).clues
    for row, values in enumerate(rows):
        for col, value in enumerate(values):
            if value not in (0, 1, None):
                raise CellError(row, col, f"a picture holds only 0 and 1, not {quoted(value)}")
    if size and size != (len(rows), len(rows[0])):
        raise PuzzleError(f"the picture is a {len(rows)}x{len(rows[0])} grid, and only images are resized")
    return [[value or 0 for value in row] for row in rows]


def _read_image(source: Any, size: tuple[int, int] | None) -> Sequence[Sequence[int]]:
    with needing("picture", "making a puzzle from an image"):
        from PIL import Image, ImageOps, UnidentifiedImageError

    name = os.fspath(source) if isinstance(source, str | os.PathLike) else "the picture"
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            image = ImageOps.exif_transpose(source if isinstance(source, Image.Image) else Image.open(source))
        board = square_board(*(size or _fitted(image.height, image.width)))
        shades = _brightness(image).resize((board.cols, board.rows), Image.Resampling.BOX)
    except UnidentifiedImageError:
        raise PuzzleError(f"{name}: this is not an image in a format that Pillow knows") from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise PuzzleError(
            f"{name}: the image is past the limit of {Image.MAX_IMAGE_PIXELS:,} pixels"
        ) from None
    except PuzzleError:
        raise
    except (OSError, ValueError, SyntaxError, AttributeError) as error:
        raise PuzzleError(
            f"{name}: cannot read the image: {getattr(error, 'strerror', None) or error}"
        ) from None
    values = memoryview(shades.tobytes()).cast("f").tolist()
    threshold = _threshold(values)
    return board.shaped([int(value < threshold) for value in values])


def _fitted(height: int, width: int) -> tuple[int, int]:
    """Pixel art keeps a cell for each pixel; anything larger is scaled down."""
    longest = max(height, width)
    scale = 1 if longest <= LONGEST_KEPT_SIDE else FITTED_SIDE / longest
    return max(1, round(height * scale)), max(1, round(width * scale))


def _brightness(image: Any) -> Any:
    """As if printed on white paper; but a pale figure on nothing is known by its outline."""
    from PIL import Image, ImageOps, ImageStat

    if not image.has_transparency_data:
        return (image if image.mode.startswith(("I", "F")) else image.convert("L")).convert("F")
    image = image.convert("RGBA")
    opacity = image.getchannel("A")
    printed = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    pale = ImageStat.Stat(printed).extrema[0][0] > 200 and ImageStat.Stat(opacity).extrema[0][0] == 0
    return (ImageOps.invert(opacity) if pale else printed).convert("F")


def _threshold(values: Sequence[float]) -> float:
    """Midway between the average dark cell and the average light one."""
    if min(values) == max(values):
        return 128
    threshold = (min(values) + max(values)) / 2
    for _ in range(20):
        dark, light = [v for v in values if v < threshold], [v for v in values if v >= threshold]
        threshold = (fmean(dark) + fmean(light)) / 2
    return threshold
