"""Constraints that read a row of places in order, as a small machine would."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...core.marks import Slots, Value, truth
from ...core.puzzle import CluePuzzle
from ...core.values import in_words
from ...engine.diagrams import TooLarge, diagram_of
from ...engine.model import Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from ..subjects import IT
from .numbers import choice_literals
from .traits import Selection, Trait, Values, distinct_places, places_name, require

State = TypeVar("State", bound=Hashable)
Step = Callable[[State, Any], State | None]


@lru_cache(maxsize=4096, typed=True)
def _diagram(
    length: int, choices: Sequence[Value], start: State, step: Step[State], accept: Callable[[State], bool]
) -> _search.Diagram:
    return diagram_of(length, choices, start, lambda old, new, _: step(old, new), accept)


class Scan(Constraint):
    """It reads a 1 at each place that has a trait, and a 0 at any other."""

    def __init__(
        self, read: Values | Selection, start: State, step: Step[State], accept: Callable[[State], bool]
    ) -> None:
        self._read, self.places = read, read.places
        self._machine: tuple[Any, Step[Any], Callable[[Any], bool]] = start, step, accept
        self._compiled: tuple[Slots, _search.Propagator] | None = None

    def groups(self) -> Iterable[Sequence[int]]:
        return [self.places]

    def _choices(self, slots: Slots) -> tuple[Sequence[Value], list[int]]:
        """What it can read at one place, and place by place, the literal of each."""
        if isinstance(self._read, Values):
            return slots.values, choice_literals(slots, self.places)
        literals = self._read.trait.literals(slots, self.places)
        return (0, 1), [literal ^ lacks for literal in literals for lacks in (1, 0)]

    def _diagram(self, choices: Sequence[Value]) -> _search.Diagram:
        return _diagram(len(self.places), choices, *self._machine)

    def compile(self, model: Model) -> None:
        if self._compiled is None or self._compiled[0] is not model.slots:
            model.deadline.check()
            choices, literals = self._choices(model.slots)
            try:
                self._compiled = model.slots, _search.follows(self._diagram(choices), literals)
            except TooLarge:
                raise PuzzleError(f"a rule about {len(self.places):,} values has too many cases") from None
        model.kernel.add_propagator(self._compiled[1])

    def _left(self, slots: Slots, position: bytes) -> list[Sequence[Value]]:
        if isinstance(self._read, Values):
            return [slots.candidates(place, position) for place in self.places]
        truths = (truth(position, each) for each in self._read.trait.literals(slots, self.places))
        return [((0,), (1,), (0, 1))[each] for each in truths]

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        (start, step, accept), left = self._machine, self._left(puzzle.slots, position)
        states = {start}
        for values in left:
            states = {new for old in states for value in values if (new := step(old, value)) is not None}
        if all(left) and not any(map(accept, states)):
            yield Fault(None, puzzle.slots.places.cells_at(self.places))


class Accepted(Scan):
    """It reads each place's value."""

    def restrict(self, restrictions: _search.Restrictions, slots: Slots, deadline: Deadline) -> bool:
        deadline.check()
        restrictions.follow(self.places, self._diagram(slots.values))
        return True


def scan(
    values: Values | Selection, start: State, step: Step[State], accept: Callable[[State], bool]
) -> Constraint:
    """Reading the values in order, from the state `start`, ends in a state that `accept` likes.

    `step(state, value)` gives the next state, or None if that value cannot come next.
    """
    if not isinstance(values, Selection):
        require(values, Values, "scan", "digit[cells] or shaded[cells]")
    distinct_places(values.places)
    return (Accepted if isinstance(values, Values) else Scan)(values, start, step, accept)


def satisfy(values: Values | Selection, test: Callable[..., bool]) -> Constraint:
    """`test`, given the values as its arguments, returns true. Every case is tried, so use few places."""
    start: tuple[Value, ...] = ()
    return scan(values, start, remember, _unpacking(test))


def remember(seen: tuple[Value, ...], value: Value) -> tuple[Value, ...]:
    return (*seen, value)


@lru_cache(maxsize=1024)
def _unpacking(test: Callable[..., bool]) -> Callable[[tuple[Value, ...]], bool]:
    return lambda seen: bool(test(*seen))


class Increasing(Accepted):
    """Each value is less than the next."""

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        for _, cells in super().faults(puzzle, position):
            names, left = list(map(puzzle.slots.places.name, self.places)), self._left(puzzle.slots, position)
            known = [f"{name} is {own[0]}" for name, own in zip(names, left, strict=True) if len(own) == 1]
            found = in_words(known) if known else "that cannot be"
            yield Fault(f"{IT} needs {' < '.join(names)}, but {found}", cells)


def increasing(values: Values) -> Constraint:
    """Each value is less than the next."""
    require(values, Values, "increasing", "digit[cells]")
    distinct_places(values.places)
    return Increasing(values, float("-inf"), _higher, _anything)


def _higher(last: float, value: int) -> float | None:
    return value if value > last else None


def _anything(state: object) -> bool:
    return True


def _weigh(state: tuple[int, int], has: int) -> tuple[int, int]:
    """So many places are still to count up, and the rest count down."""
    rising, lead = state
    return (rising - 1, lead + has) if rising else (0, lead - has)


def _is_level(state: tuple[int, int]) -> bool:
    return state[1] == 0


def _is_uneven(state: tuple[int, int]) -> bool:
    return state[1] != 0


class Compared(Scan):
    """Places that are in both groups count for neither."""

    group_called = "the pair of groups at {}"

    def __init__(self, trait: Trait, first: Iterable[int], second: Iterable[int], equal: bool) -> None:
        one, other = set(first), set(second)
        read = trait[sorted(one - other) + sorted(other - one)]
        super().__init__(read, (len(one - other), 0), _weigh, _is_level if equal else _is_uneven)
        self._sides, self._equal = (trait[sorted(one)], trait[sorted(other)]), equal

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        for _, cells in super().faults(puzzle, position):
            names = " and ".join(places_name(puzzle.slots, side.places) for side in self._sides)
            noun, how = self._sides[0].trait.noun, "different numbers of" if self._equal else "equally many"
            yield Fault(f"{names} have {how} {noun}s", cells)


def counts_equal(trait: Trait, first: Iterable[int], second: Iterable[int]) -> Constraint:
    """The two groups have equally many places with the trait."""
    require(trait, Trait, "counts_equal", "shaded")
    return Compared(trait, first, second, equal=True)


def counts_differ(trait: Trait, first: Iterable[int], second: Iterable[int]) -> Constraint:
    """One of the two groups has more places with the trait than the other."""
    require(trait, Trait, "counts_differ", "shaded")
    return Compared(trait, first, second, equal=False)
