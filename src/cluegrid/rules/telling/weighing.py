"""Sentences about all the ways to satisfy one clue or group."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from ...engine.reasoning.events import Event
from ..primitives.deductions import WaysOf
from . import events
from .moment import Family, Moment, Told
from .sources import KINDS
from .words import either, outcome

_MOST_OBJECTIONS = 4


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
        return self.constraint.to.replace("{}", self.subject()[0])

    def because(self) -> str:
        return f"in every way that is left to {self._task}"

    def clash(self) -> str:
        return f"there would be no way to {self._task}"

    def told(self) -> Told:
        task, name = self._task, self.source.rules[0].name
        if not (failures := [each for each in self._failures if not self._is_premise(each)]):
            if reason := self._own.family.agreed(self.moment):
                return Told(name, reason)
            ways = (
                f"there is just one way to {task}:"
                if self.event.detail == 1
                else f"whichever way you {task},"
            )
            return Told(name, f"{self._premise()}{ways} {self.moment.outcome}.")
        objections = _merged(map(_objection, failures))
        if objections[_MOST_OBJECTIONS:]:
            objections[_MOST_OBJECTIONS - 1 :] = ["another of the clues could not be satisfied"]
        is_one = sum(each.event.detail for each in failures) == 1
        fail = (
            f"one way to {task}{self._sketch(failures[0])} fails" if is_one else f"some ways to {task} fail"
        )
        rest = "That leaves just one way, in which" if self.event.detail == 1 else "In all the other ways,"
        return Told(
            name, f"{self._premise()}{fail}: {', or '.join(objections)}. {rest} {self.moment.outcome}."
        )

    def _sketch(self, failure: Moment) -> str:
        """Enough of a way that fails to tell it from the others."""
        known = self.moment.known
        values = enumerate(failure.known[: self.moment.slots.count])
        marks = [
            2 * slot + value
            for slot, value in values
            if value != known[slot] and value in self._own.family.WRITES
        ]
        return f" (where {outcome(self.puzzle, marks, known)})" if marks else ""

    def _is_premise(self, part: Moment) -> bool:
        is_own = part.source.constraint is self._own.source.constraint
        return not (is_own or self.constraint.obvious) and any(
            rule.name in self.constraint.minding for rule in part.source.rules
        )

    def _premise(self) -> str:
        """The rules that each way is taken to obey."""
        sources = (each.source for each in self.parts() if self._is_premise(each))
        rules = (each.rules[0] for each in sorted(sources, key=lambda each: tuple(each.starts)))
        texts = dict.fromkeys(rule.text[0].lower() + rule.text[1:].rstrip(".") for rule in rules)
        return f"since {', and '.join(texts)}, " if texts else ""


def _objection(failure: Moment) -> str:
    return events.clash(failure) if failure.event.detail == 1 else events.breach(failure)


def _merged(clauses: Iterable[str]) -> list[str]:
    """Those that say the same of different things become one: 'row 1 or row 4 would have too many'."""
    subjects: dict[str, dict[str, None]] = {}
    for clause in clauses:
        subject, *rest = re.split("(?= [wc]ould )", clause, maxsplit=1)
        subjects.setdefault("".join(rest), {})[subject] = None
    return [either(some) + rest for rest, some in subjects.items()]
