"""Long loops that keep to a deadline."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from .deadline import Deadline

T = TypeVar("T")

_ITEMS_A_CHECK = 500


def paced(items: Iterable[T], deadline: Deadline) -> Iterator[T]:
    """The items, with a check before each few hundred. It reads that far ahead."""
    rest = iter(items)

    def some() -> list[T]:
        deadline.check()
        return list(islice(rest, _ITEMS_A_CHECK))

    return chain.from_iterable(iter(some, []))
