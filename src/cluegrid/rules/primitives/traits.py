"""What can be true of any one place, such as being shaded; and the values at a row of places."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import overload

from ...core.cells import group_name
from ...core.errors import DeclarationError
from ...core.marks import Slots, Value, truth
from ...core.values import in_words
from ...engine.model import Groups, Model
from .conditions import NEVER, Condition, Holds

TWICE = "it names the same place twice in one group"


class Trait:
    """`trait[cell]` is a condition, `trait[cells]` is one for each, and `~trait` is the opposite trait."""

    def __init__(self, value: Value, noun: str, opposite: str, positive: bool = True) -> None:
        """`noun` is what one place with the trait is called, and `opposite` one without it."""
        self.value, self.noun, self._opposite, self.positive = value, noun, opposite, positive

    __iter__ = None  # Or Python would index it for ever.

    def __invert__(self) -> "Trait":
        return self._inverse

    @cached_property
    def _inverse(self) -> "Trait":
        return Trait(self.value, self._opposite, self.noun, not self.positive)

    def places(self, cells: Iterable[int]) -> tuple[int, ...]:
        """The places that these stand for. They differ only where an answer marks both links and cells."""
        return cells if isinstance(cells, tuple) else tuple(cells)

    @overload
    def __getitem__(self, where: int | None) -> Condition: ...
    @overload
    def __getitem__(self, where: Iterable[int]) -> "Selection": ...
    def __getitem__(self, where: int | Iterable[int] | None) -> "Condition | Selection":
        """None, which `Cell.step` gives beyond the border, has no trait."""
        if isinstance(where, int):
            return Holds(self.places((where,))[0], self.value, self.positive)
        return NEVER if where is None else Selection(self, self.places(where))

    def literal(self, slots: Slots, place: int = 0) -> int:
        if self.value not in slots.values:
            raise DeclarationError(f"{self.value!r} is not among the values, {slots.values_in_words()}")
        return slots.literal(place, self.value) ^ (not self.positive)

    def of_first_cell(self, slots: Slots) -> int:
        """Cells are the last of the places."""
        return self.literal(slots, slots.places.count - slots.places.board.cell_count)

    def literals(self, slots: Slots, places: Iterable[int]) -> list[int]:
        first, stride = self.literal(slots), 2 * slots.width
        return [first + stride * place for place in places]

    def of_cells(self, slots: Slots) -> list[int]:
        """The literal of each cell of the board."""
        return list(range(self.of_first_cell(slots), 2 * slots.count, 2 * slots.width))

    def in_cells(self, slots: Slots, position: bytes) -> list[int]:
        """Whether each cell of the board has the trait: 1, 0 or OPEN."""
        return [truth(position, each) for each in self.of_cells(slots)]


class Selection:
    """A trait at each of some places."""

    __slots__ = ("places", "trait")

    def __init__(self, trait: Trait, places: tuple[int, ...]) -> None:
        self.trait, self.places = trait, places

    def __iter__(self) -> Iterator[Condition]:
        return (self.trait[place] for place in self.places)

    def __bool__(self) -> bool:
        return bool(NEVER)  # This raises the error that explains.


class Values:
    """The values at some places, in order."""

    __slots__ = ("noun", "places")

    def __init__(self, places: tuple[int, ...], noun: str) -> None:
        self.places, self.noun = places, noun


def places_name(slots: Slots, places: Sequence[int], called: str = "") -> str:
    """`called` is a rule's own name for them, with {} for the first."""
    if called and (places or "{}" not in called):
        return called.replace("{}", slots.places.name(places[0])) if places else called
    if (slots.places.kind_of(places[0]) if places else slots.kind) == "cell":
        return group_name(slots.places.board, slots.places.cells_at(places))
    return f"the group of {in_words(list(map(slots.places.name, places)))}"


def distinct_places(places: tuple[int, ...]) -> tuple[int, ...]:
    if len(set(places)) < len(places):
        raise DeclarationError(TWICE)
    return places


def distinct_groups(groups: Groups) -> Groups:
    if groups.has_repeats():
        raise DeclarationError(TWICE)
    return groups


def heed(outcome: int, model: Model) -> None:
    """Of a kernel function that adds many constraints: 1 if one cannot hold, and 2 if a place comes twice."""
    if outcome == 2:
        raise DeclarationError(TWICE)
    if outcome:
        model.refute()


def require(given: object, kind: type, primitive: str, example: str) -> None:
    if not isinstance(given, kind):
        raise DeclarationError(f"{primitive} takes something like {example}, not {type(given).__name__}")


def require_answer(trait: Trait, primitive: str) -> None:
    """For a primitive that is about the answer's own marks, whatever trait it is given."""
    if not (isinstance(trait, Trait) and hasattr(trait, "slots")):
        raise DeclarationError(f"{primitive} takes the answer itself, and no other trait or value")
