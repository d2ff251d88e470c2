"""Sentences about digits that make a number by one of the four operations."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import comb
from typing import ClassVar

from ...core.cells import cells_of, group_name
from ..primitives.arithmetic import Makes
from ..scopes import lines
from .limits import Limiting
from .moment import Moment, Told
from .words import a, digits_in_words, either, listing

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_MOST_TRIED, _MOST_LISTED = 1500, 4


class Cage(Limiting[Makes]):
    SUMMARIES: ClassVar = {
        "last-of-cage": "When a cage has one open cell, few digits there can make its number.",
        "cage-combinations": "Only a few sets of digits make a cage's number.",
    }

    def subject(self) -> tuple[str, list[int]]:
        cage = self.constraint
        name = self.moment.called(cage, cage.places)
        clue = f"{cage.amount}{_SIGNS.get(cage.ops, '')}"
        return name.replace("the ", f"the {clue} ", 1) if cage.called else name, list(cage.places)

    @property
    def _open(self) -> list[int]:
        return [place for place in self.constraint.places if not self.moment.is_placed(place)]

    def _sets(self) -> list[tuple[int, ...]]:
        """The sets of digits that its open cells can take; none if there are too many to try."""
        cage, places = self.constraint, self._open
        choices = {place: self.choices(place) for place in cage.places}
        written = {place: choices[place][0] for place in cage.places if place not in places}
        digits = sorted({digit for place in places for digit in choices[place]})
        if not digits or comb(len(digits) + len(places) - 1, len(places)) > _MOST_TRIED:
            return []
        cells = cells_of(self.puzzle.board)

        def fits(left: Sequence[int], chosen: dict[int, int]) -> bool:
            if not left:
                return True
            at = cells[places[-len(left)]]
            seen = [
                digit
                for other, digit in chosen.items()
                if at.row == cells[other].row or at.col == cells[other].col
            ]
            return any(
                fits([*left[: (k := left.index(digit))], *left[k + 1 :]], chosen | {at: digit})
                for digit in choices[at]
                if digit in left and not (cage.latin and digit in seen)
            )

        every = combinations_with_replacement(digits, len(places))
        return [each for each in every if cage.is_made_by([*each, *written.values()]) and fits(each, written)]

    def _can_be(self, sets: Sequence[tuple[int, ...]]) -> str:
        name, ops = self.subject()[0], self.constraint.ops
        if len(sets) > _MOST_LISTED:
            return f"{name} can only use {digits_in_words(sorted({d for each in sets for d in each}))}"
        if len(self._open) < len(self.constraint.places):
            sign = _SIGNS[ops] if ops in ("+", "*") else " with "
            ways = either(sign.join(map(str, each)) if each[1:] else a(each[0]) for each in sets)
            return f"{name} can only be finished by {ways}"
        sign = _SIGNS.get(ops, " with ")
        order = -1 if ops in ("-", "/") else 1
        return f"{name} can only be {either(sign.join(map(str, each[::order])) for each in sets)}"

    def settles(self) -> bool:
        return len(self._open) == 1 == len(self._sets())

    def told(self) -> Told:
        sets, places, name = self._sets(), self._open, self.subject()[0]
        technique = "cage-combinations" if places[1:] else "last-of-cage"
        if len(self.constraint.places) == 1:
            return Told(technique, f"{name} has only one cell")
        used, reason = {digit for each in sets for digit in each}, self._can_be(sets) if sets else ""
        lead = "" if self.is_glance else "with the digits still possible there, "
        if sets and used.isdisjoint(digit for _, digit in self.lost):
            return Told(technique, lead + reason)
        if not self.is_glance and len(places) <= 3:
            others = [place for place in places if [place] != self.moment.places]
            options = (
                f"{self.moment.slots.places.name(at)} can be {digits_in_words(self.choices(at))}"
                for at in others
            )
            return Told(technique, f"in {name}, {', and '.join(options) or 'one cell is open'}")
        if 0 < len(sets) <= _MOST_LISTED:
            rest = "only in some orders" if places[1:] else "the cell has just one of those left"
            return Told(technique, f"{lead}{reason}, and {rest}")
        return Told(technique, f"{lead}only some ways to fill {name} make {self.constraint.amount}")

    def agreed(self, ways: Moment) -> str | None:
        """Where all that is ruled out lies in one line, and outside the cage."""
        cage, slots = set(self.constraint.places), ways.slots
        line = next(
            (
                each
                for each in lines.of(self.puzzle)
                if set(ways.places) <= set(each) - cage and cage & set(each)
            ),
            None,
        )
        if line is None or any(mark & 1 for mark in ways.marks):
            return None
        digits = listing(map(a, sorted({slots.values[(mark >> 1) % slots.width] for mark in ways.marks})))
        sets = self._sets()
        start = (
            f"{self._can_be(sets)}, and must"
            if 0 < len(sets) <= _MOST_LISTED
            else f"{self.subject()[0]} must"
        )
        where = group_name(self.puzzle.board, line)
        return f"{start} have {digits} in {where}"

    def clash(self) -> str:
        return f"{self.subject()[0]} could not make {self.constraint.amount}"
