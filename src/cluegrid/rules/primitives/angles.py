"""The white angles that black triangles leave round a point."""

from collections.abc import Callable, Container
from functools import cache

from ...core.cells import Point
from ...core.errors import DeclarationError
from ...engine.model import Model
from ..constraint import Constraint
from .scans import Accepted, remember
from .traits import Values

CLOCKWISE = ("nw", "ne", "se", "sw")


@cache
def _are_right(sides: tuple[str, ...]) -> Callable[[tuple[str, ...]], bool]:
    """Tests the cells on these sides of a point. Each fills two eighths of a turn, white or black."""

    def test(triangles: tuple[str, ...]) -> bool:
        eighths = ["##"] * 4
        for side, corner in zip(map(CLOCKWISE.index, sides), triangles, strict=True):
            eighths[side] = (
                ("..", ".#", "##", "#.")[CLOCKWISE.index(corner) - side] if corner in CLOCKWISE else ".."
            )
        before, _, after = "".join(eighths).partition("#")
        return all(len(angle) in (0, 2, 4, 8) for angle in (after + before).split("#"))

    return test


class RightAngles(Accepted):
    def __init__(self, point: Point, sides: tuple[str, ...]) -> None:
        cells = tuple([point.corners[side] for side in sides])
        super().__init__(Values(cells, "triangle"), (), remember, _are_right(sides))  # type: ignore[arg-type]
        self.point, self.sides = point, sides

    def compile(self, model: Model) -> None:
        if CLOCKWISE[0] not in model.slots.values:
            raise DeclarationError("right_angles needs an answer of Triangles")
        super().compile(model)


def right_angles(point: Point, blocks: Container[int] = ()) -> Constraint | None:
    """Of an answer of `Triangles`: every white angle at the point is right, straight or a full turn."""
    sides = tuple([side for side, cell in point.corners.items() if cell not in blocks])
    return RightAngles(point, sides) if sides else None
