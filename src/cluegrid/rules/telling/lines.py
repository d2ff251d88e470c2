"""Sentences about the runs of one line."""

from collections.abc import Sequence
from itertools import takewhile

from ...core.marks import truth
from ...engine.reasoning.summaries import within_limit
from ..primitives.runs import Runs
from .moment import Family, Moment, Told
from .words import capital, listing, outcome

_SUMMARIES = {
    "finished-runs": "A run that has its full length cannot grow, and a finished line has no other runs.",
    "overlap": "Cells that a run covers wherever it lies are certain.",
    "out-of-reach": "A cell that no run can reach stays empty.",
    "gap-too-small": "A gap that is too small for any run that could go there stays empty.",
    "whole-line": "Every way to lay out a line's runs agrees on some cells.",
}
_EASIEST_FIRST = list(_SUMMARIES)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_TECHNIQUES = {
    "complete": "finished-runs",
    "fixed": "overlap",
    "overlap": "overlap",
    "too long": "finished-runs",
    "out of reach": "out-of-reach",
    "gap": "gap-too-small",
    "every way": "whole-line",
}
"""For each cause of a mark, in the order in which they are told."""


class Line(Family[Runs]):
    SUMMARIES = _SUMMARIES

    def subject(self) -> tuple[str, list[int]] | None:
        if isinstance(self.source.place, int):
            return None
        places = self.constraint.line.places
        return self.moment.called(self.constraint, places), self.moment.slots.places.cells_at(places)

    def told(self) -> Told:
        return _runs(self.moment, self.constraint)

    def clash(self) -> str:
        lengths = " ".join(map(str, self.constraint.lengths)) or "none"
        return f"{self.moment.subject[0]} could not have its runs ({lengths})"


def _runs(moment: Moment, constraint: Runs) -> Told:
    places, lengths = constraint.line.places, constraint.lengths
    literals = constraint.line.trait.literals(moment.slots, places)
    truths, name = [truth(moment.known, each) for each in literals], moment.subject[0]
    if truths.count(1) == sum(lengths):
        return Told("finished-runs", f"{name} has {'all its runs' if lengths else 'no runs'}")
    starts, marks = _starts(truths, lengths), set(moment.marks)
    causes: dict[str, tuple[dict[int, None], list[int]]] = {}
    for at, literal in enumerate(literals):
        for mark in marks & {literal, literal ^ 1}:
            cause, run = _cause(at, mark == literal, truths, lengths, starts)
            its_runs, its_marks = causes.setdefault(cause, ({}, []))
            its_runs[run] = None
            its_marks.append(mark)
    first, *others = (
        f"{_reason(cause, list(causes[cause][0]), lengths)}, "
        f"so {outcome(moment.puzzle, causes[cause][1], moment.known)}."
        for cause in _TECHNIQUES
        if cause in causes
    )
    line = f"in {name} ({' '.join(map(str, lengths))})"
    briefly = f"in {name}, {_reason('every way', [0], lengths)}, so {moment.outcome}."
    reasons = listing(
        _reason(cause, list(causes[cause][0]), lengths) for cause in _TECHNIQUES if cause in causes
    )
    text = within_limit(
        [
            " ".join([f"{line}, {first}", *map(capital, others)]),
            f"in {name}, {reasons}. So {moment.outcome}.",
            briefly,
        ]
    )
    return Told(max((_TECHNIQUES[cause] for cause in causes), key=_EASIEST_FIRST.index), text)


def _starts(truths: Sequence[int], lengths: Sequence[int]) -> list[list[int]]:
    """For each run, the places where it can start."""

    def after_the_earlier(line: Sequence[int], lengths: Sequence[int]) -> list[set[int]]:
        found, free = [], {0}
        for length in lengths:
            for at in range(len(line)):
                if at in free and line[at] != 1:
                    free.add(at + 1)
            fits = (at for at in free if at + length <= len(line) and 0 not in line[at : at + length])
            found.append({at for at in fits if 1 not in line[at + length : at + length + 1]})
            free = {at + length + 1 for at in found[-1]}
        return found

    forwards, backwards = after_the_earlier(truths, lengths), after_the_earlier(truths[::-1], lengths[::-1])
    return [
        sorted(at for at in ahead if len(truths) - at - length in behind)
        for ahead, behind, length in zip(forwards, backwards[::-1], lengths, strict=True)
    ]


def _cause(
    at: int, is_filled: bool, truths: Sequence[int], lengths: Sequence[int], starts: Sequence[Sequence[int]]
) -> tuple[str, int]:
    """Why a place is settled, and by which run if it is one."""
    spans = [(own[0], own[-1], length) for own, length in zip(starts, lengths, strict=True)]
    for run, (first, last, length) in enumerate(spans):
        if is_filled and last <= at < first + length:
            return "fixed" if first == last else "overlap", run
        if not is_filled and first == last and at in (first - 1, first + length):
            return "complete" if set(truths[first : first + length]) == {1} else "fixed", run
    if is_filled:
        return "every way", 0
    if not (near := [length for first, last, length in spans if first <= at < last + length]):
        return "out of reach", 0
    sides = truths[:at][::-1], truths[at + 1 :]
    if 1 + sum(len(list(takewhile((1).__eq__, side))) for side in sides) > max(near):
        return "too long", 0
    return "gap" if 1 + sum([*side, 0].index(0) for side in sides) < min(near) else "every way", 0


def _run_name(run: int, some: Sequence[int], lengths: Sequence[int]) -> str:
    """'the 3'; 'the second 3'; or 'the 3s', if all of them are among `some`."""
    alike = [each for each, length in enumerate(lengths) if length == lengths[run]]
    if set(alike) <= set(some):
        return f"the {lengths[run]}{'s' * bool(alike[1:])}"
    rank = alike.index(run)
    return f"the {_ORDINALS[rank]} {lengths[run]}" if rank < len(_ORDINALS) else f"run {run + 1}"


def _reason(cause: str, some: Sequence[int], lengths: Sequence[int]) -> str:
    named = listing(_run_name(run, some, lengths) for run in some)
    are, it = ("are", "they lie") if some[1:] else ("is", "it lies")
    return {
        "complete": f"{named} {are} complete",
        "fixed": f"there is only one place for {named}",
        "overlap": f"some cells belong to {named} wherever {it}",
        "out of reach": "some cells are out of every run's reach",
        "too long": "a run would grow longer than any that can lie there",
        "gap": "a gap is too small for any run that could go there",
        "every way": "all the ways to lay out the runs agree on some cells",
    }[cause]
