"""The shapes of values written in cells, and of lines between their centres."""

from collections.abc import Iterator, Sequence
from math import ceil, dist, sqrt

from ..core.scene import FEW_CANDIDATES, FIGURES, MOST_SEATS, Link, Scene, marked
from .figure import Path, Point, Shape
from .layout import Layout
from .marks import centred, crosses, token
from .symbols import CORNERS, symbol
from .theme import COLOUR_COUNT

_BRIDGE_GAP, _WIDEST_BRIDGES = 9, 22
_ROUNDING = 11


def figures(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """The entries that reach the corners of their cells, and so go under what is given there."""
    for cell, text in scene.shown_entries().items():
        if text in FIGURES:
            yield from token(scene, layout, cell, text)


def values(scene: Scene, layout: Layout) -> Iterator[Shape]:
    for cell, text in scene.shown_entries().items():
        if text not in FIGURES:
            yield from token(scene, layout, cell, text)
    for cell, some in scene.shown_candidates().items():
        for value in some:
            yield from pencilled("candidate", scene, layout, cell, value)


def pencilled(role: str, scene: Scene, layout: Layout, cell: int, value: int | str) -> Iterator[Shape]:
    x, y, size = seat(scene, layout, cell, value)
    if value in FIGURES:
        yield from (shape._replace(role=role) for shape in symbol(str(value), x, y, size / 2))
    else:
        yield centred(role, x, y, size, str(value), size)


def seat(scene: Scene, layout: Layout, cell: int, value: int | str) -> tuple[float, float, float]:
    """Where a candidate goes, and its size. Each value has the same place in every cell, if there is room."""
    assert scene.slots
    count, (x, y, room) = len(scene.slots.values), layout.spot(cell)
    if value in FIGURES:
        dx, dy = CORNERS.get(str(value), (0, 0))
        return x + 0.52 * dx * room, y + 0.52 * dy * room, 0.36 * room
    place = scene.slots.values.index(value)
    if not scene.has_seats:
        few = scene.candidates.get(cell, ())[:FEW_CANDIDATES]
        count, place = MOST_SEATS, few.index(value) if value in few else MOST_SEATS - 2
    across = max(2, ceil(sqrt(count)))
    row, col = divmod(place, across)
    if scene.cages:  # They keep clear of the dashes and the total.
        y, room = y + 0.17 * room, 0.7 * room
    step = 1.7 * room / across
    x, y = x + step * (col - (across - 1) / 2), y + step * (row - (ceil(count / across) - 1) / 2)
    return x, y, min(0.95 * step, 12)


def links(scene: Scene, layout: Layout) -> Iterator[Shape]:
    if scene.slot_kind != "link":
        return
    colours, paths = scene.colours(COLOUR_COUNT), dict[int | None, list[Link]]()
    for first, second in scene.links:
        colour = colours.get(first)
        paths.setdefault(colour if colour == colours.get(second) else None, []).append((first, second))
    loose, closed = layout.link_runs(paths.pop(None, ()))
    for colour, steps in paths.items():
        yield Path(f"path-{colour}", list(map(layout.link, steps)))
    yield Path("loop", loose)
    yield Path("loop", closed, closed=True, rounding=_ROUNDING)
    settled = {link: some[0] for link, some in scene.bridges.items() if len(some) == 1}
    yield Path("bridge", [run for link, n in settled.items() for run in abreast(*layout.link(link), n)])
    unsettled = {link: some for link, some in scene.bridges.items() if link not in settled}
    supposed = set(map(scene.link_of, marked(scene.highlights.supposed, 1))) if unsettled else ()
    sure = (link for link, some in unsettled.items() if 0 not in some and link not in supposed)
    yield Path("pencilled", list(map(layout.link, sure)))
    for link, some in unsettled.items():
        (x, y), (start, end) = layout.link_middle(link), layout.link(link)
        x, y = (x, y - 12) if start[1] == end[1] else (x + 16, y)
        yield centred("candidate", x, y, 10, "/".join(map(str, some)))
    yield crosses("cross", map(layout.link_middle, scene.gaps))


def abreast(start: Point, end: Point, count: int) -> Iterator[Sequence[Point]]:
    gap = min(_BRIDGE_GAP, _WIDEST_BRIDGES / count) / dist(start, end)
    dx, dy = (end[1] - start[1]) * gap, (start[0] - end[0]) * gap
    for line in range(count):
        off = line - (count - 1) / 2
        yield [(x + off * dx, y + off * dy) for x, y in (start, end)]
