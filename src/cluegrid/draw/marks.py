"""The shapes of clues and marks. Each function costs only as much as it draws."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import inf

from ..core.scene import Scene
from .figure import DIGIT_HEIGHT, DIGIT_WIDTH, Path, Point, Shape, Text
from .geometry import boundary
from .layout import TABLE_GAP, TABLE_TEXT, Layout
from .symbols import symbol
from .theme import TINT_COUNT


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
    for tint, cells in cells_by(scene.tints(TINT_COUNT)).items():
        yield area(f"tint-{tint}", layout, cells)
    yield area("inside", layout, cells_by(scene.fills)["inside"], rounding)


def tiles(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """Marked cells, which hide whatever is under them."""
    fills = cells_by(scene.fills)
    for fill in () if scene.token else ("empty", "flipped", "filled"):
        yield Path(fill, list(map(layout.polygon, fills[fill])), closed=True)
    yield cell_crosses("cross", scene, layout, fills["empty"])


def tokens(scene: Scene, layout: Layout) -> Iterator[Shape]:
    for cell in cells_by(scene.fills)["filled"] if scene.token else ():
        yield from symbol(scene.token, *layout.spot(cell), solid="token")


def strokes(scene: Scene, layout: Layout, rounding: float) -> Iterator[Shape]:
    """Marked edges."""
    loose, closed = layout.runs(scene.lines)
    role = "loop" if scene.grid == "dots" else "border"
    yield Path(role, loose)
    yield Path(role, closed, closed=True, rounding=rounding)
    yield crosses("cross", map(layout.midpoint, scene.crosses))


def crosses(role: str, places: Iterable[Point], arm: float = 3.2) -> Path:
    return Path(role, [run for place in places for run in _cross(*place, arm)])


def cell_crosses(role: str, scene: Scene, layout: Layout, cells: Iterable[int]) -> Path:
    """A cross gives way to a clue, and moves to the corner."""
    runs: list[Sequence[Point]] = []
    for cell in cells:
        x, y, room = layout.spot(cell)
        aside = 0.62 * room
        runs += (
            _cross(x + aside, y - aside, 2.4)
            if cell in scene.labels or cell in scene.symbols
            else _cross(x, y, 4.5)
        )
    return Path(role, runs)


def _cross(x: float, y: float, arm: float) -> list[Sequence[Point]]:
    return [((x - arm, y - arm), (x + arm, y + arm)), ((x - arm, y + arm), (x + arm, y - arm))]


def clue_size(room: float) -> float:
    """A clue grows with the radius that is free round it, but more slowly: 22 in a square cell."""
    return min(1.3 * room, 16 + 0.3 * room, 40)


def clues(scene: Scene, layout: Layout, cells: Iterable[int]) -> list[Text]:
    texts, crowded, plain = [], set(scene.shown_entries()), _plain_role(scene)
    if scene.token:
        crowded.update(cells_by(scene.fills)["filled"])
    for cell in cells:
        if label := scene.labels.get(cell):
            role = "clue-on-filled" if scene.fills.get(cell) == "filled" else plain
            if cell in scene.blocks or cell in scene.rings:
                role = role_on_ground(scene, cell)
            x, y, room = layout.spot(cell)
            if layout.is_table:
                texts.append(table_entry(role, x + layout.scale[0] / 2, y, label))
            elif cell in crowded and cell not in scene.blocks:
                texts.append(centred("small-clue", x - 0.62 * room, y - 0.62 * room, 0.45 * room, label))
            else:
                texts.append(in_cell(role, x, y, room, label))
    return sorted(texts, key=lambda text: (text.role, text.size))


def _plain_role(scene: Scene) -> str:
    """Where the player writes in cells too, clues are bold."""
    return "given" if scene.slots and scene.slot_kind == "cell" else "clue"


def role_on_ground(scene: Scene, cell: int) -> str:
    """Of a clue on a block or in a ring."""
    return "clue-on-block" if cell in scene.blocks else "clue-in-ring"


def in_cell(role: str, x: float, y: float, room: float, label: str) -> Text:
    size = round(max(3, min(clue_size(room), 1.45 * room / (len(label) * DIGIT_WIDTH))))
    return Text(role, x, y + size * DIGIT_HEIGHT / 2, size, label)


def centred(role: str, x: float, y: float, size: float, text: str, width: float = inf) -> Text:
    """Shrunk, if it would be wider than `width`."""
    size = min(size, width / (len(text) * DIGIT_WIDTH))
    return Text(role, x, y + size * DIGIT_HEIGHT / 2, size, text)


def table_entry(role: str, right: float, middle: float, number: str) -> Text:
    baseline = middle + TABLE_TEXT * DIGIT_HEIGHT / 2
    return Text(role, right - TABLE_GAP, baseline, TABLE_TEXT, number.replace("-", "−"), ends_at_x=True)
