"""A part of a unique draft as a small model of its own, so that a trial costs the same on any board."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from ...core.pacing import paced
from ...kernel._search import Model as Kernel
from ...kernel._search import Solver
from ..model import Groups, Model
from .trials import LEASHES

_ONLY_TAKE_BACK = -1
"""As a limit on conflicts, it just takes back the last search, whose values would otherwise be kept."""


class Closeups:
    """In a closeup some slots are free, and the rest keep their values in the solution.

    It has just the counts of slots, so those must be all of the rules. A subclass adds any other.
    """

    MARGIN = 2
    """How many counts away from a clue most second solutions end."""

    def __init__(self, model: Model) -> None:
        self.model, slots = model, model.puzzle.slots.count
        self.solution = next(model.solutions())[:slots]
        self._counts: dict[int, tuple[list[int], int, int, int]] = {}
        self._counts_of: list[list[int]] = [[] for _ in range(slots)]
        for label in model.families:
            for count in paced(model.binding(label), model.deadline):
                if max((found := model.kernel.count(count))[0]) < slots:
                    self._counts[count] = found
                    for slot in found[0]:
                        self._counts_of[slot].append(count)

    def marks_of(self, count: int) -> list[int]:
        return [2 * slot + self.solution[slot] for slot in self._counts[count][0]]

    def around(self, counts: Iterable[int]) -> set[int]:
        """The slots of these counts, and a margin."""
        slots = rim = self._slots_in(counts)
        for _ in range(self.MARGIN):
            rim = self._slots_in(self._counts_on(rim)) - slots
            slots |= rim
        return slots

    def spare(
        self, clues: Sequence[int], free: Collection[int], doubts: Mapping[int, Collection[int]] | None = None
    ) -> Iterator[int]:
        """The counts that can each go, without a second solution that differs only in the `free` slots.

        `doubts` narrows those slots down for each count.
        """
        variable = {slot: index for index, slot in enumerate(sorted(free))}
        kernel = self._kernel(variable, clues)
        first = kernel.count_each(
            Groups(self._free_members(clue, variable) for clue in clues),
            tuple(self._bounds(clue, variable)[0] for clue in clues),
        )
        solver = Solver(kernel, range(first, first + len(clues)), self.model.deadline.check)
        switches = [2 * (kernel.variables + index) + 1 for index in range(len(clues))]
        marks = [2 * index + self.solution[slot] for slot, index in variable.items()]
        marks += range(2 * len(marks), 2 * kernel.variables, 2)

        def solve_near(assumed: list[int], mark: int) -> bool:
            for conflicts in LEASHES:
                self.model.deadline.check()
                solver.solve(assumed, _ONLY_TAKE_BACK)
                solver.prefer(marks)
                if (verdict := solver.solve([*assumed, mark], conflicts)) is not None:
                    break
            return bool(verdict)

        def can_differ(assumed: list[int], members: Iterable[int]) -> bool:
            # A second solution breaks the clue that is left out, so the search starts there.
            for member in members:
                if solve_near(assumed, marks[member] ^ 1):
                    return True
                assumed.append(marks[member])
            return False

        for index, clue in enumerate(clues):
            assumed = switches[:index] + switches[index + 1 :]
            if doubts:
                assumed += [marks[variable[slot]] for slot in variable.keys() - doubts[clue]]
            if not can_differ(assumed, self._free_members(clue, variable)):
                yield clue

    def add_other_rules(self, kernel: Kernel, variable: dict[int, int]) -> None:
        """`variable` has the kernel's variable for each free slot."""

    def _kernel(self, variable: dict[int, int], without: Iterable[int]) -> Kernel:
        kernel, alike = Kernel(), defaultdict[tuple[int, int, bool], list[tuple[int, ...]]](list)
        kernel.variables = len(variable)
        for count in paced(sorted(self._counts_on(variable).difference(without)), self.model.deadline):
            alike[self._bounds(count, variable)].append(self._free_members(count, variable))
        for bounds, groups in alike.items():
            kernel.count_all(Groups(groups), *bounds)
        self.add_other_rules(kernel, variable)
        return kernel

    def _free_members(self, count: int, variable: dict[int, int]) -> tuple[int, ...]:
        return tuple([variable[slot] for slot in self._counts[count][0] if slot in variable])

    def _bounds(self, count: int, variable: dict[int, int]) -> tuple[int, int, bool]:
        """What the count leaves for its free slots: least, most, and whether by twos."""
        members, least, most, step = self._counts[count]
        ones = sum([self.solution[slot] for slot in members if slot not in variable])
        return max(least - ones, (least - ones) % step), most - ones, step == 2

    def _slots_in(self, counts: Iterable[int]) -> set[int]:
        return {slot for count in counts for slot in self._counts[count][0]}

    def _counts_on(self, slots: Iterable[int]) -> set[int]:
        return {count for slot in slots for count in self._counts_of[slot]}
