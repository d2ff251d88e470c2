"""The white angles that black triangles leave round a point."""

from collections.abc import Callable, Container, Iterable, Iterator
from functools import cache
from itertools import product

from ...core.cells import Point
from ...core.deadline import Deadline
from ...core.errors import DeclarationError
from ...core.marks import EMPTY, Slots
from ...core.puzzle import CluePuzzle
from ...engine.model import Groups, Model
from ...kernel._search import Restrictions
from ..constraint import Constraint, Fault
from .scans import Accepted, remember
from .traits import Values

CLOCKWISE = ("nw", "ne", "se", "sw")
_FAR, _CLOSES, _NEAR, _OPENS = range(4)
"""Quarter turns from the side of a point on which a cell lies to the corner that its triangle fills."""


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
    is_local = True

    def __init__(self, point: Point, sides: tuple[str, ...]) -> None:
        cells = tuple([point.corners[side] for side in sides])
        super().__init__(Values(cells, "triangle"), (), remember, _are_right(sides))  # type: ignore[arg-type]
        self.point, self.sides = point, sides

    def restrict(self, restrictions: Restrictions, slots: Slots, deadline: Deadline) -> bool:
        return False  # Digits are no triangles, as `compile` then says.

    def compile(self, model: Model) -> None:
        if CLOCKWISE[0] not in model.slots.values:
            raise DeclarationError("right_angles needs an answer of Triangles")
        if model.for_marks:
            super().compile(model)
        else:
            model.kernel.add_clauses(Groups(self._clauses(model.slots)))

    def _clauses(self, slots: Slots) -> Iterator[tuple[int, ...]]:
        """Going clockwise, a triangle's slope opens or closes a white angle, or it lies far off or near."""
        cells = dict(zip(map(CLOCKWISE.index, self.sides), self.places, strict=True))

        def has(side: int, *turns: int | None) -> tuple[int, ...]:
            if (cell := cells.get(side % 4)) is None:
                return ()
            return tuple(
                [slots.literal(cell, EMPTY if k is None else CLOCKWISE[(side + k) % 4]) for k in turns]
            )

        for side in range(4):
            for way, own, other in ((1, _OPENS, _CLOSES), (-1, _CLOSES, _OPENS)):
                for slope in has(side, own):
                    yield slope ^ 1, *has(side + way, other, _FAR, None)
                    yield slope ^ 1, *has(side + way, other), *has(side + 2 * way, other)
            if all(each % 4 in cells for each in (side + 1, side + 2, side + 3)):
                # Three white quarters need a fourth. The second clause follows, but acts sooner.
                broken = has(side + 1, _NEAR, _OPENS) + has(side + 2, _NEAR, _OPENS) + has(side + 3, _NEAR)
                yield *(near ^ 1 for near in has(side, _NEAR)), *broken
                yield *(has(side + k, None)[0] ^ 1 for k in (1, 2, 3)), *has(side, _FAR, None)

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
