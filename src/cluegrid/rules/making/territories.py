"""Regions that each hold as many marked cells as a row does."""

from collections.abc import Callable, Sequence

from ...core.errors import PuzzleError
from ...engine.making.chance import Chance
from ..trials import with_layers
from .drafts import Brief, Draft, Layout, cell_near
from .partitions import Labels, Partition, moved
from .solutions import Solutions

_GROUPINGS = 30


class Territories(Layout):
    """The blank puzzle's regions are its rows, so its solutions are those of the other rules."""

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        self._solutions = Solutions(brief, brief.blank, self.images)
        self._borders = [
            (cell, other) for cell, near in enumerate(self.beside) for other in near if cell < other
        ]
        if self._solutions.are_none():
            how = f" with {brief.symmetry} symmetry" * (len(self.images) > 1)
            raise PuzzleError(f"the rules have no solution{how} on a {self.board} board")

    def start(self, chance: Chance) -> Draft | None:
        if (solution := self._solutions.draw(chance, 0.1)) is None:
            return None
        for _ in range(_GROUPINGS):
            if labels := self._regions(solution, chance):
                return Draft(with_layers(self.brief.blank, regions=labels), solution)
        return None

    def _regions(self, solution: bytes, chance: Chance) -> Labels | None:
        """Ground is shared out among the marks at uneven rates, and then the shares are joined."""
        each = sum(solution) // self.brief.blank.size[0]
        partition = Partition(self.board, self.images)

        def marks(part: Sequence[int]) -> int:
            return sum(map(solution.__getitem__, part))

        unevenness = 1 if self.brief.level < 3 else 0.5
        growing = [([cell], 1 - unevenness * chance.random()) for cell, mark in enumerate(solution) if mark]
        while growing := [(edge, rate) for edge, rate in growing if edge]:
            for edge, rate in growing:
                if chance.random() < 0.05 + rate * rate:
                    cell = edge[0]
                    free = [
                        at for at in self.beside[cell] if len(partition.part[at]) == 1 and not solution[at]
                    ]
                    if free and partition.join(
                        cell, other := chance.choice(free), lambda part: marks(part) < 2
                    ):
                        edge.append(other)
                    else:
                        edge.pop(0)
        return partition.labels() if self._joined(partition, marks, each, chance) else None

    def _joined(
        self, partition: Partition, marks: Callable[[Sequence[int]], int], each: int, chance: Chance
    ) -> bool:
        """Shares with the fewest partners choose first. Then come small ones, which make places to start."""
        while True:
            self.brief.deadline.check()
            held = {part[0]: marks(part) for part in partition.parts()}
            labels = partition.labels()
            partners: dict[int, set[int]] = {label: set() for label in held if held[label] < each}
            for cell, other in self._borders:
                one, two = labels[cell], labels[other]
                if one != two and held[one] + held[two] <= each:
                    partners.get(one, set()).add(two)
                    partners.get(two, set()).add(one)
            if not partners or not all(partners.values()):
                return not partners
            urgency = {
                label: min(len(partners.get(label, ())), 3) + len(partition.part[label]) / 9 + chance.random()
                for label in held
            }
            first = min(partners, key=lambda label: urgency[label] - 9 * held[label])
            others = sorted(partners[first], key=urgency.__getitem__)
            if not any(partition.join(first, other, lambda part: marks(part) <= each) for other in others):
                return False

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        labels = old = draft.puzzle.layers["regions"]
        for _ in range(20):
            # The smaller a region, the more it tells, so easy puzzles shrink the small ones.
            cells = [cell_near(draft, slots, chance) for _ in range(2 if self.brief.level < 3 else 1)]
            cell = min(cells, key=lambda cell: labels.count(labels[cell]))
            if not draft.solution[cell]:
                labels = moved(self.board, labels, cell, chance, self.images) or labels
            if labels is not old and chance.random() < 0.5:
                break
        return None if labels is old else draft._replace(puzzle=with_layers(draft.puzzle, regions=labels))
