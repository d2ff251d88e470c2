"""One event, with all that a sentence about it may look at."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ...core.marks import OPEN, Position, Value, truth
from ...engine.model import CLUES, DOTS
from ...engine.reasoning.events import Event, Kind
from ...engine.reasoning.steps import Cite
from ...engine.reasoning.words import MOST_NAMED
from ..primitives.arithmetic import Makes
from ..primitives.conditions import Condition
from ..primitives.counts import CluesCount, CountConditions, CountEach
from ..primitives.numbers import Distinct, Total
from ..primitives.patterns import Sparse
from ..primitives.scans import Scan
from ..primitives.traits import Trait, places_name
from ..primitives.visibility import AllSeen
from ..subjects import cells_of_constraint, is_about, subject_name
from .families import family_of
from .sources import COUNTS, Source, Sources, cell_cite, counts_in
from .words import a, listing, outcome

C = TypeVar("C")


class Told(NamedTuple):
    technique: str
    reason: str
    """A clause that "so" and the marks can follow; or the step's whole text, which ends in a full stop."""
    cites: Sequence[Cite] | None = None
    """Given where the reason needs only these clues, whatever the kernel went through."""


class Tally(NamedTuple):
    """A count as it stands. Its places count when they have its trait, whichever way the kernel counts."""

    source: Source
    name: str
    noun: str
    places: list[int]
    open: list[int]
    have: list[int]
    least: int
    most: int
    value: Value | None = None
    """The digit that it is about, if it is about one."""
    of_one_place: bool = False
    """Whether it says only that one place has one value. `open` then has the ranks of its candidates."""
    family: str = ""
    is_whole: bool = True
    """Whether its places are all that it counts. A count of conditions may have other members."""

    @property
    def need(self) -> int:
        return self.least - len(self.have)

    @property
    def room(self) -> int:
        return self.most - len(self.have)

    @property
    def thing(self) -> str:
        return a(self.noun if self.value is None else self.value)


def _own_name(constraint: object) -> str | None:
    """What its rule calls it, which may be nothing; None if it is of a kind that takes no name."""
    return constraint.called if isinstance(constraint, CountEach | Distinct | Makes | Total) else None


class Family(Generic[C]):
    """The words for one moment about one constraint. Where it gives none, general ones are used."""

    SUMMARIES: ClassVar[Mapping[str, str]] = {}
    """Of the techniques that it names. They may use {noun} and {place}."""
    WRITES: ClassVar[tuple[int, ...]] = (1,)
    """The marks by which a player tells one of its ways from another."""

    def __init__(self, moment: "Moment", source: Source, constraint: C) -> None:
        self.moment, self.source, self.constraint = moment, source, constraint
        self.puzzle, self.event = moment.puzzle, moment.event

    def subject(self) -> tuple[str, list[int]] | None:
        """The name and the cells of what the step is about."""
        return None

    def group(self) -> str | None:
        """What one of its counts is called."""
        return None

    def told(self) -> Told | None:
        return None

    def because(self) -> str | None:
        """Within a what-if, a few words of reason that follow the marks: "to keep the wall in one piece"."""
        return None

    def clash(self) -> str | None:
        """What goes wrong, as a clause with "would" or "could"."""
        return None

    def breach(self) -> str | None:
        """Like `clash`, but true of any way to break the constraint."""
        return None

    def avoided(self) -> str | None:
        """What a way that minds it goes "without": "making a checkerboard". Empty if that goes unsaid."""
        return None

    def compared(self, needy: Sequence[Tally], holders: Sequence[Tally]) -> Told | None:
        """For a step on several counts, all of its kind."""
        return None

    def agreed(self, ways: "Moment") -> str | None:
        """Why all of its ways make the marks of that moment, as a clause."""
        return None

    def attempt(self) -> tuple[str, int] | None:
        """Where one of its ways is to leave a cell empty: what the others do, and the mark of that one."""
        return None

    def cites(self) -> Sequence[Cite]:
        """The clues that it speaks of, where its rule is not about one clue at a time."""
        return ()

    def parts(self) -> Sequence["Moment"]:
        """Other moments that the step takes in, and whose clues it cites."""
        return ()


