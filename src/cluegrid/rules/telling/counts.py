"""Sentences about one count, two that overlap, and some that are confined to others."""

from collections.abc import Sequence

from ...engine.model import CLUES, DOTS
from ...engine.reasoning.words import counted
from ..primitives.patterns import Sparse
from ..primitives.visibility import AllSeen
from .moment import Moment, Tally, Told
from .words import capital, cells_in_words, either, listing, named_together

_SIZES = {2: "pair", 3: "triple", 4: "quad", 5: "quint"}
_FISH = {2: "x-wing", 3: "swordfish", 4: "jellyfish"}

ANY_GROUP = "row, column or region"

SUMMARIES = {
    "naked-single": "A cell that has only one candidate left takes it.",
    "hidden-single": f"A digit that has only one place left in a {ANY_GROUP} goes there.",
    "satisfied": "Once a clue or a group has all its {noun}s, its other {place}s can have none.",
    "no-room-to-spare": "If a clue or a group needs as many {noun}s as it has open {place}s, each is one.",
    "only-one-sees": "A cell that only one open cell can still see settles that cell.",
    "forbidden-shape": "A mark that would complete a forbidden shape is ruled out.",
    "line-continues": "A line never ends, so with one way on it takes that way.",
    "no-branch": "Where two lines meet there is no third.",
    "dead-end": "A line that could lead nowhere is ruled out.",
    "overlapping-groups": "Two clues or groups that share {place}s limit each other's {noun}s.",
    "confinement": "One group's {noun} can only lie within another, which then has no room for more.",
    "counting": "Some groups need all the {noun}s that some others can hold, so the rest of those have none.",
    "pointing": "A box's digit can only be in one line, so it is nowhere else in that line.",
    "claiming": "In one line a digit can only be in one box or region, so it is nowhere else in there.",
    "leftovers": "Several regions can have a digit only in as many lines, or the other way round.",
    **{
        f"naked-{name}": f"In a group, {counted(size, 'cell')} have only {counted(size, 'digit')} between "
        "them, which no other cell of the group can then have."
        for size, name in _SIZES.items()
    },
    **{
        f"hidden-{name}": f"Some {counted(size, 'digit')} fit only in {counted(size, 'cell')} of a group, so "
        "nothing else goes there."
        for size, name in _SIZES.items()
    },
    "naked-subset": "In a group, some cells have only as many digits between them, and so take them all.",
    "hidden-subset": "Some digits fit only in as many cells of a group, so nothing else goes there.",
    **dict.fromkeys(
        (*_FISH.values(), "fish"),
        "In some lines a digit fits only in as many crossing lines, so it is nowhere else in those.",
    ),
}


def more(tally: Tally, number: int) -> str:
    return counted(number, f"more {tally.noun}" if tally.have else tally.noun)


def _kind(moment: Moment, tally: Tally) -> str:
    return moment.slots.places.kind_of(tally.places[0]) if tally.places else moment.slots.kind


def single(moment: Moment, tally: Tally) -> Told:
    name, kind, constraint = moment.slots.places.name, _kind(moment, tally), tally.source.constraint
    if tally.of_one_place:
        if isinstance(value := moment.slots.values[tally.open[0]], str):
            return Told("naked-single", f"{tally.name} has only one choice left")
        return Told(
            "naked-single", f"the only {moment.puzzle.counted_noun} left for {tally.name} is {value}."
        )
    if tally.family == DOTS:
        return _at_point(tally)
    if isinstance(constraint, Sparse):
        cells = listing(map(name, sorted(tally.have + tally.open[:1])))
        return Told("forbidden-shape", f"{tally.noun}s at {cells} would {constraint.wrong}")
    if tally.room == 0:
        has = "already has" + " its" * (tally.least == tally.most) if tally.have else "allows"
        return Told("satisfied", f"{tally.name} {has} {counted(len(tally.have), tally.noun)}")
    if tally.value is not None:
        return Told(
            "hidden-single", f"in {tally.name}, the {tally.value} fits only in {name(tally.open[0])}."
        )
    if isinstance(constraint, AllSeen):
        cell, last = name(tally.places[0]), name(tally.open[0])
        by = f"no other {tally.noun} can" if cell == last else f"only {tally.thing} at {last} can"
        return Told("only-one-sees", f"{by} still {constraint.verb} {cell}")
    places = counted(len(tally.open), f"open {kind}")
    return Told("no-room-to-spare", f"{tally.name} needs {more(tally, tally.need)} and has just {places}")


def _is_pattern(tally: Tally) -> bool:
    return isinstance(tally.source.constraint, Sparse)


def _at_point(tally: Tally) -> Told:
    if len(tally.have) == 2:
        return Told("no-branch", f"two lines already meet at {tally.name}")
    if tally.have:
        return Told("line-continues", f"the line that reaches {tally.name} has only one way to go on")
    if tally.need:
        return Told("line-continues", f"the loop must visit {tally.name}, and has only one way through")
    return Told("dead-end", f"{tally.name} has only one way in, which makes it a dead end")


