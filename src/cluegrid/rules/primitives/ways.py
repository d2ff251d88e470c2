"""A group of places that is filled in one of some listed ways."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from ...core.errors import DeclarationError
from ...core.marks import truth
from ...core.puzzle import CluePuzzle
from ...engine.model import Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from .traits import Selection, distinct_places, require


class OneWay(Constraint):
    def __init__(self, among: Selection, ways: Sequence[Collection[int]], called: str) -> None:
        self.trait, self.places, self.ways, self.called = among.trait, among.places, ways, called

    def groups(self) -> Iterable[Sequence[int]]:
        return [self.places]

    def compile(self, model: Model) -> None:
        model.deadline.check()
        index = {place: index for index, place in enumerate(self.places)}
        try:
            ways = Groups([tuple([index[place] for place in way]) for way in self.ways])
        except KeyError:
            raise DeclarationError("each way of one_way must list only places of its group") from None
        literals = self.trait.literals(model.slots, self.places)
        model.kernel.add_propagator(_search.ways(literals, len(literals), ways))

    def left(self, puzzle: CluePuzzle, position: bytes | bytearray) -> list[Collection[int]]:
        """The ways that the marks still allow."""
        literals = zip(self.places, self.trait.literals(puzzle.slots, self.places), strict=True)
        truths = {place: truth(position, literal) for place, literal in literals}
        made = {place for place, value in truths.items() if value == 1}
        return [way for way in self.ways if made.issubset(way) and all(map(truths.get, way))]

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        if not self.left(puzzle, position):
            yield Fault(None, puzzle.slots.places.cells_at(self.places))


def one_way(among: Selection, ways: Iterable[Iterable[int]], *, called: str = "pattern") -> Constraint:
    """Just the places of one of the ways have the trait: `one_way(shaded[row], [row[:2], row[1:]])`.

    `called` is what one way is called in hints.
    """
    require(among, Selection, "one_way", "shaded[cells]")
    distinct_places(among.places)
    return OneWay(among, list(map(among.trait.places, ways)), called)
