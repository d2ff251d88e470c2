"""The shapes of clues and marks. Each function costs only as much as it draws."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import inf

from ..core.board import SquareBoard
from ..core.scene import PICTURES, SYMBOLS, Scene
from .figure import DIGIT_HEIGHT, DIGIT_WIDTH, Path, Point, Shape, Text, between
from .geometry import boundary, corners_of, inset_rings
from .layout import CELL, TABLE_GAP, TABLE_TEXT, Layout
from .symbols import arrow, symbol
from .theme import TINT_COUNT

UNDER_TOTAL = 3.5
_CLUSTERS = {
    2: (0.82, ((-0.4, -0.36), (0.4, 0.36))),
    3: (0.7, ((-0.46, -0.4), (0.46, -0.4), (0, 0.44))),
    4: (0.64, ((0, -0.56), (-0.56, 0), (0.56, 0), (0, 0.56))),
}
"""For so many numbers in a cell, their size and their places, as shares of its room."""


def cells_by(values: Mapping[int, object]) -> defaultdict[object, list[int]]:
    groups = defaultdict[object, list[int]](list)
    for cell, value in values.items():
        groups[value].append(cell)
    return groups


def area(role: str, layout: Layout, cells: Iterable[int], rounding: float = 0) -> Path:
    """The cells as one shape, so that no seams show."""
    return Path(role, layout.runs(boundary(layout.board, set(cells)))[1], closed=True, rounding=rounding)


def washes(scene: Scene, layout: Layout, rounding: float) -> Iterator[Shape]:
    """What goes under the grid."""
    for tint, cells in cells_by({} if scene.grouping == "tiles" else scene.tints(TINT_COUNT)).items():
        yield area(f"tint-{tint}", layout, cells)
    yield area("inside", layout, cells_by(scene.fills)["inside"], rounding)


def tiles(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """Marked cells, which hide whatever is under them."""
    fills = cells_by(scene.fills)
    for fill in () if scene.token else ("empty", "flipped", "filled"):
        if fill != "empty" or scene.empty_token == "×":
            role = "shaded" if fill == "filled" and scene.outlines else fill  # Outlines must show on it.
            yield Path(role, list(map(layout.polygon, fills[fill])), closed=True)
    if scene.empty_token == "×":
        yield cell_crosses("cross", scene, layout, fills["empty"])
    if scene.grouping == "tiles":
        rings = [ring for cells in scene.regions for ring in inset(layout, cells, 3.5)]
        yield Path("tile", rings, closed=True, rounding=7)


def inset(layout: Layout, cells: Sequence[int], depth: float) -> Iterable[Sequence[Point]]:
    """Rings that run just inside the cells' boundary."""
    if not isinstance(board := layout.board, SquareBoard):
        return layout.runs(boundary(board, cells))[1]
    rings = inset_rings({(cell % board.cols, cell // board.cols) for cell in cells}, depth / CELL)
    return (corners_of([layout.to_figure(*point) for point in ring]) for ring in rings)


def tokens(scene: Scene, layout: Layout) -> Iterator[Shape]:
    for cell, sign in scene.shown_tokens().items():
        yield from token(scene, layout, cell, sign)


def token(scene: Scene, layout: Layout, cell: int, sign: str) -> Iterator[Shape]:
    """What a player has put in the cell. A dot gives way to a clue, and moves to the corner."""
    x, y, room = layout.spot(cell)
    if sign == "dot" and _is_taken(scene, cell):
        yield from symbol(sign, x + 0.7 * room, y - 0.7 * room, 0)
    elif sign in SYMBOLS or sign in PICTURES:
        yield from symbol(sign, x, y, room, solid="token")
    else:
        yield in_cell("entry", x, y + UNDER_TOTAL * (not scene.dashed_cages), room, sign)


def _is_taken(scene: Scene, cell: int) -> bool:
    return (cell in scene.labels and not scene.small_labels) or cell in scene.symbols


def strokes(scene: Scene, layout: Layout, rounding: float) -> Iterator[Shape]:
    """Marked edges."""
    loose, closed = layout.runs(_loose_borders(scene))
    role = "loop" if scene.grid == "dots" else "border"
    yield Path(role, loose)
    yield Path(role, closed, closed=True, rounding=rounding)
    yield ruled_out("cross", scene, layout, scene.crosses)


def _loose_borders(scene: Scene) -> Sequence[int]:
    """A tile shows its own."""
    if scene.grouping != "tiles":
        return scene.borders()
    tiled = {edge for cells in scene.regions for edge in boundary(scene.board, cells)}
    return [edge for edge in scene.lines if edge not in tiled]


def ruled_out(role: str, scene: Scene, layout: Layout, edges: Iterable[int], arm: float = 3.2) -> Path:
    """A cross on each edge, or a tie across it."""
    if scene.empty_token != "tie":
        return crosses(role, map(layout.midpoint, edges), arm)
    ends = ((layout.midpoint(edge), layout.centre(scene.board.edge_cells[edge][0])) for edge in edges)
    return Path(role, [[between(*pair, way * (arm + 4) / 20) for way in (1, -1)] for pair in ends])


def crosses(role: str, places: Iterable[Point], arm: float = 3.2) -> Path:
    return Path(role, [run for place in places for run in _cross(*place, arm)])


def cell_crosses(role: str, scene: Scene, layout: Layout, cells: Iterable[int]) -> Path:
    """A cross gives way to a clue, and moves to the corner."""
    runs: list[Sequence[Point]] = []
    for cell in cells:
        x, y, room = layout.spot(cell)
        aside = 0.62 * room
        runs += _cross(x + aside, y - aside, 2.4) if _is_taken(scene, cell) else _cross(x, y, 4.5)
    return Path(role, runs)


def _cross(x: float, y: float, arm: float) -> list[Sequence[Point]]:
    return [((x - arm, y - arm), (x + arm, y + arm)), ((x - arm, y + arm), (x + arm, y - arm))]


def clue_size(room: float) -> float:
    """A clue grows with the radius that is free round it, but more slowly: 22 in a square cell."""
    return min(1.3 * room, 16 + 0.3 * room, 40)


def clues(scene: Scene, layout: Layout, cells: Iterable[int]) -> list[Shape]:
    texts, arrows, crowded, plain = [], [], set(scene.shown_entries()), plain_role(scene)
    crowded.update(cell for cell, sign in scene.shown_tokens().items() if sign not in ("dot", "ring"))
    for cell in cells:
        if label := scene.labels.get(cell):
            role = "clue-on-filled" if scene.fills.get(cell) == "filled" and not scene.token else plain
            if cell in scene.blocks or cell in scene.rings:
                role = role_on_ground(scene, cell)
            x, y, room = layout.spot(cell)
            if layout.is_table:
                texts.append(table_entry(role, x + layout.scale[0] / 2, y, label))
            elif scene.small_labels:
                left, top, size = corner_label(x, y, room, label)
                texts.append(centred(role, left, top, size, label))
            elif (parts := scene.clusters.get(cell)) and parts[-1] in SYMBOLS:
                is_upright, is_dark = parts[-1] in "↑↓", role in ("clue-on-filled", "clue-on-block")
                dx, dy = (room, 0) if is_upright else (0, -room)
                texts.append(centred(role, x - 0.2 * dx, y - 0.22 * dy, room, parts[0], 1.15 * room))
                ink = "pointer-on-dark" if is_dark else "pointer"
                arrows.append(arrow(parts[-1], x + 0.6 * dx, y + 0.58 * dy, ink))
            elif parts:
                size, seats = _CLUSTERS[len(parts)]
                for part, (dx, dy) in zip(parts, seats, strict=True):
                    texts.append(centred(role, x + dx * room, y + dy * room, size * room, part, 0.8 * room))
            elif cell in crowded and cell not in scene.blocks:
                texts.append(centred("small-clue", x - 0.62 * room, y - 0.62 * room, 0.45 * room, label))
            else:
                texts.append(in_cell(role, x, y + UNDER_TOTAL * (not scene.dashed_cages), room, label))
    return [*sorted(texts, key=lambda text: (text.role, text.size)), *arrows]


def corner_label(x: float, y: float, room: float, label: str) -> tuple[float, float, float]:
    """The middle and the size of a small label in the cell at that spot."""
    size = min(0.75 * room, 1.6 * room / (len(label) * DIGIT_WIDTH))
    return x - 0.8 * room + len(label) * DIGIT_WIDTH * size / 2, y - 0.48 * room, size


def plain_role(scene: Scene) -> str:
    """Where the player writes in cells too, clues are bold."""
    return "given" if scene.token.isdigit() or (scene.slots and scene.slot_kind == "cell") else "clue"


def role_on_ground(scene: Scene, cell: int) -> str:
    """Of a clue on a block or in a ring."""
    return "clue-on-block" if cell in scene.blocks else "clue-in-ring"


def in_cell(role: str, x: float, y: float, room: float, label: str) -> Text:
    width = room if role == "clue-in-ring" else 1.45 * room
    size = round(max(3, min(clue_size(room), width / (len(label) * DIGIT_WIDTH))))
    return Text(role, x, y + size * DIGIT_HEIGHT / 2, size, label)


def centred(role: str, x: float, y: float, size: float, text: str, width: float = inf) -> Text:
    """Shrunk, if it would be wider than `width`."""
    size = min(size, width / (len(text) * DIGIT_WIDTH))
    return Text(role, x, y + size * DIGIT_HEIGHT / 2, size, text)


def table_entry(role: str, right: float, middle: float, number: str) -> Text:
    baseline = middle + TABLE_TEXT * DIGIT_HEIGHT / 2
    return Text(role, right - TABLE_GAP, baseline, TABLE_TEXT, number.replace("-", "−"), ends_at_x=True)
