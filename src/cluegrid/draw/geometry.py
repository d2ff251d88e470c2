"""Plane geometry on polygons, and walks along a board's edges."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import cos, dist, hypot, inf, sin, sqrt, tau

from ..core.board import Board
from .figure import Point, between


def sides(polygon: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(zip(polygon, [*polygon[1:], polygon[0]], strict=True))


def girth(polygon: Sequence[Point]) -> float:
    """Twice the area over the perimeter: a cheap estimate of the largest circle's radius."""
    x, y = polygon[0]
    area = sum((ax - x) * (by - y) - (bx - x) * (ay - y) for (ax, ay), (bx, by) in sides(polygon))
    return abs(area) / (sum(dist(*side) for side in sides(polygon)) or 1)


def depth(x: float, y: float, outline: Iterable[tuple[Point, Point]]) -> float:
    """The distance to the nearest side; negative outside."""
    nearest, inside = inf, False
    for (ax, ay), (bx, by) in outline:
        dx, dy = bx - ax, by - ay
        if (ay > y) != (by > y) and x < ax + dx * (y - ay) / dy:
            inside = not inside
        share = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)
        share = 0 if share < 0 else 1 if share > 1 else share
        nearest = min(nearest, hypot(ax + share * dx - x, ay + share * dy - y))
    return nearest if inside else -nearest


def deepest(polygon: Sequence[Point]) -> tuple[float, float, float]:
    """The centre and radius of the largest circle in the polygon, nearly."""
    left, top = polygon[0]
    x, y, radius = _deepest(tuple((round(x - left, 1), round(y - top, 1)) for x, y in polygon))
    return left + x, top + y, radius


@lru_cache(maxsize=4096)  # A tiling repeats a few shapes.
def _deepest(polygon: tuple[Point, ...]) -> tuple[float, float, float]:
    """Quarter the bounding square again and again, dropping squares that can hold nothing deeper."""
    outline, (xs, ys) = sides(polygon), zip(*polygon, strict=True)
    half = max(max(xs) - min(xs), max(ys) - min(ys)) / 2
    precision = max(half / 300, girth(polygon) / 50)
    x, y = sum(xs) / len(xs), sum(ys) / len(ys)
    middle = best = depth(x, y, outline), x, y
    squares = [(-inf, (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, half)]
    while squares and -squares[0][0] > best[0] + precision:
        _, centre_x, centre_y, half = heappop(squares)
        half /= 2
        for x in (centre_x - half, centre_x + half):
            for y in (centre_y - half, centre_y + half):
                here = depth(x, y, outline)
                best = max(best, (here, x, y))
                heappush(squares, (-here - half * sqrt(2), x, y, half))
    # Where many points are as deep, as along an oblong, the middle looks right.
    radius, x, y = middle if middle[0] >= best[0] - precision else best
    return x, y, max(radius, 0)


def hatching(polygon: Sequence[Point], gap: float) -> Iterator[tuple[Point, Point]]:
    """Diagonal strokes that fill the polygon, and line up with those of its neighbours."""
    levels = [x + y for x, y in polygon]
    for step in range(int(min(levels) / gap), int(max(levels) / gap) + 1):
        level = step * gap
        crossings = sorted(
            between(a, b, (level - sum(a)) / (sum(b) - sum(a)))
            for a, b in sides(polygon)
            if (sum(a) > level) != (sum(b) > level)
        )
        yield from zip(crossings[::2], crossings[1::2], strict=True)


def star(x: float, y: float, radius: float, spikes: int, waist: float, turn: float = 0) -> list[Point]:
    """The first spike points to the right, or this share of a turn clockwise from there."""
    rays = (
        (radius * (waist if k % 2 else 1), tau * k / (2 * spikes) + tau * turn) for k in range(2 * spikes)
    )
    return [(x + reach * cos(angle), y + reach * sin(angle)) for reach, angle in rays]


def box(low: Point, high: Point) -> Sequence[Point]:
    return low, (high[0], low[1]), high, (low[0], high[1])


def corners_of(ring: Sequence[Point]) -> Sequence[Point]:
    """A closed run without the points at which it goes straight on."""
    triples = zip([ring[-1], *ring[:-1]], ring, [*ring[1:], ring[0]], strict=True)
    return [b for a, b, c in triples if dist(a, b) + dist(b, c) - dist(a, c) > 1e-6] or ring


def inset_rings(inside: set[tuple[int, int]], depth: float) -> Iterator[list[Point]]:
    """Rings that run so far inside the boundary of the unit squares at these (x, y)."""
    # Each is a square, and the way along one of its outer sides, clockwise.
    ways = ((1, 0), (0, 1), (-1, 0), (0, -1))
    todo = {(x, y, dx, dy) for x, y in inside for dx, dy in ways if (x + dy, y - dx) not in inside}
    reach = 0.5 - depth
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
            ring.append((x + 0.5 + ahead * dx + reach * dy, y + 0.5 + ahead * dy - reach * dx))
        yield ring


def boundary(board: Board, cells: Iterable[int]) -> list[int]:
    """The edges that have one of the cells on just one side."""
    edges: set[int] = set()
    for cell in cells:
        edges.symmetric_difference_update(board.cell_edges[cell])
    return sorted(edges)


def trails(board: Board, edges: Iterable[int]) -> Iterator[list[int]]:
    """Walks, as points, that use each edge once."""
    return walks(board.edge_points[edge] for edge in edges)


def walks(steps: Iterable[Sequence[int]]) -> Iterator[list[int]]:
    """Walks that use each step, a pair of stops, once. A closed one ends where it starts."""
    onward: defaultdict[int, list[int]] = defaultdict(list)
    for first, second in steps:
        onward[first].append(second)
        onward[second].append(first)
    for loose_ends in (True, False):
        for start, exits in onward.items():
            while len(exits) % 2 if loose_ends else exits:
                trail = [start]
                while onward[here := trail[-1]]:
                    trail.append(onward[here].pop())
                    onward[trail[-1]].remove(here)
                yield trail
