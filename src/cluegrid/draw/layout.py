"""Where a board's points, cells and edges fall in its figure."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from math import dist

from ..core.board import Board, SquareBoard, per_board
from ..core.scene import Link, Scene, Side
from .figure import DIGIT_WIDTH, Point, between
from .geometry import box, corners_of, deepest, girth, trails, walks

CELL = 40
PADDING = 14
RULER = 14
TABLE_TEXT = 17
TABLE_GAP = 10
SIDE_TEXT = 23
SIDE_GAP = 5
BOX_GAP = 16
SHIP_PART = 18

Runs = tuple[list[Sequence[Point]], list[Sequence[Point]]]
"""Those that are open, and those that are closed."""


class Layout:
    """A board's (x, y) goes to `origin` + (x, y) * `scale`. It depends on no mark or highlight."""

    def __init__(self, scene: Scene, rulers: bool = False) -> None:
        """`rulers` leaves room to number a square board's rows and columns."""
        self.board = board = scene.board
        self.is_table = bool(scene.margins)
        """A table widens its cells to fit the numbers, where a puzzle shrinks its clues."""
        self.pitch = {side: _pitch(side, stacks) for side, stacks in scene.sides.items()}
        """The distance from one clue of a stack to the next."""
        self.depth = {
            side: self.pitch[side] * max(scene.least_stack, *map(len, stacks))
            for side, stacks in scene.sides.items()
        }
        """How far the stacks reach from the board."""
        self.is_boxed = scene.grid == "boxes" and isinstance(board, SquareBoard)
        self.scale: Point
        self.origin: Point
        if isinstance(board, SquareBoard):
            left, right = (_text_room(scene.margins.get(side, ())) for side in _BESIDE)
            top, bottom = (28 * any(scene.margins.get(side, ())) for side in _OVER_AND_UNDER)
            if scene.sides:
                left, right, top, bottom = (self.room(side) for side in (*_BESIDE, *_OVER_AND_UNDER))
            columns = chain(scene.labels.values(), *(scene.margins.get(side, ()) for side in _OVER_AND_UNDER))
            self.scale = max(CELL, _text_room(columns)) if self.is_table else CELL, CELL
            if scene.grid == "boxes":
                self.scale = CELL + BOX_GAP, CELL + BOX_GAP
            self.origin = PADDING + left + RULER * rulers, PADDING + top + RULER * rulers
            far = self.to_figure(board.cols, board.rows)
        else:
            scale, low, high = _fit(board)
            self.scale, right, bottom = (scale, scale), 0, 0
            self.origin = PADDING - low[0] * scale, PADDING - low[1] * scale
            far = self.to_figure(*high)
        self.width, self.height = round(far[0] + right + PADDING), round(far[1] + bottom + PADDING)
        self.ships = list(_moored(scene.fleet, self.origin[0], far[0], self.height))
        """The middle of each ship's first part, and the distance to the next."""
        if self.ships:
            self.height = round(self.ships[-1][1] + SHIP_PART / 2 + PADDING)

    def room(self, side: Side) -> int:
        """What the stacks on this side take up."""
        return (depth := self.depth.get(side, 0)) and depth + SIDE_GAP

    def to_figure(self, x: float, y: float) -> Point:
        """On a square board x counts columns and y rows."""
        return self.origin[0] + x * self.scale[0], self.origin[1] + y * self.scale[1]

    def point(self, point: int) -> Point:
        return self.to_figure(*self.board.coordinates[point])

    def edge(self, edge: int) -> list[Point]:
        return list(map(self.point, self.board.edge_points[edge]))

    def midpoint(self, edge: int) -> Point:
        start, end = self.edge(edge)
        return between(start, end, 0.5)

    def polygon(self, cell: int) -> list[Point]:
        if self.is_boxed:
            x, y, room = self.spot(cell)
            return list(box((x - room, y - room), (x + room, y + room)))
        return list(map(self.point, self.board.cell_points[cell]))

    def spot(self, cell: int) -> tuple[float, float, float]:
        """Where the cell's clue goes, and the radius that is free round it."""
        if isinstance(self.board, SquareBoard):
            row, col = divmod(cell, self.board.cols)
            return *self.to_figure(col + 0.5, row + 0.5), CELL / 2
        return deepest(self.polygon(cell))

    def centre(self, cell: int) -> Point:
        return self.spot(cell)[:2]

    def among(self, cells: Sequence[int]) -> Point:
        """The middle of a block of cells, from its first and its last."""
        return between(self.centre(cells[0]), self.centre(cells[-1]), 0.5)

    def link(self, link: Link) -> tuple[Point, Point]:
        return self.centre(link[0]), self.centre(link[1])

    def link_middle(self, link: Link) -> Point:
        """It is never a cell's centre, which a link that crosses this one may have as its middle too."""
        start, end = self.link(link)
        steps = round(dist(start, end) / CELL)
        return between(start, end, 0.5 if steps % 2 else 0.5 + 0.2 / steps)

    def runs(self, edges: Iterable[int]) -> Runs:
        """The edges joined up."""
        return _joined(trails(self.board, edges), self.point)

    def link_runs(self, links: Iterable[Link]) -> Runs:
        return _joined(walks(links), self.centre)


