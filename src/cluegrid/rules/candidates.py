"""Solving a puzzle of digits on its cells' candidates, which needs no model.

That search learns nothing, so it has a budget, and clause learning finds whatever it leaves.
"""

from collections.abc import Sequence

from ..core.deadline import Deadline
from ..core.puzzle import CluePuzzle, Solution
from ..engine.diagrams import MAX_CHOICES, TooLarge
from ..kernel._search import Restrictions
from .layers.cell_clues import CellClues
from .layers.regions import Regions
from .rule import Rule
from .scopes import Everywhere

_FURTHEST_LOWEST = 2**20


def search_candidates(
    rules: Sequence[Rule], puzzle: CluePuzzle, deadline: Deadline
) -> tuple[Sequence[Solution], bool]:
    """Up to two solutions, and whether they are all. It finds none unless it can see every rule."""
    slots = puzzle.slots
    values = slots.values
    assert isinstance(values, range)
    if values.step != 1 or abs(values.start) > _FURTHEST_LOWEST or slots.width > MAX_CHOICES:
        return (), False
    restrictions = Restrictions(slots.places.count, values.start, slots.width)
    if puzzle.valueless:
        restrictions.leave_out(tuple(puzzle.valueless))
    for rule in rules:
        try:
            if not _add(rule, restrictions, puzzle, deadline):
                return (), False
        except TooLarge:
            return (), False
        except Exception:
            with rule:
                raise
    deadline.check()
    found, are_all = restrictions.solve(deadline.check)
    return list(map(puzzle.board.shaped, found)), are_all


def _add(rule: Rule, restrictions: Restrictions, puzzle: CluePuzzle, deadline: Deadline) -> bool:
    if rule.keeps_givens and type(rule.each) is CellClues:
        restrictions.give(puzzle.cell_clues)
        return True
    if (layout := _layout(rule, puzzle)) is None:
        return _add_each(rule, restrictions, puzzle, deadline)
    slots = puzzle.slots
    last, part = slots.cache.get((rule, Restrictions), (None, None))
    if layout != last:
        part = Restrictions(slots.places.count, int(slots.values[0]), slots.width)
        if not _add_each(rule, part, puzzle, deadline):
            return False
        slots.cache[rule, Restrictions] = layout, part
    restrictions.extend(part)
    return True


def _layout(rule: Rule, puzzle: CluePuzzle) -> tuple[object, ...] | None:
    """Where a rule does not depend on the clues: all that it does depend on, besides the slots."""
    if rule.takes_puzzle or puzzle.valueless:
        return None
    if rule.each is None or type(rule.each) is Everywhere:
        return ()
    return tuple(rule.each.of(puzzle)) if type(rule.each) is Regions and not rule.each.data(puzzle) else None


def _add_each(rule: Rule, restrictions: Restrictions, puzzle: CluePuzzle, deadline: Deadline) -> bool:
    slots = puzzle.slots
    for number, (_, constraints) in enumerate(rule.instances(puzzle), 1):
        for constraint in constraints:
            if not constraint.restrict(restrictions, slots, deadline):
                return False
        if not number % 256:
            deadline.check()
    return True
