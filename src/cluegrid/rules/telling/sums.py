"""Sentences about totals."""

from collections.abc import Sequence
from itertools import combinations

from ...engine.reasoning.events import Kind
from ...engine.reasoning.words import counted
from ..primitives.arithmetic import Makes
from ..primitives.numbers import Total
from ..primitives.scans import Accepted
from .moment import Family, Moment, Tally, Told
from .sources import counts_in
from .words import capital, digits_in_words, either, listing

_MOST_LISTED = 4
_MOST_DIGITS_COMBINED = 12

_SUMMARIES = {
    "last-of-sum": "When all the other values of a sum are known, the last one is what is missing.",
    "combinations": "Only a few sets of different digits add up to a given total.",
    "limits": "A value cannot be so high or so low that the others could not make up the total.",
    "crossing-sums": "A cell that is in two sums must suit both.",
    "capacity": "A clue that needs nearly all that its neighbours can take must use each of them.",
    "satisfied-sum": "A clue that has its total takes no more.",
}


class Sum(Family[Total]):
    SUMMARIES = _SUMMARIES

    def subject(self) -> tuple[str, list[int]] | None:
        moment, places = self.moment, self.constraint.places
        if isinstance(self.source.place, int) and moment.slots.kind != "cell":
            return None
        return moment.called(self.constraint, places), moment.slots.places.cells_at(places)

    def told(self) -> Told | None:
        if (deduction := self.source.deduction) is not None:
            rest = capital(_total(self.moment, self.constraint).reason)
            return Told(self.source.rules[0].name, f"{deduction.why}. {rest}")
        return None if counts_in(self.event) else _total(self.moment, self.constraint)

    def clash(self) -> str | None:
        return None if counts_in(self.event) else _clash(self.moment, self.constraint)


class _Rest:
    """What is left of a sum, when the values that are written in are taken from it."""

    def __init__(self, moment: Moment, total: Total) -> None:
        self.places = [place for place in total.places if not moment.is_placed(place)]
        written = [moment.candidates(place)[0] for place in total.places if place not in self.places]
        self.amount, self._moment, self._total = total.amount - sum(written), moment, total
        self._digits = [
            int(digit) for digit in moment.slots.values if not (total.different and digit in written)
        ]

    def sets(self) -> list[tuple[int, ...]] | None:
        if not self._total.different or len(self._digits) > _MOST_DIGITS_COMBINED:
            return None
        return [each for each in combinations(self._digits, len(self.places)) if sum(each) == self.amount]

    def allowed(self) -> list[int]:
        if (sets := self.sets()) is not None:
            return sorted({digit for each in sets for digit in each})
        others, digits = len(self.places) - 1, self._digits
        return [digit for digit in digits if others * digits[0] <= self.amount - digit <= others * digits[-1]]

    def needs(self) -> str:
        name, count = self._moment.called(self._total, self._total.places), len(self.places)
        if count == len(self._total.places):
            return f"{name} must make {self.amount}"
        return f"{name} needs {self.amount} more{f' from {counted(count)} cells' * (count > 1)}"


def _total(moment: Moment, constraint: Total) -> Told:
    if moment.slots.kind == "link":
        return _bridges(moment, constraint)
    rest = _Rest(moment, constraint)
    if len(rest.places) == 1:
        return Told("last-of-sum", rest.needs())
    choices = [moment.candidates(place) for place in rest.places]
    sets = rest.sets() or []
    fitting = [each for each in sets if _fits(each, choices)]
    needs = rest.needs()
    if 0 < len(fitting) < _MOST_LISTED and (len(rest.places) > 3 or fitting == sets):
        only = ", which can only be" if fitting == sets else ". With the digits still possible there, that is"
        needs += f"{only} {either(map(_added, fitting))}"
        used = {digit for each in fitting for digit in each}
        if all(used.intersection(moment.candidates(at)) == set(_kept(moment, at)) for at in moment.places):
            return Told("combinations", needs)
        if len(rest.places) > 3:
            return Told("combinations", f"{needs}. Only some orders suit the cells' candidates")
    if len(rest.places) <= 3:
        alike: dict[str, list[int]] = {}
        is_placing = any(mark & 1 for mark in moment.marks)
        for place in [place for place in rest.places if is_placing or place not in moment.places[:1]]:
            alike.setdefault(digits_in_words(moment.candidates(place)), []).append(place)
        options = (
            f"{listing(map(moment.slots.places.name, some))} can be {words}" for words, some in alike.items()
        )
        return Told("combinations" if sets else "limits", f"{needs}. {capital(', and '.join(options))}")
    if all(_is_at_an_end(moment, place) for place in moment.places):
        least, most = (sum(map(end, choices)) for end in (min, max))
        end = f"at least {least}" if rest.amount - least < most - rest.amount else f"at most {most}"
        return Told(
            "limits",
            f"{needs}. The digits still possible there make {end}, which leaves little to spare",
        )
    return Told("combinations", f"{needs}. Few ways to make that suit the digits still possible there")


