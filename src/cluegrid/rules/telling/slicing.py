"""From all that the kernel infers, to the steps that a person would write down.

Some events go unsaid: a digit rules itself out along its row, or a helper variable is set. Others only rule
out candidates, and are told only if the next digit needs them. Whenever the kernel has come to know more than
was told, it starts again from the marks, so that each step rests on the board and on its own clues.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from ...core.cells import pieces
from ...core.marks import OPEN, Position
from ...core.places import LinkPlaces
from ...engine.model import literals
from ...engine.reasoning.events import Event, Kind
from ...engine.reasoning.trees import Trees
from ..fitting import fitting_for
from ..primitives.areas import Areas
from ..primitives.conditions import Holds
from ..primitives.counts import CluesLack
from .effort import Reasoners, has_amounts
from .sources import Sources


class Beat(NamedTuple):
    event: Event
    """With just those marks that the step's text speaks of."""
    known: bytes
    """Every variable's value before it."""
    routine: list[int]
    """Further marks, which follow from those without thought."""


class Slicer:
    def __init__(self, sources: Sources, position: Position, max_level: int, unique: bool = False) -> None:
        self._sources, self._max_level, self._slots = sources, max_level, sources.model.slots
        self._reasoners, self._marks = Reasoners(sources, unique), literals(position)
        self._has_digits = not (self._slots.is_binary or has_amounts(self._slots))
        self._trees = Trees(sources.model, lambda *asked: fitting_for(sources.model).find(*asked))
        self._start()

    def _start(self) -> None:
        self._reasoner = self._reasoners.new(self._max_level, tracing=True)
        self._reasoner.give(self._marks)
        self._events: dict[int, Event] = {}
        self._waiting: dict[int, bytes] = {}
        """The events that only rule out candidates, each with the position after it."""

    @property
    def position(self) -> bytes:
        return self._reasoner.position()[: self._slots.count]

    def routine_marks(self) -> list[int]:
        return [mark for mark in self._on_slots(self._reasoner.tidy()) if self._slots.is_binary]

    def event(self, index: int) -> Event:
        if index not in self._events:
            event = Event(*self._reasoner.event(index))
            if event.kind == Kind.WAYS:
                clashes = takewhile(lambda cause: cause.clash, map(self.event, reversed(range(index))))
                event = event._replace(objections=list(clashes)[::-1])
            elif event.kind == Kind.WHAT_IF and not self._slots.is_binary:
                event = event._replace(alike=[mark for mark in event.marks[1:] if not mark & 1])
            self._events[index] = event
        return self._events[index]

    def __iter__(self) -> Iterator[Beat]:
        level = 1
        while True:
            self._sources.model.deadline.check()
            if (index := self._reasoner.advance()) < 0 and self._max_level > 3:
                index = self._trees.grow(self._reasoner, self.position)
            if index < 0:
                if self._max_level < 5 or (proof := self._proof()) is None:
                    return
                yield from self._proved(proof)
                continue
            event = self.event(index)
            assert not event.clash, "a position that has a solution cannot clash"
            if self.is_unsaid(event):
                level = max(level, event.level)
            elif self._has_digits and not any(mark & 1 for mark in self._on_slots(event.marks)):
                self._waiting[index] = self._reasoner.position()
            else:
                yield from self._move(event._replace(level=max(level, event.level)))
                level = 1

    def _move(self, event: Event) -> Iterator[Beat]:
        """The event, after those that are waiting and that it needs."""
        needed = self.behind([event], self._is_untold) if self._waiting else set()
        unneeded = [mark for index in self._waiting.keys() - needed for mark in self.event(index).marks]
        for index in sorted(self._waiting.keys() & needed):
            earlier = self.event(index)
            self._marks += self._on_slots(earlier.marks)
            yield Beat(earlier, _without(self._waiting[index], [*unneeded, *earlier.marks]), [])
        known = _without(self._reasoner.position(), [*unneeded, *event.marks])
        written, routine = self.written(event, known), self.routine_marks()
        self._marks += written + routine
        yield Beat(event._replace(marks=written), known, routine)
        settled = {self._place(mark) for mark in written if mark & 1}
        dropped = set(self._on_slots(event.marks)).difference(written)
        if self._waiting or not settled.issuperset(map(self._place, dropped)):
            self._start()

    def _is_untold(self, index: int) -> bool:
        return index in self._waiting or self.is_unsaid(self.event(index))

    def _on_slots(self, marks: Iterable[int]) -> list[int]:
        return [mark for mark in marks if mark >> 1 < self._slots.count]

    def written(self, event: Event, before: Position) -> list[int]:
        """The marks that put something on the board; or if there are none, all of them."""
        marks, width = self._on_slots(event.marks), self._slots.width
        if not has_amounts(self._slots):
            return [mark for mark in marks if self._slots.is_binary or mark & 1] or marks
        values = [mark for mark in marks if mark & 1]
        settled = set(map(self._place, values))
        bounds = [mark for mark in marks if self._place(mark) not in settled]
        lower = [
            mark
            for mark in bounds
            if all(
                before[slot] == 0 or 2 * slot in bounds
                for slot in range(self._place(mark) * width, mark >> 1)
            )
        ]
        return [mark for mark in values if (mark >> 1) % width] + lower or values + bounds

    def is_unsaid(self, event: Event) -> bool:
        if event.kind == Kind.SUPPOSE or event.clash:
            return False
        if event.silent or not (marks := self._on_slots(event.marks)):
            return True
        source, clues = self._sources.behind(event), self._sources.model.puzzle.cell_clues
        constraint = source.constraint
        if isinstance(constraint, Areas):
            return all(clues[mark >> 1] is not None for mark in marks)
        if isinstance(constraint, Holds) and self._slots.kind == "cell" and source.deduction is None:
            # A player need not mark what the puzzle shows, or a cell that holds nothing.
            is_shown = self._has_digits or self._sources.has_givens or not marks[0] & 1
            return is_shown and clues[self._place(marks[0])] is not None
        return isinstance(constraint, CluesLack)

    def _place(self, mark: int) -> int:
        return (mark >> 1) // self._slots.width

    def behind(self, events: Iterable[Event], through: Callable[[int], bool]) -> set[int]:
        """The causes of the events that pass the test, and in turn those of theirs that do."""
        found, pending = set[int](), list(events)
        while pending:
            for cause in self.causes(pending.pop()):
                if cause not in found and through(cause):
                    found.add(cause)
                    pending.append(self.event(cause))
        return found

    def causes(self, event: Event) -> list[int]:
        """The events that it rests on. For a what-if, those from before its supposition."""
        return list(event.causes[event.other if event.kind == Kind.WHAT_IF else 0 :])

    def _proved(self, proof: Event) -> Iterator[Beat]:
        if self._waiting:
            self._start()
        known = self._reasoner.position()
        self._reasoner.give(proof.marks)
        routine = self.routine_marks()
        self._marks += [*proof.marks, *routine]
        yield Beat(proof, known, routine)

    def _proof(self) -> Event | None:
        """The last resort: a mark that search shows all solutions to share."""
        forced = self._trees.forced(position := self.position)
        if not (marks := [mark for mark in forced if self._slots.is_binary or mark & 1]):
            return None
        mark = marks[len(marks) // 2]
        return Event(Kind.PROOF, 5, mark >> 1, marks=self._longest_line(forced, position) or [mark])

    def _longest_line(self, forced: list[int], position: bytes) -> list[int]:
        """Search in stages finds a path at a time. The one that adds most leaves the least to be proved."""
        if not (self._sources.model.is_staged and isinstance(links := self._slots.places, LinkPlaces)):
            return []
        certain = {*forced, *literals(position)}
        drawn = [[link for link in own if 2 * link + 1 in certain] for own in links.at_cell]
        paths = pieces(range(len(drawn)), list(map(links.cells_at, drawn)))
        new = ({link for cell in path for link in drawn[cell] if position[link] == OPEN} for path in paths)
        return max(([2 * link + 1 for link in sorted(each)] for each in new), key=len)


def _without(position: bytes, marks: Iterable[int]) -> bytes:
    reopened = bytearray(position)
    for mark in marks:
        reopened[mark >> 1] = OPEN
    return bytes(reopened)
