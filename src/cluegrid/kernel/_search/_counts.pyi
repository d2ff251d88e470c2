from collections.abc import Callable, Container, Iterable, Sequence
from typing import TypeVar

from ._models import Groups, Model

_Cell = TypeVar("_Cell", bound=int)

def scaled(groups: Groups, first: int, stride: int, /) -> Groups:
    """The same groups, with `first + stride * member` for each member."""

def by_size(groups: Groups, /) -> list[tuple[int, Groups]]:
    """Each size, in the order in which it first comes, with the groups that have it."""

def add_counts(
    model: Model,
    groups: Sequence[tuple[int, ...]],
    first: int,
    width: int,
    least: int,
    most: int,
    by_twos: bool,
    /,
) -> int:
    """The trait's literal at place 0 is `first`. Gives 1 if a count cannot hold, 2 if a place is repeated."""

def count_windows(
    model: Model,
    cols: int,
    shape: int,
    clues: tuple[object, ...],
    check: Callable[[], None],
    /,
) -> bool:
    """Each number counts the cells of its window, whose shape is nine bits. False if they clash."""

def ray(
    cells: Sequence[_Cell], cols: int, cell: int, down: int, right: int, until: Container[int], /
) -> tuple[_Cell, ...]: ...
def by_label(cells: Sequence[_Cell], labels: Sequence[int | None], /) -> dict[int | None, tuple[_Cell, ...]]:
    """The cells of each label that is not None or negative."""

def alike(groups: Groups, labels: Sequence[int], /) -> Groups:
    """In each group, each set of two or more members that have one label. A label is a member, or -1."""

def placements(rows: int, cols: int, shapes: Sequence[Sequence[tuple[int, int]]], /) -> Groups:
    """The cells at each shape's (down, right) offsets, from each cell where all are on the grid."""

def beside(rows: int, cols: int, cells: Sequence[int], /) -> Groups:
    """For each of the cells, its neighbours that are not among them, clockwise from the top."""

def views(across: Groups, down: Groups, cells: int, longest: int, /) -> tuple[Groups, list[tuple[int, int]]]:
    """For each cell of the stretches `down`: itself, and then the others of its two stretches.

    If one of them is longer than `longest`, just their numbers are listed, as (down, across).
    """

def stretches(lines: Iterable[Sequence[_Cell]], between: Container[int], /) -> list[tuple[_Cell, ...]]:
    """The unbroken parts that are left of the lines when some cells are taken out."""

def spans(
    lines: Iterable[Sequence[_Cell]], regions: Groups, cells: int, borders: int, /
) -> list[tuple[_Cell, ...]]:
    """The shortest parts of the lines that cross this many borders of regions."""
