"""The steps of any declared genre, with their names, sentences and clues."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from ...core.cells import Cell, cells_of
from ...core.deadline import Deadline
from ...core.marks import Position
from ...core.puzzle import CluePuzzle
from ...engine.reasoning.course import Course, Move
from ...engine.reasoning.events import Event, Kind
from ...engine.reasoning.lighting import lit_links
from ...engine.reasoning.steps import Cite, Step
from ...engine.reasoning.summaries import proof_summary, within_limit
from ...engine.reasoning.walk import chain_of, splits_in
from ...engine.reasoning.words import counted
from ..auditing.needs import forcing_clues
from ..naming import Situation
from ..origins import Line, mistakes_at
from ..primitives.areas import Areas
from ..primitives.counts import CountEach
from ..sheet import Sheet
from . import events, suppositions
from .counts import ANY_GROUP
from .families import FAMILIES, summaries_of
from .moment import Moment, Told
from .slicing import Beat, Slicer
from .sources import COUNTS, Sources, counts_in
from .words import capital, either

_PARTS_A_GROUP = 2
"""To compare groups, a player must find each, and then its open cells."""


def general_summaries(primitives: Iterable[str] = FAMILIES) -> dict[str, str]:
    """Of the techniques that any genre can have, and those of these primitives."""
    return events.SUMMARIES | summaries_of(primitives) | suppositions.SUMMARIES


def summaries(
    sheet: Sheet, place: str, primitives: Iterable[str] = FAMILIES, noun: str = ""
) -> dict[str, str]:
    """Of every technique that the genre's steps could have. A step that just applies a rule has its name."""
    rules = {rule.name: rule.text for rule in sheet.rules + sheet.deductions}
    noun = noun or sheet.answer.noun
    general = {
        name: text.format(noun=noun, place=place) for name, text in general_summaries(primitives).items()
    }
    return rules | general | {each.name: each.summary for each in sheet.namings}


class _Link(NamedTuple):
    moment: Moment
    routine: list[int]
    """The marks that follow from its own without thought."""
    chain: Sequence["_Link"] = ()
    """If it is a what-if: its links from the supposition to the clash."""

    def moments(self) -> list[Moment]:
        """Its own comes first, and its last clash last."""
        return [self.moment, *(each for link in self.chain for each in link.moments())]


