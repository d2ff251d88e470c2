"""From a scene to a figure."""

from collections.abc import Iterable, Iterator
from itertools import chain

from ..core.board import SquareBoard
from ..core.scene import COLOURS, Highlights, Scene
from . import entries, givens, highlights, marks
from .colours import colours
from .figure import Circle, Figure, Path, Point, Shape, Text, between
from .geometry import box
from .layout import CELL, PADDING, Layout
from .theme import THEME

_DOT = 2.2
_ARROWS = {"↔": (1, 0), "↕": (0, 1)}


def lower(scene: Scene, rulers: bool = False) -> Figure:
    """The whole picture. `rulers` numbers the rows and columns, or the faces, as sentences do."""
    layout = Layout(scene, rulers)
    pieces, scene = highlights.supposed_pieces(scene, layout)
    scene = highlights.with_lit_marks(scene)
    rounding = _rounding(scene)
    return _figure(
        layout,
        [Path("paper", [box((0, 0), (layout.width, layout.height))], closed=True)],
        marks.washes(scene, layout, rounding),
        [pieces],
        colours(scene, layout),
        _grid(scene, layout),
        [Path("glow", list(map(layout.polygon, sorted(scene.glowing()))), closed=True)],
        marks.tiles(scene, layout),
        givens.grounds(scene, layout),
        entries.figures(scene, layout),
        highlights.shading(scene, layout),
        _dots(scene, layout) if scene.grid == "dots" else _frame(scene, layout),
        givens.symbols(scene, layout),
        givens.partitions(scene, layout),
        marks.tokens(scene, layout),
        marks.strokes(scene, layout, rounding),
        entries.links(scene, layout),
        highlights.emphasis(scene, layout),
        givens.rings(scene, layout),
        givens.between_cells(scene, layout),
        marks.clues(scene, layout, scene.labels),
        entries.values(scene, layout),
        highlights.small_marks(scene, layout),
        givens.sides(scene, layout),
        givens.fleet(scene, layout),
        _margins(scene, layout),
        _rulers(layout) if rulers else (),
    )


def lower_layer(scene: Scene, layout: Layout) -> Figure:
    """Just the marks and highlights, to lay over the picture that has this layout.

    The cost follows their number, not the board's size. Clues that a marked cell hides are drawn again.
    """
    scene = highlights.with_lit_marks(scene)
    return _figure(
        layout,
        marks.washes(scene, layout, 0),
        colours(scene, layout),
        marks.tiles(scene, layout),
        entries.figures(scene, layout),
        highlights.shading(scene, layout),
        givens.symbols(scene, layout, scene.fills),
        marks.tokens(scene, layout),
        marks.strokes(scene, layout, 0),
        entries.links(scene, layout),
        highlights.emphasis(scene, layout),
        marks.clues(scene, layout, chain(scene.fills, *scene.regions)),
        entries.values(scene, layout),
    )


def lower_cell(scene: Scene, layout: Layout, cell: int) -> Figure:
    """What is written in one cell, on a patch that hides what was there, and its borders."""
    own = scene._replace(entries={at: value for at, value in scene.entries.items() if at == cell})
    borders = set(scene.borders()).intersection(scene.board.cell_edges[cell])
    middle = layout.centre(cell)
    return _figure(
        layout,
        [Path("blank", [[between(corner, middle, 0.08) for corner in layout.polygon(cell)]], closed=True)],
        entries.figures(own, layout),
        [Path("border", list(map(layout.edge, sorted(borders))))],
        entries.values(own, layout),
    )


def lower_cover(scene: Scene, layout: Layout) -> Figure:
    """The parts of the puzzle that go over every layer."""
    return _figure(
        layout,
        givens.partitions(scene, layout),
        givens.rings(scene, layout),
        givens.between_cells(scene, layout),
        marks.clues(scene, layout, sorted(scene.rings)),
    )


def _figure(layout: Layout, *groups: Iterable[Shape]) -> Figure:
    shapes = [shape for shape in chain(*groups) if not isinstance(shape, Path) or shape.runs]
    return Figure(layout.width, layout.height, shapes)


