"""From an image or a grid to rows of 1 (dark) and 0."""

import os
import warnings
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from ...core.board import square_board
from ...core.clues import is_blank, read_number
from ...core.deadline import Deadline
from ...core.errors import CellError, OutOfTime, PuzzleError, quoted
from ...core.extras import needing
from ...core.values import grid_rows, plain
from .drawings import drawn_rows

LONGEST_KEPT_SIDE = 100
FITTED_SIDE = 30


def read_picture(picture: Any, size: tuple[int, int] | None, deadline: Deadline) -> Sequence[Sequence[int]]:
    """`picture` is rows of 0 and 1, lines of text, or an image: a path, a binary file or a Pillow image."""
    if not isinstance(plain(picture), list | tuple):
        return _read_image(picture, size, deadline)
    if all(isinstance(row, str) for row in plain(picture)):
        picture = drawn_rows(plain(picture))
    rows = [
        [_shade(value, row, col) for col, value in enumerate(values)]
        for row, values in enumerate(grid_rows(picture, "the picture"))
    ]
    square_board(len(rows), len(rows[0]))  # It refuses one that is too large.
    if size and size != (len(rows), len(rows[0])):
        raise PuzzleError(
            f"the picture is a grid of {len(rows)}x{len(rows[0])}, and only images are resized: give no size"
        )
    return rows


def _shade(value: object, row: int, col: int) -> int:
    value = plain(value)
    shade = int(value) if isinstance(value, bool) else 0 if is_blank(value) else read_number(value)
    if shade is None or shade not in (0, 1):
        raise CellError(row, col, f"a picture holds only 0 and 1, not {quoted(value)}")
    return shade


def _read_image(source: Any, size: tuple[int, int] | None, deadline: Deadline) -> Sequence[Sequence[int]]:
    with needing("picture", "making a puzzle from an image"):
        from PIL import Image, ImageOps, UnidentifiedImageError

        from .shading import dark_cells

    named = isinstance(source, str | os.PathLike)
    name = os.fspath(source) if named else "the picture"
    try:
        # Given a path, Pillow maps the file into memory, and then scrambles a TIFF that is turned.
        with (
            Path(source).open("rb") if named else nullcontext(source) as file,
            warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning),
        ):
            image = ImageOps.exif_transpose(file if isinstance(file, Image.Image) else Image.open(file))
        board = square_board(*(size or _natural_size(image.height, image.width)))
        scale = min(board.rows / image.height, board.cols / image.width)
        fitted = _scaled(image.height, image.width, scale) if size else (board.rows, board.cols)
        deadline.check()
        rows = dark_cells(image, fitted, deadline)
    except UnidentifiedImageError:
        raise PuzzleError(
            f"{name}: this is not an image in a format that can be read, such as PNG or JPEG"
        ) from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise PuzzleError(
            f"{name}: the image is past the limit of {Image.MAX_IMAGE_PIXELS:,} pixels"
        ) from None
    except (PuzzleError, OutOfTime):
        raise
    except (OSError, ValueError, SyntaxError, AttributeError) as error:
        raise PuzzleError(
            f"{name}: cannot read the image: {getattr(error, 'strerror', None) or error}"
        ) from None
    rim = [*rows[0], *rows[-1], *(row[0] for row in rows), *(row[-1] for row in rows)]
    return padded(rows, board.rows, board.cols, paper=int(2 * sum(rim) > len(rim)))


def _natural_size(height: int, width: int) -> tuple[int, int]:
    """Pixel art keeps a cell for each pixel; anything larger is scaled down."""
    longest = max(height, width)
    return _scaled(height, width, 1 if longest <= LONGEST_KEPT_SIDE else FITTED_SIDE / longest)


def _scaled(height: int, width: int, scale: float) -> tuple[int, int]:
    return max(1, round(height * scale)), max(1, round(width * scale))


def padded(rows: Sequence[Sequence[int]], height: int, width: int, paper: int) -> list[list[int]]:
    """Centred, on cells of the paper's shade."""
    cells = [[paper] * width for _ in range(height)]
    top, left = (height - len(rows)) // 2, (width - len(rows[0])) // 2
    for row, values in enumerate(rows, top):
        cells[row][left : left + len(values)] = values
    return cells
