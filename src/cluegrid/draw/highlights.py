"""The shapes of highlights. Each kind has a form of its own, so colour carries no meaning alone."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from ..core.scene import Scene, marked
from .entries import abreast, seat
from .figure import Circle, Path, Point, Shape, between
from .geometry import hatching, star
from .layout import Layout
from .marks import area, cell_crosses, centred, clue_size, crosses

P = TypeVar("P")
V = TypeVar("V")


def with_lit_marks(scene: Scene) -> Scene:
    """New and wrong marks are ordinary marks too, under their highlights."""
    marks = {**scene.highlights.new, **scene.highlights.wrong}
    if not marks:
        return scene
    lit = scene.with_marks(marks)
    if scene.slots:
        return scene._replace(
            entries={**scene.entries, **lit.entries},
            candidates=_narrowed(scene.candidates, lit.candidates),
            links=list(dict.fromkeys([*scene.links, *lit.links])),
            bridges=_narrowed(scene.bridges, lit.bridges),
            gaps=list(dict.fromkeys([*scene.gaps, *lit.gaps])),
        )
    return scene._replace(
        fills={**scene.fills, **lit.fills},
        lines=[*(edge for edge in scene.lines if edge not in marks), *lit.lines],
        crosses=[*(edge for edge in scene.crosses if edge not in marks), *lit.crosses],
    )


def _narrowed(first: Mapping[P, Sequence[V]], second: Mapping[P, Sequence[V]]) -> dict[P, Sequence[V]]:
    """For each place, the values that both leave to it."""
    both = {place: [v for v in first[place] if v in second[place]] for place in first.keys() & second.keys()}
    return {**first, **second, **both}


def shading(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """What goes under lines and clues."""
    lit = scene.highlights
    yield area("focus", layout, lit.focus)
    if scene.slot_kind == "cell":
        yield area("ambiguous-area", layout, map(scene.place_of, lit.ambiguous))
        supposed = map(scene.place_of, marked(lit.supposed, 1))
        yield Path("supposed-mark", [run for cell in supposed for run in hatching(_inset(layout, cell), 8)])


def emphasis(scene: Scene, layout: Layout) -> Iterator[Shape]:
    yield from (_on_cells if scene.slot_kind == "cell" else _on_lines)(scene, layout)
    for cell in scene.highlights.cited:
        yield Circle("cited", *_ring(scene, layout, cell, 0.66))
    rings = (_ring(scene, layout, cell, 0.82) for cell in scene.highlights.clashing)
    yield Path("clashing", [star(*ring, 12, 0.78) for ring in rings], closed=True)


def _ring(scene: Scene, layout: Layout, cell: int, share: float) -> tuple[float, float, float]:
    """A circle round the cell's clue, wider for a longer one."""
    x, y, room = layout.spot(cell)
    if cell in scene.rings or cell in scene.symbols or cell in scene.splits:  # These fill their cells.
        return x, y, max(0.96, share + 0.3) * room
    return x, y, min(room, share * clue_size(room) + 2.5 * (len(scene.labels.get(cell, "0")) - 1))


def _on_cells(scene: Scene, layout: Layout) -> Iterator[Shape]:
    lit, cell = scene.highlights, scene.place_of
    yield area("ambiguous", layout, map(cell, lit.ambiguous))
    yield Path("new", [_inset(layout, cell(slot)) for slot in lit.new], closed=True)
    yield Path("supposed", [_inset(layout, cell(slot)) for slot in lit.supposed], closed=True)
    if not (slots := scene.slots):
        yield cell_crosses("supposed-mark", scene, layout, marked(lit.supposed, 0))
        yield _diamonds(map(layout.spot, lit.wrong))
        return
    # A value that was wrongly ruled out comes back, in its place among the candidates.
    spots = [layout.spot(cell(slot)) for slot in marked(lit.wrong, 1)]
    for slot in marked(lit.wrong, 0):
        value = slots.values[slot % slots.width]
        x, y, size = seat(scene, layout, cell(slot), value)
        spots.append((x, y, size))
        yield centred("wrong-candidate", x, y, size, str(value), size)
    yield _diamonds(spots)


def _on_lines(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """On edges, or on links."""
    lit, on_edges = scene.highlights, scene.slot_kind == "edge"

    def line(slot: int) -> Sequence[Point]:
        return layout.edge(slot) if on_edges else layout.link(scene.link_of(slot))

    def middle(slot: int) -> Point:
        return layout.midpoint(slot) if on_edges else layout.link_middle(scene.link_of(slot))

    yield Path("ambiguous", list(map(line, lit.ambiguous)))
    if scene.slots and not scene.slots.is_binary:
        yield from _on_bridges(scene, layout)
        yield _diamonds((*middle(slot), 12) for slot in lit.wrong)
        return
    yield Path("new-line", list(map(line, marked(lit.new, 1))))
    yield crosses("new", map(middle, marked(lit.new, 0)), arm=5)
    yield Path("supposed-line", list(map(line, marked(lit.supposed, 1))))
    yield crosses("supposed-mark", map(middle, marked(lit.supposed, 0)))
    for slot in marked(lit.supposed, 0):
        yield Circle("supposed", *middle(slot), 7.9)
    yield _diamonds((*middle(slot), 12) for slot in lit.wrong)


def _on_bridges(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """The bridges that the marks are sure of, or a cross for none. A mere upper limit gets a ring."""
    lit = scene.highlights
    for marks, line, cross, ring in (
        (lit.new, "new-bridge", "new", "new"),
        (lit.supposed, "supposed-line", "supposed-mark", "supposed"),
    ):
        told = scene.with_marks(marks)
        fewest = {link: min(some) for link, some in told.bridges.items()}
        yield Path(line, [run for link, n in fewest.items() if n for run in abreast(*layout.link(link), n)])
        yield crosses(cross, map(layout.link_middle, told.gaps), arm=5)
        yield from (Circle(ring, *layout.link_middle(link), 5) for link, n in fewest.items() if not n)


def _inset(layout: Layout, cell: int) -> list[Point]:
    x, y, _ = layout.spot(cell)
    return [between(corner, (x, y), 0.12) for corner in layout.polygon(cell)]


def _diamonds(spots: Iterable[tuple[float, float, float]]) -> Path:
    return Path("wrong", [star(x, y, 0.92 * room, 2, 1) for x, y, room in spots], closed=True)
