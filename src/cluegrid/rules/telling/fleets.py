"""Sentences about a fleet."""

from typing import ClassVar

from ...engine.reasoning.events import Kind
from ...engine.reasoning.words import counted
from ..primitives.fleets import Fleet
from .moment import Family, Told
from .sources import COUNTS, FORMULAS, VARIABLES
from .words import a, cells_in_words


class Ships(Family[Fleet]):
    """Its counts choose among berths, and go unsaid. Its formulas then mark the cells."""

    SUMMARIES: ClassVar = {
        "last-berth": "A ship of the fleet that fits in only one place goes there.",
        "only-ship": "A part that only one of the remaining ships can cover belongs to that ship.",
        "no-ship-fits": "A cell that none of the remaining ships can cover is empty.",
    }

    def _counted(self, count: int) -> tuple[int | None, int]:
        """The cell that a count is about, or else None and the length."""
        number = count - self.source.starts[COUNTS] - self.puzzle.board.cell_count
        return (
            (number + self.puzzle.board.cell_count, 0)
            if number < 0
            else (None, sorted(self.constraint.wanted)[number])
        )

    def _berth(self) -> list[int]:
        """That of the event's formula, if it has one."""
        berths = self.constraint.berths(self.moment.sources.model, self.source.starts[VARIABLES]).cells
        number = self.event.subject - self.source.starts[FORMULAS]
        return list(berths[number]) if self.event.kind == Kind.FORMULA and number < len(berths) else []

    def subject(self) -> tuple[str, list[int]]:
        called = self.constraint.called
        if self.event.kind != Kind.COUNT:
            return "", []
        cell, length = self._counted(self.event.subject)
        if cell is not None:
            name = self.puzzle.board.cell_name(cell)
            is_there = self.moment.truth(self.constraint.trait, cell) == 1
            return f"the {called} at {name}" if is_there else name, [cell]
        return f"the {called}{'s' * (self.constraint.wanted[length] > 1)} of length {length}", []

    def attempt(self) -> tuple[str, int] | None:
        cells, trait = self.subject()[1], self.constraint.trait
        if not cells or self.moment.truth(trait, cells[0]) == 1:
            return None
        task = f"put {a(self.constraint.called)} on {self.puzzle.board.cell_name(cells[0])}"
        return task, trait.literals(self.moment.slots, trait.places(cells))[0] ^ 1

    def told(self) -> Told:
        board, called = self.puzzle.board, self.constraint.called
        if not (berth := self._berth()):
            cells = cells_in_words(board, self.moment.places)
            return Told("no-ship-fits", f"no {called} that is still to be placed can cover {cells}")
        variable = self.source.starts[VARIABLES] + self.event.subject - self.source.starts[FORMULAS]
        choices = (each.event for each in self.moment.unsaid if 2 * variable + 1 in each.event.marks)
        cell, length = next((self._counted(each.subject) for each in choices), (berth[0], 0))
        where = cells_in_words(board, berth)
        if cell is not None and not self.moment.giving(self.constraint.trait):
            return Told("only-ship", f"no longer {called} that is left fits over {where}")
        if cell is not None:
            reason = f"of the {called}s that are left, only one of length {len(berth)}, at {where}, can cover"
            return Told("only-ship", f"{reason} {board.cell_name(cell)}")
        if (wanted := self.constraint.wanted[length]) == 1:
            return Told("last-berth", f"the {called} of length {length} fits only at {where}")
        ships = f"the {counted(wanted, called)} of length {length}"
        return Told("last-berth", f"there are only just enough places for {ships}, and one is {where}")

    def because(self) -> str:
        berth, called = self._berth(), self.constraint.called
        return (
            f"to fit in {a(called)} of length {len(berth)}"
            if berth
            else f"as no {called} is left to go there"
        )

    def clash(self) -> str:
        called = self.constraint.called
        if self.event.kind != Kind.COUNT:
            return f"the {called}s would not fit"
        cell, length = self._counted(self.event.subject)
        if cell is not None:
            return f"no {called} that is left could fit at {self.puzzle.board.cell_name(cell)}"
        members, least = self.moment.sources.model.kernel.count(self.event.subject)[:2]
        if sum(self.moment.known[member] == 1 for member in members) > least:
            return f"there would be too many {called}s of length {length}"
        return f"there would be no room for {self.subject()[0]}"

    def breach(self) -> str:
        return "the rest of the fleet would not fit"
