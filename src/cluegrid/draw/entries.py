"""The shapes of values written in cells, and of lines between their centres."""

from collections.abc import Iterator, Sequence
from math import ceil, dist, sqrt

from ..core.scene import Scene
from .figure import Path, Point, Shape
from .layout import Layout
from .marks import centred, crosses, in_cell

_BRIDGE_GAP, _WIDEST_BRIDGES = 9, 22
_ROUNDING = 11


def values(scene: Scene, layout: Layout) -> Iterator[Shape]:
    for cell, text in scene.shown_entries().items():
        yield in_cell("entry", *layout.spot(cell), text)
    for cell, some in scene.shown_candidates().items():
        for value in some:
            x, y, size = seat(scene, layout, cell, value)
            yield centred("candidate", x, y, size, str(value), size)


def seat(scene: Scene, layout: Layout, cell: int, value: int | str) -> tuple[float, float, float]:
    """Where a candidate goes, and its size. Each value has the same place in every cell."""
    assert scene.slots
    count, (x, y, room) = len(scene.slots.values), layout.spot(cell)
    across = max(2, ceil(sqrt(count)))
    row, col = divmod(scene.slots.values.index(value), across)
    if scene.cages:  # They keep clear of the dashes and the total.
        y, room = y + 0.17 * room, 0.7 * room
    step = 1.7 * room / across
    x, y = x + step * (col - (across - 1) / 2), y + step * (row - (ceil(count / across) - 1) / 2)
    return x, y, min(0.95 * step, 12)


def links(scene: Scene, layout: Layout) -> Iterator[Shape]:
    if scene.slot_kind != "link":
        return
    loose, closed = layout.link_runs(scene.links)
    yield Path("loop", loose)
    yield Path("loop", closed, closed=True, rounding=_ROUNDING)
    settled = {link: some[0] for link, some in scene.bridges.items() if len(some) == 1}
    yield Path("bridge", [run for link, n in settled.items() for run in abreast(*layout.link(link), n)])
    unsettled = {link: some for link, some in scene.bridges.items() if link not in settled}
    yield Path("pencilled", [layout.link(link) for link, some in unsettled.items() if 0 not in some])
    for link, some in unsettled.items():
        (x, y), (start, end) = layout.link_middle(link), layout.link(link)
        x, y = (x, y - 9) if start[1] == end[1] else (x + 13, y)
        yield centred("candidate", x, y, 10, "/".join(map(str, some)))
    yield crosses("cross", map(layout.link_middle, scene.gaps))


def abreast(start: Point, end: Point, count: int) -> Iterator[Sequence[Point]]:
    gap = min(_BRIDGE_GAP, _WIDEST_BRIDGES / count) / dist(start, end)
    dx, dy = (end[1] - start[1]) * gap, (start[0] - end[0]) * gap
    for line in range(count):
        off = line - (count - 1) / 2
        yield [(x + off * dx, y + off * dy) for x, y in (start, end)]
