"""What a picture of a puzzle shows, in the board's own terms. Every back end draws from this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from .board import Board
from .puzzle import CluePuzzle

Fill = Literal["filled", "empty", "inside", "flipped"]
Side = Literal["top", "left", "right", "bottom"]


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


def clue_labels(puzzle: CluePuzzle) -> dict[int, str]:
    return {cell: str(clue) for cell, clue in enumerate(puzzle.cell_clues) if clue is not None}


def slots_with(position: bytes, value: int) -> list[int]:
    return [slot for slot, mark in enumerate(position) if mark == value]
