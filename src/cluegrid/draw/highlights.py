"""The shapes of highlights. Each kind has a form of its own, so colour carries no meaning alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import cos, sin, tau

from ..core.scene import Scene, marked
from .figure import Circle, Path, Point, Shape, between
from .geometry import hatching
from .layout import Layout
from .marks import area, cell_crosses, clue_size, edge_crosses


def with_lit_marks(scene: Scene) -> Scene:
    """New and wrong marks are ordinary marks too, under their highlights."""
    marks = {**scene.highlights.new, **scene.highlights.wrong}
    if not marks:
        return scene
    lit = scene.with_marks(marks)
    return replace(
        scene,
        fills={**scene.fills, **lit.fills},
        lines=[*(edge for edge in scene.lines if edge not in marks), *lit.lines],
        crosses=[*(edge for edge in scene.crosses if edge not in marks), *lit.crosses],
    )


def shading(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """What goes under lines and clues."""
    lit = scene.highlights
    yield area("focus", layout, lit.focus)
    if scene.slot_kind == "cell":
        yield area("ambiguous-area", layout, lit.ambiguous)
        supposed = marked(lit.supposed, 1)
        yield Path("supposed-mark", [run for cell in supposed for run in hatching(_inset(layout, cell), 8)])


def emphasis(scene: Scene, layout: Layout) -> Iterator[Shape]:
    yield from (_on_cells if scene.slot_kind == "cell" else _on_edges)(scene, layout)
    for cell in scene.highlights.cited:
        yield Circle("cited", *_ring(scene, layout, cell, 0.66))
    rings = (_ring(scene, layout, cell, 0.82) for cell in scene.highlights.clashing)
    yield Path("clashing", [_star(*ring, 12, 0.78) for ring in rings], closed=True)


def _ring(scene: Scene, layout: Layout, cell: int, share: float) -> tuple[float, float, float]:
    """A circle round the cell's clue, wider for a longer one."""
    x, y, room = layout.spot(cell)
    return x, y, min(room, share * clue_size(room) + 2.5 * (len(scene.labels.get(cell, "0")) - 1))


def _on_cells(scene: Scene, layout: Layout) -> Iterator[Shape]:
    lit = scene.highlights
    yield area("ambiguous", layout, lit.ambiguous)
    yield Path("new", [_inset(layout, cell) for cell in lit.new], closed=True)
    yield Path("supposed", [_inset(layout, cell) for cell in lit.supposed], closed=True)
    yield cell_crosses("supposed-mark", scene, layout, marked(lit.supposed, 0))
    yield _diamonds(map(layout.spot, lit.wrong))


def _on_edges(scene: Scene, layout: Layout) -> Iterator[Shape]:
    lit = scene.highlights
    yield Path("ambiguous", list(map(layout.edge, lit.ambiguous)))
    yield Path("new-line", list(map(layout.edge, marked(lit.new, 1))))
    yield edge_crosses("new", layout, marked(lit.new, 0), arm=5)
    yield Path("supposed-line", list(map(layout.edge, marked(lit.supposed, 1))))
    yield edge_crosses("supposed-mark", layout, marked(lit.supposed, 0))
    for edge in marked(lit.supposed, 0):
        yield Circle("supposed", *layout.midpoint(edge), 7.9)
    yield _diamonds((*layout.midpoint(edge), 12) for edge in lit.wrong)


def _inset(layout: Layout, cell: int) -> list[Point]:
    x, y, _ = layout.spot(cell)
    return [between(corner, (x, y), 0.12) for corner in layout.polygon(cell)]


def _diamonds(spots: Iterable[tuple[float, float, float]]) -> Path:
    return Path("wrong", [_star(x, y, 0.92 * room, 2, 1) for x, y, room in spots], closed=True)


def _star(x: float, y: float, radius: float, spikes: int, waist: float) -> Sequence[Point]:
    rays = ((radius * (waist if k % 2 else 1), tau * k / (2 * spikes)) for k in range(2 * spikes))
    return [(x + reach * cos(angle), y + reach * sin(angle)) for reach, angle in rays]
