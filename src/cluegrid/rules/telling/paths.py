"""Sentences about lines through cells: paths between equal clues, and a loop that leaves cells shaded."""

from collections.abc import Sequence
from enum import IntEnum
from typing import ClassVar

from ...core.marks import OPEN
from ...core.places import LinkPlaces
from ...engine.reasoning.events import Kind
from ...engine.reasoning.steps import Cite
from ...engine.reasoning.words import counted
from ..primitives.passing import ShadedOrPassed
from ..primitives.paths import JoinedPairs, pairs_in
from .moment import Family, Moment, Tally, Told
from .sources import COUNTS, cell_cite, counts_in
from .words import listing

Why = IntEnum("Why", "APART UNREACHED THROUGH CORRIDOR KEPT_FREE MET CUT_OFF CROSSED BESIDE CONTESTED")
"""The last digit of an event's detail, as in the kernel's routing.cpp. Its `other` is a cell."""


def _links(moment: Moment) -> LinkPlaces:
    assert isinstance(moment.slots.places, LinkPlaces)
    return moment.slots.places


def _states(moment: Moment, cell: int) -> list[int]:
    return [moment.known[link] for link in _links(moment).at_cell[cell]]


class Paths(Family[JoinedPairs]):
    SUMMARIES: ClassVar = {
        "forced-exit": "A number or a loose end with one way out takes it.",
        "must-pass": "A cell that must be used, and has just two ways in or out, takes both.",
        "different-numbers": "The lines of different numbers must not meet.",
        "loop-avoidance": "What would close a loop is ruled out.",
        "unreached": "A space that no number can get into has no lines.",
        "way-through": "A path through a cell cannot join different numbers, or a line to itself.",
        "corridor": "A pair takes what all its routes share, and other paths keep out of it.",
        "short-cut": "With one solution, no path runs beside itself: a short cut would give another.",
        "exits-used-up": "Some cells need all the lines that their neighbours have left to give.",
    }

    @property
    def _why(self) -> int:
        return self.event.detail % (len(Why) + 1) if self.event.detail > 0 else 0

    def _cell_of(self, count: int) -> int:
        clues = self.puzzle.cell_clues
        in_order = sorted(range(len(clues)), key=lambda cell: clues[cell] is None)
        return in_order[count - self.source.starts[COUNTS]]

    def _name(self, cell: int) -> str:
        return (
            self.puzzle.board.cell_name if self.puzzle.cell_clues[cell] is None else self.puzzle.clue_name
        )(cell)

    def _ends(self, start: int) -> list[int]:
        """The clues that the cell's line runs to."""
        links, cells = _links(self.moment), [start]
        for cell in cells:
            drawn = (link for link in links.at_cell[cell] if self.moment.known[link] == 1)
            cells += [other for link in drawn for other in links.ends[link] if other not in cells]
        return [cell for cell in cells if self.puzzle.cell_clues[cell] is not None]

    def subject(self) -> tuple[str, list[int]]:
        cell = self._cell_of(self.event.subject) if self.event.kind == Kind.COUNT else self.event.other
        return (self._name(cell), [cell]) if cell >= 0 else ("", [])

    def _numbers(self) -> list[int]:
        """The cells of the clues that it speaks of."""
        why, cells, links = self._why, self.subject()[1], _links(self.moment)
        if self.event.kind == Kind.COUNT or not cells:
            return [cell for cell in cells if self.puzzle.cell_clues[cell] is not None]
        if why in (Why.CROSSED, Why.CONTESTED):
            pairs = list(pairs_in(self.puzzle).values())
            return sorted(
                end for k in divmod(self.event.detail // (len(Why) + 1), len(pairs)) for end in pairs[k]
            )
        if why in (Why.CORRIDOR, Why.KEPT_FREE, Why.CUT_OFF):
            return pairs_in(self.puzzle)[self.puzzle.cell_clues[cells[0]]]
        if why == Why.APART:
            cells = links.cells_at(self.moment.places)
        elif why == Why.THROUGH:
            cells = links.cells_at(
                link for link in links.at_cell[cells[0]] if self.moment.known[link] == OPEN
            )
        return sorted({end for cell in cells for end in self._ends(cell)})

    def cites(self) -> Sequence[Cite]:
        return [cell_cite(self.puzzle, cell) for cell in self._numbers()]

    def _shown(self) -> list[object]:
        return list(dict.fromkeys(self.puzzle.cell_clues[cell] for cell in self._numbers()))

    def told(self) -> Told:
        (name, cells), why = self.subject(), self._why
        if self.event.kind == Kind.COUNT:
            return self._at_cell(name, cells[0])
        if not cells:
            return Told("loop-avoidance", "a path must not close into a loop")
        if why == Why.UNREACHED:
            return Told("unreached", f"no number can get into the space at {name}")
        if why == Why.BESIDE:
            return Told(
                "short-cut", f"there is one solution, and a path beside itself at {name} would give two"
            )
        numbers = listing(f"the {each}" for each in self._shown())
        if why == Why.APART:
            return Told("different-numbers", f"the lines of {numbers} must not meet")
        if why == Why.THROUGH:
            wrong = f"join {numbers}" if self._shown()[1:] else "close a loop"
            path = "a path must pass through {}, and" if self.constraint.everywhere else "a path through {}"
            return Told("way-through", f"{path.format(name)} must not {wrong}")
        if why == Why.CORRIDOR:
            return Told("corridor", f"every route between {numbers}s goes the same way here")
        return Told("corridor", f"{numbers}s have no route round a cell here, and no other line can take it")

    def _at_cell(self, name: str, cell: int) -> Told:
        states, is_end = _states(self.moment, cell), self.puzzle.cell_clues[cell] is not None
        if not self.moment.marks[0] & 1:
            if 1 in states:
                return Told("no-branch", f"{name} has all its lines")
            return Told("dead-end", f"{name} has only one way in, which makes it a dead end")
        if is_end or 1 in states:
            return Told("forced-exit", f"{name if is_end else f'the line at {name}'} has only one way out")
        return Told("must-pass", f"a path must pass through {name}, which has only two open sides")

    def compared(self, needy: Sequence[Tally], holders: Sequence[Tally]) -> Told:
        names = [self._name(self._cell_of(count)) for count in counts_in(self.event)]
        inner, outer = listing(names[: len(needy)]), listing(names[len(needy) :])
        need = counted(sum(each.need for each in needy), "more line")
        return Told(
            "exits-used-up", f"{inner} must get {need} from {outer}, which can give no more than that"
        )

    def because(self) -> str:
        return {
            "forced-exit": "as the only way on",
            "must-pass": f"to use {self.subject()[0]}",
            "different-numbers": "to keep different numbers apart",
            "way-through": f"for want of another way through {self.subject()[0]}",
            "loop-avoidance": "so as not to close a loop",
            "short-cut": "so that no path runs beside itself",
            "corridor": f"to leave {self.subject()[0]} a route",
        }.get(self.told().technique, "as it would lead nowhere")

    def clash(self) -> str:
        (name, cells), why = self.subject(), self._why
        if self.event.kind == Kind.COUNT:
            lines, is_end = (
                _states(self.moment, cells[0]).count(1),
                self.puzzle.cell_clues[cells[0]] is not None,
            )
            if lines > 2 - is_end:
                return f"{name} would have {counted(lines, 'line')}"
            return (
                f"{name} would have no way out" if is_end or lines else f"no path could pass through {name}"
            )
        if why == Why.MET:
            return f"a line would join {listing(f'the {each}' for each in self._shown())}"
        if why == Why.BESIDE:
            return f"a path would run beside itself at {name}, and its short cut would be a second solution"
        pairs = listing(f"the {each}s" for each in self._shown())
        if why == Why.CROSSED:
            return f"{pairs} would have to cross, since their loose ends come in turn round one space"
        if why == Why.CONTESTED:
            return f"{pairs} would both need {name}, since neither has a route round it"
        if why == Why.CUT_OFF:
            return f"{name} would be cut off from its partner"
        if why == Why.THROUGH:
            return f"no path could pass through {name}"
        return f"the line at {name} could reach no number" if cells else "a loop would close"


class Passing(Family[ShadedOrPassed]):
    SUMMARIES: ClassVar = {
        "no-way-through": "A cell that the loop cannot both enter and leave is shaded.",
        "must-pass": Paths.SUMMARIES["must-pass"],
    }

    def told(self) -> Told | None:
        cell, known = self.constraint.cell, self.moment.known
        name, states = self.puzzle.board.cell_name(cell), _states(self.moment, cell)
        if self.event.kind != Kind.FORMULA:
            return None
        if 2 * self.constraint.shade + 1 in self.moment.marks:
            ways = "is a dead end" if OPEN in states else "has no way in"
            return Told("no-way-through", f"for the loop, {name} {ways}")
        if 1 in states:
            return Told("line-continues", f"the line that reaches {name} has only one way to go on")
        first = self.constraint.shade - cell
        why = (
            "is beside a shaded cell"
            if any(known[first + other] == 1 for other in cell.neighbours)
            else "is not shaded"
        )
        return Told("must-pass", f"{name} {why}, and the loop has only one way through it")

    def because(self) -> str:
        name = self.puzzle.board.cell_name(self.constraint.cell)
        is_shading = 2 * self.constraint.shade + 1 in self.moment.marks
        if 1 in _states(self.moment, self.constraint.cell):
            return "as the only way on"
        return "as the loop could not pass through it" if is_shading else f"to get through {name}"

    def clash(self) -> str:
        name = self.puzzle.board.cell_name(self.constraint.cell)
        if self.event.kind == Kind.COUNT:
            return f"the loop would run through the shaded {name}"
        if 1 in _states(self.moment, self.constraint.cell):
            return f"the line would end at {name}"
        return f"{name} could be neither shaded nor passed through"
