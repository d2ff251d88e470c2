"""Constraints on the values of a group of places: different, adding up, or accepted by a test."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import Literal

from ...core.deadline import Deadline
from ...core.errors import DeclarationError, PuzzleError
from ...core.marks import OPEN, Slots, Value
from ...core.puzzle import CluePuzzle
from ...core.values import in_words, plural
from ...engine.diagrams import MAX_CHOICES, TooLarge, diagram_of
from ...engine.model import Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault, per_slots
from .traits import Values, distinct_places, places_name, require

_LARGEST_WITHOUT_MATCHING = 9
"""Up to this size, search finds the Hall sets that matter sooner than a matching would."""
_MOST_ARCS_FOR_DISTINCT = 20_000


@per_slots
def _choices(slots: Slots) -> Sequence[tuple[int, ...]]:
    """For each place, the literal of each value."""
    return list(zip(*[iter(range(1, 2 * slots.count, 2))] * slots.width, strict=True))


def choice_literals(slots: Slots, places: Iterable[int]) -> list[int]:
    if slots.width > MAX_CHOICES:
        raise PuzzleError(f"{slots.width:,} values for one place are past the limit of {MAX_CHOICES}")
    return list(chain.from_iterable(map(_choices(slots).__getitem__, places)))


def require_positive(slots: Slots, primitive: str) -> None:
    if not (isinstance(lowest := slots.values[0], int) and 0 < lowest <= int(slots.values[-1])):
        raise DeclarationError(
            f"{primitive} needs digits that rise from 1 or more, not {slots.values_in_words()}"
        )


class Distinct(Constraint):
    __slots__ = ("_values", "called")
    is_local = True

    def __init__(self, values: Values, called: str) -> None:
        self._values, self.called = values, called

    def groups(self) -> Iterable[Sequence[int]]:
        return [self._values.places]

    def compile(self, model: Model) -> None:
        places, width = self._values.places, model.slots.width
        if len(places) > width:
            model.refute()
        elif len(places) > 1 and model.all_different(places) and len(places) > _LARGEST_WITHOUT_MATCHING:
            model.kernel.add_propagator(_search.matching(choice_literals(model.slots, places), width))

    def restrict(self, restrictions: _search.Restrictions, slots: Slots, deadline: Deadline) -> bool:
        restrictions.distinct(self._values.places, slots.width)
        return True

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


def not_latin(puzzle: CluePuzzle) -> str | None:
    """For `genre.refuses`: why the board and its givens could not be those of a Latin square."""
    side, across = puzzle.size
    if side != across:
        return f"the board must be square, but it is {puzzle.board}"
    if side > MAX_CHOICES:
        return f"the board must be at most {MAX_CHOICES}x{MAX_CHOICES}, but it is {puzzle.board}"
    high = (puzzle.clue_name(cell) for cell, value in puzzle.numbered_cells() if value > side)
    return next((f"{name} is too high: the digits run from 1 to {side}" for name in high), None)


class Numbered(Distinct):
    """Its places hold the first so many values."""

    __slots__ = ()

    def compile(self, model: Model) -> None:
        places, width = self._values.places, model.slots.width
        if len(places) >= width:
            return super().compile(model)
        used = len(places)
        model.count(Groups(tuple([width * at + k for at in places]) for k in range(used)), range(1, 2))
        return model.never([2 * (width * at + k) + 1 for at in places for k in range(used, width)])

    def restrict(self, restrictions: _search.Restrictions, slots: Slots, deadline: Deadline) -> bool:
        restrictions.distinct(self._values.places, len(self._values.places))
        return True

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        slots, places = puzzle.slots, self._values.places
        yield from super().faults(puzzle, position)
        for place in places:
            if (left := slots.candidates(place, position)) and slots.values.index(left[0]) >= len(places):
                group = (
                    f"{places_name(slots, places, self.called)} has only {plural(len(places), slots.kind)}"
                )
                yield Fault(f"{slots.places.name(place)} is too high: {group}", slots.places.cells(place))


def numbered(values: Values, *, called: str = "") -> Constraint:
    """A group of n places holds each of the lowest n values once: `numbered(digit[region])`."""
    require(values, Values, "numbered", "digit[cells]")
    distinct_places(values.places)
    return Numbered(values, called)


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
        literals = choice_literals(slots, places)
        if self.different:
            Distinct(self._values, "").compile(model)
        model.deadline.check()
        try:
            diagram = _sums(slots.values, len(places), self.amount, self.different)
        except TooLarge:
            raise PuzzleError(
                f"the sum of {places_name(slots, places, self.called)} has too many cases"
            ) from None
        model.kernel.add_propagator(_search.follows(diagram, literals))

    def restrict(self, restrictions: _search.Restrictions, slots: Slots, deadline: Deadline) -> bool:
        places = self._values.places
        if self.different:
            return restrictions.distinct_sum(places, self.amount)
        deadline.check()
        restrictions.follow(places, _sums(slots.values, len(places), self.amount, False))
        return True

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
