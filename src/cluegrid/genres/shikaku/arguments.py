"""The kernel's events, read as claims about rectangles."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...core.board import SquareBoard
from ...core.rectangles import Rectangle
from ...engine.model import Model
from ...engine.reasoning.counts import Position
from ...engine.reasoning.events import Event, Kind
from ...engine.reasoning.walk import apply
from ...kernel._search import box_of
from .reach import contenders, held


@dataclass(frozen=True)
class Claim:
    """A conclusion, a supposition or a contradiction about the rectangle that covers a cell."""

    event: Event
    cell: int
    owner: int | None
    """The clue that takes the cell, if that is known."""
    box: Rectangle
    """What the rectangle is now known to cover."""
    takers: tuple[int, ...]
    """The clues that could reach the cell beforehand."""
    too_far: tuple[int, ...]
    """The clues that only their sizes keep from the cell."""
    runs: tuple[tuple["Claim", ...], ...]
    """Each is a supposition, its links and its contradiction."""

    @property
    def is_whole(self) -> bool:
        return self.event.detail >= 0

    def within(self) -> Iterator["Claim"]:
        """Itself, and every claim of its runs at any depth."""
        yield self
        for run in self.runs:
            for claim in run:
                yield from claim.within()

    def cited(self) -> list[int]:
        return sorted({clue for claim in self.within() for clue in claim.takers + claim.too_far})


def claim_of(
    model: Model, board: SquareBoard, event: Event, position: Position, fetch: Callable[[int], Event]
) -> Claim:
    runs: list[list[Claim]] = []
    for inner in map(fetch, event.causes):
        if inner.kind == Kind.SUPPOSE:
            runs.append([])
            supposed = bytearray(position)
        runs[-1].append(claim_of(model, board, inner, supposed, fetch))
        apply(inner, supposed)

    cell, owner = event.subject, event.other if event.other >= 0 else None
    if event.detail >= 0:
        box = box_of(model.kernel, event.detail)[:4]
    else:
        apply(event, after := bytearray(position))
        box = held(board, [cell], after)
    takers = {box_of(model.kernel, each)[4] for each in event.counts} | (
        {owner} if owner is not None else set()
    )
    too_far = [clue for clue in contenders(model.puzzle, board, cell, position) if clue not in takers]
    return Claim(event, cell, owner, box, tuple(sorted(takers)), tuple(too_far), tuple(map(tuple, runs)))
