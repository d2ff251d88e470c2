"""The shapes of the scene's SYMBOLS."""

from collections.abc import Iterator

from .figure import Circle, Path, Point, Shape
from .geometry import box, star

_HOLLOW = "○□△◇☆"
_ARROWS = {"→": (1, 0), "↓": (0, 1), "←": (-1, 0), "↑": (0, -1)}
_ARROW = ((-0.6, -0.04), (0.2, -0.04), (0.2, -0.26), (0.6, 0), (0.2, 0.26), (0.2, 0.04), (-0.6, 0.04))


def symbol(sign: str, x: float, y: float, room: float, solid: str = "black") -> Iterator[Shape]:
    """`room` is the radius that is free, and `solid` the role of a sign that is not hollow."""
    role = "white" if sign in _HOLLOW else solid
    if sign in "○●":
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
    dx, dy = _ARROWS[sign]
    return [(along * dx - off * dy, along * dy + off * dx) for along, off in _ARROW]
