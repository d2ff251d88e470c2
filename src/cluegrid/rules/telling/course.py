"""The steps of any declared genre, with their names, sentences and clues."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from ...core.cells import Cell, cells_of
from ...core.deadline import Deadline
from ...core.marks import Position
from ...core.puzzle import CluePuzzle
from ...engine.reasoning.course import Course, Move
from ...engine.reasoning.events import Event, Kind
from ...engine.reasoning.steps import Cite, Step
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
    last_resort = {"deep-search": "Trying every case leaves only one value."}
    return events.SUMMARIES | summaries_of(primitives) | suppositions.SUMMARIES | last_resort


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


class GeneralCourse(Course):
    _slicer: Slicer
    _latest: Moment | None = None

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

    def walk(self, position: Position, max_level: int = 5) -> Iterator[Move]:
        self._slicer = Slicer(self._sources, position, max_level)
        yield from map(self._move, self._slicer)
        self.position = self._slicer.position

    def _moment(self, event: Event, known: Position, free: Iterable[int] = ()) -> Moment:
        """Within a what-if, the `free` events go unsaid too."""
        slicer = self._slicer

        def unsaid() -> list[Event]:
            found = slicer.behind(
                [event], lambda index: index in free or slicer.is_unsaid(slicer.event(index))
            )
            return list(map(slicer.event, sorted(found, reverse=True)))

        return Moment(self._sources, event, known, unsaid)

    def _move(self, beat: Beat) -> Move:
        moment, chain = self._moment(beat.event, beat.known), []
        self._latest = moment
        if beat.event.kind == Kind.WHAT_IF:
            chain = self._chain(beat)
            told = Told(suppositions.technique(beat.event.level, [each for each, _ in chain]), "")
        elif beat.event.kind == Kind.PROOF:
            reason = "no short argument is left, but trying every case leaves no choice"
            told = Told("deep-search", reason, [])
        else:
            told = events.told(moment)
        argument = _Argument([moment, *(each for each, _ in chain)], told)
        told = self._renamed(argument)

        def step() -> Step:
            reason = told.reason or suppositions.retold(moment, [each for each, _ in chain])
            if beat.event.kind == Kind.PROOF:  # A grade needs no clues, so they are only sought here.
                argument.cites = set(self._forcing_clues(beat))
            substeps = tuple(self._substep(*link, beat.event.level) for link in chain if chain[2:])
            return self._step(
                argument, told._replace(reason=reason), beat.routine, beat.event.level, substeps
            )

        groups = len(beat.event.objections if beat.event.kind == Kind.WAYS else beat.event.counts)
        parts = len(chain) or _PARTS_A_GROUP * groups
        name = (chain[-1][0] if chain else moment).subject[0] if beat.event.level < 3 or not chain else ""
        return Move(told.technique, beat.event.level, parts, step, name and f"at {name}")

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

    def _chain(self, beat: Beat) -> list[tuple[Moment, list[int]]]:
        """A what-if's steps from the supposition to the clash, each with the routine marks that it brings."""
        slicer, known, chain = self._slicer, bytearray(beat.known), list[tuple[Moment, list[int]]]()
        inner = {index: slicer.event(index) for index in beat.event.causes[: beat.event.other]}
        free = {index for index, event in inner.items() if event.free}
        for event in inner.values():
            if not (event.free or slicer.is_unsaid(event)):
                said = event._replace(marks=[] if event.clash else slicer.written(event, known))
                chain.append((self._moment(said, bytes(known), free), []))
            elif self._slots.is_binary and event.free:
                chain[-1][1].extend(mark for mark in event.marks if mark >> 1 < self._slots.count)
            for mark in event.marks:
                known[mark >> 1] = mark & 1
        return chain

    def _substep(self, moment: Moment, routine: list[int], level: int) -> Step:
        if moment.event.kind == Kind.SUPPOSE:
            told = Told("suppose", f"Suppose {moment.outcome}.")
        else:
            level = moment.event.level
            told = (
                Told("contradiction", f"Then {events.clash(moment)}.")
                if moment.event.clash
                else events.told(moment)
            )
        argument = _Argument([moment], told)
        return self._step(argument, self._renamed(argument), routine, level)

    def _step(
        self,
        argument: "_Argument",
        told: Told,
        routine: list[int],
        level: int,
        substeps: tuple[Step, ...] = (),
    ) -> Step:
        moment, key = argument.moments[0], self._puzzle.board.cell_key
        text = told.reason if told.reason.endswith(".") else f"{told.reason}, so {moment.outcome}."
        marks = tuple(self._slots.mark(*divmod(mark, 2)) for mark in sorted(moment.marks) + sorted(routine))
        clues = tuple(map(key, argument.clue_cells))
        cites = tuple(sorted(argument.cites)) if len(clues) < len(argument.cites) else ()
        focus = argument.moments[-1].subject[1]
        focus = [] if focus == argument.clue_cells or told.cites is not None else sorted(focus)
        return Step(
            told.technique, level, capital(text), clues, marks, substeps, cites, tuple(map(key, focus))
        )


class _Argument(Situation):
    """All that one step rests on."""

    def __init__(self, moments: Sequence[Moment], told: Told) -> None:
        self.moments, self.told, self.puzzle = moments, told, moments[0].puzzle

    @cached_property
    def _all(self) -> list[Moment]:
        return [each for moment in self.moments for each in (moment, *moment.family.parts(), *moment.unsaid)]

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

    @cached_property
    def clue_cells(self) -> list[int]:
        cited = () if self.puzzle.clues_on_points else self.cites
        return sorted(self.puzzle.board.cell_index(each.place) for each in cited if each.layer == "clues")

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
        sources = [each.source for moment in self.moments for each in (moment, *moment.family.parts())]
        sources += [
            each.sources.of(COUNTS, count) for each in self.moments for count in counts_in(each.event)
        ]
        return {rule.name for source in sources for rule in source.rules}
