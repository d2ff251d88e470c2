"""A rule about cells or points, compiled once for each clue and surroundings, and moved across boards."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from ..core.cells import cells_of, points_of, squares
from ..engine.fragments import fragment_of
from ..engine.model import Model
from ..kernel import _search
from .constraint import Constraint
from .scopes import Scope

Ask = Callable[[tuple[object, object], Any], Sequence[Constraint]]
"""Given a place with its clue, and the puzzle."""

_NO_TREE = -1
_MOST_NODES = 20_000


class Stencils:
    """Those of one rule, for slots of one kind."""

    def __init__(self, each: Scope[object, object], ask: Ask, ask_stand_in: Ask) -> None:
        self._each, self._ask, self._ask_stand_in = each, ask, ask_stand_in
        self._stencils, self._trees = _search.Stencils(), dict[object, int]()
        self.will_do = True
        """False once the rule has said something that cannot be moved."""

    def stamp(self, model: Model, clues: tuple[object, ...], valueless: Collection[int]) -> bool:
        """Add the rule to a model for search. If it says no, it has added nothing."""
        lattice, check = model.slots.lattice, model.deadline.check
        assert lattice
        counts = model.kernel.sizes[0]
        while unknown := self._stencils.stamp(model.kernel, lattice, self._trees, clues, valueless, check):
            fresh = {clues[place] for place in unknown} - self._trees.keys()
            for clue in fresh:
                self._trees[clue] = self._stencils.add_tree() if self._each.takes(clue) else _NO_TREE
            places = () if fresh else (place for place in unknown if self._trees[clues[place]] != _NO_TREE)
            has_room = len(self._stencils) + len(self._trees) < _MOST_NODES
            if not (has_room and all(self._learn(model, clues, place, valueless) for place in places)):
                self.will_do = has_room and model.is_refuted  # One impossible clue need not slow the rest.
                return False
        model.counted(model.kernel.sizes[0] - counts)
        return True

    def _learn(self, model: Model, clues: tuple[object, ...], place: int, valueless: Collection[int]) -> bool:
        """A stand-in shows what the function depends on. What it says is then taken from the true place."""
        from .stand_ins import Refused, StandIn, Visit

        model.deadline.check()
        board, clue, lattice = squares(model.puzzle.board), clues[place], model.slots.lattice
        on_points = len(clues) == board.point_count
        row, col = divmod(place, board.cols + on_points)
        visit = Visit(board, row, col, valueless)
        try:
            stand_in = visit.point() if on_points else visit.cell(0, 0)
            named = _places_in(self._ask_stand_in((stand_in, clue), visit.puzzle()))
        except (Refused, Exception):  # If it is a mistake, the true place will show it again.
            return False
        if visit.has_refused or not all(issubclass(type(each), StandIn) for each in named):
            return False
        said = self._ask(((points_of(board) if on_points else cells_of(board))[place], clue), model.puzzle)
        if not all(each.is_local for each in said) or (fragment := fragment_of(said, model)) is None:
            return False
        if fragment.is_refuted:
            model.refute()
            return False
        assert lattice
        looks = [(*offset, ground) for offset, ground in visit.looks.items()]
        places = _places_in(said)
        return self._stencils.learn(self._trees[clue], looks, fragment.kernel, places, lattice, row, col)


def _places_in(constraints: Sequence[Constraint]) -> list[int]:
    return [place for each in constraints for group in each.groups() for place in group]
