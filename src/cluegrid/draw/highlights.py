"""The shapes of highlights. Each kind has a form of its own, so colour carries no meaning alone."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from ..core.cells import pieces
from ..core.scene import FIGURES, PICTURES, Cited, Scene, marked
from .entries import abreast, pencilled, seat
from .figure import Circle, Path, Point, Shape, between
from .geometry import hatching, star
from .givens import CENTRE_RADIUS, POINT_RADIUS, cage_box, side_box
from .layout import Layout
from .marks import area, cell_crosses, centred, clue_size, corner_label, crosses, inset, ruled_out, token

P = TypeVar("P")
V = TypeVar("V")
_SKETCHED = {"unshaded": "supposed-spot", "diagonal": "supposed-line"}
_SKETCHED |= dict.fromkeys(("black", "token", "triangle"), "supposed-area")
"""The role that a mark's shape takes when it is only supposed."""
_MOST_BOLD_BEADS = 60
"""With more ambiguous places than these, bold beads would bury the clues."""


def with_lit_marks(scene: Scene) -> Scene:
    """New and wrong marks are ordinary marks too, under their highlights."""
    marks = {**scene.highlights.new, **scene.highlights.wrong}
    if not marks:
        return scene
    lit = scene.with_marks(marks)
    if scene.slots:
        return scene._replace(
            fills={**scene.fills, **lit.fills},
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


def parts_areas(scene: Scene) -> bool:
    """Whether a line on an edge is a border, so that a cross there joins two cells."""
    return scene.slot_kind == "edge" and scene.grid != "dots"


def supposed_pieces(scene: Scene, layout: Layout) -> tuple[Path, Scene]:
    """Outlines round the cells that a what-if joins, and the scene without the marks that they stand for."""
    lit, board = scene.highlights, scene.board
    if not (lit.supposed and parts_areas(scene)):
        return Path("supposed-piece", []), scene
    joins, joined = marked(lit.supposed, 0), [list[int]() for _ in range(board.cell_count)]
    for edge in (*joins, *scene.crosses):
        first, second = board.edge_cells[edge]
        joined[first].append(second)
        joined[second].append(first)
    touched = {board.edge_cells[edge][0] for edge in joins}
    found = [cells for cells in pieces(range(board.cell_count), joined) if touched.intersection(cells)]
    told = {*lit.new, *(edge for cells in found for cell in cells for edge in board.cell_edges[cell])}
    rest = {edge: mark for edge, mark in lit.supposed.items() if edge not in told}
    rings = [ring for cells in found for ring in inset(layout, cells, 4)]
    return Path("supposed-piece", rings, closed=True, rounding=8), scene.lit(lit._replace(supposed=rest))


def shading(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """What goes under lines and clues."""
    yield area("focus", layout, scene.highlights.focus)
    for part in scene.by_kind():
        if part.slot_kind == "cell":
            yield area("ambiguous-area", layout, map(part.place_of, part.highlights.ambiguous))
            if part.slots and not part.slots.is_binary:
                continue  # Hatching would bury the candidates.
            hatched = (slot for slot in marked(part.highlights.supposed, 1) if not _sketch_of(part, slot, 1))
            cells = map(part.place_of, hatched)
            yield Path("supposed-mark", [run for cell in cells for run in hatching(_inset(layout, cell), 8)])


def emphasis(scene: Scene, layout: Layout) -> Iterator[Shape]:
    lit = scene.highlights
    beads = "ambiguous-fine" if len(lit.ambiguous) > _MOST_BOLD_BEADS else "ambiguous"
    for part in scene.by_kind():
        yield from (_on_cells if part.slot_kind == "cell" else _on_lines)(part, layout, beads)
    for cell in lit.cited:
        yield Circle("cited", *_ring(scene, layout, cell, 0.66))
    rings = (_ring(scene, layout, cell, 0.82) for cell in lit.clashing)
    yield Path("clashing", [star(*ring, 12, 0.78) for ring in rings], closed=True)
    for role, clues in (("cited", lit.cited_elsewhere), ("clashing", lit.clashing_elsewhere)):
        yield from elsewhere(role, scene, layout, clues)


def elsewhere(role: str, scene: Scene, layout: Layout, clues: Iterable[Cited]) -> Iterator[Shape]:
    """A box or a ring round each clue that is not in a cell."""
    board, boxes, rings = scene.board, [], list[tuple[float, float, float]]()
    place: Any
    for layer, place in clues:
        if layer == "sides":
            side, line = place
            boxes.append(side_box(layout, side, line, len(scene.sides[side][line])))
        elif layer == "cages":
            first = min(map(board.cell_index, place))
            label = next(label for cells, label in scene.cages if cells[0] == first)
            boxes.append(cage_box(layout, [first], label, scene.dashed_cages))
        elif layer in ("less", "between"):
            rings.append((*layout.among(list(map(board.cell_index, place))), 10))
        elif layer == "centres":
            rings.append((*layout.to_figure(place[1] + 0.5, place[0] + 0.5), CENTRE_RADIUS + 4))
        elif layer == "dots":
            rings.append((*layout.point(board.point_index(place)), 7))
        elif layer == "clues":
            rings.append((*layout.point(board.point_index(place)), POINT_RADIUS + 3))
    yield Path(role, boxes, closed=True, rounding=5)
    if role == "clashing":
        yield Path(role, [star(x, y, radius + 1, 12, 0.8) for x, y, radius in rings], closed=True)
    else:
        yield from (Circle(role, *ring) for ring in rings)


def small_marks(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """The digits that a step only supposes, and the values that it rules out."""
    lit, slots = scene.highlights, scene.slots
    if not slots or slots.kind != "cell" or slots.is_binary:
        return
    filled = {*scene.entries, *scene.labels}
    for slot in marked({**lit.supposed, **lit.new}, 0) if scene.has_seats else ():
        if (cell := scene.place_of(slot)) not in filled:
            x, y, size = seat(scene, layout, cell, value := slots.values[slot % slots.width])
            yield from pencilled("wrong-candidate", scene, layout, cell, value)
            arm = size / 2.6 if value not in FIGURES else size / 1.6
            yield Path("strike", [((x - arm, y - arm), (x + arm, y + arm))])  # Rising, it would hide in a 2.
    for slot in marked(lit.supposed, 1):
        if (cell := scene.place_of(slot)) not in filled and not _sketch_of(scene, slot, 1):
            value = slots.values[slot % slots.width]
            yield from _supposed_digit(*seat(scene, layout, cell, value), str(value))


def _supposed_digit(x: float, y: float, size: float, digit: str) -> Iterator[Shape]:
    yield Circle("supposed-spot", x, y, 0.68 * size)
    yield centred("supposed-digit", x, y, size, digit, size)


def _sketch_of(scene: Scene, slot: int, mark: int) -> str:
    """What shows a supposed mark in a cell, where hatching or a cross would not say which it is."""
    if not (slots := scene.slots):
        sign = scene.token if mark else scene.empty_token
        return sign if sign in PICTURES or sign.isdigit() else ""
    value = slots.values[mark if slots.is_binary else slot % slots.width]
    return str(value) if value in FIGURES and (mark or slots.is_binary) else ""


def _sketched(scene: Scene, layout: Layout, cell: int, sign: str) -> Iterator[Shape]:
    if sign.isdigit():
        x, y, room = layout.spot(cell)
        yield from _supposed_digit(x, y, 0.85 * room, sign)
        return
    for shape in token(scene, layout, cell, sign):
        yield shape._replace(role=_SKETCHED.get(shape.role, "supposed-mark"))


def _ring(scene: Scene, layout: Layout, cell: int, share: float) -> tuple[float, float, float]:
    """A circle round the cell's clue, wider for a longer one."""
    x, y, room = layout.spot(cell)
    if scene.small_labels and (label := scene.labels.get(cell)):
        x, y, size = corner_label(x, y, room, label)
        return x, y, share * size + 2.5 * (len(label) - 1)
    if any(cell in filling for filling in (scene.rings, scene.symbols, scene.splits, scene.clusters)):
        return x, y, max(0.96, share + 0.3) * room
    return x, y, min(room, share * clue_size(room) + 2.5 * (len(scene.labels.get(cell, "0")) - 1))


def _on_cells(scene: Scene, layout: Layout, beads: str) -> Iterator[Shape]:
    lit, cell = scene.highlights, scene.place_of
    yield area(beads, layout, map(cell, lit.ambiguous))
    yield Path("new", [_inset(layout, cell(slot)) for slot in lit.new], closed=True)
    yield Path("supposed", [_inset(layout, cell(slot)) for slot in lit.supposed], closed=True)
    sketches = {slot: _sketch_of(scene, slot, mark) for slot, mark in lit.supposed.items()}
    for slot in filter(sketches.get, sketches):
        yield from _sketched(scene, layout, cell(slot), sketches[slot])
    if not (slots := scene.slots) or slots.is_binary:
        crossed = (slot for slot in marked(lit.supposed, 0) if not sketches[slot])
        yield cell_crosses("supposed-mark", scene, layout, crossed)
        yield _diamonds(map(layout.spot, lit.wrong))
        return
    # A value that was wrongly ruled out comes back, in its place among the candidates.
    spots = [layout.spot(cell(slot)) for slot in marked(lit.wrong, 1)]
    for slot in marked(lit.wrong, 0):
        value = slots.values[slot % slots.width]
        x, y, size = seat(scene, layout, cell(slot), value)
        spots.append((x, y, size))
        yield from pencilled("wrong-candidate", scene, layout, cell(slot), value)
    yield _diamonds(spots)


def _on_lines(scene: Scene, layout: Layout, beads: str) -> Iterator[Shape]:
    """On edges, or on links."""
    lit, on_edges = scene.highlights, scene.slot_kind == "edge"

    def line(slot: int) -> Sequence[Point]:
        return layout.edge(slot) if on_edges else layout.link(scene.link_of(slot))

    def middle(slot: int) -> Point:
        return layout.midpoint(slot) if on_edges else layout.link_middle(scene.link_of(slot))

    def struck(role: str, slots: list[int], arm: float = 3.2) -> Path:
        if on_edges:
            return ruled_out(role, scene, layout, slots, arm)
        return crosses(role, map(middle, slots), arm)

    yield Path(beads, list(map(line, lit.ambiguous)))
    if scene.slots and not scene.slots.is_binary:
        yield from _on_bridges(scene, layout)
        yield _diamonds((*middle(slot), 12) for slot in lit.wrong)
        return
    yield Path("new-line", list(map(line, marked(lit.new, 1))))
    yield struck("new", marked(lit.new, 0), arm=5)
    yield Path("supposed-line", list(map(line, marked(lit.supposed, 1))))
    yield struck("supposed-cross", marked(lit.supposed, 0))
    for slot in marked(lit.supposed, 0):
        yield Circle("supposed-cross", *middle(slot), 7.9)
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
