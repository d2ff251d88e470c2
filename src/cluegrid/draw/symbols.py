"""The shapes of the scene's SYMBOLS and PICTURES."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin

from ..core.marks import EMPTY
from ..core.scene import PICTURES
from .figure import Circle, Path, Point, Shape
from .geometry import box, star

_HOLLOW = "○□△◇☆"
_ARROWS = {"→": (1, 0), "↓": (0, 1), "←": (-1, 0), "↑": (0, -1)}
_ARROW = ((-0.6, -0.04), (0.2, -0.04), (0.2, -0.26), (0.6, 0), (0.2, 0.26), (0.2, 0.04), (-0.6, 0.04))
CORNERS = {"nw": (-1, -1), "ne": (1, -1), "se": (1, 1), "sw": (-1, 1)}
_ENDS = {"right": (1, 0), "bottom": (0, 1), "left": (-1, 0), "top": (0, -1)}
_BEAM = 0.78
_BOW = [(-_BEAM, -_BEAM), *((_BEAM * sin(pi * k / 16), -_BEAM * cos(pi * k / 16)) for k in range(17))]


def symbol(sign: str, x: float, y: float, room: float, solid: str = "black") -> Iterator[Shape]:
    """`room` is the radius that is free, and `solid` the role of a sign that is not hollow."""
    role = "white" if sign in _HOLLOW else solid
    if sign in PICTURES:
        yield from _picture(sign, x, y, room, solid)
    elif sign in "○●":
        yield Circle(role, x, y, 0.68 * room)
    elif sign == "☼":
        rays = zip(star(x, y, 0.6 * room, 4, 1), star(x, y, 0.77 * room, 4, 1), strict=True)
        yield Path("lamp", list(rays))
        yield Circle("lamp", x, y, 0.42 * room)
    else:
        yield Path(role, [[(x + dx * room, y + dy * room) for dx, dy in _corners(sign)]], closed=True)


def _corners(sign: str) -> list[Point]:
    if sign in "□■":
        return list(box((-0.55, -0.55), (0.55, 0.55)))
    if sign in "△▲":
        return [(0, -0.6), (0.64, 0.52), (-0.64, 0.52)]
    if sign in "◇◆":
        return star(0, 0, 0.68, 2, 1)
    if sign in "☆★":
        return star(0, 0.06, 0.74, 5, 0.42, -0.25)
    return turned(_ARROW, *_ARROWS[sign])


def turned(run: Sequence[Point], dx: int, dy: int) -> list[Point]:
    """A run that points to the right, made to point that way."""
    return [(along * dx - off * dy, along * dy + off * dx) for along, off in run]


def arrow(sign: str, x: float, y: float, role: str) -> Path:
    """A thin one, along the side of a square cell that a number shares."""
    dx, dy = _ARROWS[sign]
    outline = ((-13, -0.4), (5, -0.4), (5, -3.4), (13, 0), (5, 3.4), (5, 0.4), (-13, 0.4))
    return Path(role, [[(x + right, y + down) for right, down in turned(outline, dx, dy)]], closed=True)


def _picture(name: str, x: float, y: float, room: float, solid: str) -> Iterator[Shape]:
    def placed(run: Sequence[Point]) -> list[Point]:
        return [(x + dx * room, y + dy * room) for dx, dy in run]

    def shape(role: str, run: Sequence[Point], rounding: float = 0) -> Path:
        return Path(role, [placed(run)], closed=True, rounding=rounding * room)

    match name:
        case "black" | "white":
            yield Circle(name, x, y, 0.68 * room)
        case "ring":
            yield Circle("circled", x, y, 0.84 * room)
        case _ if name in ("dot", EMPTY):
            yield Circle("unshaded", x, y, max(1.8, 0.13 * room))
        case "tree":
            yield shape("trunk", box((-0.13, 0.2), (0.13, 0.78)))
            yield shape("tree", star(0, -0.18, 0.72, 7, 0.7, -0.25), 0.3)
        case "tent":
            yield shape("tent", [(0, -0.66), (0.74, 0.62), (-0.74, 0.62)])
            yield shape("door", [(0, -0.05), (0.22, 0.62), (-0.22, 0.62)])
        case "water":
            waves = ([(k / 16, level - 0.1 * sin(pi * k / 4)) for k in range(-8, 9)] for level in (-0.2, 0.2))
            yield Path("wave" if solid == "token" else "water", list(map(placed, waves)))
        case "single":
            yield Circle(solid, x, y, _BEAM * room)
        case "middle":
            yield shape(solid, box((-_BEAM, -_BEAM), (_BEAM, _BEAM)))
        case "ship":
            yield shape(solid, box((-0.66, -0.66), (0.66, 0.66)), 0.3)
        case "/" | "\\":
            rise = 1 if name == "/" else -1
            yield Path("diagonal", [placed([(-1, rise), (1, -rise)])])
        case _ if name in CORNERS:
            dx, dy = CORNERS[name]
            yield shape("triangle", [(dx, dy), (-dx, dy), (dx, -dy)])
        case _:
            yield shape(solid, turned([*_BOW, (-_BEAM, _BEAM)], *_ENDS[name]))
