"""Names and sentences for steps that any genre made of counts can have.

A genre with no `techniques.py` is explained in these words. One that has its own subclasses this.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar

from ...core.caching import cached_property
from ..model import Model
from .counts import Carried, Fact, Position, Standing, standing
from .events import Event, Kind, Pattern
from .steps import Step
from .summaries import TECHNIQUES, Link, Verdict, chain_summary, proof_summary, some_of, within_limit
from .words import MOST_NAMED, counted, outcome, sentence, supposing


class Techniques:
    """Every method gets the position as it was before the event."""

    SUMMARIES: ClassVar[Mapping[str, str]] = {
        "satisfied-clue": "A clue that has all it needs rules out the rest of its places.",
        "no-room-to-spare": "A clue that needs all of its open places takes them all.",
        "overlapping-clues": "Two clues that share places limit each other.",
        "chain": "A count is carried from clue to clue, until it settles something.",
        **TECHNIQUES,
    }
    PLACE: ClassVar[str] = "place"
    """What a clue calls one of the slots that it counts."""
    WITHIN: ClassVar[str] = "within reach of"
    """Said of slots that a clue counts, before its name."""
    assume_unique = False
    """Whether steps may use the fact that the puzzle has one solution."""
    colours: Sequence[int] = ()
    """Of a loop, the cells that the player has put inside or outside, as literals on the cells."""

    def __init__(self, model: Model) -> None:
        self.model, self.puzzle, self.board = model, model.puzzle, model.puzzle.board
        self.noun = self.puzzle.counted_noun

    @cached_property
    def patterns(self) -> list[Pattern]:
        """They are steps of level 2."""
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
        return "what-if" if event.level < 5 else "deep-search"

    def parts(self, event: Event) -> int:
        """How much more the event asks of a player than the plainest step of its level."""
        return 0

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

    def focus(self, event: Event, position: Position) -> Iterable[int]:
        """The cells of the groups that the event's sentence names, apart from its clues."""
        return ()

    def coloured(self, event: Event, position: Position) -> Mapping[int, int]:
        """The cells that the event shows to be inside (1) or outside (0) a loop."""
        return {}

    def whole_step(self, event: Event, position: Position, fetch: Callable[[int], Event]) -> Step | None:
        """The event's step, if the genre builds it unaided. `fetch` gives an event by its index."""
        return None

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
        return self.puzzle.clue_name(count.place) if count.family == "clue" else count.family

    def outcome(self, event: Event, *counts: Standing) -> str:
        """With one count, the sentence must be about that count."""
        return outcome(self.puzzle, event.marks, _cells(counts), own=len(counts) == 1)

    def claim(self, mark: int, position: Position) -> str:
        """One mark, as a clause that needs no context."""
        return outcome(self.puzzle, [mark])

    def text(self, event: Event, position: Position) -> str:
        count = self.at(event.subject, position)
        if event.kind == Kind.COUNT:
            return self.single_text(event, count)
        if event.kind == Kind.PAIR:
            return self.pair_text(event, count, self.at(event.other, position))
        values, reason = {mark & 1 for mark in event.marks}, self.demand(count)
        if count.family == "clue" and 0 in values:
            limit = "needs exactly" if 1 in values else "has room for only"
            reason = f"{self.count_name(count)} {limit} {self.more(count)}"
        return sentence(f"{reason}, so {self.outcome(event, count)}")

    def chain(self, event: Event, position: Position, facts: Sequence[Fact]) -> Carried | None:
        """The chain that ends in this event, if the genre has words of its own for that."""
        return None

    def grounds(self, event: Event, position: Position) -> list[str]:
        """Sentences that lead up to the event's text, or to its clash."""
        return []

    def demand(self, count: Standing) -> str:
        """'the 3 at r1c1 needs two more lines'."""
        if not any(count.needs):
            return f"{self.count_name(count)} can take no more {self.noun}s"
        return f"{self.count_name(count)} needs {self.more(count)}"

    def more(self, count: Standing) -> str:
        return counted(count.needs[0], f"more {self.noun}" if count.ones else self.noun)

    def clash(self, event: Event, position: Position) -> str:
        """What goes wrong, as a clause: 'the 2 at r1c1 would have three lines'."""
        count = self.at(event.subject, position)
        name = self.count_name(count)
        if not count.needs:
            return f"{name} would have {counted(count.ones, self.noun)}"
        if event.kind == Kind.PAIR:
            needy, modest, least = _by_need(count, self.at(event.other, position))
            return (
                f"{self.count_name(needy)} would need {counted(least, self.noun)} among the open "
                f"{self.PLACE}s it shares with {self.count_name(modest)}, "
                f"which has room for only {counted(modest.needs[0])}"
            )
        if event.kind != Kind.COUNT:
            return f"{name} could not get exactly {counted(count.ones + count.needs[0], self.noun)}"
        room = count.ones + len(count.open)
        return f"{name} could get {'only ' * bool(room)}{counted(room, self.noun)}"

    def single_text(self, event: Event, count: Standing) -> str:
        name, result = self.count_name(count), self.outcome(event, count)
        if event.marks[0] & 1:
            places = counted(len(count.open), f"open {self.PLACE}")
            return sentence(f"{self.demand(count)} and has just {places}, so {result}")
        has = "already has its" if count.ones else "allows"
        return sentence(f"{name} {has} {counted(count.ones, self.noun)}, so {result}")

    def pair_text(self, event: Event, first: Standing, second: Standing) -> str:
        """For two exact counts: what one needs beyond the other must go where only it can put it."""
        needy, modest, least = _by_need(first, second)
        shared, result = len(needy.shared_with(modest)), self.outcome(event, needy, modest)
        inner, outer = sorted((needy, modest), key=lambda count: len(count.open))
        if len(inner.open) == shared:
            rest = outer.needs[0] - inner.needs[0]
            within = f"all its open {self.PLACE}s are {self.WITHIN} {self.count_name(outer)}"
            start = sentence(f"{self.demand(inner)}, and {within}")
            short = f"the {self.short_name(outer, inner)}"
            if not rest:
                return f"{start} That uses up {short}, so {result}."
            own = counted(rest, f"other open {self.PLACE}")
            return (
                f"{start} Besides that, {short} needs {counted(rest)} more and has just {own}, so {result}."
            )
        taken, emptied = (
            outcome(self.puzzle, [mark for mark in event.marks if mark & 1 == value], _cells((needy, modest)))
            for value in (1, 0)
        )
        own = counted(len(needy.open) - shared, f"other open {self.PLACE}")
        start = (
            f"{self.demand(needy)}, but can get at most {counted(least)} from the open {self.PLACE}s "
            f"it shares with {self.count_name(modest)}"
        )
        return (
            f"{sentence(start)} It has just {own}, so {taken}. "
            f"The remaining {counted(least)} must be shared, which uses up "
            f"the {self.short_name(modest, needy)}, so {emptied}."
        )

    def short_name(self, count: Standing, rival: Standing) -> str:
        """'4', or 'second 4' where the clue named before it is a 4 too."""
        if count.family != "clue":
            return count.family.removeprefix("the ")
        clues = self.puzzle.cell_clues
        twin = rival.family == "clue" and clues[rival.place] == clues[count.place]
        return f"{'second ' * twin}{clues[count.place]}"

    def what_if_text(
        self, event: Event, between: Sequence[Event], substeps: Sequence[Step], clash: str, position: Position
    ) -> str:
        """`between` are the events after the supposition and before its `clash`."""
        verdict, links = self.verdict(event, position), []
        for link, step in zip(between, substeps[1:], strict=False):
            names = [self.puzzle.clue_name(self.board.cell_index(key)) for key in step.clues]
            if link.marks:
                near = [self.board.cell_name(max(self.puzzle.slots.places.cells(link.marks[0] >> 1)))]
                reason = f", because of {some_of(names, 2, 'clue')}" if names else ""
                links.append(Link(supposing(outcome(self.puzzle, link.marks)), reason, names or near))
        in_full = " ".join([*(step.text for step in substeps), verdict.wordings()[0]])
        supposed = self.claim(event.marks[0] ^ 1, position)
        return within_limit([in_full, chain_summary(supposed, links, clash, verdict)])

    def verdict(self, event: Event, position: Position) -> Verdict:
        first, *rest = event.marks
        return Verdict(self.claim(first, position), outcome(self.puzzle, rest), len(rest))

    def proof_text(self, event: Event, clues: Sequence[int], position: Position) -> str:
        names = some_of(map(self.puzzle.clue_name, clues), MOST_NAMED, "clue") if clues else ""
        return proof_summary([self.claim(event.marks[0], position)], names)


def _by_need(first: Standing, second: Standing) -> tuple[Standing, Standing, int]:
    """Of two exact counts: the one that presses harder on the other, that other, and the least it shares."""
    needy, modest = sorted((first, second), key=lambda count: len(count.open) - count.needs[0])
    return needy, modest, needy.needs[0] - len(needy.open) + len(needy.shared_with(modest))


def _cells(counts: Iterable[Standing]) -> list[int]:
    return [count.place for count in counts if count.family == "clue"]
