"""A group of places that is filled in one of some listed ways."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import compress

from ...core.deadline import Deadline
from ...core.errors import DeclarationError
from ...core.marks import OPEN, truth
from ...core.puzzle import CluePuzzle
from ...core.values import in_words, plural
from ...engine.model import Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from ..subjects import IT
from .traits import Selection, distinct_places, require


class OneWay(Constraint):
    def __init__(self, among: Selection, ways: list[tuple[int, ...]], called: str) -> None:
        self.trait, self.places, self.ways, self.called = among.trait, among.places, ways, called

    def groups(self) -> Iterable[Sequence[int]]:
        return [self.places]

    def compile(self, model: Model) -> None:
        model.deadline.check()
        try:
            table = _search.ways(self.trait.literals(model.slots, self.places), self.places, self.ways)
        except KeyError:
            raise DeclarationError("each way of one_way must list only places of its group") from None
        model.kernel.add_propagator(table)

    def left(self, puzzle: CluePuzzle, position: bytes | bytearray) -> list[Collection[int]]:
        """The ways that the marks still allow."""
        literals = zip(self.places, self.trait.literals(puzzle.slots, self.places), strict=True)
        truths = {place: truth(position, literal) for place, literal in literals}
        made = {place for place, value in truths.items() if value == 1}
        return [way for way in self.ways if made.issubset(way) and all(map(truths.get, way))]

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        if self.left(puzzle, position):
            return
        places, text = puzzle.slots.places, f"{IT} has no {self.called} left that fits the marks"
        truths = [truth(position, each) for each in self.trait.literals(puzzle.slots, self.places)]
        if OPEN not in truths:
            made = list(map(places.name, sorted(compress(self.places, truths))))
            found = plural(len(made), self.trait.noun) + (f" ({in_words(made)})" if made else "")
            wanted = "another pattern" if self.called == "pattern" else f"one {self.called}"
            text = f"{IT} has {found}, but needs {wanted}"
        yield Fault(text, places.cells_at(self.places))

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        return None if self.ways else f"{IT} has room for no {self.called}"


def one_way(among: Selection, ways: Iterable[Iterable[int]], *, called: str = "pattern") -> Constraint:
    """Just the places of one of the ways have the trait: `one_way(shaded[row], [row[:2], row[1:]])`.

    `called` is what one way is called in hints.
    """
    require(among, Selection, "one_way", "shaded[cells]")
    distinct_places(among.places)
    return OneWay(among, list(map(among.trait.places, ways)), called)
