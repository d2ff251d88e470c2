"""The shapes of what a setter gives, other than a plain label in a cell."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ..core.cells import squares
from ..core.scene import SYMBOLS, Scene, Side, ship_parts
from .figure import DIGIT_WIDTH, Circle, Path, Point, Shape
from .geometry import box
from .layout import CELL, SIDE_GAP, SIDE_TEXT, Layout
from .marks import area, centred, inset
from .symbols import symbol, turned
from .theme import COLOUR_COUNT

_CAGE_INSET = 4
_CAGE_TEXT, _OUTLINED_TEXT = 10, 11.5
POINT_RADIUS, CENTRE_RADIUS = 9.5, 7
_EDGE_ROOM = 8.5
_BEFORE = ("top", "left")


def grounds(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """The cells in which nothing is written by a player."""
    if scene.holes:
        yield area("hole", layout, scene.holes)
    yield Path("closed", list(map(layout.polygon, sorted(scene.closed))), closed=True)
    yield Path("block", list(map(layout.polygon, sorted(scene.blocks))), closed=True)
    spots = [(layout.spot(cell), labels) for cell, labels in scene.splits.items()]
    yield Path("split", [((x - room, y - room), (x + room, y + room)) for (x, y, room), _ in spots])
    for (x, y, room), labels in spots:
        for label, way in zip(labels, (-1, 1), strict=True):
            if label:
                yield centred("sum", x + 0.42 * way * room, y - 0.5 * way * room, 0.76 * room, label, room)


def partitions(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """Heavier lines, the outlines of regions, and cages."""
    if step := scene.heavier_every:
        board = squares(scene.board)
        lines = [_lane(layout, "left", row, board.cols) for row in range(step, board.rows, step)]
        yield Path(
            "heavier",
            lines + [_lane(layout, "top", col, board.rows) for col in range(step, board.cols, step)],
        )
    yield Path("outline", list(map(layout.edge, sorted(scene.outlines))))
    dashed = scene.cages if scene.dashed_cages else ()
    yield Path(
        "cage", [ring for cells, _ in dashed for ring in inset(layout, cells, _CAGE_INSET)], closed=True
    )
    gaps, texts = [], []
    for cells, label in scene.cages:
        if label:
            x, y, room = layout.spot(cells[0])
            edge, size = (2, _CAGE_TEXT) if dashed else (2.8, _OUTLINED_TEXT)
            left, top = x - room + edge, y - room + edge
            width = min(len(label) * DIGIT_WIDTH * size, 2 * room - 6)
            gaps.append(box((left, top), (left + width + 2.5, top + size + 0.5)))
            texts.append(centred("small-clue", left + 1 + width / 2, top + 5, size, label, width))
    yield Path("cage-gap", gaps if dashed else (), closed=True)
    yield from texts


def symbols(scene: Scene, layout: Layout, cells: Iterable[int] | None = None) -> Iterator[Shape]:
    """All of them, or those in these cells. One on a block is white, whatever its sign."""
    for cell in scene.symbols if cells is None else filter(scene.symbols.__contains__, cells):
        solid = "white" if cell in scene.blocks else "black"
        yield from symbol(scene.symbols[cell], *layout.spot(cell), solid=solid)


def rings(scene: Scene, layout: Layout) -> Iterator[Shape]:
    colours = scene.colours(COLOUR_COUNT)
    for cell in sorted(scene.rings):
        x, y, room = layout.spot(cell)
        role, share = (f"ring-{colours[cell]}", 0.75) if cell in colours else ("ring", 0.82)
        yield Circle(role, x, y, share * room)


def between_cells(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """Signs, centres and the clues on points and edges. They go over the marks."""
    signs = []
    for smaller, larger in scene.signs:
        x, y = layout.among((smaller, larger))
        tip_x, tip_y = layout.centre(smaller)
        way = (tip_x > x) - (tip_x < x), (tip_y > y) - (tip_y < y)
        signs.append([(x + dx, y + dy) for dx, dy in turned([(-3.5, -6), (3.5, 0), (-3.5, 6)], *way)])
    yield Path("sign", signs)
    yield from (Circle("centre", *layout.among(cells), CENTRE_RADIUS) for cells in scene.centres)
    yield from (Circle("point", *layout.point(point), POINT_RADIUS) for point in scene.points)
    for point, label in scene.points.items():
        yield centred("point-clue", *layout.point(point), 14, label, 15)
    for pair, label in scene.between.items():
        x, y = layout.among(pair)
        if label in SYMBOLS:
            yield from symbol(label, x, y, _EDGE_ROOM)
        else:
            yield Circle("edge-gap", x, y, _EDGE_ROOM - 1)
            yield centred("edge-clue", x, y, 13, label, 15)


def fleet(scene: Scene, layout: Layout) -> Iterator[Shape]:
    for length, (x, y, step) in zip(scene.fleet, layout.ships, strict=True):
        for number, part in enumerate(ship_parts(length)):
            yield from symbol(part, x + number * step, y, 0.58 * step, solid="fleet")


def sides(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """Each stack ends at the board. Faint lines keep longer stacks, and longer numbers, apart."""
    for side, stacks in scene.sides.items():
        pitch, step = layout.pitch[side], scene.heavier_every
        is_crowded = side in ("top", "bottom") and any(len(label) > 1 for label in chain(*stacks))
        if layout.depth[side] > pitch or is_crowded:
            light = (
                line for line in range(1, len(stacks)) if not (step and line % step == 0 and side in _BEFORE)
            )
            yield Path(
                "grid",
                [(_outside(layout, side, n, 2), _outside(layout, side, n, layout.room(side))) for n in light],
            )
        for line, stack in enumerate(stacks):
            for number, label in enumerate(stack):
                place = len(stack) - 1 - number if side in _BEFORE else number
                x, y = _outside(layout, side, line + 0.5, SIDE_GAP + (place + 0.5) * pitch)
                if label in SYMBOLS:
                    yield from symbol(label, x, y, 14)
                else:
                    yield centred(
                        "side-clue", x, y, SIDE_TEXT, label, pitch if side in ("left", "right") else CELL - 4
                    )


def side_box(layout: Layout, side: Side, line: int, clues: int | None = None) -> Sequence[Point]:
    """Round a stack of so many clues, or else round all the room that one has."""
    depth = layout.room(side) if clues is None else SIDE_GAP + clues * layout.pitch[side]
    return box(
        _outside(layout, side, line + 0.06, 3), _outside(layout, side, line + 0.94, max(depth + 1, 13))
    )


def cage_box(layout: Layout, cells: Sequence[int], label: str, dashed: bool = True) -> Sequence[Point]:
    """Round a cage's label."""
    x, y, room = layout.spot(cells[0])
    size = _CAGE_TEXT if dashed else _OUTLINED_TEXT
    width = min(max(1, len(label)) * DIGIT_WIDTH * size + 1.5 * (not dashed), 2 * room - 6)
    return box((x - room, y - room), (x - room + width + 6, y - room + size + 4.5))


def _outside(layout: Layout, side: Side, along: float, out: float) -> Point:
    """The point that is so many cells along a side, and so many units out from it."""
    board = squares(layout.board)
    if side in ("top", "bottom"):
        x, y = layout.to_figure(along, 0 if side == "top" else board.rows)
        return x, y - out if side == "top" else y + out
    x, y = layout.to_figure(0 if side == "left" else board.cols, along)
    return x - out if side == "left" else x + out, y


def _lane(layout: Layout, side: Side, line: int, cells: int) -> tuple[Point, Point]:
    """A line of the grid, which is so many cells long, and goes on through the stacks on this side."""
    return _outside(layout, side, line, layout.room(side)), _outside(layout, side, line, -cells * CELL)
