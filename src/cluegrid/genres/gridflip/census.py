"""Listing and counting all the flips that leave no line negative, each in one of its two spellings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, compress, islice, product
from operator import add, mul

from ...core.deadline import Deadline
from ...core.puzzle import Solution
from .live import LivePart
from .puzzle import Gridflip
from .rules import spelt

_EITHER_WAY = 2
"""The kernel's byte for a row that sums to zero."""
_SLICE_COLS, _SLICE_WORK = 17, 2**28
_MOST_SUMS_HELD = 4096

_Sums = tuple[int, ...]


def solutions(puzzle: Gridflip, deadline: Deadline) -> Iterator[Solution]:
    live = LivePart(puzzle)
    zero_rows, zero_cols = _free_lines(live)
    for rows, cols in _patterns(live, deadline):
        ways = _ZeroRows(live, rows, cols, deadline).ways() if _EITHER_WAY in rows else [rows]
        for flipped_rows, flipped_cols in (live.flipped_lines(way, cols) for way in ways):
            for free in product((0, 1), repeat=len(zero_rows) + len(zero_cols)):
                deadline.check()
                yield spelt(
                    puzzle,
                    [*flipped_rows, *compress(zero_rows, free)],
                    [*flipped_cols, *compress(zero_cols, free[len(zero_rows) :])],
                )


def tallies(puzzle: Gridflip, deadline: Deadline) -> Iterator[int]:
    """Numbers that add up to how many solutions there are."""
    live = LivePart(puzzle)
    doublings = sum(map(len, _free_lines(live)))
    for rows, cols in _patterns(live, deadline):
        for tally in _ZeroRows(live, rows, cols, deadline).tallies() if _EITHER_WAY in rows else [1]:
            yield tally << doublings


def _free_lines(live: LivePart) -> tuple[list[int], list[int]]:
    """The lines of zeros. One line always stays as it is, so that nothing comes in both its spellings."""
    rows, cols = live.zero_lines
    return rows, cols if live.values else cols[1:]


def _patterns(live: LivePart, deadline: Deadline) -> Iterator[tuple[bytes, bytes]]:
    """The flips of the rows and of the columns, for each pattern of the columns that has a solution."""
    if not live.values:
        yield b"", b""
        return
    grid = live.grid("any")
    # A slice is handed over whole, and in a tall grid most patterns have a solution, so its slices are small.
    free_cols = min(grid.pattern_bits, _SLICE_COLS, (_SLICE_WORK // grid.rows**2).bit_length())
    for prefix in range(1 << grid.pattern_bits - free_cols):
        deadline.check()
        found = grid.kernel.census(grid.last_flips(free_cols, prefix), deadline.check)
        for at in range(grid.cols, len(found), grid.cols + grid.rows):
            yield found[at : at + grid.rows], found[at - grid.cols : at]


class _ZeroRows:
    """The rows that sum to zero under one pattern. They may face any way that leaves no column negative."""

    def __init__(self, live: LivePart, rows: bytes, cols: bytes, deadline: Deadline) -> None:
        self._flips, self._deadline = rows, deadline
        signs, facing = [1 - 2 * flip for flip in cols], [(1, -1, 0)[flip] for flip in rows]
        sums = (sum(map(mul, column, facing)) for column in zip(*live.values, strict=True))
        self._start: _Sums = tuple(map(mul, sums, signs))
        self._indices = [index for index, flip in enumerate(rows) if flip == _EITHER_WAY]
        self._rows = [tuple(map(mul, live.values[index], signs)) for index in self._indices]
        sizes = [tuple(map(abs, row)) for row in reversed(self._rows)]
        self._slack = list(accumulate(sizes, _added, initial=(0,) * len(cols)))[::-1]
        """By depth: the most by which the rows from there on can move each column's sum."""

    def _after(self, depth: int, sums: _Sums) -> Iterator[tuple[int, _Sums]]:
        """Each flip of one more row that leaves hope, with the columns' sums, capped once they are safe."""
        self._deadline.check()
        slack = self._slack[depth + 1]
        for flip in (0, 1):
            moved = _added(sums, [-value for value in self._rows[depth]] if flip else self._rows[depth])
            if min(map(add, moved, slack)) >= 0:
                yield flip, tuple(map(min, moved, slack))

    def ways(self) -> Iterator[bytes]:
        flips, pending = bytearray(self._flips), [(0, *each) for each in self._after(0, self._start)]
        while pending:
            depth, flip, sums = pending.pop()
            flips[self._indices[depth]] = flip
            if depth + 1 == len(self._rows):
                yield bytes(flips)
            else:
                pending += [(depth + 1, *each) for each in self._after(depth + 1, sums)]

    def tallies(self) -> Iterator[int]:
        """Ways that lead to the same sums are followed together."""
        pending = [(0, {self._start: 1})]
        while pending:
            depth, ways = pending.pop()
            if depth == len(self._rows):
                yield sum(ways.values())
                continue
            following = Counter[_Sums]()
            for sums, count in ways.items():
                for _, after in self._after(depth, sums):
                    following[after] += count
            items = iter(following.items())
            while part := dict(islice(items, _MOST_SUMS_HELD)):
                pending.append((depth + 1, part))


def _added(first: Sequence[int], second: Sequence[int]) -> _Sums:
    return tuple(map(add, first, second))
