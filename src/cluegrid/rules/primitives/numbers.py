"""Constraints on the values of a group of places: different, adding up, or accepted by a test."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import Literal, TypeVar

from ...core.deadline import Deadline
from ...core.errors import DeclarationError, PuzzleError
from ...core.marks import OPEN, Slots, Value
from ...core.puzzle import CluePuzzle
from ...core.values import in_words, plural
from ...engine.diagrams import MAX_CHOICES, TooLarge, diagram_of
from ...engine.model import Model
from ...kernel import _search
from ..constraint import Constraint, Fault, per_slots
from .traits import Values, distinct_places, places_name, require

State = TypeVar("State", bound=Hashable)

_LARGEST_WITHOUT_MATCHING = 9
"""Up to this size, search finds the Hall sets that matter sooner than a matching would."""
_MOST_ARCS_FOR_DISTINCT = 20_000


@per_slots
def _choices(slots: Slots) -> Sequence[tuple[int, ...]]:
    """For each place, the literal of each value."""
    return list(zip(*[iter(range(1, 2 * slots.count, 2))] * slots.width, strict=True))


def _literals(slots: Slots, places: Iterable[int]) -> list[int]:
    if slots.width > MAX_CHOICES:
        raise PuzzleError(f"{slots.width:,} values for one place are past the limit of {MAX_CHOICES}")
    return list(chain.from_iterable(map(_choices(slots).__getitem__, places)))


class Distinct(Constraint):
    __slots__ = ("_values", "called")

    def __init__(self, values: Values, called: str) -> None:
        self._values, self.called = values, called

    def groups(self) -> Iterable[Sequence[int]]:
        return [self._values.places]

    def compile(self, model: Model) -> None:
        places, width = self._values.places, model.slots.width
        if len(places) > width:
            model.refute()
        elif len(places) > 1 and model.all_different(places) and len(places) > _LARGEST_WITHOUT_MATCHING:
            model.kernel.add_propagator(_search.matching(_literals(model.slots, places), width))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        slots, holders = puzzle.slots, dict[Value, list[int]]()
        for place in self._values.places:
            if len(candidates := slots.candidates(place, position)) == 1:
                holders.setdefault(candidates[0], []).append(place)
        for value, places in holders.items():
            if len(places) > 1:
                where = in_words(list(map(slots.places.name, places)))
                group = places_name(slots, self._values.places, self.called)
                yield Fault(f"{group} has more than one {value}, at {where}", slots.places.cells_at(places))

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        slots, places = puzzle.slots, self._values.places
        if len(places) <= slots.width:
            return None
        name, different = (
            places_name(slots, places, self.called),
            plural(slots.width, f"different {self._values.noun}"),
        )
        return f"{name} has {plural(len(places), slots.kind)}, but there are only {different}"


def distinct(values: Values, *, called: str = "") -> Constraint:
    """No value is there twice: `distinct(digit[row])`. `called` is as in `count`."""
    require(values, Values, "distinct", "digit[cells]")
    distinct_places(values.places)
    return Distinct(values, called)


class Total(Constraint):
    __slots__ = ("_values", "amount", "called", "different")

    def __init__(self, values: Values, amount: int, different: bool, called: str) -> None:
        self._values, self.amount, self.different, self.called = values, amount, different, called

    @property
    def places(self) -> tuple[int, ...]:
        return self._values.places

    def groups(self) -> Iterable[Sequence[int]]:
        return [self._values.places]

    def compile(self, model: Model) -> None:
        slots, places = model.slots, self._values.places
        if self.different:
            Distinct(self._values, "").compile(model)
        model.deadline.check()
        try:
            diagram = _sums(slots.values, len(places), self.amount, self.different)
        except TooLarge:
            raise PuzzleError(
                f"the sum of {places_name(slots, places, self.called)} has too many cases"
            ) from None
        model.kernel.add_propagator(_search.follows(diagram, _literals(slots, places)))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        slots, places = puzzle.slots, self._values.places
        if self.different:
            yield from Distinct(self._values, self.called).faults(puzzle, position)
        choices = [list(map(int, slots.candidates(place, position))) for place in places]
        if not all(choices):
            return
        least, most = sum(map(min, choices)), sum(map(max, choices))
        if not least <= self.amount <= most:
            found = (
                least if least == most else f"at least {least}" if least > self.amount else f"at most {most}"
            )
            text = (
                f"{places_name(slots, places, self.called)} adds up to {found}, but must make {self.amount}"
            )
            yield Fault(text, slots.places.cells_at(places))

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        slots, size = puzzle.slots, len(self._values.places)
        numbers = sorted(map(int, slots.values)) if self.different else None
        if numbers is None or not 0 < size <= len(numbers):
            return next((fault.text for fault in self.faults(puzzle, bytes([OPEN]) * slots.count)), None)
        least, most = sum(numbers[:size]), sum(numbers[::-1][:size])
        if least <= self.amount <= most:
            return None
        name, different = (
            places_name(slots, self._values.places, self.called),
            f"different {self._values.noun}",
        )
        return (
            f"{name} must make {self.amount}, but {plural(size, different)} can make only {least} to {most}"
        )


@lru_cache(maxsize=4096)
def _sums(values: Sequence[Value], length: int, amount: int, different: bool) -> _search.Diagram:
    numbers = list(map(int, values))
    rising = sorted(numbers) if different else [min(numbers)] * length
    falling = rising[::-1] if different else [max(numbers)] * length
    within = [range(sum(rising[:places]), sum(falling[:places]) + 1) for places in range(length)]

    def step(state: tuple[int, int], choice: int, following: int) -> tuple[int, int] | None:
        lacking, used = state[0] - numbers[choice], state[1]
        return (
            None
            if used >> choice & 1 or lacking not in within[following]
            else (lacking, used | different << choice)
        )

    def finished(state: tuple[int, int]) -> bool:
        return not state[0]

    try:
        if different:
            return diagram_of(
                length, range(len(values)), (amount, 0), step, finished, _MOST_ARCS_FOR_DISTINCT
            )
        return diagram_of(length, range(len(values)), (amount, 0), step, finished)
    except TooLarge:
        if different:  # The counts keep the values apart, so the diagram need only add them up.
            return _sums(values, length, amount, False)
        raise


def total(
    values: Values, amount: int | Literal["?"] | None, *, different: bool = False, called: str = ""
) -> Constraint:
    """The values add up to the amount, unless that is "?" or None. With `different`, none is there twice."""
    require(values, Values, "total", "digit[cells]")
    distinct_places(values.places)
    if isinstance(amount, int):
        return Total(values, amount, different, called)
    if amount not in ("?", None):
        raise DeclarationError(f"a total is a whole number, not {type(amount).__name__}")
    return Distinct(values if different else Values((), values.noun), called)


class Accepted(Constraint):
    def __init__(
        self,
        values: Values,
        start: State,
        step: Callable[[State, int], State | None],
        accept: Callable[[State], bool],
    ) -> None:
        def diagram(numbers: Sequence[int]) -> _search.Diagram:
            return diagram_of(len(values.places), numbers, start, lambda old, new, _: step(old, new), accept)

        def can_accept(choices: Iterable[Sequence[int]]) -> bool:
            states = {start}
            for numbers in choices:
                moves = (step(state, number) for state in states for number in numbers)
                states = {state for state in moves if state is not None}
            return any(map(accept, states))

        self._places, self._diagram, self._can_accept = values.places, diagram, can_accept
        self._compiled: tuple[Slots, _search.Diagram] | None = None

    def groups(self) -> Iterable[Sequence[int]]:
        return [self._places]

    def compile(self, model: Model) -> None:
        slots = model.slots
        if self._compiled is None or self._compiled[0] is not slots:
            model.deadline.check()
            try:
                self._compiled = slots, self._diagram(list(map(int, slots.values)))
            except TooLarge:
                raise PuzzleError(f"a rule about {len(self._places):,} values has too many cases") from None
        model.kernel.add_propagator(_search.follows(self._compiled[1], _literals(slots, self._places)))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        slots = puzzle.slots
        choices = [list(map(int, slots.candidates(place, position))) for place in self._places]
        if all(choices) and not self._can_accept(choices):
            yield Fault(None, slots.places.cells_at(self._places))


def scan(
    values: Values, start: State, step: Callable[[State, int], State | None], accept: Callable[[State], bool]
) -> Constraint:
    """Reading the values in order, from the state `start`, ends in a state that `accept` likes.

    `step(state, value)` gives the next state, or None if that value cannot come next.
    """
    require(values, Values, "scan", "digit[cells]")
    distinct_places(values.places)
    return Accepted(values, start, step, accept)


def satisfy(values: Values, test: Callable[..., bool]) -> Constraint:
    """`test`, given the values as its arguments, returns true. Every case is tried, so use few places."""
    start: tuple[int, ...] = ()
    return scan(values, start, lambda seen, value: (*seen, value), lambda seen: bool(test(*seen)))


def increasing(values: Values) -> Constraint:
    """Each value is less than the next."""
    return scan(values, float("-inf"), lambda last, value: value if value > last else None, lambda _: True)