class GeneralCourse(Course):
    _slicer: Slicer
    _latest: Moment | None = None
    _unique = False

    def __init__(self, sheet: Sheet, puzzle: CluePuzzle, deadline: Deadline) -> None:
        self._sheet, self._puzzle, self._slots = sheet, puzzle, puzzle.slots
        self._sources = Sources(sheet, puzzle, deadline)
        self.model = self._sources.model
        for naming in sheet.namings if sheet.is_users else ():
            if unknown := set(naming.of).difference(summaries(sheet, puzzle.slots.kind)):
                raise Line.of(naming.test).mistake("", f'{sheet.genre} has no technique "{min(unknown)}"')

    def summary(self, technique: str) -> str:
        """In the words of the latest step, which may count other things than the answer's own marks."""
        noun, kind = "", self._slots.kind
        if (latest := self._latest) and (counts := counts_in(latest.event)):
            tally = latest.tally(counts[0])
            if isinstance(tally.source.constraint, CountEach) and tally.places:
                noun, kind = tally.noun, self._slots.places.kind_of(tally.places[0])
        text = summaries(self._sheet, kind, self._sources.primitives, noun)[technique]
        return text.replace(ANY_GROUP, either(self._sources.kinds_of_group or ["group"]))

    def unwritten_marks(self, position: Position) -> list[int]:
        return Slicer(self._sources, position, 1).routine_marks() if self._slots.is_binary else []

    def assume_unique(self) -> None:
        self._unique = True

    def walk(self, position: Position, max_level: int = 5) -> Iterator[Move]:
        self._slicer = Slicer(self._sources, position, max_level, self._unique)
        yield from map(self._move, self._slicer)
        self.position = self._slicer.position

    def _moment(self, event: Event, known: Position, free: Collection[int] = ()) -> Moment:
        """Within a what-if, the `free` events go unsaid too."""
        slicer = self._slicer

        def unsaid() -> list[Event]:
            found = slicer.behind(
                [event], lambda index: index in free or slicer.is_unsaid(slicer.event(index))
            )
            return list(map(slicer.event, sorted(found, reverse=True)))

        return Moment(self._sources, event, known, unsaid)

    def _move(self, beat: Beat) -> Move:
        event, moment = beat.event, self._moment(beat.event, beat.known)
        self._latest = moment
        if event.level == 5:  # A grade needs neither its cases nor its clues.
            return Move("deep-search", 5, max(event.other, 0), lambda: self._deep_step(moment, beat))
        link = _Link(moment, beat.routine, self._chain(event, beat.known, {}))
        argument, told = self._argued(link)
        groups = len(event.objections if event.kind == Kind.WAYS else event.counts)
        parts = len(link.chain) or _PARTS_A_GROUP * groups
        name = argument.moments[-1].subject[0] if event.level < 3 or not link.chain else ""
        step = partial(self._step, link, argument, told, event.level)
        return Move(told.technique, event.level, parts, step, name and f"at {name}")

    def _deep_step(self, moment: Moment, beat: Beat) -> Step:
        link = _Link(moment, beat.routine, self._chain(beat.event, beat.known, {}))
        if link.chain:
            return self._step(link, *self._argued(link), 5)
        text = proof_summary([moment.outcome, _in_brief(moment)])
        told = Told("deep-search", text, list(self._forcing_clues(beat)))
        return self._step(link, _Argument([moment], told), told, 5)

    def _argued(self, link: _Link) -> tuple["_Argument", Told]:
        """A what-if's reason is left empty, since a grade does not need it."""
        moment = link.moment
        if link.chain:
            told = Told(suppositions.technique(moment.event.level, [each.moment for each in link.chain]), "")
        elif moment.event.kind == Kind.SUPPOSE:
            told = Told("suppose", f"Suppose {moment.outcome}.")
        elif moment.event.clash:
            told = Told("contradiction", f"Then {events.clash(moment)}.")
        else:
            told = events.told(moment)
        argument = _Argument(link.moments(), told)
        return argument, told if moment.event.level == 5 else self._renamed(argument)

    def _forcing_clues(self, beat: Beat) -> Iterable[Cite]:
        """Where search needs stages, each try without some clues would take as long as a whole puzzle."""
        if self.model.is_staged:
            return self._sources.clues
        return forcing_clues(self._puzzle, beat.known, beat.event.marks[0], self.model.deadline)

    def _renamed(self, argument: "_Argument") -> Told:
        """With the genre's own name for the step, if it has one."""
        told = argument.told
        for naming in self._sheet.namings:
            if told.technique in naming.of and (naming.knows is None or argument.rules <= naming.knows):
                with mistakes_at(
                    Line.of(naming.test), f'the technique "{naming.name}" of {self._sheet.genre}'
                ):
                    said = naming.test(argument)
                if said:
                    return told._replace(
                        technique=naming.name, reason=said if isinstance(said, str) else told.reason
                    )
        return told

    def _chain(self, what_if: Event, before: Position, outer: Mapping[int, Moment | None]) -> list[_Link]:
        """`outer` has the events of the what-ifs round it that are free (None), or told only in part."""
        if what_if.kind != Kind.WHAT_IF:
            return []
        slicer, known, chain, untold = self._slicer, bytearray(before), list[_Link](), dict(outer)
        inner = {index: slicer.event(index) for index in chain_of(what_if)}
        free = {index for index in outer if outer[index] is None} | {k for k in inner if inner[k].free}
        for index, event in inner.items():
            self.model.deadline.check()
            if event.free or slicer.is_unsaid(event):
                untold[index] = None
                if self._slots.is_binary and event.free:
                    chain[-1].routine.extend(mark for mark in event.marks if mark >> 1 < self._slots.count)
            else:
                said = event._replace(marks=[] if event.clash else slicer.written(event, known))
                moment = self._moment(said, bytes(known), free)
                if any(untold.values()):
                    moment.lenders = [
                        *filter(None, map(untold.get, slicer.behind([event], untold.__contains__)))
                    ]
                chain.append(_Link(moment, [], self._chain(event, known, untold)))
                if len(said.marks) < len(event.marks):
                    untold[index] = moment
            for mark in event.marks:
                known[mark >> 1] = mark & 1
        return chain

    def _step(self, link: _Link, argument: "_Argument", told: Told, level: int) -> Step:
        (moment, routine, chain), key, substeps = link, self._puzzle.board.cell_key, list[Step]()
        for each in chain if chain[2:] or level > 3 else ():
            own = each.moment.event.level if substeps else level
            part, said = self._argued(each)
            substeps.append(self._step(each, part, said, own))
            argument.cites |= part.cites
        if not (reason := told.reason):
            splits = [self._slots.name(each.subject) for each in splits_in(moment.event, self._slicer.event)]
            reason = suppositions.retold(moment, [each.moment for each in chain], splits)
        text = capital(within_limit(_wordings(reason, argument)))
        marks = tuple(self._slots.mark(*divmod(mark, 2)) for mark in sorted(moment.marks) + sorted(routine))
        clues = tuple(map(key, argument.clue_cells))
        cites = tuple(sorted(argument.cites)) if len(clues) < len(argument.cites) else ()
        focus = tuple(map(key, argument.lit_by(text)))
        links = tuple(lit_links(self._puzzle, substeps)) if substeps else ()
        return Step(told.technique, level, text, clues, marks, links, cites, focus)


