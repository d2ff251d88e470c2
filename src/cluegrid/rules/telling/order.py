"""Sentences about digits that rise, and about heights that hide others."""

from collections.abc import Sequence
from typing import Any, ClassVar

from ...engine.reasoning.words import counted
from ..primitives.scans import Increasing
from ..primitives.skyline import InView
from .limits import Limiting
from .moment import Told
from .words import either, listing


class Rising(Limiting[Increasing]):
    SUMMARIES: ClassVar = {
        "bounds": "A smaller digit stays below the most that a larger can be, and the reverse."
    }

    @property
    def _names(self) -> list[str]:
        return list(map(self.moment.slots.places.name, self.constraint.places))

    def subject(self) -> tuple[str, list[int]]:
        names = self._names
        name = f"the chain {' < '.join(names)}" if names[2:] else f"the sign between {listing(names)}"
        return name, list(self.constraint.places)

    def told(self) -> Told:
        places, names, values = self.constraint.places, self._names, self.moment.slots.values
        lost, bounds = [(places.index(place), digit) for place, digit in self.lost], []
        for way, end, word in ((1, min, "least"), (-1, max, "most")):
            implied = int(end(values))
            for rank in range(len(places))[::way]:
                bound = end(self.choices(places[rank]))
                is_new = way * (bound - implied) > 0
                if is_new and any(
                    way * (at - rank) > 0 > way * (digit - bound - at + rank) for at, digit in lost
                ):
                    is_known = self.moment.is_placed(places[rank])
                    bounds.append(f"{names[rank]} is {bound if is_known else f'at {word} {bound}'}")
                implied = (bound if is_new else implied) + way
        order = f"the digits rise along {' < '.join(names)}" if names[2:] else " is less than ".join(names)
        technique = "bounds" if self.source.deduction is None else self.source.rules[0].name
        return Told(technique, ", and ".join([order, *dict.fromkeys(bounds)]))

    def alike(self, parts: Sequence[Limiting[Any]]) -> str | None:
        values, digit = self.moment.slots.values, self.lost[0][1]
        if digit not in (values[0], values[-1]) or not all(isinstance(part, Rising) for part in parts):
            return None
        end = 0 if digit == values[0] else -1
        if any(place == part.constraint.places[end] for part in parts for place, _ in part.lost):
            return None
        return f"a sign makes each {'less' if end else 'greater'} than a neighbour"

    def clash(self) -> str:
        return f"{self.subject()[0]} could not hold"


class Skyline(Limiting[InView]):
    SUMMARIES: ClassVar = {
        "tallest-first": "A 1 has the tallest building next to it.",
        "staircase": "A clue that sees every building has them in rising order.",
        "near-the-edge": "A tall building cannot stand so near a clue that it would hide too many.",
        "line-of-sight": "Only some orders of a line's heights show as many buildings as its clue says.",
    }

    def subject(self) -> tuple[str, list[int]]:
        return self.constraint.name(self.puzzle.board), list(self.constraint.places)

    def settles(self) -> bool:
        places = self.constraint.places
        return self.constraint.number == len(places) or (
            self.constraint.number == 1 and self.moment.places == [places[0]]
        )

    def told(self) -> Told:
        name, number, places = self.subject()[0], self.constraint.number, self.constraint.places
        tallest, sees = int(self.moment.slots.values[-1]), f"{name} must see {counted(number, 'building')}"
        if number == 1 and all(place == places[0] or height == tallest for place, height in self.lost):
            return Told("tallest-first", f"{name} has the tallest building next to it")
        if number == len(places):
            return Told("staircase", f"{name} sees every building, in rising order")
        if all(places.index(place) + 1 + tallest - height < number for place, height in self.lost):
            return Told("near-the-edge", f"{sees}, and a tall one too near would hide the rest")
        if not self.is_glance:
            return Told("line-of-sight", f"{sees}. With the heights still possible there, few orders do that")
        built = [
            f"the {self.choices(place)[0]} at {self.moment.slots.places.name(place)}"
            for place in places
            if self.moment.is_placed(place)
        ]
        exactly = f"{name} must see exactly {counted(number, 'building')}"
        return Told("line-of-sight", f"with {listing(built)} in place, {exactly}" if built else exactly)

    def alike(self, parts: Sequence[Limiting[Any]]) -> str | None:
        if any(part.told().technique != "near-the-edge" for part in parts):
            return None
        return f"it would hide too many buildings from {either(part.moment.subject[0] for part in parts)}"

    def clash(self) -> str:
        return f"{self.subject()[0]} would see the wrong number of buildings"
