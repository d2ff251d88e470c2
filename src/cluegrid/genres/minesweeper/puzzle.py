from collections.abc import Mapping
from typing import Any, ClassVar

from ...core.board import MAX_CELLS, SquareBoard
from ...core.puzzle import CluePuzzle
from ...core.values import Record, whole_in


class Minesweeper(CluePuzzle):
    """Rows of clues: 0 to 8, "?" for a safe cell with no number, or None. `total` counts all the mines."""

    genre = "minesweeper"
    board: SquareBoard
    counted_noun = "mine"
    mark_words = ("safe", "a mine")
    _fields = (*CluePuzzle._fields, "total")
    _synonyms: ClassVar[Mapping[str, str]] = {"mines": "total"}
    _slot_kind = "cell"
    _clue_range = range(9)

    def __init__(self, clues: Any, marks: Any = None, *, total: int | None = None, **details: Any) -> None:
        if total is not None:
            vars(self)["total"] = whole_in(total, '"total"', 0, MAX_CELLS)
        super().__init__(clues, marks, **details)

    def clue_cells(self) -> list[int]:
        return [cell for cell, clue in enumerate(self.cell_clues) if clue is not None]

    def _content(self) -> Record:
        return super()._content() | ({} if self.total is None else {"total": self.total})