def _in_brief(moment: Moment) -> str:
    """For more marks than a sentence can name."""
    first, last = (moment.slots.places.name(moment.places[end]) for end in (0, -1))
    return f"{counted(len(moment.marks), 'mark')} can be made, from {first} to {last}"


def _wordings(reason: str, argument: "_Argument") -> Iterator[str]:
    """The step's text, and then ever shorter ones. A genre's own rules and reasons can be of any length."""
    moment, name = argument.moments[0], argument.moments[-1].subject[0] or "the board"
    if reason.endswith("."):
        yield reason
    else:
        yield f"{reason}, so {moment.outcome}."
        yield f"{reason}, so {_in_brief(moment)}."
    if not moment.marks:
        yield f"Then {name} would break the rules."
        return
    for result in (moment.outcome, _in_brief(moment)):
        yield f"The rules leave no choice for {name}, so {result}."


class _Argument(Situation):
    """All that one step rests on."""

    def __init__(self, moments: Sequence[Moment], told: Told) -> None:
        self.moments, self.told, self.puzzle = moments, told, moments[0].puzzle

    @cached_property
    def _all(self) -> list[Moment]:
        moments = dict.fromkeys(each for moment in self.moments for each in (moment, *moment.lenders))
        return [each for moment in moments for each in (*moment.with_parts, *moment.unsaid)]

    @cached_property
    def cites(self) -> set[Cite]:
        if self.told.cites is not None:
            return set(self.told.cites)
        found = {cite for moment in self.moments for cite in moment.family.cites()}
        contested, survey = set[int](), None
        for moment in self._all:
            found.update(moment.source.cites)
            for count in counts_in(event := moment.event):
                source = moment.sources.of(COUNTS, count)
                found.update(moment.cites_of(count, source))
                # Which areas can have a cell at all depends on the sizes of those that cannot.
                chose = event.kind != Kind.COUNT or event.clash or any(mark & 1 for mark in event.marks)
                if isinstance(source.constraint, Areas) and source.place is None and chose:
                    from .areas import Survey

                    survey = Survey(self.moments[0], source.constraint)
                    contested.add(count - source.starts[COUNTS])
        return found | survey.rivals(contested) if survey else found

    @property
    def clue_cells(self) -> list[int]:
        cited = () if self.puzzle.clues_on_points else self.cites
        return sorted(self.puzzle.board.cell_index(each.place) for each in cited if each.layer == "clues")

    def lit_by(self, text: str) -> list[int]:
        """The cells of what it is about, and of the other groups that its text names."""
        if self.told.cites is not None:
            return []
        lit, words = set(self.moments[-1].subject[1]), re.sub("[,.;:]", " ", f" {text.lower()}")
        for moment in self.moments:
            for each in () if moment.event.kind in (Kind.SUPPOSE, Kind.WHAT_IF) else moment.with_parts:
                name, cells = each.subject
                if " " in name and f" {name.lower()} " in words:
                    lit.update(cells)
        return [] if sorted(lit) == self.clue_cells else sorted(lit)

    @property
    def clues(self) -> list[Cell]:
        return [cells_of(self.puzzle.board)[cell] for cell in self.clue_cells]

    @property
    def cells(self) -> list[Cell]:
        marked = self.puzzle.slots.places.cells_at(self.moments[0].places)
        return [cells_of(self.puzzle.board)[cell] for cell in sorted(marked)]

    @property
    def focus(self) -> list[Cell]:
        return [cells_of(self.puzzle.board)[cell] for cell in sorted(self.moments[-1].subject[1])]

    @property
    def rules(self) -> set[str]:
        sources = [each.source for moment in self.moments for each in moment.with_parts]
        sources += [
            each.sources.of(COUNTS, count) for each in self.moments for count in counts_in(each.event)
        ]
        return {rule.name for source in sources for rule in source.rules}
