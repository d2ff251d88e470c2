"""Lines that close no loop."""

from collections.abc import Iterator, Sequence

from ...core.errors import DeclarationError
from ...core.marks import Slots, truth
from ...core.puzzle import CluePuzzle
from ...engine.model import Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault, per_slots
from .loop import track_of
from .traits import Trait, require_answer


@per_slots
def strokes(slots: Slots) -> tuple[int, Sequence[tuple[int, ...]], list[int]]:
    """The number of points, the two that each possible line joins, and each line's literal."""
    if slots.kind != "cell":
        track = track_of(slots)
        return track.points, track.ends, list(range(1, 2 * len(track.ends), 2))
    if tuple(slots.values) != ("\\", "/"):
        raise DeclarationError("no_loop needs an answer of Diagonals, of Lines or of Fences")
    board = slots.places.board
    ends = [pair for nw, ne, se, sw in board.cell_points for pair in ((nw, se), (ne, sw))]
    return board.point_count, ends, list(range(len(ends)))


@per_slots
def _propagator(slots: Slots) -> _search.Propagator:
    points, ends, literals = strokes(slots)
    return _search.acyclic(points, Groups(ends), literals)


class NoLoop(Constraint):
    def compile(self, model: Model) -> None:
        model.kernel.add_propagator(_propagator(model.slots))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        points, ends, literals = strokes(slots := puzzle.slots)
        leaders = list(range(points))

        def leader(point: int) -> int:
            while leaders[point] != point:
                leaders[point] = leaders[leaders[point]]
                point = leaders[point]
            return point

        for pair, literal in zip(ends, literals, strict=True):
            if truth(position, literal) == 1:
                first, second = map(leader, pair)
                if first == second:
                    yield Fault(
                        f"a loop runs through {slots.name(literal >> 1)}", slots.places.cells(literal >> 1)
                    )
                leaders[second] = first


def no_loop(line: Trait) -> Constraint:
    """The lines close no loop. It takes an answer of `Diagonals` or of `Lines`."""
    require_answer(line, "no_loop")
    return NoLoop()
