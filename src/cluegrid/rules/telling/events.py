"""Which sentence an event gets: one from its primitive's family, or else a general one."""

from ...engine.reasoning.events import Kind
from ..primitives.counts import CountConditions
from ..primitives.numbers import Total
from . import counts, loops, sums
from .limits import Limiting, glimpsed
from .moment import Moment, Told
from .sources import counts_in
from .words import capital, named_together

SUMMARIES = {**counts.SUMMARIES, **sums.Sum.SUMMARIES, **loops.SUMMARIES}


def told(moment: Moment) -> Told:
    source = moment.source
    if own := moment.family.told():
        return own
    if source.deduction is not None:
        return Told(source.rules[0].name, source.deduction.why)
    if (
        counts_in(moment.event)
        and moment.event.kind not in (Kind.EARLY_CYCLE, Kind.TWINS)
        and not isinstance(source.constraint, CountConditions)
    ):
        return _counted(moment)
    if source.rules:
        says = " ".join(rule.text for rule in source.rules)
        reason = f"For {_where(moment)} that leaves no choice"
        if moment.is_bare and (grounds := moment.grounds):
            is_named = " " in _where(moment) and source.place is not None
            reason = capital(
                f"given that {grounds}, {_where(moment)} leaves no choice" if is_named else grounds
            )
        return Told(source.rules[0].name, f"{says} {reason}")
    return loops.told(moment)


def _counted(moment: Moment) -> Told:
    event, tallies = moment.event, list(map(moment.tally, counts_in(moment.event)))
    has_digits = moment.slots.kind == "cell" and not moment.slots.is_binary
    split = event.subject if event.kind == Kind.CONFINED else 1
    is_of_a_kind = tallies[1:] and len({type(each.source.constraint) for each in tallies}) == 1
    if is_of_a_kind and (
        own := moment.family_at(tallies[0].source).compared(tallies[:split], tallies[split:])
    ):
        return own
    if (
        has_digits
        and not tallies[1:]
        and (own := glimpsed(moment, tallies[0], counts.single(moment, tallies[0])))
    ):
        return own
    glanced = sums.glanced_at(moment, tallies) if has_digits else []
    glanced = [each for each in glanced if tallies[1:] or not isinstance(each.family, Limiting)]
    totals = [total for each in glanced if isinstance(total := each.source.constraint, Total)]
    scans = [each for each in glanced if not isinstance(each.source.constraint, Total)]
    if event.kind == Kind.COUNT and tallies[0].of_one_place and totals and not scans:
        return sums.crossing(moment, totals)
    if event.kind == Kind.COUNT:
        found = counts.single(moment, tallies[0])
    elif event.kind == Kind.PAIR:
        found = counts.pair(moment, *tallies)
    else:
        found = counts.confined(moment, tallies[: event.subject], tallies[event.subject :])
    if not glanced:
        return found
    named = named_together([moment.called(each, each.places) for each in totals] + list(map(_where, scans)))
    if all(isinstance(each.family, Limiting) for each in glanced):
        return found._replace(reason=f"going by {named}: {found.reason}")
    reason = f"given the digits that {named} can hold, {found.reason}"
    rules = dict.fromkeys(
        rule.text for each in scans if not isinstance(each.family, Limiting) for rule in each.source.rules
    )
    return found._replace(reason=" ".join([*rules, capital(reason)]))


def _where(moment: Moment) -> str:
    return moment.subject[0] or moment.puzzle.board.cell_name(
        moment.slots.places.cells_at(moment.places or [0])[0]
    )


def clash(moment: Moment) -> str:
    """What goes wrong, as a clause with "would" or "could"."""
    event, constraint = moment.event, moment.source.constraint
    if own := moment.family.clash():
        return own
    if (deduction := moment.source.deduction) is not None and deduction.otherwise:
        return deduction.otherwise
    if event.kind == Kind.COUNT and not isinstance(constraint, CountConditions):
        return counts.clash(moment, moment.tally(event.subject))
    if event.kind == Kind.PAIR:
        first, second = (moment.tally(count).name for count in counts_in(event))
        return f"{first} and {second} could not both be satisfied"
    if len(rules := moment.source.rules) == 1 and not (moment.source.cites and moment.subject[0]):
        return f'{moment.subject[0] or "the board"} would break the rule "{rules[0].text.rstrip(".")}"'
    if rules:
        return f"{moment.subject[0]} could not be satisfied"
    return loops.clash(moment)


def breach(moment: Moment) -> str:
    """Like `clash`, but true of any way to break the event's constraint."""
    if own := moment.family.breach():
        return own
    if moment.event.kind != Kind.COUNT or isinstance(moment.source.constraint, CountConditions):
        return clash(moment)
    tally = moment.tally(moment.event.subject)
    if tally.of_one_place or tally.value is not None:
        return clash(moment)
    if tally.least == 1 and tally.most >= len(tally.places):
        return f"{tally.name} would have no {tally.noun}"
    return f"{tally.name} would have the wrong number of {tally.noun}s"
