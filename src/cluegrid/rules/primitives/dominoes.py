"""Edges of which just one is not a border."""

from collections.abc import Iterable, Iterator

from ...core.marks import truth
from ...core.puzzle import CluePuzzle
from ..constraint import Constraint, Fault
from .counts import CountEach
from .traits import Trait, require_answer


class OneJoin(CountEach):
    __slots__ = ()

    def needs(self) -> str:
        return "edge"

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        for _, cells in super().faults(puzzle, position):
            (edges,) = self._groups
            joins = [truth(position, each) for each in self.trait.literals(puzzle.slots, edges)].count(1)
            if self.called in map(puzzle.board.cell_name, cells):
                wrong = f"is joined to {joins} cells" if joins else "is in no domino"
            elif joins:
                wrong = f"is used {'twice' if joins == 2 else f'{joins} times'}"
            else:
                wrong = "is missing" if edges else "has no place on the board"
            yield Fault(f"{self.called} {wrong}", cells)


def one_join(border: Trait, edges: Iterable[int], *, called: str) -> Constraint:
    """Of a `Partition` into dominoes: one lies across just one of these edges.

    In a rule about each cell, they are its sides. Otherwise they are the places for the domino so `called`.
    """
    require_answer(border, "one_join")
    return OneJoin(~border, [tuple(edges)], range(1, 2), called)