class Moment:
    def __init__(
        self, sources: Sources, event: Event, known: Position, unsaid: Callable[[], Sequence[Event]] = tuple
    ) -> None:
        """`known` has every variable's value before the event. `unsaid` finds what it takes for granted."""
        self.sources, self.event, self.known, self._unsaid = sources, event, known, unsaid
        self.puzzle, self.slots = sources.model.puzzle, sources.model.slots
        self.marks = [mark for mark in event.marks if mark >> 1 < self.slots.count]
        self.lenders: list[Moment] = []
        """Earlier links of its what-if that told it more than their marks say. It needs their clues."""
        self.places = sorted({(mark >> 1) // self.slots.width for mark in self.marks})

    @cached_property
    def source(self) -> Source:
        return self.sources.behind(self.event)

    @cached_property
    def family(self) -> Family[Any]:
        return self.family_at(self.source)

    def family_at(self, source: Source) -> Family[Any]:
        family: type[Family[Any]] = family_of(type(source.constraint).__name__) or Family
        return family(self, source, source.constraint)

    def truth(self, trait: Trait, cell: int) -> int:
        """Whether the cell had the trait before the event: 1, 0 or OPEN."""
        return truth(self.known, trait.literals(self.slots, trait.places([cell]))[0])

    def giving(self, trait: Trait) -> list[int]:
        """The places to which the event gives the trait."""
        pairs = zip(self.places, trait.literals(self.slots, self.places), strict=True)
        return [place for place, literal in pairs if literal in self.marks]

    def otherwise(self) -> bytes:
        """The position in which the first of the event's marks is the other way round."""
        position = bytearray(self.known)
        position[min(self.marks) >> 1] = ~min(self.marks) & 1
        return bytes(position)

    @cached_property
    def unsaid(self) -> list["Moment"]:
        """The latest first."""
        return [Moment(self.sources, event, self.known) for event in self._unsaid()]

    @property
    def with_parts(self) -> list["Moment"]:
        return [self, *self.family.parts()]

    @property
    def outcome(self) -> str:
        return outcome(self.puzzle, self.marks, self.known)

    def candidates(self, place: int) -> list[int]:
        return list(map(int, self.slots.candidates(place, self.known)))

    def is_placed(self, place: int) -> bool:
        return 1 in self.known[place * self.slots.width : (place + 1) * self.slots.width]

    def is_plainly_out(self, place: int, value: Value) -> bool:
        """Whether a digit that is written in, there or in a group of the place, keeps this one out."""
        marks = (self.slots.literal(peer, value) for peer in self.sources.peers.get(place, ()))
        return self.is_placed(place) or any(truth(self.known, mark) == 1 for mark in marks)

    def tally(self, count: int) -> Tally:
        model, slots, known = self.sources.model, self.slots, self.known
        source, (members, least, most, _) = self.sources.of(COUNTS, count), model.kernel.count(count)
        is_whole = not isinstance(source.constraint, CountConditions) or max(members, default=0) < slots.count
        members = [member for member in members if member < slots.count]
        places, constraint = [member // slots.width for member in members], source.constraint
        if constraint is None:
            choices = [member % slots.width for member in members if known[member] == OPEN]
            return Tally(source, slots.name(members[0]), "", places[:1], choices, [], least, most, None, True)

        trait = (
            constraint.trait if isinstance(constraint, CountEach | Sparse | AllSeen | CluesCount) else None
        )
        literals = trait.literals(slots, places) if trait else [2 * member + 1 for member in members]
        if literals and not literals[0] & 1:
            least, most = max(0, len(members) - most), len(members) - least
        open_places, have = (
            [place for place, literal in zip(places, literals, strict=True) if truth(known, literal) == state]
            for state in (OPEN, 1)
        )
        noun = trait.noun if trait else self.puzzle.counted_noun
        family = next((label for label in (CLUES, DOTS) if count in model.families.get(label, ())), "")
        if family:
            at = count - model.families[family].start
            point = self.puzzle.board.point_name if slots.kind == "edge" else self.puzzle.board.cell_name
            name = self.puzzle.clue_name(at) if family == CLUES else point(at)
        elif own := self.family_at(source).group():
            name = own
        elif isinstance(source.place, int) and source.cites and _own_name(constraint) == "":
            name = self.puzzle.clue_name(source.place)
        else:
            name = self.called(constraint, places)
        by_value = isinstance(constraint, Distinct | Total) and bool(members)
        value = slots.values[members[0] % slots.width] if by_value else None
        return Tally(
            source, name, noun, places, open_places, have, least, most, value, False, family, is_whole
        )

    def cites_of(self, count: int, source: Source) -> Sequence[Cite]:
        clues = self.sources.model.families.get(CLUES, range(0))
        return [cell_cite(self.puzzle, count - clues.start)] if count in clues else source.cites

    def called(self, constraint: object, places: Sequence[int]) -> str:
        if isinstance(constraint, AllSeen) and places:
            return f"the view from {self.slots.places.name(places[0])}"
        source = self.sources.by_constraint.get(id(constraint), Source())
        is_unnamed = _own_name(constraint) == "" and is_about(self.puzzle, source.place, places)
        if source.rules and (is_unnamed or isinstance(constraint, CountConditions)):
            return self.name_of(source)
        return places_name(self.slots, places, _own_name(constraint) or "")

    def name_of(self, source: Source) -> str:
        assert source.constraint is not None
        return subject_name(self.puzzle, source.rules[0].each, source.place, source.constraint)

    @property
    def is_bare(self) -> bool:
        """Whether it rests on one rule that has no words but its own sentence."""
        source = self.source
        return isinstance(source.constraint, Condition | Scan | CountConditions) and (
            source.deduction is None and type(self.family) is Family
        )

    @property
    def grounds(self) -> str:
        """The marks that its constraint had to go on, where they are few."""
        slots, constraint = self.slots, self.source.constraint
        are_several = isinstance(constraint, Condition) and self.source.cites
        if constraint is None or are_several or not (slots.is_binary or slots.kind == "cell"):
            return ""
        places = sorted({place for group in constraint.groups() for place in group})
        own = (slot for place in places for slot in range(place * slots.width, (place + 1) * slots.width))
        written = (0, 1) if slots.is_binary else (1,)
        marks = [2 * slot + self.known[slot] for slot in own if self.known[slot] in written]
        if not slots.is_binary and len(marks) < len(places) - 1:
            return ""  # It rests on candidates too.
        return outcome(self.puzzle, marks, self.known) if 0 < len(marks) <= MOST_NAMED else ""

    def main_tallies(self) -> list[Tally]:
        """Those that make the step's case. Of two, one that only keeps marks apart does not."""
        tallies = list(map(self.tally, counts_in(self.event)))
        if self.event.counts:
            return tallies[: self.event.subject]
        return [each for each in tallies if not isinstance(each.source.constraint, Sparse)] or tallies[:1]

    @cached_property
    def subject(self) -> tuple[str, list[int]]:
        """The name and the cells of the clue or the groups that the event is about, if there are any."""
        place, cells_at = self.source.place, self.slots.places.cells_at
        if (own := self.family.subject()) is not None:
            return own
        if self.is_bare and self.source.constraint is not None:
            cells = [place] if isinstance(place, int) else place if isinstance(place, tuple) else ()
            return self.name_of(self.source), [
                *(cells or cells_of_constraint(self.puzzle, self.source.constraint))
            ]
        if isinstance(place, int) and not (
            self.event.kind == Kind.COUNT and _own_name(self.source.constraint)
        ):
            has_clue = self.puzzle.cell_clues[place] is not None
            return (self.puzzle.clue_name if has_clue else self.puzzle.board.cell_name)(place), [place]
        if tallies := list(map(self.tally, counts_in(self.event))):
            needy = self.main_tallies()[: None if self.event.counts else 1]
            return listing(each.name for each in needy), cells_at(p for each in tallies for p in each.places)
        return (self.name_of(self.source), list(place)) if isinstance(place, tuple) else ("", [])
