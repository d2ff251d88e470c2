"""The shapes of what a setter gives, other than a plain label in a cell."""

from collections.abc import Iterable, Iterator, Sequence

from ..core.board import SquareBoard
from ..core.cells import squares
from ..core.scene import SYMBOLS, Scene, Side
from .figure import DIGIT_WIDTH, Circle, Path, Point, Shape
from .geometry import boundary, box, corners_of
from .layout import CELL, SIDE_GAP, SIDE_TEXT, Layout
from .marks import area, centred
from .symbols import symbol

_CAGE_INSET = 4
_CAGE_TEXT = 10
_BEFORE = ("top", "left")


def grounds(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """The cells in which nothing is written by a player."""
    if scene.holes:
        yield area("hole", layout, scene.holes)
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
    yield Path("cage", [ring for cells, _ in scene.cages for ring in _cage(layout, cells)], closed=True)
    gaps, texts = [], []
    for cells, label in scene.cages:
        if label:
            x, y, room = layout.spot(cells[0])
            left, top = x - room + 2, y - room + 2
            width = min(len(label) * DIGIT_WIDTH * _CAGE_TEXT, 2 * room - 6)
            gaps.append(box((left, top), (left + width + 2.5, top + _CAGE_TEXT + 0.5)))
            texts.append(centred("small-clue", left + 1 + width / 2, top + 5, _CAGE_TEXT, label, width))
    yield Path("cage-gap", gaps, closed=True)
    yield from texts


def _cage(layout: Layout, cells: Sequence[int]) -> Iterator[Sequence[Point]]:
    """Rings that run just inside the cells' boundary."""
    if not isinstance(board := layout.board, SquareBoard):
        yield from layout.runs(boundary(board, cells))[1]
        return
    inside = {(cell % board.cols, cell // board.cols) for cell in cells}
    # Each is a cell, and the way along one of its outer sides, clockwise.
    ways = ((1, 0), (0, 1), (-1, 0), (0, -1))
    todo = {(x, y, dx, dy) for x, y in inside for dx, dy in ways if (x + dy, y - dx) not in inside}
    reach = 0.5 - _CAGE_INSET / CELL
    while todo:
        ring, side = [], min(todo)
        while side in todo:
            todo.remove(side)
            x, y, dx, dy = side
            if (x + dx, y + dy) not in inside:
                ahead, side = reach, (x, y, -dy, dx)
            elif (x + dx + dy, y + dy - dx) in inside:
                ahead, side = 1 - reach, (x + dx + dy, y + dy - dx, dy, -dx)
            else:
                ahead, side = 0.5, (x + dx, y + dy, dx, dy)
            ring.append(
                layout.to_figure(x + 0.5 + ahead * dx + reach * dy, y + 0.5 + ahead * dy - reach * dx)
            )
        yield corners_of(ring)


def symbols(scene: Scene, layout: Layout, cells: Iterable[int] | None = None) -> Iterator[Shape]:
    """All of them, or those in these cells. One on a block is white, whatever its sign."""
    for cell in scene.symbols if cells is None else filter(scene.symbols.__contains__, cells):
        solid = "white" if cell in scene.blocks else "black"
        yield from symbol(scene.symbols[cell], *layout.spot(cell), solid=solid)


def rings(scene: Scene, layout: Layout) -> Iterator[Shape]:
    for x, y, room in map(layout.spot, sorted(scene.rings)):
        yield Circle("ring", x, y, 0.82 * room)


def sides(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """Each stack ends at the board. Faint lines keep the longer ones apart."""
    for side, stacks in scene.sides.items():
        pitch, step = layout.pitch[side], scene.heavier_every
        if layout.depth[side] > pitch:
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


def cage_box(layout: Layout, cells: Sequence[int], label: str) -> Sequence[Point]:
    """Round a cage's label."""
    x, y, room = layout.spot(cells[0])
    width = min(max(1, len(label)) * DIGIT_WIDTH * _CAGE_TEXT, 2 * room - 6)
    return box((x - room, y - room), (x - room + width + 6, y - room + _CAGE_TEXT + 4.5))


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
