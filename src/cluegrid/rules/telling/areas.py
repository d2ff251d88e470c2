"""Sentences about areas round clues."""

from collections.abc import Callable, Iterable

from ...core.cells import neighbours_of
from ...core.marks import OPEN, truth
from ...engine.reasoning.events import Kind
from ...engine.reasoning.steps import Cite
from ...engine.reasoning.words import counted
from ..primitives.areas import Areas
from .moment import Family, Moment, Told
from .sources import COUNTS, VARIABLES, cell_cite
from .words import a, cells_in_words, listing

_SUMMARIES = {
    "finished-area": "An area that has its full size is walled in.",
    "between-areas": "A cell beside two different areas would join them.",
    "unreachable": "A cell that no area can reach is outside them all.",
    "one-way-out": "An area that must still grow, or link up, takes the only way that it has.",
}
_BECAUSE = {
    "finished-area": "to wall in a finished {}",
    "between-areas": "to keep two {}s apart",
    "unreachable": "being out of every {}'s reach",
    "one-way-out": "to let {} grow",
}


class Islands(Family[Areas]):
    SUMMARIES = _SUMMARIES

    def subject(self) -> tuple[str, list[int]] | None:
        return None if isinstance(self.source.place, int) else ("", [])

    def told(self) -> Told:
        return Survey(self.moment, self.constraint).told()

    def because(self) -> str | None:
        if self.moment.subject[0]:
            return None
        technique, survey = self.told().technique, Survey(self.moment, self.constraint)
        return _BECAUSE[technique].format(
            survey.grower() if technique == "one-way-out" else self.constraint.called
        )

    def clash(self) -> str:
        return Survey(self.moment, self.constraint).clash()


class Survey:
    """The areas as the marks show them."""

    def __init__(self, moment: Moment, constraint: Areas) -> None:
        self._moment, self._puzzle, self._trait = moment, moment.puzzle, constraint.trait
        self._called, self._beside = constraint.called, neighbours_of(moment.puzzle.board)

    def _truth(self, cell: int) -> int:
        if self._puzzle.cell_clues[cell] is not None:
            return 1
        return truth(self._moment.known, self._trait.literals(self._moment.slots, [cell])[0])

    def _flood(self, start: int, can_enter: Callable[[int], bool]) -> list[int]:
        seen, piece = {start}, [start]
        for cell in piece:
            piece += (
                more := [other for other in self._beside[cell] if other not in seen and can_enter(other)]
            )
            seen.update(more)
        return piece

    def _owners(self, cell: int) -> dict[int, int]:
        """The clues whose marked areas are beside the cell, each with the size of that area."""
        found: dict[int, int] = {}
        for other in self._beside[cell]:
            area = self._flood(other, lambda each: self._truth(each) == 1) if self._truth(other) == 1 else []
            found |= {each: len(area) for each in area if self._puzzle.cell_clues[each] is not None}
        return found

    def rivals(self, cells: Iterable[int]) -> set[Cite]:
        """Every clue that could have one of the cells, if its size were not known."""
        clues, found = self._puzzle.cell_clues, set[int]()
        if "?" in clues:  # How far a ? reaches depends on all the others.
            found.update(self._puzzle.clue_cells())
        for cell in cells:
            reach = self._flood(cell, lambda each: self._truth(each) != 0 and clues[each] is None)
            found.update(each for near in reach for each in self._beside[near] if clues[each] is not None)
        return {cell_cite(self._puzzle, cell) for cell in found}

    def _name(self, clue: int) -> str:
        return f"the {self._called} of {self._puzzle.clue_name(clue)}"

    def told(self) -> Told:
        moment, puzzle = self._moment, self._puzzle
        cell, every = moment.places[0], [self._owners(cell) for cell in moment.places]
        if self._trait.literals(moment.slots, [cell])[0] in moment.marks:
            return self._grown(cell, every[0])
        full = [
            {clue for clue, size in owners.items() if size == puzzle.cell_clues[clue]} for owners in every
        ]
        if common := set.intersection(*full):
            size = counted(every[0][clue := min(common)], "cell")
            return Told("finished-area", f"{self._name(clue)} has its {size}", self._cites([clue]))
        cells = cells_in_words(puzzle.board, moment.places)
        if all(len(owners) > 1 for owners in every):
            clues = sorted({clue for owners in every for clue in list(owners)[:2]})
            reason = f"the {self._called}s of {listing(map(puzzle.clue_name, clues))} must stay apart"
            return Told("between-areas", reason, self._cites(clues))
        return Told(
            "unreachable",
            f"{self._claims()}no {self._called} can {'then ' * bool(self._claims())}reach {cells}",
        )

    def _grown(self, cell: int, owners: dict[int, int]) -> Told:
        name = self._puzzle.board.cell_name(cell)
        for clue, size in owners.items():
            area = self._flood(clue, lambda each: self._truth(each) == 1)
            exits = {other for each in area for other in self._beside[each] if self._truth(other) == OPEN}
            if exits == {cell} and isinstance(wanted := self._puzzle.cell_clues[clue], int) and size < wanted:
                reason = f"{self._name(clue)} must grow, and {name} is its only way out"
                return Told("one-way-out", reason, self._cites([clue]))
        return Told("one-way-out", f"{self._claims()}{self.grower()} cannot be completed without {name}")

    def grower(self) -> str:
        """The area that takes the moment's cell."""
        places = (each.source.place for each in (self._moment, *self._moment.unsaid))
        return next((self._name(each) for each in places if isinstance(each, int)), a(self._called))

    def _claims(self) -> str:
        """The start of a sentence that says which loose cells the step has given to a clue."""
        loose: dict[int, list[int]] = {}
        for each in self._moment.unsaid:
            if each.event.level > 1 and each.event.kind == Kind.COUNT and each.source.place is None:
                clue = each.sources.of(VARIABLES, each.event.marks[0] >> 1).place
                cell = each.event.subject - each.source.starts[COUNTS]
                if isinstance(clue, int) and clue not in self._owners(cell):
                    loose.setdefault(clue, []).append(cell)
        board, name = self._puzzle.board, self._puzzle.clue_name
        claims = [
            f"only {name(clue)} can reach {cells_in_words(board, cells)}" for clue, cells in loose.items()
        ]
        return f"{listing(claims)}; " if claims else ""

    def _cites(self, cells: Iterable[int]) -> list[Cite]:
        return [cell_cite(self._puzzle, cell) for cell in cells]

    def clash(self) -> str:
        event, source = self._moment.event, self._moment.source
        if isinstance(source.place, int):
            return f"{self._name(source.place)} could not be completed"
        if event.kind != Kind.COUNT:
            return f"the {self._called}s could not be completed"
        cell = self._puzzle.board.cell_name(event.subject - source.starts[COUNTS])
        members = self._moment.sources.model.kernel.count(event.subject)[0]
        if any(self._moment.known[member] for member in members):
            return f"{cell} would have to be in {a(self._called)}, and also outside it"
        return f"no {self._called} could reach {cell}"
