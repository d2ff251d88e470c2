"""Sentences about a group that takes one of some patterns or shapes."""

from collections.abc import Sequence
from typing import ClassVar

from ...core.cells import Cell
from ...engine.reasoning.words import counted
from ..primitives.shapes import Placement, UnlikeNeighbours
from ..primitives.ways import OneWay
from ..subjects import region_name
from .moment import Family, Told
from .words import either

_READ_WITH_A_VOWEL = "AEFHILMNORSX"


class Patterns(Family[OneWay]):
    SUMMARIES: ClassVar = {
        "only-way": "A clue or a region that can be completed in only one way takes it.",
        "common-cells": "What all the ways to complete a clue or a region have in common is certain.",
    }

    def subject(self) -> tuple[str, list[int]] | None:
        place = self.source.place
        cells = [place] if isinstance(place, int) else list(place) if isinstance(place, tuple) else []
        return (self.moment.name_of(self.source), cells) if cells else None

    def _where(self) -> str:
        name = self.moment.subject[0] or self.moment.called(None, self.constraint.places)
        return f"{'round' if isinstance(self.source.place, int) else 'in'} {name}"

    def told(self) -> Told | None:
        if self.source.deduction is not None:
            return None
        ways, called = (
            len(set(map(frozenset, self.constraint.left(self.puzzle, self.moment.known)))),
            self.constraint.called,
        )
        if ways == 1:
            return Told("only-way", f"only one {called} fits {self._where()}")
        every = (
            f"both {counted(2, called).removeprefix('two ')}" if ways == 2 else f"all {counted(ways, called)}"
        )
        cells = "some cells" if self.moment.places[1:] else "one cell"
        return Told("common-cells", f"{every} that fit {self._where()} agree on {cells}")

    def clash(self) -> str:
        return f"no {self.constraint.called} would fit {self._where()}"

    breach = clash


class LikeShapes(Family[UnlikeNeighbours]):
    SUMMARIES: ClassVar = {
        "like-shapes": "A shape cannot go where it would share a side with one of its kind."
    }

    @property
    def _region(self) -> Sequence[Cell]:
        assert isinstance(self.source.place, tuple)
        return self.source.place

    def subject(self) -> tuple[str, list[int]]:
        return region_name(self.puzzle, self._region), list(self._region)

    def _fitting(self) -> list[Placement]:
        truths = {cell: self.moment.truth(self.constraint.trait, cell) for cell in self._region}
        made = {cell for cell in truths if truths[cell] == 1}
        ways = self.constraint.shapes.named_within(list(filter(truths.get, truths)))
        return [way for way in ways if made.issubset(way[1])]

    def told(self) -> Told:
        moment, trait, called = self.moment, self.constraint.trait, self.constraint.called
        given = set(moment.giving(trait))
        denied = set(moment.places) - given
        wrong = [
            name
            for name, cells in self._fitting()
            if not (given.issubset(cells) and denied.isdisjoint(cells))
        ]
        shapes = either(
            f"{'an' if name in _READ_WITH_A_VOWEL else 'a'} {name}" for name in sorted(set(wrong)) or [called]
        )
        would = f"would be {shapes} beside another of its shape"
        return Told(
            "like-shapes", f"in {self.subject()[0]}, {moment.outcome}: otherwise its {called} {would}."
        )

    def because(self) -> str:
        return f"to complete {self.subject()[0]} and keep like shapes apart"

    def clash(self) -> str:
        called = self.constraint.called
        if self._fitting():
            return f"the {called} in {self.subject()[0]} would be beside another of its shape"
        return f"no {called} would fit in {self.subject()[0]}"

    def breach(self) -> str:
        return f"{self.subject()[0]} would have no {self.constraint.called} unlike those beside it"
