"""The rectangles that each clue could have, before any is chosen."""

from dataclasses import dataclass

from ...core.clues import Clue
from ...core.deadline import Deadline, Timeout
from ...core.errors import PuzzleError
from ...core.puzzle import Puzzle
from ...core.rectangles import Rectangle
from ...core.results import thawed
from ...core.values import Record
from ...rules.base import genre_of
from ...rules.primitives.rectangles import candidate_boxes
from .rules import Shikaku


@dataclass(frozen=True)
class ClueCandidates:
    cell: tuple[int, int]
    area: Clue
    rectangles: tuple[Rectangle, ...]

    def to_dict(self) -> Record:
        return thawed(vars(self))


@dataclass(frozen=True)
class Candidates:
    """For each clue in reading order, its sorted (row, col, height, width) rectangles."""

    puzzle: Shikaku
    candidates: tuple[ClueCandidates, ...]

    def to_dict(self) -> Record:
        return thawed({"id": self.puzzle.id, "candidates": self.candidates})


def candidates(puzzle: Puzzle, timeout: Timeout = None) -> Candidates:
    """Every rectangle that has a clue's area, fits the board and covers no other clue."""
    if not isinstance(puzzle, Shikaku):
        raise PuzzleError(
            f"candidates does not apply to {genre_of(puzzle).title}: it lists Shikaku's rectangles"
        )
    found: dict[int, list[Rectangle]] = {cell: [] for cell, clue in enumerate(puzzle.cell_clues) if clue}
    for box in sorted(candidate_boxes(puzzle, Deadline.of(timeout))):
        found[box[4]].append(box[:4])
    key, clues = puzzle.board.cell_key, puzzle.cell_clues
    return Candidates(
        puzzle, tuple(ClueCandidates(key(cell), clues[cell], tuple(found[cell])) for cell in found)
    )
