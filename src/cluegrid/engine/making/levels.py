"""Which levels a genre's generator reaches, by the size of the board."""

from collections.abc import Mapping
from typing import NamedTuple

from ...core.board import MAX_CELLS
from ...core.tilings import face_count, tiling_named


class Sizes(NamedTuple):
    """The boards whose shorter and longer sides are at least these."""

    short: int
    long: int
    most_cells: int = MAX_CELLS

    def hold(self, size: tuple[int, int], cells: int) -> bool:
        return min(size) >= self.short and max(size) >= self.long and cells <= self.most_cells


class Availability(NamedTuple):
    """A generator's `LEVELS` has one of these for each level that it makes."""

    possible: Sizes
    """On any other board of squares the level never turns up, so it is refused at once."""
    ready: Sizes
    """Here it turns up within seconds, for nearly every seed."""


def offered_levels(
    levels: Mapping[int, Availability], size: tuple[int, int], tiling: str | None = None
) -> list[int]:
    """The levels that can be counted on, at this size as `generate` takes it."""
    name = tiling_named(tiling or "square")
    cells = size[0] * size[1] if name == "square" else face_count(name, *size)
    return [level for level, sizes in levels.items() if sizes.ready.hold(size, cells)]
