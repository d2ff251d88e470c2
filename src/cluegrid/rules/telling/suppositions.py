"""Names and sentences for steps that suppose a mark, and follow it to a contradiction."""

from collections.abc import Sequence

from ...engine.reasoning.events import Kind
from ...engine.reasoning.summaries import TECHNIQUES, Link, Verdict, chain_summary, tree_summary
from ...engine.reasoning.words import supposing
from ..primitives.connectivity import JoinedCells
from ..primitives.visibility import AllSeen
from . import events
from .moment import Moment
from .words import listing, outcome, were

_MOST_CELLS_IN_A_WING = 4

SUMMARIES = {
    "would-block": "A mark is wrong if it would at once leave some clue or group no way to be satisfied.",
    "early-closure": "A mark is wrong if it would force the loop to close too soon.",
    "chain": "One mark forces the next, and within a few steps something cannot be satisfied.",
    "wing": "A digit would settle a few cells that have two candidates, and leave another with none.",
    "colouring": "Following one digit from place to forced place leads to a contradiction.",
    **TECHNIQUES,
}


def technique(level: int, chain: Sequence[Moment]) -> str:
    """`chain` runs from the supposition to the clash."""
    if level > 3:
        return "what-if" if level == 4 else "deep-search"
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


def retold(conclusion: Moment, chain: Sequence[Moment], splits: Sequence[str]) -> str:
    """`splits` names the places of the what-ifs within it."""
    (supposed, *between, last), puzzle, known = chain, conclusion.puzzle, conclusion.known
    claim, clash, is_binary = supposed.outcome, events.clash(last), conclusion.slots.is_binary
    alike = conclusion.event.alike
    if not between and conclusion.event.level < 4:
        wrong = conclusion.event.marks if is_binary else [supposed.marks[0] ^ 1, *alike]
        return f"if {were(puzzle, wrong, known)}, {clash}"
    verdict = Verdict(conclusion.outcome)
    if is_binary and (rest := conclusion.marks[1:]):
        after = bytearray(known)
        after[conclusion.marks[0] >> 1] = conclusion.marks[0] & 1
        verdict = Verdict(
            outcome(puzzle, conclusion.marks[:1], known), outcome(puzzle, rest, after), len(rest)
        )
    if alike:
        verdict = verdict._replace(alike=were(puzzle, alike, known))
    if splits:
        return tree_summary(claim, splits, clash, verdict)
    links = [
        Link(supposing(_what_matters(each, chain[k + 2 :])), _because(each), [_whereabouts(each)])
        for k, each in enumerate(between)
    ]
    return chain_summary(claim, links, clash, verdict)


def _whereabouts(moment: Moment) -> str:
    return moment.subject[0] or moment.puzzle.board.cell_name(moment.slots.places.cells_at(moment.places)[0])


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
