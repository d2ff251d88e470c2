"""Sentences about the few ways to satisfy one clue or dot."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from ...core.values import in_words
from ...engine.reasoning.counts import Position, Standing
from ...engine.reasoning.events import Event
from ...engine.reasoning.summaries import within_limit
from ...engine.reasoning.techniques import Techniques
from ...engine.reasoning.words import counted, edge_names, sentence, slot_names
from .rings import enclosed, ring_along
from .telling import Told, outcomes

_FITS, _CLOSES, _BREAKS = range(3)
_EVERY_LINK, _CLUES_IN_FULL, _CLUES_BY_NAME = range(3)


class _Link(NamedTuple):
    source: int
    marks: list[int]

    @property
    def lines(self) -> list[int]:
        return [mark >> 1 for mark in self.marks if mark & 1]


class _Way(NamedTuple):
    ending: int
    culprit: int
    own: _Link
    links: list[_Link]

    @property
    def lines(self) -> list[int]:
        return [edge for link in (self.own, *self.links) for edge in link.lines]


def _ways(event: Event) -> Iterator[_Way]:
    record = iter(event.counts)
    for ending in record:
        culprit, size = islice(record, 2)
        own, *links = [_Link(next(record), list(islice(record, next(record)))) for _ in range(size)]
        yield _Way(ending, culprit, own, links)


def name(words: Techniques, event: Event) -> str:
    if all(way.ending != _CLOSES for way in _ways(event)):
        return "either-way"
    if event.level > 2:
        return "closing-chain"
    return "closing-clue" if words.model.label(event.subject)[0] == "clue" else "closing-corridor"


def too_early(words: Techniques, short: int, position: Position) -> str:
    """Why the loop may not close. `short` is the count that it would leave short, if any."""
    if short < 0:
        return "and leave other lines out"
    count = words.at(short, position)
    name = words.count_name(count)
    return f"with {name} still short of lines" if count.family == "clue" else f"without visiting {name}"


class Cases:
    def __init__(self, words: Techniques, event: Event, position: Position) -> None:
        self._words, self._event, self._position = words, event, position
        self._subject, ways = self._at(event.subject), list(_ways(event))
        self._fitting, self._closing, self._breaking = (
            [way for way in ways if way.ending == ending] for ending in (_FITS, _CLOSES, _BREAKS)
        )
        self._name = words.count_name(self._subject)
        self._near = self._clues([event.subject])
        others = [count for way in ways for count in (way.culprit, *(link.source for link in way.links))]
        self.clues = self._clues([event.subject, *others])

    def told(self) -> Told:
        words, tell = self._words, self._closure if self._closing else self._either_way
        text = within_limit(
            tell(detail, result)
            for detail in (_EVERY_LINK, _CLUES_IN_FULL, _CLUES_BY_NAME)
            for result in outcomes(words.puzzle, self._event.marks, self.clues, own=self.clues == self._near)
        )
        ways = self._closing or self._fitting
        return Told(text, self.clues, self.focus(), pencilled=sorted({n for way in ways for n in way.lines}))

    def focus(self) -> set[int]:
        """The cells inside the loop that would close, if there is just one."""
        if len(self._closing) != 1:
            return set()
        return enclosed(
            self._words.board, ring_along(self._words.board, self._position, self._closing[0].lines)
        )

    def clash(self) -> str:
        return f"every way {self._purpose()}{self._given()} would close the loop {self._too_early()}"

    def _too_early(self) -> str:
        whys = (too_early(self._words, way.culprit, self._position) for way in self._closing)
        return ", or ".join(dict.fromkeys(whys))

    def _at(self, count: int) -> Standing:
        return self._words.at(count, self._position)

    def _clues(self, counts: Sequence[int]) -> list[int]:
        behind = self._words.clues_behind
        return list(dict.fromkeys(cell for n in counts if n >= 0 for cell in behind(n, self._position)))

    def _names(self, counts: Sequence[int]) -> str:
        return in_words(list(map(self._words.puzzle.clue_name, self._clues(counts))))

    def _given(self) -> str:
        """The clues that rule out some ways at a glance."""
        names = self._names([way.culprit for way in self._breaking])
        return f" that suits {names}" * bool(names)

    def _edges(self, edges: Sequence[int], near: Sequence[int] = ()) -> str:
        return slot_names(self._words.puzzle, edges, near, own=True)

    def _closure(self, detail: int, result: str) -> str:
        if detail < _CLUES_BY_NAME:
            start = " ".join(self._closes(way, detail) for way in self._closing)
        else:
            names = self._names([link.source for way in self._closing for link in way.links])
            early = self._too_early()
            ways = ", or ".join(self._edges(way.own.lines, self._near) for way in self._closing)
            taker = self._name if self._near else f"the loop at {self._name}"
            if len(self._closing) > 2:
                start = f"{counted(len(self._closing), 'way')} {self._purpose()} would"
            else:
                start = f"{taker} cannot take {ways}: that would"
            start = sentence(f"{start}{f', by way of {names},' * bool(names)} close the loop {early}")
        refuted = {2 * way.own.lines[0] for way in self._closing if len(way.own.lines) == 1}
        if refuted.issuperset(self._event.marks) and not self._breaking:
            return f"{start} So {result}."
        if not self._near and self._subject.ones and not self._breaking:
            return f"{start} The line at {self._name} must go on, so {result}."
        if len(self._fitting) > 1:
            return f"{start} In every other way {self._purpose(briefly=True)}{self._given()}, {result}."
        return f"{start} {f'That leaves one way{self._given()}, so' if self._breaking else 'So'} {result}."

    def _closes(self, way: _Way, detail: int) -> str:
        lines, early = way.own.lines, too_early(self._words, way.culprit, self._position)
        board, ring = self._words.board, ring_along(self._words.board, self._position, way.lines)
        steered = {edge for link in way.links if not self._clues([link.source]) for edge in link.lines}
        run = [edge for edge in ring if edge in steered]
        helps = [f"{verb} {rest}" for verb, rest in self._effects(way, _CLUES_IN_FULL)]
        if not (helps or self._near or self._subject.ones) and detail == _EVERY_LINK:
            corridor = sentence(f"{edge_names(board, [n for n in ring if n in way.lines])} form a corridor")
            return f"{corridor} A line along it would close the loop {early}."
        if not self._near:
            start = f"a line on {self._edges(lines)}"
        else:
            cannot = f"{self._name} cannot" if way is self._closing[0] else "nor can it"
            start = f"{cannot} take {self._edges(lines, self._near)}{' together' * (len(lines) > 1)}: that"
        along = f" along {edge_names(board, run) if detail == _EVERY_LINK else 'a corridor'}"
        if not run:
            middle = f"would {helps[0]}, and so" if helps else "would"
        elif helps or self._near:
            middle = f"would {f'{helps[0]}, and ' if helps else ''}send the line{along} to"
        else:
            middle = f"would run on{along} to"
        return sentence(f"{start} {middle} close the loop {early}")

    def _purpose(self, *, briefly: bool = False) -> str:
        if self._near:
            return f"to satisfy {'that clue' if briefly and self.clues == self._near else self._name}"
        return f"{'on from' if self._subject.ones else 'past'} {self._name}"

    def _either_way(self, detail: int, result: str) -> str:
        given = self._given().replace("suits", "suit")
        if self._near:
            start = f"{self._name} has two ways left{given}"
        elif self._subject.ones:
            start = f"the line at {self._name} has two ways on{given}"
        else:
            start = f"the loop takes both open edges at {self._name} or neither"
        cases = []
        for which, way in zip(
            ("One way", "The other"), sorted(self._fitting, key=lambda way: not way.own.lines), strict=True
        ):
            effects = [
                f"{verb}{'e' * verb.endswith('s')}s {rest}" for verb, rest in self._effects(way, detail)
            ]
            if detail == _CLUES_BY_NAME:
                names = self._names([link.source for link in way.links])
                effects = [f"settles {names}"] * bool(names)
            which_does = f", which {in_words(effects)}" * bool(effects)
            edges = self._edges(way.own.lines, self._near) if way.own.lines else "neither"
            cases.append(f"{which} takes {edges}{which_does}.")
        return f"{sentence(start)} {' '.join(cases)} Either way, {result}."

    def _effects(self, way: _Way, detail: int) -> Iterator[tuple[str, str]]:
        """What the way forces, each as a verb and the rest of its phrase."""

        def kind(link: _Link) -> tuple[list[int], bool]:
            return self._clues([link.source]), bool(link.lines)

        for (clue, draws), links in groupby(way.links, kind):
            edges = [mark >> 1 for link in links for mark in link.marks]
            if clue:
                name = self._words.puzzle.clue_name(clue[0])
                if draws:
                    yield "make", f"{name} take {self._edges(edges, clue)}"
                else:
                    yield "use", f"up {name}"
            elif detail == _EVERY_LINK and draws:
                yield "send", f"a line along {edge_names(self._words.board, edges)}"
            elif detail == _EVERY_LINK:
                yield "cross", f"out {self._edges(edges)}"
