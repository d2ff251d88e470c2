"""A `plain_` function gives None for all that is malformed or oddly spelt, and leaves that to Python."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

_T = TypeVar("_T")
_Cell = TypeVar("_Cell", bound=int)

def is_grid(value: object, /) -> bool:
    """Whether it is lists or tuples of one length, in a list or a tuple, with at least one cell."""

def read_clues(
    rows: Sequence[Sequence[object]],
    start: int,
    stop: int,
    known: dict[object, _T],
    read: Callable[[int, object], _T],
    /,
) -> tuple[_T, ...]:
    """The rows end to end. None and the ints of the range stay; others go through `read(index, item)`.

    `known` remembers a bounded number of its answers.
    """

def plain_lists(
    lists: Sequence[object], start: int, stop: int, /
) -> tuple[tuple[int, ...] | None, ...] | None:
    """Each is None, or a list of ints in the range."""

def plain_labels(rows: Sequence[Sequence[object]], holes: bool, /) -> tuple[int | None, ...] | None:
    """The rows end to end, with the labels numbered from 0 as they first come. With `holes`, None stays."""

def plain_centres(
    centres: Sequence[object], cells: Sequence[_Cell], cols: int, /
) -> tuple[tuple[_Cell, ...], ...] | None:
    """The cells under each different centre, in reading order."""

def plain_cages(
    cages: Sequence[object], cells: Sequence[_Cell], cols: int, clue: Callable[[Any, Any], _T], /
) -> tuple[tuple[tuple[_Cell, ...], _T], ...] | None:
    """In reading order, each cage's cells and `clue(total, op)`. Those two are each an int, a str or None."""

def plain_thawed(value: object, /) -> list[Any] | None:
    """Nested tuples or lists of ints, strings and None, as new lists."""

def in_rows(items: Iterable[_T], cols: int, /) -> tuple[tuple[_T, ...], ...]:
    """The items, which may be bytes, as rows of this length."""

def chosen_values(position: bytes, places: int, values: Iterable[_T], /) -> tuple[_T | None, ...]:
    """Each place has a slot for each value. Gives the value of its first slot that is 1, or None."""
