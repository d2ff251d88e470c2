from collections.abc import Callable, Sequence

from ._models import Model

def boxes(
    rows: int, cols: int, anchors: Sequence[tuple[int, int, int]], limit: int, check: Callable[[], None], /
) -> list[tuple[int, int, int, int, int]] | None: ...
def cover_with_boxes(
    model: Model,
    rows: int,
    cols: int,
    anchors: Sequence[tuple[int, int, int]],
    edges: bool,
    prune: bool,
    box_limit: int,
    area_limit: int,
    check: Callable[[], None],
    /,
) -> int:
    """Anchors are (cell, least area, most area). Returns -1 past a limit."""

def box_of(model: Model, variable: int, /) -> tuple[int, int, int, int, int]:
    """(row, col, height, width, anchor cell)"""

def chosen_boxes(model: Model, values: bytes, /) -> list[tuple[int, int, int, int]]: ...
