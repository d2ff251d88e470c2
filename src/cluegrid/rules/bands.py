"""Where some regions or cages nearly match some rows or columns."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, combinations_with_replacement
from operator import or_
from typing import NamedTuple

from ..core.cells import group_name
from ..core.puzzle import CluePuzzle
from .scopes import Group, columns, rows

_LONGEST_SIDE = 40
_WIDEST_BAND = 4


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


class Unaccounted(NamedTuple):
    """A few cells whose total follows from that of some whole groups, and from the cages there."""

    cells: list[int]
    total: int
    cages: list[Group]
    why: str
    in_one_group: bool


def unaccounted(
    puzzle: CluePuzzle, regions: Sequence[Group], cages: Mapping[Group, object], each: int, most: int = 4
) -> Iterator[Unaccounted]:
    """Where every row, column and region adds up to `each`, and `cages` maps cells to their total.

    Regions and bands of up to four lines are tried. The cells are those that the cages within leave over, or
    those that stick out of the cages that cover them; there are at most `most`.
    """
    board, totals = puzzle.board, {cage: total for cage, total in cages.items() if isinstance(total, int)}
    masks = {cage: _mask(cage) for cage in totals}
    areas = [(group_name(board, region), _mask(region), 1) for region in regions if totals]
    for noun, lines in (("row", rows.of(puzzle)), ("column", columns.of(puzzle))) if totals else ():
        for first, last in combinations_with_replacement(range(len(lines)), 2):
            name = f"{noun}s {first + 1} to {last + 1}" if last > first else f"{noun} {first + 1}"
            if last - first < _WIDEST_BAND:
                areas.append((name, sum(map(_mask, lines[first : last + 1])), last - first + 1))
    for name, area, groups in areas:
        touching = [cage for cage, mask in masks.items() if mask & area]
        for used, are in (
            ([cage for cage in touching if not masks[cage] & ~area], "within"),
            (touching, "over"),
        ):
            covered, made = sum(map(masks.__getitem__, used)), sum(map(totals.__getitem__, used))
            if used and 0 < (covered ^ area).bit_count() <= most and covered | area in (covered, area):
                them = "them" if groups > 1 else "it"
                why = f"{name} must make {groups * each}, and the cages {are} {them} make {made}"
                total = groups * each - made if are == "within" else made - groups * each
                if are == "within" or covered & ~area:
                    yield Unaccounted(
                        _cells(covered ^ area), total, used, why, groups == 1 and are == "within"
                    )
