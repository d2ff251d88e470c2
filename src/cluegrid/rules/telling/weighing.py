"""Sentences about all the ways to satisfy one clue or group."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import product, starmap

from ...engine.reasoning.events import Event, Kind
from ...engine.reasoning.summaries import within_limit
from ...engine.reasoning.words import supposing
from ..primitives.deductions import WaysOf
from . import events
from .moment import Family, Moment, Told
from .sources import KINDS
from .words import either, outcome

_MOST_OBJECTIONS = 4
_LONGEST_SKETCH = 12
"""More words than these about a way that fails only get in the way of why it does."""


class Weighed(Family[WaysOf]):
    def _about(self, constraint: int) -> Moment:
        index, part = divmod(constraint, len(KINDS))
        return Moment(self.moment.sources, Event(KINDS[part], self.event.level, index), self.moment.known)

    @cached_property
    def _own(self) -> Moment:
        return self._about(self.event.subject)

    @cached_property
    def _failures(self) -> list[Moment]:
        """For each constraint that some ways break, the position in which one of them does."""
        found = []
        for event in self.event.objections:
            position = bytearray(self.moment.known)
            for mark in event.marks:
                position[mark >> 1] = mark & 1
            found.append(Moment(self.moment.sources, event._replace(marks=()), bytes(position)))
        return found

    def subject(self) -> tuple[str, list[int]]:
        return self._own.subject

    def parts(self) -> Sequence[Moment]:
        return [self._own, *self._failures, *map(self._about, self.event.counts)]

    @property
    def _task(self) -> str:
        if attempt := self._own.family.attempt():
            return f"{attempt[0]} or leave it empty"
        return self.constraint.to.replace("{}", self.subject()[0])

    def because(self) -> str:
        return f"in every way that is left to {self._task}"

    def clash(self) -> str:
        return f"there would be no way to {self._task}"

    def told(self) -> Told:
        """Where words are short, it names fewer objections, and then leaves out what the ways must mind."""
        briefer = product((self._proviso(), ""), range(_MOST_OBJECTIONS, 0, -1))
        return Told(self.source.rules[0].name, within_limit(starmap(self._reason, briefer)))

    def _reason(self, proviso: str, most: int) -> str:
        marks, task = self.moment.outcome, self._task + proviso
        failures = [each for each in self._failures if not self._is_minded(each)]
        if (attempt := self._own.family.attempt()) and attempt[1] in self.moment.marks:
            return self._in_vain(attempt[0] + proviso, failures, most)
        if not failures:
            if reason := self._own.family.agreed(self.moment):
                return reason
            if self._is_settled:
                return f"there is just one way to {task}: {marks}."
            if task[-1:].isdigit():  # After a comma, its last cell would seem to be one of those marked.
                return f"all the ways to {task} agree: {marks}."
            return f"whichever way you {task}, {marks}."
        is_one = sum(each.event.detail for each in failures) == 1
        fail = f"one{self._sketch(failures[0])} fails" if is_one else "some fail"
        rest = "That leaves just one way, in which" if self._is_settled else "In all the others,"
        return f"of the ways to {task}, {fail}: {_objections(failures, most)}. {rest} {marks}."

    def _in_vain(self, task: str, failures: Sequence[Moment], most: int) -> str:
        if not failures:
            return f"there is no way to {task}"
        end = f"{_objections(failures, most)}. So {self.moment.outcome}."
        is_one = most == _MOST_OBJECTIONS and sum(each.event.detail for each in failures) == 1
        if not (is_one and (marks := self._marks_of(failures[0]))):
            return f"every way to {task} fails: {end}"
        forced = f"With it and all that it forces, {supposing(marks)}"
        return f"there is just one way to {task}. {forced}, and then {end}"

    @property
    def _is_settled(self) -> bool:
        """Whether just one way is left. The kernel's ways stop short once a count can no longer be broken."""
        if self.event.detail != 1 or self._own.event.kind != Kind.COUNT:
            return self.event.detail == 1
        tally = self._own.tally(self._own.event.subject)
        return tally.least == tally.most or set(tally.open).issubset(self.moment.places)

    def _sketch(self, failure: Moment) -> str:
        marks = self._marks_of(failure)
        return f" (where {marks})" if 0 < len(marks.split()) <= _LONGEST_SKETCH else ""

    def _marks_of(self, failure: Moment) -> str:
        """Enough of a way that fails to tell it from the others."""
        known = self.moment.known
        values = enumerate(failure.known[: self.moment.slots.count])
        marks = [
            2 * slot + value
            for slot, value in values
            if value != known[slot] and value in self._own.family.WRITES
        ]
        return outcome(self.puzzle, marks, known) if marks else ""

    def _is_minded(self, part: Moment) -> bool:
        """Whether the step says that its ways obey this other constraint."""
        is_own = part.source.constraint is self._own.source.constraint
        return not (is_own or self.constraint.obvious) and any(
            rule.name in self.constraint.minding for rule in part.source.rules
        )

    def _proviso(self) -> str:
        minded = sorted(filter(self._is_minded, self.parts()), key=lambda each: tuple(each.source.starts))
        harms = list(dict.fromkeys(filter(None, (each.family.avoided() for each in minded))))
        if others := [each for each in minded if each.family.avoided() is None]:
            names = [
                each.subject[0] or f'the rule "{each.source.rules[0].text.rstrip(".")}"' for each in others
            ]
            harms.append(f"spoiling {either(dict.fromkeys(names))}")
        return f" without {either(harms)}" if harms else ""


def _objections(failures: Iterable[Moment], most: int) -> str:
    """A way that alone fails for some reason is told in full."""
    by_breach: dict[str, list[Moment]] = {}
    for each in failures:
        by_breach.setdefault(events.breach(each), []).append(each)
    clauses = _merged(
        breach if others or first.event.detail > 1 else events.clash(first)
        for breach, (first, *others) in by_breach.items()
    )
    if clauses[most:]:
        clauses[most - 1 :] = [f"{'another' if most > 1 else 'one'} of the clues could not be satisfied"]
    return ", or ".join(clauses)


def _merged(clauses: Iterable[str]) -> list[str]:
    """Those that say the same of different things become one: 'row 1 or row 4 would have too many'."""
    subjects: dict[str, dict[str, None]] = {}
    for clause in clauses:
        subject, *rest = re.split("(?= [wc]ould )", clause, maxsplit=1)
        subjects.setdefault("".join(rest), {})[subject] = None
    return [either(some) + rest for rest, some in subjects.items()]
