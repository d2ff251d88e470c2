"""Level 5. The solver says which marks are forced, and the kernel seeks a tree of cases for one of them."""

from collections.abc import Callable, Sequence
from functools import cached_property

from ...core.marks import OPEN, Position
from ...kernel._search import Groups, Reasoner
from ..model import NO_LIMIT, Model, literals

Find = Callable[[Sequence[int], Sequence[int] | None, Sequence[int]], bytes | None]
"""Gives a solution that has all of some marks and any of some others, and is like yet others if it can be."""

_WORK_A_TREE = 150_000_000
"""In the kernel's units: a second or two."""
_WORK_A_WALK = 750_000_000
"""A tree gets at most a third of what is left of this, and a search in vain is charged threefold."""
_LEAST_WORK = 24_000_000
"""However little is left, small trees are still sought."""


class Trees:
    """For one walk."""

    def __init__(self, model: Model, find: Find | None = None) -> None:
        self._model, self._slots, self._find = model, model.puzzle.slots, find or self._solved
        self._forced: list[int] | None = None
        self._work_left = _WORK_A_WALK

    def forced(self, position: Position) -> list[int]:
        """The marks that all solutions share, and that are yet to be made."""
        if self._forced is None:
            self._forced = self._shared(position) if OPEN in position else []
        return [mark for mark in self._forced if position[mark >> 1] == OPEN]

    def grow(self, reasoner: Reasoner, position: Position) -> int:
        """Lets a reasoner that is stuck take a step by cases. Returns its event, or -1."""
        if not (wrong := [mark ^ 1 for mark in self.forced(position)]):
            return -1
        before, budget = reasoner.spent, max(_LEAST_WORK, min(_WORK_A_TREE, self._work_left // 3))
        found = reasoner.split(wrong, self._beside, budget)
        self._work_left -= (reasoner.spent - before) * (3 if found < 0 else 1)
        return found

    def _shared(self, position: Position) -> list[int]:
        """Of a place with several values, only if it has the same one in all solutions."""
        made, slots = literals(position), self._slots
        solution = self._find(made, None, ())
        assert solution is not None
        marks = [mark for mark in literals(solution) if position[mark >> 1] == OPEN]
        shared = [mark for mark in marks if slots.is_binary or mark & 1]
        while (others := [mark ^ 1 for mark in shared]) and (other := self._find(made, others, others)):
            shared = [mark for mark in shared if other[mark >> 1] == mark & 1]
        places = {(mark >> 1) // slots.width for mark in shared}
        return [mark for mark in marks if (mark >> 1) // slots.width in places]

    def _solved(
        self, marks: Sequence[int], any_of: Sequence[int] | None, near: Sequence[int]
    ) -> bytes | None:
        solver = self._model.solver()
        if any_of is not None:
            solver.add_clause(list(any_of))
        solver.prefer(list(near))
        return solver.values()[: self._slots.count] if solver.solve(list(marks), NO_LIMIT) else None

    @cached_property
    def _beside(self) -> Groups:
        """For each place, those at its cells and at the cells next to them."""
        places, board = self._slots.places, self._model.puzzle.board
        own = [[cell for cell in places.cells(place) if cell >= 0] for place in range(places.count)]
        at: list[list[int]] = [[] for _ in range(board.cell_count)]
        for place, cells in enumerate(own):
            for cell in cells:
                at[cell].append(place)
        near = (cells if cells[1:] else [*cells, *board.cell_neighbours[cells[0]]] for cells in own)
        return Groups(tuple(place for cell in cells if cell >= 0 for place in at[cell]) for cells in near)
