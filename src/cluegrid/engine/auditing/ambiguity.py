"""Where a puzzle's solutions disagree."""

from collections.abc import Iterator

from ..model import NO_LIMIT, Model, literals

_STEERED_CONFLICTS = 100


def loose_slots(model: Model, first_slot: int = 0) -> Iterator[list[int]]:
    """Each slot that solutions disagree on, in batches as they are proved. There must be a solution.

    The slots are the model's variables from `first_slot` on.
    """
    solver = model.solver()
    solver.solve([], NO_LIMIT)
    first = literals(solver.values())
    unseen = [mark ^ 1 for mark in first[first_slot : first_slot + model.puzzle.slots.count]]
    steer = True
    while unseen:
        model.deadline.check()
        if steer:
            solver.prefer(unseen)
        mark = unseen.pop()
        found = solver.solve([mark], _STEERED_CONFLICTS)
        steer = found is not False
        if found is None:
            # Asking for everything to differ can lead far from any solution; one nearby is easier to find.
            solver.prefer(first)
            found = solver.solve([mark], NO_LIMIT)
        if found:
            values = solver.values()
            seen = [mark, *(other for other in unseen if values[other >> 1] == other & 1)]
            yield [(other >> 1) - first_slot for other in seen]
            unseen = [other for other in unseen if values[other >> 1] != other & 1]
        else:
            solver.add_clause([mark ^ 1])
