"""Things that a person can name, as cells. scripts/icons.py writes the drawings; see NOTICE.txt."""

import base64
import zlib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from .snapping import Rows, snapped

_CHOICE = 24
"""A board gets at least this many icons to choose from, if so many fit it at all."""
_FINEST_DRAWING = 80
"""In cells. The bitmaps have no more detail, so a larger drawing repeats its cells."""
_COST_OF_A_SPARE_LINE = 4
"""In wrong pixels per thousand."""

CREDIT = (
    "Some pictures are adapted from Material Design Icons, by Pictogrammers (Apache License 2.0), "
    "and from Phosphor Icons (MIT licence)."
)


class Icon(NamedTuple):
    name: str
    least: int
    """The fewest cells along its longer side at which it can be recognised."""
    height: int
    width: int
    packed: str

    def bitmap(self) -> list[str]:
        data, step = zlib.decompress(base64.b64decode(self.packed)), -(-self.width // 8)
        rows = (int.from_bytes(data[at : at + step]) for at in range(0, len(data), step))
        return [f"{row:0{8 * step}b}"[: self.width] for row in rows]

    def span(self, size: tuple[int, int]) -> tuple[int, int]:
        """The most rows and columns that it can take of a board, in its own proportions."""
        rows, cols = size
        down = (2 * cols * self.height + self.width) // (2 * self.width)
        across = (2 * rows * self.width + self.height) // (2 * self.height)
        return min(rows, down), min(cols, across)

    def fits(self, size: tuple[int, int]) -> bool:
        return max(self.span(size)) >= self.least


@cache
def icons() -> Mapping[str, Icon]:
    """By name, in lower case."""
    lines = (
        line.split(",") for line in files(__name__).joinpath("icons.csv").read_text("utf-8").splitlines()
    )
    return {
        name.lower(): Icon(name, int(least), int(height), int(width), packed)
        for name, least, height, width, packed in lines
    }


def icons_for(size: tuple[int, int]) -> list[Icon]:
    """Those that can be recognised on this board, and that span most of it."""

    def share(icon: Icon) -> int:
        rows, cols = icon.span(size)
        return 100 * rows * cols // (size[0] * size[1])

    fitting = sorted((icon for icon in icons().values() if icon.fits(size)), key=share, reverse=True)
    return [icon for rank, icon in enumerate(fitting) if share(icon) >= (30 if rank < _CHOICE else 60)]


def renderings(icon: Icon, size: tuple[int, int]) -> list[Rows]:
    """At a few scales that fit the board, the crispest first."""
    rows, cols = icon.span(size)
    if (times := -(-max(rows, cols) // _FINEST_DRAWING)) > 1:
        cells, _ = snapped(icon.bitmap(), rows // times, cols // times)
        return [[[cell for cell in row for _ in range(times)] for row in cells for _ in range(times)]]
    return _at_each_scale(icon, size)


@lru_cache(maxsize=400)
def _at_each_scale(icon: Icon, size: tuple[int, int]) -> list[Rows]:
    bitmap, (rows, cols), found = icon.bitmap(), icon.span(size), []
    is_mirrored = all(row == row[::-1] for row in bitmap)
    for height, width in product(range(rows - 1, rows + 2), range(cols - 1, cols + 2)):
        is_off_centre = is_mirrored and (size[1] - width) % 2
        if height > size[0] or width > size[1] or max(height, width) < icon.least or is_off_centre:
            continue
        scales = [snapped(bitmap, height, width)]
        if is_mirrored and width % 2 == 0:
            # An even width loses a thin stem, unless the middle column of an odd one is doubled.
            cells, wrong = snapped(bitmap, height, width - 1)
            scales.append(([row[: width // 2] + row[width // 2 - 1 :] for row in cells], wrong))
        cells, wrong = min(scales, key=itemgetter(1))
        found.append((wrong - _COST_OF_A_SPARE_LINE * (height + width), cells))
    return [cells for _, cells in sorted(found)]
