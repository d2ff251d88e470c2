"""Arranging plates: puzzles in equal places on a page, and smaller boards in rows."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import accumulate, chain, takewhile
from math import inf
from typing import NamedTuple

from ..draw.layout import CELL
from .design import GRIDS, LARGE_TYPE
from .house import House
from .pieces import Piece, overlay
from .plates import Mount, Plate

_SMALLEST_CLUE = 6
"""The type size, in points, under which a puzzle counts as hard to read."""
_COMFORTABLE_CLUE = 9
"""Unless a number of puzzles a page was asked for, a page has fewer sooner than go under this."""
_SMALL_BOARD_LARGE_TYPE = 12
_LONE_CELL, _PUZZLE_CELL = 60, 42  # The most that a cell measures, in points.
_PUZZLE_GAP = 0.07  # Of the page's width: wide enough that two boards of dots do not read as one.
_GAP = 16
_ASIDE = 19  # The width of words beside a board, in sizes of their type.
Grid = tuple[int, int]


class Sizes(NamedTuple):
    """Of boards in rows, in points."""

    cell: float
    tight_cell: float
    """A cell goes down towards this to get another row on a page."""
    least_type: float = _SMALLEST_CLUE
    """A row has fewer boards sooner than print most of their numbers smaller."""


class _Seat(NamedTuple):
    mount: Mount
    least: float
    scale: float
    grid: Grid | None
    """Of a page of puzzles. A board in a row has none, since its scale must not depend on its neighbours."""

    @property
    def likeness(self) -> Hashable:
        return self.mount.plate.family, self.grid

    def piece(self) -> Piece:
        return self.mount.at(self.scale)


def puzzle_pages(plates: Sequence[Plate], house: House) -> list[Piece]:
    """Each page has as many as were asked for, or as many as keep the limits."""
    design, gap = house.design, _PUZZLE_GAP * house.width
    wanted = LARGE_TYPE if design.large_print else 0 if design.per_page else _COMFORTABLE_CLUE
    readable, leading = LARGE_TYPE if design.large_print else _SMALLEST_CLUE, gap / 2 + 6
    most = design.per_page or (1 if design.large_print or len(plates) == 1 else 2)
    grids = [grid for count, grid in reversed(GRIDS.items()) if count <= most]
    largest = (_LONE_CELL if most == 1 else _PUZZLE_CELL) / CELL
    pages, done = list[list[_Seat]](), 0
    while done < len(plates):
        for rows, cols in grids:
            width, height = _share(house.width, cols, gap), _share(house.height, rows, leading)
            mounts = [Mount(plate, house, width) for plate in plates[done : done + rows * cols]]
            if all(mount.most_scale(height) > mount.least_scale(wanted) for mount in mounts):
                break
        pages.append([_seat(mount, height, wanted, largest, (rows, cols)) for mount in mounts])
        house.doubts += (doubt for seat in pages[-1] for doubt in _doubts(seat, readable))
        done += len(mounts)

    def page(seats: Sequence[_Seat]) -> Piece:
        pieces, (rows, cols) = [seat.piece() for seat in seats], seats[0].grid or GRIDS[1]
        across, down = (house.width + gap) / cols, (house.height + leading) / rows
        empty_rows = (rows * cols - len(pieces)) // cols
        drop = 0.35 * ((1 + empty_rows) * down - leading - max(piece.height for piece in pieces))
        return overlay(
            piece.moved(n % cols * across, n // cols * down + drop) for n, piece in enumerate(pieces)
        )

    return list(map(page, _evened(pages)))


def rows_of(
    plates: Sequence[Plate], house: House, most_columns: int, sizes: Sizes, room: float
) -> list[Piece]:
    """Each row has as many as stay readable. The first page has only so much `room`."""
    wanted = _wanted(house, sizes)
    rows, run_ons = list[list[_Seat]](), list[list[Piece]]()
    for mounts, columns in _in_rows(plates, house, most_columns, wanted):
        run_ons.append([])
        if columns == 1:
            mounts[0], run_ons[-1] = _alone(mounts[0], house, wanted)
        rows.append([_seat(mount, house.height, wanted, sizes.cell / CELL, None) for mount in mounts])
    pieces, rows = list[Piece](), list(_filling(_evened(rows), sizes.tight_cell / CELL, room, house.height))
    for row, run_on in zip(_evened(rows), run_ons, strict=True):
        placed = overlay(seat.piece().moved(n * (seat.mount.width + _GAP)) for n, seat in enumerate(row))
        pieces += [placed._replace(gap=_GAP, floats=bool(pieces)), *run_on]
    return pieces


def is_readable(plate: Plate, house: House, sizes: Sizes) -> bool:
    """With a page to itself."""
    mount = Mount(plate._replace(words=""), house, house.width)
    return mount.most_scale(house.height) >= mount.least_scale(_wanted(house, sizes))


def _wanted(house: House, sizes: Sizes) -> float:
    return _SMALL_BOARD_LARGE_TYPE if house.design.large_print else sizes.least_type


def _share(length: float, parts: int, gap: float) -> float:
    return (length + gap) / parts - gap


def _seat(mount: Mount, height: float, wanted: float, largest: float, grid: Grid | None) -> _Seat:
    mount.require(most := mount.most_scale(height))
    least = min(most, mount.least_scale(wanted))
    return _Seat(mount, least, min(most, max(least, largest)), grid)


def _evened(groups: Sequence[Sequence[_Seat]]) -> list[list[_Seat]]:
    """Like boards get one scale, unless it is too small for one of them, and can shrink only together."""
    scales, floors = dict[Hashable, float](), dict[Hashable, float]()
    for seat in chain(*groups):
        scales[seat.likeness] = min(seat.scale, scales.get(seat.likeness, inf))
        floors[seat.likeness] = max(seat.least, floors.get(seat.likeness, 0))

    def even(seat: _Seat) -> _Seat:
        scale = max(seat.least, scales[seat.likeness])
        return seat._replace(least=min(scale, floors[seat.likeness]), scale=scale)

    return [list(map(even, group)) for group in groups]


def _doubts(seat: _Seat, least: float) -> Iterator[str]:
    plate = seat.mount.plate
    if (size := plate.art.usual_type * seat.scale) < least - 0.05:
        cure = "larger paper" if seat.grid == (1, 1) else "fewer puzzles a page, or larger paper"
        fault = "for large print" if least == LARGE_TYPE else "to read"
        cause = f"its numbers print at {size:.1f} pt, under {least}"
        yield f"{plate.name} is too large {fault}: {cause}. Try {cure}"


def _in_rows(
    plates: Sequence[Plate], house: House, most_columns: int, wanted: float
) -> Iterator[tuple[list[Mount], int]]:
    """Each row, and how many columns it has. A board has room for the scale that all its family need."""

    def mounted(plate: Plate, columns: int) -> Mount:
        return Mount(plate, house, _share(house.width, columns, _GAP))

    needed: dict[Hashable, float] = {}
    for plate in plates:
        needed[plate.family] = max(mounted(plate, 1).least_scale(wanted), needed.get(plate.family, 0))
    done = 0
    while done < len(plates):
        for columns in range(most_columns, 0, -1):
            mounts = [mounted(plate, columns) for plate in plates[done : done + columns]]
            if all(mount.most_scale(house.height) >= needed[mount.plate.family] for mount in mounts):
                break
        yield mounts, columns
        done += columns


def _alone(mount: Mount, house: House, wanted: float) -> tuple[Mount, list[Piece]]:
    """A step's words go beside its board if they can. Words that fit nowhere run on to the next page."""
    plate, least = mount.plate, mount.least_scale(wanted)
    beside = Mount(plate, house, house.width, aside=_ASIDE * house.small.size)
    if plate.is_step and beside.most_scale(house.height) >= least and beside.height(least) <= house.height:
        return beside, []
    if mount.most_scale(house.height) >= min(least, mount.most_scale(inf)):
        return mount, []
    return Mount(plate._replace(words=""), house, house.width), house.prose([[plate.words]], house.small, 6)


def _filling(rows: Sequence[list[_Seat]], tight: float, room: float, height: float) -> Iterator[list[_Seat]]:
    """As many rows as fit a page at the `tight` scale are shrunk just enough to do so."""

    def shrunk(row: list[_Seat], share: float) -> list[_Seat]:
        return [s._replace(scale=s.scale - share * max(0, s.scale - max(s.least, tight))) for s in row]

    def depth(row: list[_Seat]) -> float:
        return _GAP + max(seat.mount.height(seat.scale) for seat in row)

    done = 0
    while done < len(rows):
        totals = list(takewhile(room.__ge__, accumulate(depth(shrunk(row, 1)) for row in rows[done:])))
        page = rows[done : done + len(totals)]
        full = sum(map(depth, page))
        share = min(1, (full - room + 0.01) / (full - totals[-1])) if page and full > room else 0
        yield from (shrunk(row, share) for row in page)
        done, room = done + len(page), height + _GAP + 1e-7
