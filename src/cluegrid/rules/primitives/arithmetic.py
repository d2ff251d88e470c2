"""Digits that make a number by one of the four operations."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from ...core.cells import cells_of
from ...core.deadline import Deadline
from ...core.errors import DeclarationError, PuzzleError
from ...core.marks import Slots, Value
from ...core.puzzle import CluePuzzle
from ...core.values import in_words
from ...engine.diagrams import MAX_ARCS, TooLarge, diagram_of
from ...engine.model import Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from ..kinds import Number
from ..scopes import lines
from .numbers import choice_literals, require_positive
from .traits import Values, distinct_places, places_name, require

OPERATIONS = "+-*/"
_VERBS = {"+": "adding", "-": "subtracting", "*": "multiplying", "/": "dividing"}
_MOST_ARCS_WITH_LINES, _MOST_PLACES_WITH_LINES = 3_000, 64

Peers = tuple[tuple[bool, ...], ...]
"""For each place, which of the later ones must differ from it. It may be empty."""


class _Progress(NamedTuple):
    """A part that its operations have no use for stays 0."""

    largest: int = 0
    added: int = 0
    product: int = 1
    taken: tuple[int, ...] = ()
    """For each later place, a bit for each digit that is in its row or column already."""


class Makes(Constraint):
    def __init__(self, values: Values, amount: int, ops: str, latin: bool, called: str) -> None:
        self.places, self.amount, self.ops = values.places, amount, ops
        self.latin, self.called = latin, called

    def groups(self) -> list[Sequence[int]]:
        return [self.places]

    def needs(self) -> str:
        return "cell"

    def compile(self, model: Model) -> None:
        require_positive(slots := model.slots, "makes")
        model.deadline.check()
        try:
            diagram = _diagram(slots.values, len(self.places), self._in_line(model), self.amount, self.ops)
        except TooLarge:
            raise PuzzleError(f"{places_name(slots, self.places, self.called)} has too many cases") from None
        model.kernel.add_propagator(_search.follows(diagram, choice_literals(slots, self.places)))

    def restrict(self, restrictions: _search.Restrictions, slots: Slots, deadline: Deadline) -> bool:
        if not restrictions.arithmetic(self.places, self.amount, self.ops):
            require_positive(slots, "makes")
            deadline.check()
            restrictions.follow(
                self.places, _diagram(slots.values, len(self.places), (), self.amount, self.ops)
            )
        return True

    def _in_line(self, model: Model) -> Peers:
        """It relies on the lines only if their rule is there, for a variant may have dropped it."""
        if Makes not in model.shared:
            model.shared[Makes] = all(map(model.keeps_apart, lines.of(model.puzzle)))
        if not (self.latin and model.shared[Makes] and len(self.places) <= _MOST_PLACES_WITH_LINES):
            return ()
        cells = list(map(cells_of(model.puzzle.board).__getitem__, self.places))
        return tuple(
            tuple([cell.row == other.row or cell.col == other.col for other in cells[after:]])
            for after, cell in enumerate(cells, 1)
        )

    def is_made_by(self, digits: Sequence[int]) -> bool:
        largest, *rest = sorted(digits, reverse=True)
        made = {
            "+": largest + sum(rest) == self.amount,
            "-": largest - sum(rest) == self.amount,
            "*": largest * prod(rest) == self.amount,
            "/": largest == prod(rest) * self.amount,
        }
        return any(map(made.get, self.ops))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        slots = puzzle.slots
        left = [slots.candidates(place, position) for place in self.places]
        if set(map(len, left)) == {1} and not self.is_made_by(digits := [int(each[0]) for each in left]):
            name, how = places_name(slots, self.places, self.called), f" by {_VERBS.get(self.ops)}"
            held = in_words(list(map(str, digits)), len(digits))
            text = f"{name} holds {held}, but must make {self.amount}{how * (len(self.ops) == 1)}"
            yield Fault(text, self.places)


@lru_cache(maxsize=8192)
def _diagram(values: Sequence[Value], length: int, in_line: Peers, amount: int, ops: str) -> _search.Diagram:
    low, high = int(values[0]), int(values[-1])

    def step(state: _Progress, digit: int, following: int) -> _Progress | None:
        largest, added, product, taken = state
        if taken and taken[0] >> digit & 1:
            return None
        added, product = added + digit, product * digit
        may_add = "+" in ops and added + following * low <= amount <= added + following * high
        may_subtract = "-" in ops and added + following * low <= 2 * high - amount
        most = product * high ** min(following, amount.bit_length())
        may_multiply = "*" in ops and product and amount % product == 0 and most >= amount
        may_divide = "/" in ops and 0 < product * amount <= high * high
        if not (may_add or may_subtract or may_multiply or may_divide):
            return None
        return _Progress(
            max(largest, digit) if may_subtract or may_divide else 0,
            added if may_add or may_subtract else amount + 2 * high,
            product if may_multiply or may_divide else 0,
            taken
            and tuple(
                [bits | same << digit for bits, same in zip(taken[1:], in_line[~following], strict=True)]
            ),
        )

    def accept(state: _Progress) -> bool:
        largest, added, product, _ = state
        made = (
            added == amount,
            2 * largest - added == amount,
            product == amount,
            largest**2 == product * amount > 0,
        )
        return any(is_made and op in ops for op, is_made in zip(OPERATIONS, made, strict=True))

    start, has_lines = _Progress(taken=(0,) * len(in_line)), any(map(any, in_line))
    try:
        most = _MOST_ARCS_WITH_LINES if has_lines else MAX_ARCS
        return diagram_of(length, list(map(int, values)), start, step, accept, most)
    except TooLarge:
        if not has_lines:
            raise
        # The rows' and columns' own rules keep the digits apart.
        return _diagram(values, length, (), amount, ops)


def makes(
    values: Values, amount: Number | None, op: str | None = None, *, latin: bool = False, called: str = ""
) -> Constraint | None:
    """The digits, which are 1 or more, make the amount by `op`, or without one by any of +, -, * and /.

    - and / take the other digits from the largest. With `latin`, it rules more out, provided that earlier
    rules make each row and column `distinct`.
    """
    require(values, Values, "makes", "digit[cells]")
    if op not in (None, *OPERATIONS) or not distinct_places(values.places):
        raise DeclarationError('makes takes at least one cell, and one of "+", "-", "*" and "/", or None')
    return Makes(values, amount, op or OPERATIONS, latin, called) if isinstance(amount, int) else None