def _added(digits: Sequence[int]) -> str:
    return "+".join(map(str, digits))


def _fits(digits: Sequence[int], choices: Sequence[Sequence[int]]) -> bool:
    used = {frozenset[int]()}
    for own in choices:
        used = {taken | {digit} for taken in used for digit in own if digit in digits and digit not in taken}
    return bool(used)


def _kept(moment: Moment, place: int) -> list[int]:
    """The candidates that the step leaves."""
    marks = {value: moment.slots.literal(place, value) for value in moment.candidates(place)}
    placed = [value for value, mark in marks.items() if mark in moment.marks]
    return placed or [value for value, mark in marks.items() if mark ^ 1 not in moment.marks]


def _is_at_an_end(moment: Moment, place: int) -> bool:
    kept = _kept(moment, place)
    return kept == [value for value in moment.candidates(place) if kept[0] <= value <= kept[-1]]


def glanced_at(moment: Moment, tallies: Sequence[Tally]) -> list[Moment]:
    """The sums and scans whose plain limits the step takes for granted, unless written digits say as much."""
    causes = (each for each in moment.unsaid if each.event.kind == Kind.PROPAGATOR and each.event.detail == 0)
    found = [each for _, each in sorted({each.event.subject: each for each in causes}.items())]
    found = [each for each in found if isinstance(each.source.constraint, Total | Accepted | Makes)]
    if not found or tallies[1:]:
        return found
    (tally,) = tallies
    if tally.of_one_place:
        gone = [
            (tally.places[0], value) for k, value in enumerate(moment.slots.values) if k not in tally.open
        ]
    elif tally.value is not None:
        gone = [(place, tally.value) for place in tally.places if place not in tally.open]
    else:
        return found
    unexplained = {place for place, value in gone if not moment.is_plainly_out(place, value)}
    return [each for each in found if unexplained.intersection(each.places)]


def crossing(moment: Moment, totals: Sequence[Total]) -> Told:
    """A cell in which these sums leave only one digit."""
    rests, clauses = [_Rest(moment, each) for each in totals], []
    if last_cells := [rest for rest in rests if len(rest.places) == 1]:
        return Told("last-of-sum", last_cells[0].needs())
    for rest in rests:
        sets = rest.sets() or []
        ways = either(map(_added, sets)) if 0 < len(sets) < 3 else ""
        clauses.append(
            f"{rest.needs()}, which {f'is {ways}' if ways else f'allows {digits_in_words(rest.allowed())}'}"
        )
    common = set.intersection(*(set(rest.allowed()) for rest in rests))
    ((place,), (digit,)) = moment.places, moment.candidates(moment.places[0])
    last = (
        f"Only {digit} suits both, so {moment.slots.places.name(place)} is {digit}"
        if len(common) == 1 < len(rests)
        else f"Of those, only {digit} is still possible in {moment.slots.places.name(place)}"
    )
    technique = "crossing-sums" if rests[1:] else "combinations" if "which is" in clauses[0] else "limits"
    return Told(technique, f"{'; '.join(clauses)}. {last}.")


def _bridges(moment: Moment, constraint: Total) -> Told:
    name, choices = moment.subject[0], [moment.candidates(place) for place in constraint.places]
    have = sum(map(min, choices))
    need, room = constraint.amount - have, sum(map(max, choices)) - have
    if not need:
        return Told("satisfied-sum", f"{name} has no room for another bridge")
    needs = f"{name} needs {counted(need, 'more bridge' if have else 'bridge')}"
    if sum(len(each) > 1 for each in choices) == 1:
        return Told("capacity", f"{needs}, and only one way is left")
    if need == room:
        return Told("capacity", f"{needs}, which is all that its neighbours have room for")
    if any(
        min(moment.candidates(place))
        for place in moment.places
        if moment.slots.literal(place, min(moment.candidates(place))) in moment.marks
    ):
        return Told("satisfied-sum", f"{needs} and no more")
    return Told("capacity", f"{needs}, and its neighbours have room for only {counted(room)}")


def _clash(moment: Moment, constraint: Total) -> str:
    if moment.slots.kind != "link":
        return f"{moment.subject[0]} could not make {constraint.amount}"
    least = sum(min(moment.candidates(place), default=0) for place in constraint.places)
    wrong = "would have too many bridges" if least > constraint.amount else "could not get enough bridges"
    return f"{moment.subject[0]} {wrong}"
