"""A player's progress.

A *slot* is a place that takes a mark: a cell or an edge, as the genre has it. Inside the library a
*position* is one byte a slot: 1, 0 or OPEN.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from .board import Board, Key
from .errors import PuzzleError, quoted
from .values import Record, listed, plain, thaw, whole

OPEN = 2
SlotKind = Literal["cell", "edge"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Mark:
    """A cell filled (1) or emptied (0), or an edge drawn (1) or ruled out (0)."""

    cell: Key | None = None
    edge: tuple[Key, Key] | None = None
    value: int

    def to_dict(self) -> Record:
        if self.edge is None:
            return {"cell": thaw(self.cell), "value": self.value}
        return {"edge": thaw(self.edge), "value": self.value}

    def __repr__(self) -> str:
        place = f"cell={self.cell}" if self.edge is None else f"edge={self.edge}"
        return f"Mark({place}, value={self.value})"


class Slots:
    """Translates between a board's slots and the marks that users see."""

    def __init__(self, board: Board, kind: SlotKind) -> None:
        self.kind = kind
        self.count = board.cell_count if kind == "cell" else board.edge_count
        self.name = board.cell_name if kind == "cell" else board.edge_name
        self._board = board

    def key(self, slot: int) -> Key | tuple[Key, Key]:
        return self._board.cell_key(slot) if self.kind == "cell" else self._board.edge_key(slot)

    def index(self, key: Any) -> int:
        return self._board.cell_index(key) if self.kind == "cell" else self._board.edge_index(key)

    def mark(self, slot: int, value: int) -> Mark:
        if self.kind == "cell":
            return Mark(cell=self._board.cell_key(slot), value=value)
        return Mark(edge=self._board.edge_key(slot), value=value)

    def marks(self, position: bytes | bytearray) -> tuple[Mark, ...]:
        return tuple(self.mark(slot, value) for slot, value in enumerate(position) if value != OPEN)

    def position(self, marks: Any) -> bytes:
        """The position after these marks, given as Mark objects or as records."""
        position = bytearray([OPEN]) * self.count
        for number, mark in enumerate(listed(marks, "marks"), 1):
            try:
                slot, value = self._read(mark)
                if position[slot] == 1 - value:
                    raise PuzzleError(f"{self.name(slot)} is marked both 0 and 1")
            except PuzzleError as error:
                raise PuzzleError(f"mark {number}: {error}") from None
            position[slot] = value
        return bytes(position)

    def _read(self, mark: Any) -> tuple[int, int]:
        if isinstance(mark, Mark):
            mark = {"cell": mark.cell, "edge": mark.edge, "value": mark.value}
        if not isinstance(mark, Mapping) or mark.get(self.kind) is None:
            raise PuzzleError(f'marks here look like {{"{self.kind}": ..., "value": 1}}, not {quoted(mark)}')
        given = plain(mark.get("value"))
        value = int(given) if isinstance(given, bool) else whole(given)
        if value is None or value not in (0, 1):
            raise PuzzleError(f"its value must be 0 or 1, not {quoted(given)}")
        return self.index(mark[self.kind]), value
