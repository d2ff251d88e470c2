"""Making a picture the only solution of its own clues."""

import warnings
from collections.abc import Sequence

from ...core.board import SquareBoard, square_board
from ...core.deadline import Deadline
from ...core.errors import PuzzleError, PuzzleWarning
from ...core.values import in_words, plural
from ...engine.making.judging import prepared, solution_count
from .rules import FillAPix
from .shapes import clues_of

_SOLUTIONS_COUNTED = 200
_CELLS_COMPARED = 60_000


def unique_portrait(picture: Sequence[Sequence[int]], deadline: Deadline) -> FillAPix:
    """The puzzle that shows every clue, after changing as few cells as can be found; see its `changed`.

    Only a board whose height or width is 2 more than a multiple of 3 can need changes.
    """
    board = square_board(len(picture), len(picture[0]))
    portrait = _Portrait(board, [value for row in picture for value in row], deadline)
    changed = sorted(portrait.changes())
    if changed:
        names = in_words(list(map(board.cell_name, changed)), 20)
        message = (
            f"the picture is ambiguous even with every clue: changed {plural(len(changed), 'cell')}, {names}"
        )
        warnings.warn(message, PuzzleWarning, stacklevel=2)
    return portrait.puzzle(set(changed)).replace(changed=list(map(board.cell_key, changed)))


class _Portrait:
    def __init__(self, board: SquareBoard, filled: list[int], deadline: Deadline) -> None:
        self._board, self._filled, self._deadline = board, filled, deadline

    def _after(self, changed: set[int]) -> list[int]:
        return [value ^ (cell in changed) for cell, value in enumerate(self._filled)]

    def puzzle(self, changed: set[int]) -> FillAPix:
        return FillAPix(self._board.shaped(clues_of(self._board, self._after(changed))))

    def _solutions(self, changed: set[int], limit: int) -> int:
        return solution_count(self.puzzle(changed), self._deadline, limit)

    def _rival_cells(self, changed: set[int]) -> list[int]:
        """Where some other solution differs. It stays a solution until one of these cells changes."""
        filled, solver = bytes(self._after(changed)), prepared(self.puzzle(changed), self._deadline).solver()
        while solver.next_solution():
            if (rival := solver.values()) != filled:
                return [cell for cell, value in enumerate(filled) if rival[cell] != value]
        return []

    def changes(self) -> set[int]:
        changed, compared = set[int](), max(2, _CELLS_COMPARED // self._board.cell_count)
        while rival := self._rival_cells(changed):
            choices = [cell for cell in rival if cell not in changed]
            if not choices:
                raise PuzzleError("no small change makes this picture unique: add a row or a column to it")
            choices = choices[:: 1 + len(choices) // compared]
            if self._solutions(changed, 4 * _SOLUTIONS_COUNTED) == 4 * _SOLUTIONS_COUNTED:
                choices = choices[:1]  # Every count would hit its limit, so comparing tells nothing.
            changed.add(min(choices, key=lambda cell: self._solutions(changed | {cell}, _SOLUTIONS_COUNTED)))
        for cell in sorted(changed):
            if self._solutions(changed - {cell}, 2) == 1:
                changed.remove(cell)
        return changed
