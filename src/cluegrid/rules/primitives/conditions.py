"""Statements about a few places, joined with & (and), | (or) and ~ (not)."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import prod
from typing import Literal

from ...core.errors import DeclarationError
from ...core.marks import OPEN, Slots, Value, truth
from ...core.puzzle import CluePuzzle
from ...core.values import plural
from ...engine.model import Groups, Model
from ..constraint import Constraint, Fault
from ..subjects import IT

Clause = tuple[int, ...]
_MOST_MULTIPLIED_OUT = 64
_MOST_COUNTED = 8


class Condition(Constraint):
    """True or false of an answer. A rule that returns one says that it is true."""

    __slots__ = ("_compiled",)
    _compiled: tuple[Slots, Groups]
    is_local = True

    @abstractmethod
    def __invert__(self) -> "Condition": ...

    def __and__(self, other: "Condition") -> "Condition":
        return AllOf((self, checked(other)))

    def __or__(self, other: "Condition") -> "Condition":
        return AnyOf((self, checked(other)))

    def implies(self, other: "Condition") -> "Condition":
        return AnyOf((~self, checked(other)))

    def __bool__(self) -> bool:
        raise DeclarationError(
            "a condition is not yet true or false: write &, |, ~, all_of, any_of and implies "
            "in place of and, or, not, all, any and if"
        )

    def __eq__(self, other: object) -> bool:
        raise DeclarationError("conditions cannot be compared by == or !=: write same(a, b), or same(a, ~b)")

    def __add__(self, other: object) -> "Condition":
        raise DeclarationError("conditions cannot be added up: write count(conditions, amount)")

    __radd__ = __add__
    __hash__ = Constraint.__hash__

    @abstractmethod
    def truth(self, slots: Slots, position: bytes) -> int:
        """1, 0 or OPEN."""

    @abstractmethod
    def places(self) -> Iterator[int]: ...

    @abstractmethod
    def clauses(self, model: Model) -> list[Clause]:
        """Clauses that hold just when it does."""

    @abstractmethod
    def literal(self, model: Model) -> int:
        """A literal that holds just when it does."""

    def groups(self) -> Iterable[Sequence[int]]:
        return zip(self.places())

    def compile(self, model: Model) -> None:
        slots, clauses = getattr(self, "_compiled", (None, None))
        if slots is not model.slots or clauses is None:
            before, clauses = model.kernel.variables, Groups(self.clauses(model))
            if model.kernel.variables == before:
                self._compiled = model.slots, clauses
        model.kernel.add_clauses(clauses)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        if self.truth(puzzle.slots, position) == 0:
            yield Fault(None, puzzle.slots.places.cells_at(self.places()))


class Holds(Condition):
    """A place has a value or, if not `positive`, does not have it."""

    __slots__ = ("_place", "_positive", "_value")

    def __init__(self, place: int, value: Value, positive: bool = True) -> None:
        self._place, self._value, self._positive = place, value, positive

    def __invert__(self) -> Condition:
        return Holds(self._place, self._value, not self._positive)

    def truth(self, slots: Slots, position: bytes) -> int:
        if self._value not in slots.values:
            return int(not self._positive)
        return truth(position, slots.literal(self._place, self._value) ^ (not self._positive))

    def places(self) -> Iterator[int]:
        yield self._place

    def is_mark(self, slots: Slots) -> bool:
        """Of an answer with two values: whether it stands for one of the things that the answer draws."""
        is_drawn = self._positive or isinstance(slots.values[0], str)
        return is_drawn and slots.places.kind_of(self._place) == slots.kind

    def clauses(self, model: Model) -> list[Clause]:
        return [(self.literal(model),)]

    def literal(self, model: Model) -> int:
        slots = model.slots
        if slots.is_binary and self._value == 1:
            return 2 * self._place + self._positive
        found = slots.literal(self._place, self._value) if self._value in slots.values else model.any_of(())
        return found ^ (not self._positive)


class _Joined(Condition):
    __slots__ = ("_parts",)

    def __init__(self, parts: Sequence[Condition]) -> None:
        self._parts = parts

    def places(self) -> Iterator[int]:
        for part in self._parts:
            yield from part.places()

    def _truth(self, slots: Slots, position: bytes, deciding: int) -> int:
        truths = {part.truth(slots, position) for part in self._parts}
        return deciding if deciding in truths else OPEN if OPEN in truths else 1 - deciding


class AllOf(_Joined):
    __slots__ = ()

    def __invert__(self) -> Condition:
        return AnyOf([~part for part in self._parts])

    def truth(self, slots: Slots, position: bytes) -> int:
        return self._truth(slots, position, deciding=0)

    def clauses(self, model: Model) -> list[Clause]:
        return [clause for part in self._parts for clause in part.clauses(model)]

    def literal(self, model: Model) -> int:
        return model.any_of([part.literal(model) ^ 1 for part in self._parts]) ^ 1

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        for part in self._parts:
            yield from part.faults(puzzle, position)


class AnyOf(_Joined):
    __slots__ = ()

    def __invert__(self) -> Condition:
        return AllOf([~part for part in self._parts])

    def truth(self, slots: Slots, position: bytes) -> int:
        return self._truth(slots, position, deciding=1)

    def clauses(self, model: Model) -> list[Clause]:
        plain = [part.literal(model) for part in self._parts if type(part) is Holds]
        if len(plain) == len(self._parts):
            return [tuple(plain)]
        parts = [part.clauses(model) for part in self._parts]
        if prod(map(len, parts)) > _MOST_MULTIPLIED_OUT:
            return [tuple([part.literal(model) for part in self._parts])]
        clauses: list[Clause] = [()]
        for part in parts:
            clauses = [clause + more for clause in clauses for more in part]
        return clauses

    def literal(self, model: Model) -> int:
        return model.any_of([part.literal(model) for part in self._parts])


class Exactly(AllOf):
    __slots__ = ("counted", "number")

    def __init__(self, number: int, counted: Sequence[Condition]) -> None:
        not_fewer = map(AnyOf, combinations(counted, len(counted) - number + 1))
        not_more = map(AnyOf, combinations([~each for each in counted], number + 1))
        super().__init__([*not_fewer, *not_more])
        self.number, self.counted = number, counted

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        return miscounted(
            puzzle, position, self.counted, range(self.number, self.number + 1), str(self.number)
        )


def miscounted(
    puzzle: CluePuzzle, position: bytes, conditions: Sequence[Condition], allowed: range, wanted: str
) -> Iterator[Fault]:
    """The fault, if the number of true conditions cannot become an allowed one."""
    slots = puzzle.slots
    truths = [each.truth(slots, position) for each in conditions]
    least, most = truths.count(1), len(truths) - truths.count(0)
    if any(number in allowed for number in range(least, most + 1)):
        return
    bound, found = (
        ("at most ", most) if least < most < allowed.start else ("at least " * (least < most), least)
    )
    are_marks = slots.is_binary and all(
        each is NEVER or (isinstance(each, Holds) and each.is_mark(slots)) for each in conditions
    )
    # Where both values are figures, the answer's noun names just one of them: "rising diagonal".
    noun = puzzle.counted_noun.split()[-1] if isinstance(slots.values[0], str) else puzzle.counted_noun
    has = bound + plural(found, noun) if are_marks else f"a count of {bound}{found}"
    cells = slots.places.cells_at(place for each in conditions for place in each.places())
    yield Fault(f"{IT} has {has}, but must have {wanted}", cells)


NEVER = AnyOf(())


def checked(condition: object) -> Condition:
    if isinstance(condition, Condition):
        return condition
    if isinstance(condition, bool):
        return ~NEVER if condition else NEVER
    raise DeclarationError(f"expected a condition, such as shaded[cell], not {type(condition).__name__}")


def all_of(conditions: Iterable[Condition]) -> Condition:
    """Every one of the conditions is true."""
    return AllOf(list(map(checked, conditions)))


def any_of(conditions: Iterable[Condition]) -> Condition:
    """At least one of the conditions is true."""
    return AnyOf(list(map(checked, conditions)))


def none_of(conditions: Iterable[Condition]) -> Condition:
    """None of the conditions is true."""
    return ~any_of(conditions)


def exactly(number: int | Literal["?"], conditions: Iterable[Condition]) -> Condition:
    """That many of a few conditions are true. Unlike `count`, it is a condition itself."""
    if len(parts := list(map(checked, conditions))) > _MOST_COUNTED:
        raise DeclarationError(f"exactly takes at most {_MOST_COUNTED} conditions: use count for more")
    if number == "?" or not 0 <= number <= len(parts):
        return checked(number == "?")
    return Exactly(number, parts)


def same(first: Condition, second: Condition) -> Condition:
    """Both conditions are true, or both are false."""
    return AllOf((first.implies(second), second.implies(first)))
