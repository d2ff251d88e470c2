"""What a picture of a puzzle shows, in the board's own terms. Every back end draws from this."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from .board import Board
from .places import PlaceKind

Fill = Literal["filled", "empty", "inside", "flipped"]
Side = Literal["top", "left", "right", "bottom"]
Marks = Mapping[int, int]
"""The value, 0 or 1, of some slots."""


@dataclass(frozen=True, kw_only=True)
class Highlights:
    """What a hint, a check or an audit points at. Marks given here need not be in the scene too."""

    focus: Collection[int] = ()
    """Cells to look at."""
    cited: Collection[int] = ()
    """Cells whose clues a step relies on."""
    clashing: Collection[int] = ()
    """Cells whose clues cannot all hold."""
    ambiguous: Collection[int] = ()
    """Slots that solutions disagree on."""
    new: Marks = field(default_factory=dict)
    supposed: Marks = field(default_factory=dict)
    """Marks that stand only within a what-if."""
    wrong: Marks = field(default_factory=dict)


@dataclass(frozen=True)
class Scene:
    """Cells and edges are board indices."""

    board: Board
    grid: Literal["lines", "dashes", "dots"]
    """How the bare board is drawn. "lines" and "dashes" come with a frame."""
    labels: Mapping[int, str] = field(default_factory=dict)
    fills: Mapping[int, Fill] = field(default_factory=dict)
    regions: Sequence[Sequence[int]] = ()
    """Groups of cells, each tinted differently from its neighbours."""
    lines: Sequence[int] = ()
    crosses: Sequence[int] = ()
    """Edges that are ruled out."""
    margins: Mapping[Side, Sequence[str]] = field(default_factory=dict)
    """One label for each row or column of a square board, outside its frame."""
    highlights: Highlights = field(default_factory=Highlights)

    @property
    def slot_kind(self) -> PlaceKind:
        """Solid lines leave no room to draw on edges, so there the marks go in cells."""
        return "cell" if self.grid == "lines" else "edge"

    def lit(self, highlights: Highlights) -> Self:
        return replace(self, highlights=highlights)

    def with_marks(self, marks: Marks) -> Self:
        """The same board and clues, with no marks but these."""
        bare = replace(self, fills={}, regions=(), lines=(), crosses=())
        if self.slot_kind == "cell":
            return replace(bare, fills={cell: "filled" if on else "empty" for cell, on in marks.items()})
        return replace(bare, lines=marked(marks, 1), crosses=marked(marks, 0))

    def tints(self, count: int) -> dict[int, int]:
        """One of `count` tints for each cell in a region: the next in turn that its neighbours have least."""
        tints: dict[int, int] = {}
        for number, region in enumerate(self.regions):
            beside = [tints.get(other) for cell in region for other in self.board.cell_neighbours[cell]]
            tint = min(((number + step) % count for step in range(count)), key=beside.count)
            tints.update(dict.fromkeys(region, tint))
        return tints


def slots_with(position: bytes, value: int) -> list[int]:
    return [slot for slot, mark in enumerate(position) if mark == value]


def marked(marks: Marks, value: int) -> list[int]:
    return [slot for slot, mark in marks.items() if mark == value]