def _rounding(scene: Scene) -> float:
    if scene.grid != "dots" or scene.highlights != Highlights() or {*COLOURS} & {*scene.fills.values()}:
        return 0  # Highlights and colours follow the edges exactly, so a loop under them must too.
    return 10 if isinstance(scene.board, SquareBoard) else 5  # A polygon's sides must stay countable.


def _grid(scene: Scene, layout: Layout) -> Iterator[Shape]:
    board, role, at = scene.board, "guide" if scene.grid == "dashes" else "grid", layout.to_figure
    if not isinstance(board, SquareBoard):  # Dots alone would not show which of them are joined.
        drawn = set(scene.lines)
        yield Path(role, [layout.edge(edge) for edge in range(board.edge_count) if edge not in drawn])
    elif scene.grid == "boxes":
        yield Path("box", list(map(layout.polygon, range(board.cell_count))), closed=True)
    elif scene.grid == "centres":
        across = [(at(0.5, row + 0.5), at(board.cols - 0.5, row + 0.5)) for row in range(board.rows)]
        down = [(at(col + 0.5, 0.5), at(col + 0.5, board.rows - 0.5)) for col in range(board.cols)]
        yield Path("lane", across + down)
    elif scene.grid != "dots":
        across = [(at(0, row), at(board.cols, row)) for row in range(1, board.rows)]
        yield Path(role, across + [(at(col, 0), at(col, board.rows)) for col in range(1, board.cols)])


def _dots(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """A dot on a line would show only where the line cuts the corner."""
    board = scene.board
    covered = {point for edge in scene.lines for point in board.edge_points[edge]}
    for point in range(board.point_count):
        if point not in covered:
            yield Circle("dot", *layout.point(point), _DOT)


def _frame(scene: Scene, layout: Layout) -> Iterator[Shape]:
    board = scene.board
    if scene.grid in ("centres", "boxes") or scene.outlines:
        return
    if not isinstance(board, SquareBoard):
        yield marks.area("frame", layout, range(board.cell_count))
        return
    # Marked cells must not eat into the frame when a layer goes on top.
    out = THEME["frame"].width / 2 if scene.slot_kind == "cell" and not scene.points else 0
    (left, top), (right, bottom) = layout.origin, layout.to_figure(board.cols, board.rows)
    yield Path("frame", [box((left - out, top - out), (right + out, bottom + out))], closed=True)


def _margins(scene: Scene, layout: Layout) -> Iterator[Shape]:
    left, top = layout.origin
    for side, labels in scene.margins.items():
        for line, label in enumerate(labels):
            right, middle = layout.to_figure(line + 1, line + 0.5)
            if side in ("left", "right"):
                right = left if side == "left" else layout.width - PADDING
                centre = right - CELL / 2
            else:
                middle = top - CELL / 2 if side == "top" else layout.height - PADDING - 8
                centre = right - layout.scale[0] / 2
            if label in _ARROWS:  # As text, many systems would turn these into emoji.
                yield Path("arrow", _arrow(centre, middle, *_ARROWS[label]))
            elif label:
                yield marks.table_entry("margin", right, middle, label)


def _rulers(layout: Layout) -> Iterator[Shape]:
    if isinstance(board := layout.board, SquareBoard):
        for col in range(board.cols):
            x, y = layout.to_figure(col + 0.5, 0)
            yield Text("ruler", x, y - 13 - layout.room("top"), 10, str(col + 1))
        for row in range(board.rows):
            x, y = layout.to_figure(0, row + 0.5)
            yield Text("ruler", x - 18 - layout.room("left"), y + 3.5, 10, str(row + 1))
    else:
        for cell in range(board.cell_count):
            x, y, room = layout.spot(cell)
            yield Text("ruler", x, y + 0.9 * room, 0.3 * room, board.cell_name(cell).split()[-1])


def _arrow(x: float, y: float, dx: int, dy: int) -> list[list[Point]]:
    runs = [(-10, 0), (10, 0)], [(-5, -5), (-10, 0), (-5, 5)], [(5, -5), (10, 0), (5, 5)]
    return [[(x + along * dx + off * dy, y + along * dy + off * dx) for along, off in run] for run in runs]
