"""The white angles that black triangles leave round a point."""

from collections.abc import Callable, Container, Iterable, Iterator
from functools import cache
from itertools import product

from ...core.cells import Point
from ...core.errors import DeclarationError
from ...core.puzzle import CluePuzzle
from ...engine.model import Model
from ..constraint import Constraint, Fault
from .scans import Accepted, remember
from .traits import Values

CLOCKWISE = ("nw", "ne", "se", "sw")


def _wrong_angles(sides: tuple[str, ...], triangles: Iterable[object]) -> list[int]:
    """In degrees. Each cell on these sides of a point fills two eighths of a turn, white or black."""
    eighths = ["##"] * 4
    for side, corner in zip(map(CLOCKWISE.index, sides), triangles, strict=True):
        eighths[side] = (
            ("..", ".#", "##", "#.")[CLOCKWISE.index(corner) - side] if corner in CLOCKWISE else ".."
        )
    before, _, after = "".join(eighths).partition("#")
    return [45 * len(angle) for angle in (after + before).split("#") if len(angle) not in (0, 2, 4, 8)]


@cache
def _are_right(sides: tuple[str, ...]) -> Callable[[tuple[str, ...]], bool]:
    return lambda triangles: not _wrong_angles(sides, triangles)


class RightAngles(Accepted):
    def __init__(self, point: Point, sides: tuple[str, ...]) -> None:
        cells = tuple([point.corners[side] for side in sides])
        super().__init__(Values(cells, "triangle"), (), remember, _are_right(sides))  # type: ignore[arg-type]
        self.point, self.sides = point, sides

    def compile(self, model: Model) -> None:
        if CLOCKWISE[0] not in model.slots.values:
            raise DeclarationError("right_angles needs an answer of Triangles")
        super().compile(model)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        for _ in super().faults(puzzle, position):
            ways = product(*self._left(puzzle.slots, position))
            degrees = {_wrong_angles(self.sides, way)[0] for way in ways}
            angle = "that is not square" if len(degrees) > 1 else f"of {min(degrees)} degrees"
            where = puzzle.board.point_name(self.point.index).removeprefix("the dot ")
            yield Fault(f"a white area has a corner {angle} {where}", list(self.point.corners.values()))


def right_angles(point: Point, blocks: Container[int] = ()) -> Constraint | None:
    """Of an answer of `Triangles`: every white angle at the point is right, straight or a full turn."""
    sides = tuple([side for side, cell in point.corners.items() if cell not in blocks])
    return RightAngles(point, sides) if sides else None
