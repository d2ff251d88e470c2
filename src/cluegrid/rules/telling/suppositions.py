"""Names and sentences for steps that suppose a mark, and follow it to a contradiction."""

from collections.abc import Sequence

from ...engine.reasoning.events import Kind
from ...engine.reasoning.words import counted
from ..primitives.connectivity import JoinedCells
from ..primitives.visibility import AllSeen
from . import events
from .moment import Moment
from .words import listing, outcome, supposing, were

_LONGEST_RETOLD = 6
_MOST_CELLS_IN_A_WING = 4

SUMMARIES = {
    "would-block": "A mark is wrong if it would at once leave some clue or group no way to be satisfied.",
    "early-closure": "A mark is wrong if it would force the loop to close too soon.",
    "chain": "One mark forces the next, and within a few steps something cannot be satisfied.",
    "wing": "A digit would settle a few cells that have two candidates, and leave another with none.",
    "colouring": "Following one digit from place to forced place leads to a contradiction.",
    "what-if": "Suppose a mark, and follow easier steps to a contradiction.",
}


def technique(level: int, chain: Sequence[Moment]) -> str:
    """`chain` runs from the supposition to the clash."""
    if level > 3:
        return "what-if"
    if isinstance(chain[-1].source.constraint, JoinedCells):
        return "isolation"
    if chain[-1].event.kind == Kind.EARLY_CYCLE:
        return "early-closure"
    if level < 3:
        return "would-block"
    if (
        chain[0].slots.is_binary
        or isinstance(chain[0].slots.values[0], str)
        or any(each.event.kind != Kind.COUNT for each in chain[1:])
    ):
        return "chain"
    tallies = [each.tally(each.event.subject) for each in chain[1:]]
    if all(tally.of_one_place for tally in tallies) and len(tallies) <= _MOST_CELLS_IN_A_WING:
        return "wing"
    return "colouring" if len({tally.value for tally in tallies}) == 1 and tallies[0].value else "chain"


def retold(conclusion: Moment, chain: Sequence[Moment]) -> str:
    (supposed, *between, last), verdict = chain, conclusion.outcome
    claim, clash = supposed.outcome, events.clash(last)
    if not between:
        wrong = conclusion.event.marks if conclusion.slots.is_binary else [supposed.marks[0] ^ 1]
        return f"if {were(conclusion.puzzle, wrong, conclusion.known)}, {clash}"
    if len(between) > _LONGEST_RETOLD:
        steps = counted(len(between), "more step")
        return f"Suppose {claim}. That forces {steps}, and then {clash}. So {verdict}."
    course = [
        supposing(_what_matters(each, chain[k + 2 :])) + _because(each) for k, each in enumerate(between)
    ]
    return f"Suppose {claim}. Then {'; then '.join([*course, clash])}. So {verdict}."


def _because(moment: Moment) -> str:
    name, constraint = moment.subject[0], moment.source.constraint
    if own := moment.family.because():
        return f", {own}"
    if isinstance(constraint, AllSeen) and moment.event.kind == Kind.COUNT:
        seen = moment.slots.places.name(moment.tally(moment.event.subject).places[0])
        return f", as nothing else could {constraint.verb} {seen}"
    if moment.is_bare and not moment.source.cites:
        return f', by the rule "{moment.source.rules[0].text.rstrip(".")}"' + f" for {name}" * (
            isinstance(moment.source.place, tuple)
        )
    if moment.event.kind == Kind.PAIR:
        name = listing([each.name for each in moment.main_tallies() if " " in each.name] or [name])
    return f", because of {name}" if " " in name and not name.startswith("the link") else ""


def _what_matters(moment: Moment, later: Sequence[Moment]) -> str:
    """Of a step's marks, those that lie where later steps look."""
    cells = {cell for each in later for cell in each.subject[1]}
    places, width = moment.slots.places, moment.slots.width
    marks = [mark for mark in moment.marks if cells.intersection(places.cells((mark >> 1) // width))]
    is_known = (
        all(each.subject[1] for each in later)
        and places.kind == "cell"
        and not any(each.unsaid for each in later)
    )
    return outcome(moment.puzzle, marks if marks and is_known else moment.marks, moment.known)
