from collections.abc import Callable

from ._models import Model

def boxes(
    rows: int,
    cols: int,
    clues: tuple[object, ...],
    hidden: tuple[int, int],
    limit: int,
    check: Callable[[], None],
    /,
) -> list[tuple[int, int, int, int, int]] | None: ...
def cover_with_boxes(
    model: Model,
    rows: int,
    cols: int,
    clues: tuple[object, ...],
    hidden: tuple[int, int],
    for_marks: bool,
    box_limit: int,
    area_limit: int,
    check: Callable[[], None],
    /,
) -> bool:
    """`hidden` is the least and the most area of a "?". False past a limit."""

def box_of(model: Model, variable: int, /) -> tuple[int, int, int, int, int]:
    """(row, col, height, width, anchor cell)"""

def chosen_boxes(model: Model, values: bytes, /) -> tuple[tuple[int, int, int, int], ...]:
    """(row, col, height, width) of each, in reading order."""
