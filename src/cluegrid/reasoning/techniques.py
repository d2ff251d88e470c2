"""Names and sentences for steps that any genre made of counts can have.

A genre with no `techniques.py` is explained in these words. One that has its own subclasses this.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from ..model import Model
from ..values import in_words, plural
from .counts import Position, Standing, standing
from .events import Event, Kind, Pattern
from .words import amount, outcome, sentence, slot_names


class Techniques:
    """Every method gets the position as it was before the event."""

    SUMMARIES: ClassVar[Mapping[str, str]] = {
        "satisfied-clue": "A clue that has all it needs rules out the rest of its places.",
        "no-room-to-spare": "A clue that needs all of its open places takes them all.",
        "overlapping-clues": "Two clues that share places limit each other.",
        "chain": "A count is carried from clue to clue, until it settles something.",
        "what-if": "Suppose a mark, and follow easier steps to a contradiction.",
        "deep-search": "Trying every case for a few clues leaves only one value.",
    }
    SHORT_WHAT_IFS: ClassVar[tuple[int, int] | None] = None
    """If set, what-ifs of at most this many steps are levels 2 and 3."""

    def __init__(self, model: Model) -> None:
        self.model, self.puzzle, self.board = model, model.puzzle, model.puzzle.board
        self.noun = self.puzzle.counted_noun
        self.patterns = self.find_patterns()

    def find_patterns(self) -> list[Pattern]:
        return []

    def unwritten_marks(self, position: Position) -> list[int]:
        """Marks that the rules alone force, and that players do not bother to make."""
        return []

    def name(self, event: Event, position: Position) -> str:
        if event.kind == Kind.COUNT:
            return "no-room-to-spare" if event.marks and event.marks[0] & 1 else "satisfied-clue"
        if event.kind == Kind.PATTERN:
            return self.patterns[event.subject].name
        return {Kind.PAIR: "overlapping-clues", Kind.CHAIN: "chain"}[Kind(event.kind)]

    def name_what_if(self, event: Event, clash: Event) -> str:
        return "what-if"

    def cited(self, event: Event, position: Position) -> Iterable[int]:
        """The cells whose clues the event uses, apart from those behind the facts it was told."""
        if event.kind == Kind.PATTERN:
            pattern = self.patterns[event.subject]
            return pattern.cells + pattern.witness
        counts = {
            Kind.COUNT: (event.subject,),
            Kind.PAIR: (event.subject, event.other),
            Kind.FACT: (event.subject,),
            Kind.CHAIN: (event.subject,),
            Kind.TWINS: (event.subject,),
            Kind.EARLY_CYCLE: (event.other,) * (event.other >= 0),
        }.get(Kind(event.kind), ())
        return [cell for count in counts for cell in self.clues_behind(count, position)]

    def clues_behind(self, count: int, position: Position) -> Iterable[int]:
        """The cells whose clues a count stands for; none if it is a rule of the genre."""
        family, place = self.model.label(count)
        return (place,) if family == "clue" else ()

    def citable_counts(self) -> list[int]:
        """The counts that `clues_behind` has something to say about."""
        return self.model.binding("clue")

    def at(self, count: int, position: Position) -> Standing:
        return standing(self.model, count, position)

    def count_name(self, count: Standing) -> str:
        return self.puzzle.clue_name(count.place) if count.family == "clue" else f"the {count.family}"

    def outcome(self, event: Event, *counts: Standing) -> str:
        return outcome(self.puzzle, event.marks, _cells(counts))

    def text(self, event: Event, position: Position) -> str:
        count = self.at(event.subject, position)
        if event.kind == Kind.COUNT:
            return self.single_text(event, count)
        if event.kind == Kind.PAIR:
            return self.pair_text(event, count, self.at(event.other, position))
        return sentence(f"for {self.count_name(count)}, that means {self.outcome(event, count)}")

    def clash(self, event: Event, position: Position) -> str:
        """What goes wrong, as a clause: 'the 2 at r1c1 would have 3 lines'."""
        count = self.at(event.subject, position)
        name = self.count_name(count)
        if event.kind == Kind.PAIR:
            return f"{name} and {self.count_name(self.at(event.other, position))} could not both be satisfied"
        if event.kind != Kind.COUNT:
            return f"{name} could not be satisfied"
        if not count.needs:
            return f"{name} would have {plural(count.ones, self.noun)}"
        room = count.ones + len(count.open)
        return (
            f"{name} would have room for {f'only {plural(room, self.noun)}' if room else f'no {self.noun}s'}"
        )

    def single_text(self, event: Event, count: Standing) -> str:
        name, result = self.count_name(count), self.outcome(event, count)
        if event.marks[0] & 1:
            places = plural(len(count.open), f"open {self.puzzle.slots.kind}")
            return sentence(f"{name} needs {self.more(count)} and has just {places}, so {result}")
        has = f"already has its {plural(count.ones, self.noun)}" if count.ones else f"allows no {self.noun}s"
        return sentence(f"{name} {has}, so {result}")

    def more(self, count: Standing) -> str:
        return plural(count.needs[0], f"more {self.noun}" if count.ones else self.noun)

    def pair_text(self, event: Event, first: Standing, second: Standing) -> str:
        """For two exact counts: what one needs beyond the other must go where only it can put it."""
        shared = first.shared_with(second)
        needy, modest = sorted((first, second), key=lambda count: len(count.open) - count.needs[0])
        names, result = (self.count_name(needy), self.count_name(modest)), self.outcome(event, needy, modest)
        places = f"{self.puzzle.slots.kind}s"
        if len(needy.open) == len(shared):
            return (
                sentence(
                    f"{names[0]} needs {self.more(needy)}, and shares all its open {places} with {names[1]}"
                )
                + f" That is all the {self.short_name(modest, needy)} needs, so {result}."
            )
        return (
            sentence(
                f"{names[0]} needs {self.more(needy)}, but {names[1]} allows only {modest.needs[0]} "
                f"in the {places} they share"
            )
            + f" So {result}."
        )

    def short_name(self, count: Standing, rival: Standing) -> str:
        """'4', or 'second 4' where the other clue of the sentence is a 4 too."""
        clues = self.puzzle.cell_clues
        if count.family != "clue":
            return count.family
        return f"{'second ' * (rival.family == 'clue' and clues[rival.place] == clues[count.place])}{clues[count.place]}"

    def fact_text(self, teller: Standing, hearer: Standing, amounts: Sequence[int], follows: bool) -> str:
        """`follows` says that it rests on the sentence before."""
        shared = teller.shared_with(hearer)
        where = slot_names(self.puzzle, shared, _cells((teller, hearer)))
        verb = "must have" if amounts[0] else "can have"
        claim = f"{self.count_name(teller)} {verb} {amount(amounts, len(shared), self.noun)} among {where}"
        return sentence(f"so {claim}" if follows else claim)

    def proof_text(self, event: Event, clues: Sequence[int]) -> str:
        names = in_words([self.puzzle.clue_name(cell) for cell in clues], 10) or "the rules alone"
        return f"No short argument is left. Trying every case for {names} shows that {self.outcome(event)}."


def _cells(counts: Iterable[Standing]) -> list[int]:
    return [count.place for count in counts if count.family == "clue"]