def _joined(found: Iterable[list[int]], place: Callable[[int], Point]) -> Runs:
    loose: list[Sequence[Point]] = []
    closed: list[Sequence[Point]] = []
    for trail in found:
        points = list(map(place, trail))
        if trail[0] == trail[-1]:
            closed.append(corners_of(points[:-1]))
        else:
            loose.append(points)
    return loose, closed


def _moored(fleet: Sequence[int], left: float, right: float, top: float) -> Iterator[tuple[float, ...]]:
    """Ships follow each other as words do, in centred lines."""
    part = min(SHIP_PART, (right - left) / max(fleet, default=1))
    lines: list[list[int]] = []
    for length in fleet:
        if not lines or (sum(lines[-1]) + len(lines[-1]) + length) * part > right - left:
            lines.append([])
        lines[-1].append(length)
    for number, line in enumerate(lines):
        x = (left + right - (sum(line) + len(line) - 2) * part) / 2
        for length in line:
            yield x, top + part * (0.5 + 1.4 * number), part
            x += (length + 1) * part


_BESIDE: tuple[Side, ...] = ("left", "right")
_OVER_AND_UNDER: tuple[Side, ...] = ("top", "bottom")


def _pitch(side: Side, stacks: Iterable[Sequence[str]]) -> int:
    longest = max(map(len, chain(*stacks)), default=0)
    width = round(longest * DIGIT_WIDTH * SIDE_TEXT) + 9 if side in _BESIDE else 0
    return max(width, SIDE_TEXT + 4)


def _text_room(labels: Iterable[str]) -> int:
    longest = max(map(len, labels), default=0)
    return longest and round(longest * DIGIT_WIDTH * TABLE_TEXT) + 2 * TABLE_GAP


@per_board
def _fit(board: Board) -> tuple[float, Point, Point]:
    """The scale at which small faces hold a clue and short edges a cross; then the bounding box."""
    xs, ys = zip(*board.coordinates, strict=True)
    low, high = (min(xs), min(ys)), (max(xs), max(ys))
    extent = max(dist(low, high), 1e-300)
    points = [((x - low[0]) / extent, (y - low[1]) / extent) for x, y in board.coordinates]
    girths = sorted(girth([points[point] for point in face]) for face in board.cell_points)
    lengths = sorted(dist(points[first], points[second]) for first, second in board.edge_points)
    wanted = (
        (20, girths[len(girths) // 2]),
        (13, girths[len(girths) // 10]),
        (22, lengths[len(lengths) // 10]),
    )
    size = max((units / share for units, share in wanted if share), default=CELL)
    # Slivers must not blow the figure up.
    return min(size, 4 * CELL * board.cell_count) / extent, low, high
