"""Where some regions nearly match some rows or columns."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from ..core.puzzle import CluePuzzle
from .scopes import Group, columns, rows

_LONGEST_SIDE = 40


class Leftover(NamedTuple):
    """Some lines side by side, set against the regions that lie mostly within them."""

    sticking_out: list[int]
    """Cells of those regions that are outside the lines."""
    left_over: list[int]
    """Cells of the lines that are in none of those regions."""
    surplus: int
    """How many more regions there are than lines."""


def leftovers(puzzle: CluePuzzle, regions: Sequence[Group], most: int = 14) -> Iterator[Leftover]:
    """Every band of rows or of columns that differs from its regions in at most this many cells.

    On a board of more than 40 cells a side there are too many bands to try, and none is given.
    """
    if max(puzzle.size) > _LONGEST_SIDE:
        return
    masks = [(_mask(region), len(region) // 2) for region in regions]
    for lines in (rows.of(puzzle), columns.of(puzzle)):
        before = [0, *accumulate(map(_mask, lines), or_)]
        for first in range(len(lines)):
            # A band that reaches the far border says what the band before it does.
            for last in range(first + 1, len(lines)):
                band = before[last] ^ before[first]
                within = [mask for mask, half in masks if (mask & band).bit_count() > half]
                if 0 < ((covered := sum(within)) ^ band).bit_count() <= most:
                    yield Leftover(
                        _cells(covered & ~band), _cells(band & ~covered), len(within) - last + first
                    )


def _mask(cells: Group) -> int:
    return sum([1 << cell for cell in cells])


def _cells(mask: int) -> list[int]:
    found = []
    while mask:
        found.append(mask.bit_length() - 1)
        mask ^= 1 << found[-1]
    return found