def clash(moment: Moment, tally: Tally) -> str:
    name = moment.slots.places.name
    if tally.of_one_place:
        noun = "choice" if isinstance(moment.slots.values[0], str) else moment.puzzle.counted_noun
        return f"{tally.name} would have no {noun} left"
    if tally.family == DOTS:
        wrong = "branch" if len(tally.have) > 2 else "end" if tally.have else "have no way through"
        return f"the line would {wrong} at {tally.name}"
    if isinstance(constraint := tally.source.constraint, Sparse):
        return f"the {tally.noun}s at {listing(map(name, tally.have))} would {constraint.wrong}"
    if tally.room < 0:
        things = f"two {tally.value}s" if tally.value is not None else counted(len(tally.have), tally.noun)
        return f"{tally.name} would have {things}"
    if isinstance(constraint, AllSeen):
        return f"no {tally.noun} could {constraint.verb} {name(tally.places[0])}"
    if tally.value is not None or (tally.least == 1 and tally.family != CLUES):
        return f"{tally.name} would have no place for {tally.thing}"
    things = counted(tally.least, tally.noun) if tally.least > 1 else tally.noun
    return f"{tally.name} could not get its {things}"


def pair(moment: Moment, first: Tally, second: Tally) -> Told:
    """One count needs at least as many of the shared places as the other has room for."""
    shared = [place for place in first.open if place in second.open]
    needy, modest = first, second
    if needy.need - modest.room != len(needy.open) - len(shared):
        needy, modest = modest, needy
    others = len(needy.open) - len(shared)
    if DOTS in (first.family, second.family) or not _add_up([needy], [modest], others):
        return Told("overlapping-groups", f"only one way suits both {first.name} and {second.name}")
    if not others:
        return confined(moment, [needy], [modest])
    where = listing(map(moment.slots.places.name, shared))
    if shared[1:] and where.startswith("the link from "):
        where = "the links " + where.replace("the link from ", "").replace(" to ", "–")
    if isinstance(constraint := modest.source.constraint, Sparse):
        limit = f"{where} can hold only {counted(modest.room)}, or they would {constraint.wrong}"
    else:
        limit = f"{modest.name} allows only {counted(modest.room)} among {where}"
    rest = counted(others, f"other open {_kind(moment, needy)}")
    return Told(
        "overlapping-groups",
        f"{needy.name} needs {more(needy, needy.need)}. {capital(limit)}. That leaves it just {rest}",
    )


def _add_up(needy: Sequence[Tally], holders: Sequence[Tally], elsewhere: int = 0) -> bool:
    """Whether a sentence about need and room is true. It is not if some count shaded cells, and some not."""
    need, room = sum(each.need for each in needy), sum(each.room for each in holders)
    nouns, is_whole = {each.noun for each in (*needy, *holders)}, all(t.is_whole for t in (*needy, *holders))
    return is_whole and len(nouns - {""}) < 2 and need == room + elsewhere


def confined(moment: Moment, needy: Sequence[Tally], holders: Sequence[Tally]) -> Told:
    size, first, name = len(needy), needy[0], moment.slots.places.name
    inner, outer = _names(needy), _names(holders)
    if first.of_one_place:
        digits = listing(moment.slots.values[k] for k in sorted({k for each in needy for k in each.open}))
        return Told(
            f"naked-{_SIZES.get(size, 'subset')}",
            f"in {outer}, the cells {inner} have only {digits} between them",
        )
    if holders[0].of_one_place:
        digits = listing(f"the {digit}" for digit in sorted(each.value or 0 for each in needy))
        cells = listing(map(name, sorted(each.places[0] for each in holders)))
        return Told(f"hidden-{_SIZES.get(size, 'subset')}", f"in {inner}, {digits} fit only in {cells}")
    if first.value is None:
        return _things_confined(moment, needy, holders)
    from_lines, to_lines = (
        all(each.name.startswith(("row", "column")) for each in g) for g in (needy, holders)
    )
    if size == 1:
        reason = f"the {first.value} of {inner} is at {either(map(name, first.open))}, within {outer}"
        return Told("claiming" if from_lines else "pointing", reason)
    technique = _FISH.get(size, "fish") if from_lines and to_lines else "leftovers"
    return Told(technique, f"the {first.value}s of {inner} fit only in {outer}, which can have no others")


def _things_confined(moment: Moment, needy: Sequence[Tally], holders: Sequence[Tally]) -> Told:
    need, noun = sum(each.need for each in needy), needy[0].noun
    things = counted(need, f"more {noun}" if any(each.have for each in needy) else noun)
    needs = f"{_names(needy)} need{'s' * (len(needy) == 1)} {things}"
    if isinstance(needy[0].source.constraint, AllSeen) and len(needy) == 1:
        verb, cell = needy[0].source.constraint.verb, moment.slots.places.name(needy[0].places[0])
        needs = f"some {noun} must {verb} {cell}"
    technique = "confinement" if len(needy) == len(holders) == 1 else "counting"
    if not _add_up(needy, holders):
        return Told(technique, f"{_names([*needy, *holders])} together leave no choice")
    if all(map(_is_pattern, holders)):
        blocks = (
            cells_in_words(moment.puzzle.board, [p for p in each.open if any(p in n.open for n in needy)])
            for each in holders
        )
        if len(holders) == 1:
            return Told(technique, f"{needs}, which is at {next(blocks).replace(' and ', ' or ')}")
        some = f"{counted(len(holders))} blocks that can hold {counted(holders[0].room)} each"
        reason = f"{needs}. The open cells fall into {some}"
        return Told(technique, f"{reason} ({'; '.join(blocks)}). That uses up every block")
    can = "them" if len(holders) > 1 else _names(holders)
    are_clues = all(isinstance(each.source.place, int) for each in holders)
    within = "will also count for" if are_clues else "can only be in"
    return Told(technique, f"{needs}, which {within} {_names(holders)}. That leaves {can} no room for more")


def _names(tallies: Sequence[Tally]) -> str:
    return named_together([each.name for each in sorted(tallies, key=lambda each: each.places[0])])
