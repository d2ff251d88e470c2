"""A model that remembers which rule and which clue each of its constraints came from."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

from ...core.cells import group_name
from ...core.deadline import Deadline
from ...core.puzzle import CluePuzzle
from ...engine.reasoning.events import Event, Kind
from ...engine.reasoning.steps import Cite
from ..constraint import Constraint
from ..primitives.conditions import Condition
from ..primitives.deductions import Deduction, WaysOf
from ..primitives.numbers import Distinct
from ..rule import Rule
from ..scopes import Scope
from ..sheet import Sheet

COUNTS, FORMULAS, PROPAGATORS, VARIABLES = range(4)
"""The parts of a model, in the order of its `sizes`."""
KINDS = Kind.COUNT, Kind.FORMULA, Kind.PROPAGATOR
"""Of the events that rest on one constraint of each part."""


class Source(NamedTuple):
    rules: Sequence[Rule] = ()
    """None for what the answer itself needs, and several for all the conditions on one clue."""
    constraint: Constraint | None = None
    place: object = None
    cites: Sequence[Cite] = ()
    deduction: Deduction | None = None
    starts: Sequence[int] = (0, 0, 0, 0)
    """The model's sizes before it was compiled."""


class Sources:
    def __init__(self, sheet: Sheet, puzzle: CluePuzzle, deadline: Deadline) -> None:
        self.model = sheet.bare_model(puzzle, deadline, for_marks=True)
        self._sheet, self._puzzle, self._sources = sheet, puzzle, [Source()]
        self.studies: list[Source] = []
        """One for each `ways_of`."""
        conditions: dict[Cite, list[Source]] = {}
        for rule in (*sheet.rules, *sheet.deductions):
            with rule:
                for source in self._instances(rule):
                    if isinstance(source.constraint, WaysOf):
                        source.constraint.require_among(
                            each.name for each in (*sheet.rules, *sheet.deductions)
                        )
                        self.studies.append(source)
                    elif (
                        isinstance(source.constraint, Condition) and source.cites and source.deduction is None
                    ):
                        conditions.setdefault(source.cites[0], []).append(source)
                    else:
                        self._compile(source)
        for together in conditions.values():
            self._compile_as_one(together)
        sheet.proofread(self.model)

    def _instances(self, rule: Rule) -> Iterator[Source]:
        citations = repeat(None) if rule.each is None else rule.each.cites(self._puzzle)
        for (place, constraints), citation in zip(rule.instances(self._puzzle), citations, strict=False):
            self.model.deadline.check()
            for each in constraints:
                if isinstance(each, Deduction):
                    yield Source([rule], each.fact, None, [self._cite_at[at] for at in each.clues], each)
                else:
                    yield Source([rule], each, place, [Cite(*citation)] if citation else ())

    @cached_property
    def _cite_at(self) -> dict[object, Cite]:
        return {
            place: Cite(*citation)
            for layer in self._sheet.layers
            if isinstance(layer, Scope)
            for (place, _), citation in zip(
                layer.entries(self._puzzle), layer.cites(self._puzzle), strict=False
            )
            if citation
        }

    @property
    def clues(self) -> Iterable[Cite]:
        return self._cite_at.values()

    @property
    def primitives(self) -> set[str]:
        return {type(source.constraint).__name__ for source in self._sources + self.studies}

    @property
    def has_givens(self) -> bool:
        return self._sheet.answer.givens is not None

    @cached_property
    def peers(self) -> dict[int, set[int]]:
        """For each place, those of the groups in which its value may not repeat."""
        found: dict[int, set[int]] = {}
        for source in self._sources:
            for group in source.constraint.groups() if isinstance(source.constraint, Distinct) else ():
                for place in group:
                    found.setdefault(place, set()).update(group)
        return found

    @cached_property
    def by_constraint(self) -> dict[int, Source]:
        """By `id`, as conditions cannot be compared."""
        return {id(source.constraint): source for source in self._sources}

    @cached_property
    def kinds_of_group(self) -> list[str]:
        """Those in which a value may not repeat, of "row", "column" and "region"."""
        places = (each.place for each in self._sources if isinstance(each.constraint, Distinct))
        words = {group_name(self._puzzle.board, at).split()[0] for at in places if isinstance(at, tuple)}
        lines = [word for word in ("row", "column") if word in words]
        return lines + ["region"] * bool(words.difference(lines))

    def _compile(self, source: Source) -> None:
        assert source.constraint is not None
        self._sources.append(source._replace(starts=self.model.kernel.sizes))
        source.constraint.compile(self.model)
        for starts, place in self.model.clue_starts:
            cells = [place] if isinstance(place, int) else place or ()
            cites = [
                cell_cite(self._puzzle, cell) for cell in cells if self._puzzle.cell_clues[cell] is not None
            ]
            self._sources.append(source._replace(place=place, cites=cites, starts=starts))
        self.model.clue_starts.clear()

    def _compile_as_one(self, conditions: Sequence[Source]) -> None:
        """A player takes in all that one clue says at once."""
        kernel, rules = self.model.kernel, list(dict.fromkeys(each.rules[0] for each in conditions))
        self._sources.append(conditions[0]._replace(rules=rules, starts=kernel.sizes))
        for each in conditions:
            with each.rules[0]:
                assert each.constraint is not None
                each.constraint.compile(self.model)
        kernel.join_formulas(self._sources[-1].starts[FORMULAS])

    def of(self, part: int, index: int) -> Source:
        return self._sources[bisect_right(self._sources, index, key=lambda each: each.starts[part]) - 1]

    def each(self, part: int) -> Iterator[Source]:
        """The source of every count, formula or propagator, in order."""
        return (source for source, span in self.spans(part) for _ in span)

    def spans(self, part: int) -> list[tuple[Source, range]]:
        """Each source that made counts, formulas or propagators, with their numbers."""
        starts = [source.starts[part] for source in self._sources] + [self.model.kernel.sizes[part]]
        bounds = zip(self._sources, starts, starts[1:], strict=False)
        return [(source, range(start, end)) for source, start, end in bounds if start < end]

    def behind(self, event: Event) -> Source:
        """The source of an event that rests on just one constraint; otherwise an empty one."""
        if event.kind == Kind.WAYS:
            return self.studies[event.other]
        return self.of(KINDS.index(Kind(event.kind)), event.subject) if event.kind in KINDS else Source()


def cell_cite(puzzle: CluePuzzle, cell: int) -> Cite:
    return Cite("clues", puzzle.board.cell_key(cell))


def counts_in(event: Event) -> Sequence[int]:
    if event.kind in (Kind.COUNT, Kind.PAIR, Kind.TWINS):
        return (event.subject, event.other)[: 1 + (event.kind == Kind.PAIR)]
    if event.kind == Kind.WAYS:
        return ()
    return (event.other,) if event.kind == Kind.EARLY_CYCLE and event.other >= 0 else event.counts
