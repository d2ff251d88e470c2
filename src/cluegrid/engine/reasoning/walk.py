"""Going through a puzzle one easiest step at a time. No sentence is made here."""

from collections.abc import Callable, Iterator, Sequence

from ...kernel._search import Reasoner
from ..model import literals
from .counts import Position
from .events import Event, Kind
from .techniques import Techniques
from .trees import Trees

LABELS = {1: "easy", 2: "medium", 3: "hard", 4: "expert", 5: "extreme"}


def reasoner_for(
    techniques: Techniques, max_level: int, *, tracing: bool, dormant: Sequence[int] = ()
) -> Reasoner:
    """Without `tracing` it keeps no events, and gives up on what-ifs that run long."""
    model = techniques.model
    known = techniques.patterns if max_level > 1 else []
    first_clue = model.families["clue"].start if known else 0
    patterns = [([first_clue + cell for cell in each.cells], each.marks) for each in known]
    slots = model.puzzle.slots.count
    model.deadline.check()
    outlook, check = (techniques.assume_unique, techniques.colours), model.deadline.check
    return Reasoner(model.kernel, slots, max_level, tracing, patterns, dormant, check, None, *outlook)


class Walk:
    """The puzzle must have a solution that fits `position`."""

    def __init__(self, techniques: Techniques, position: Position, max_level: int = 5) -> None:
        self.techniques, self._max_level = techniques, max_level
        self._reasoner = reasoner_for(techniques, max_level, tracing=True)
        self._reasoner.give(literals(position))
        self._trees = Trees(techniques.model)
        self.position = bytearray(self._reasoner.position())
        """While an event is being looked at, the position before it."""

    @property
    def complete(self) -> bool:
        return self._reasoner.complete

    def event(self, index: int) -> Event:
        return Event(*self._reasoner.event(index))

    def __iter__(self) -> Iterator[Event]:
        while event := self._next():
            assert not event.clash, "a position that has a solution cannot clash"
            yield event
            apply(event, self.position)

    def _next(self) -> Event | None:
        self.techniques.model.deadline.check()
        if (found := self._reasoner.advance()) >= 0:
            return self.event(found)
        if self.complete or self._max_level < 5:
            return None
        if (found := self._trees.grow(self._reasoner, self.position)) >= 0:
            return self.event(found)
        if not self._trees.forced(self.position):
            return None
        from .proofs import proved_step

        event = proved_step(self.techniques.model, self.techniques.citable_counts(), self.position)
        if event:
            self._reasoner.give(event.marks)
        return event

    def name(self, event: Event) -> str:
        if event.kind == Kind.WHAT_IF:
            return self.techniques.name_what_if(event, self.event(event.causes[-1]))
        return "deep-search" if event.kind == Kind.PROOF else self.techniques.name(event, self.position)


def chain_of(what_if: Event) -> Sequence[int]:
    """Its events from the supposition to the clash."""
    return what_if.causes[: what_if.other]


def splits_in(what_if: Event, fetch: Callable[[int], Event]) -> list[Event]:
    """The what-ifs within it, at any depth, in the order in which they are supposed."""
    inner = (event for event in map(fetch, chain_of(what_if)) if event.kind == Kind.WHAT_IF)
    return [each for event in inner for each in (event, *splits_in(event, fetch))]


def apply(event: Event, position: bytearray) -> None:
    for mark in event.marks:
        position[mark >> 1] = mark & 1
