"""One live solver in which some counts, such as the clues, can be switched on and off."""

from collections.abc import Sequence

from ..core.pacing import paced
from ..kernel._search import Solver
from .model import NO_LIMIT, Model


class Switches:
    def __init__(self, model: Model, counts: Sequence[int]) -> None:
        # A count that says nothing, such as a ?'s, has no bounds that a switch could turn on.
        counts = [count for count in paced(counts, model.deadline) if model.binds(count)]
        self.solver = Solver(model.kernel, counts, model.deadline.check)
        self._deadline = model.deadline
        first = model.kernel.variables
        self._switch = {count: 2 * (first + k) + 1 for k, count in enumerate(counts)}
        self._count = {switch: count for count, switch in self._switch.items()}

    def solve(self, on: Sequence[int], marks: Sequence[int] = (), conflicts: int = NO_LIMIT) -> bool | None:
        """Is there a solution with these counts and marks? None if `conflicts` were not enough to tell.

        Calls are quickest when `on` differs from the last only near its end.
        """
        self._deadline.check()
        return self.solver.solve([*filter(None, map(self._switch.get, on)), *marks], conflicts)

    def core(self) -> list[int]:
        """After a no: the counts that it rests on."""
        return sorted(self._count[switch] for switch in self.solver.core if switch in self._count)

    def minimal(self, core: Sequence[int], marks: Sequence[int] = (), conflicts: int = NO_LIMIT) -> list[int]:
        """Shrink clashing counts until none can be shown, within `conflicts`, to be spare."""
        needed, untried = list[int](), list(core)
        while untried:
            count = untried.pop()
            if self.solve(needed + untried, marks, conflicts) is False:
                used = set(self.core())
                untried = [other for other in untried if other in used]
            else:
                needed.append(count)
        return sorted(needed)
