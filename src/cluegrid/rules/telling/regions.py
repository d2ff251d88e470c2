"""Sentences about a region that holds each digit up to its size."""

from ...engine.reasoning.events import Kind
from ..primitives.numbers import Numbered
from .moment import Family, Moment
from .words import either, listing


class Region(Family[Numbered]):
    def agreed(self, ways: Moment) -> str | None:
        if self.event.kind != Kind.COUNT:
            return None
        tally, name = self.moment.tally(self.event.subject), self.moment.slots.places.name
        board, cells = self.puzzle.board, ways.places
        if not all(
            set(board.cell_points[at]) & set(board.cell_points[cell]) for at in tally.open for cell in cells
        ):
            return None
        touch = f"touch{'es' * (len(cells) == 1)} {'all of those' if tally.open[2:] else 'both'}"
        lies = f"the {tally.value} of {tally.name} is at {either(map(name, tally.open))}"
        return f"{lies}. {listing(map(name, cells))} {touch}"
