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
        self._is_by_tile = isinstance(answer, Partition) and answer.look == "tiles"
        self._values: Sequence[int] = (1,)
        if self._is_by_tile:
            self._values = (0,)
        elif answer.marks_both or OPEN in answer.finished(puzzle, puzzle.position):
            self._values = (0, 1)  # A blank is not taken for a 0.

    def written(self, marks: Sequence[int], position: Position) -> list[int]:
        """What a player adds to the puzzle's own marks, now that these have led to this position."""
        slots = self._slots
        if self.is_by_rectangle:
            return [mark for cells in self.rectangles(marks, position) for mark in self._outline(cells)]
        free = [mark for mark in marks if mark >> 1 < slots.count and mark >> 1 not in self._fixed]
        if self._is_by_tile:  # A tile is laid by a join, unless the player has drawn all round it.
            return [mark for mark in free if not mark & 1 and self._is_unbordered(mark >> 1)]
        if slots.is_binary:
            return [mark for mark in free if mark & 1 in self._values]
        if slots.kind == "cell":
            return [mark for mark in free if mark & 1 and slots.values[(mark >> 1) % slots.width] != EMPTY]
        # "At least one" has no value to write, so a link counts only once its number is settled.
        left = {link: slots.candidates(link, position) for link in self.raised(free, position)}
        settled = ((link, values[0]) for link, values in left.items() if len(values) == 1)
        return [2 * (link * slots.width + slots.values.index(value)) + 1 for link, value in settled]

    def whole(self, written: Sequence[int]) -> list[int]:
        """With the borders of the tiles that these marks lay, for a player who draws those instead."""
        cells = (self._puzzle.board.edge_cells[mark >> 1] for mark in written if self._is_by_tile)
        return [*written, *(mark for pair in cells for mark in self._outline(pair) if mark & 1)]

    def raised(self, marks: Sequence[int], position: Position) -> list[int]:
        """The links of these marks that are now sure to have more lines than the player has drawn."""
        slots, drawn = self._slots, self._puzzle.position
        if slots.is_binary or slots.kind != "link":
            return []
        links = sorted({(mark >> 1) // slots.width for mark in marks})
        return [
            link for link in links if slots.candidates(link, position)[0] != slots.candidates(link, drawn)[0]
        ]

    def _is_unbordered(self, join: int) -> bool:
        return any(mark & 1 for mark in self._outline(self._puzzle.board.edge_cells[join]))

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
