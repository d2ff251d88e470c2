"""Which marks every player writes down, for each kind of answer."""

from collections.abc import Iterator, Sequence

from ...core.board import OUTSIDE
from ...core.marks import EMPTY, OPEN, Position
from ...core.puzzle import CluePuzzle
from ...rules.answers.partition import Partition
from ...rules.answers.rectangles import Rectangles
from ...rules.genre import declared


class Writing:
    def __init__(self, puzzle: CluePuzzle) -> None:
        answer = declared(puzzle, "hint").answer
        self._puzzle, self._slots, self._fixed = puzzle, puzzle.slots, answer.fixed(puzzle)
        self.is_by_rectangle = isinstance(answer, Rectangles)
        self._values: Sequence[int] = (1,)
        if isinstance(answer, Partition) and answer.look == "tiles":
            self._values = (0,)
        elif answer.marks_both or OPEN in answer.finished(puzzle, puzzle.position):
            self._values = (0, 1)  # A blank is not taken for a 0.

    def written(self, marks: Sequence[int], position: Position) -> list[int]:
        """What a player adds to the puzzle's own marks, now that these have led to this position."""
        slots = self._slots
        if self.is_by_rectangle:
            return [mark for cells in self.rectangles(marks, position) for mark in self._outline(cells)]
        free = (mark for mark in marks if mark >> 1 < slots.count and mark >> 1 not in self._fixed)
        if slots.is_binary:
            return [mark for mark in free if mark & 1 in self._values]
        if slots.kind == "cell":
            return [mark for mark in free if mark & 1 and slots.values[(mark >> 1) % slots.width] != EMPTY]
        return [
            mark for mark in free if self._least(mark, position) > self._least(mark, self._puzzle.position)
        ]

    def _least(self, mark: int, position: Position) -> int:
        """How many lines its link is sure to have."""
        return int(self._slots.candidates((mark >> 1) // self._slots.width, position)[0])

    def rectangles(self, marks: Sequence[int], position: Position) -> Iterator[list[int]]:
        """The cells of each that these marks complete, and that the player has yet to draw."""
        board, seen = self._puzzle.board, set[int]()
        for start in self._slots.places.cells_at(mark >> 1 for mark in marks):
            if start in seen:
                continue
            seen.add(start)
            cells, is_closed = [start], True
            for cell in cells:
                for edge, beyond in zip(board.cell_edges[cell], board.cell_neighbours[cell], strict=True):
                    is_closed &= beyond == OUTSIDE or position[edge] != OPEN
                    if position[edge] == 0 and beyond not in seen:
                        seen.add(beyond)
                        cells.append(beyond)
            if is_closed and any(mark & 1 for mark in self._outline(cells)):
                yield cells

    def _outline(self, cells: Sequence[int]) -> list[int]:
        """The marks round and in the piece that the player has not made."""
        board, inside = self._puzzle.board, set(cells)
        edges = sorted({edge for cell in cells for edge in board.cell_edges[cell] if edge not in self._fixed})
        unmade = (edge for edge in edges if self._puzzle.position[edge] == OPEN)
        return [2 * edge + (not inside.issuperset(board.edge_cells[edge])) for edge in unmade]
