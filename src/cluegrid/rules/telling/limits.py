"""Sentences about clues that limit the values of some cells, and about the singles that this leaves."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, TypeVar

from ...engine.reasoning.events import Kind
from ...engine.reasoning.summaries import within_limit
from .moment import Family, Moment, Tally, Told
from .words import capital, digits_in_words, listing

C = TypeVar("C")


class Limiting(Family[C]):
    """At a glance, it goes by the values that are written in. Otherwise it goes by the candidates."""

    @abstractmethod
    def told(self) -> Told: ...

    @property
    def is_glance(self) -> bool:
        return self.event.kind == Kind.PROPAGATOR and self.event.detail == 0

    def together(self, parts: Sequence["Limiting[Any]"]) -> Told:
        """What all these, of which it is the first, rule out for a single, in whole sentences."""
        said, order = [part.told() for part in parts], list(self.SUMMARIES)
        technique = min(
            (told.technique for told in said), key=lambda name: name in order and order.index(name)
        )
        lost = [each for part in parts for each in part.lost]
        if parts[1:] and len({digit for _, digit in lost}) == 1 and (reason := self.alike(parts)):
            return Told(technique, f"{_losses(lost, self.moment)}: {reason}.")
        reasons = (
            f"{told.reason}, so {_losses(part.lost, self.moment)}."
            for told, part in zip(said, parts, strict=True)
        )
        return Told(technique, " ".join(map(capital, reasons)))

    def alike(self, parts: Sequence["Limiting[Any]"]) -> str | None:
        """One reason for all these, which rule out the same digit."""
        return None

    def settles(self) -> bool:
        """Whether its reason gives a cell's value outright."""
        return False

    def choices(self, place: int) -> list[int]:
        is_free = self.is_glance and not self.moment.is_placed(place)
        return list(map(int, self.moment.slots.values)) if is_free else self.moment.candidates(place)

    @property
    def lost(self) -> list[tuple[int, int]]:
        """Each place and digit that the step rules out."""
        moment, slots = self.moment, self.moment.slots
        kept = dict(_placed(moment, mark) for mark in moment.marks if mark & 1)
        others = [(at, digit) for at in kept for digit in self.choices(at) if digit != kept[at]]
        return others + [_placed(moment, mark) for mark in moment.marks if not mark & 1 and slots.width > 1]


def _placed(moment: Moment, mark: int) -> tuple[int, int]:
    place, choice = divmod(mark >> 1, moment.slots.width)
    return place, int(moment.slots.values[choice])


def glimpsed(moment: Moment, tally: Tally, single: Told) -> Told | None:
    """A single that rests on what some clues rule out at a glance; None if it needs none of them."""
    slots, members = moment.slots, moment.sources.model.kernel.count(moment.event.subject)[0]
    gone = {
        2 * slot
        for slot in members
        if not moment.is_plainly_out(slot // slots.width, slots.values[slot % slots.width])
    }
    lost: dict[int, tuple[Moment, list[int]]] = {}
    for each in reversed(moment.unsaid):
        if isinstance(each.family, Limiting) and (marks := gone.intersection(each.marks)):
            lost.setdefault(each.event.subject, (each, []))[1].extend(sorted(marks))
    parts = [
        Moment(moment.sources, each.event._replace(marks=marks), moment.known)
        for each, marks in lost.values()
    ]
    if not (families := [each.family for each in parts if isinstance(each.family, Limiting)]):
        return None
    if tally.of_one_place and (own := next((each for each in families if each.settles()), None)):
        return own.told()
    told = families[0].together(families)
    end = capital(single.reason if single.reason.endswith(".") else f"{single.reason}, so {moment.outcome}.")
    names = listing(each.subject[0] for each in parts)
    text = within_limit([f"{told.reason} {end}", f"{end} Other choices are ruled out by {names}."])
    return Told((told if tally.of_one_place else single).technique, text)


def _losses(lost: Sequence[tuple[int, int]], moment: Moment) -> str:
    cells = listing(moment.slots.places.name(place) for place, _ in sorted(lost))
    return f"{cells} cannot be {digits_in_words(sorted({digit for _, digit in lost}))}"
