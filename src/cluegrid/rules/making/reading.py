"""Which value a clue must have, given the solution."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from operator import itemgetter

from ...core.cells import neighbours_of, pieces
from ...core.puzzle import CluePuzzle
from ..constraint import Constraint
from ..kinds import Either, Kind, Lists, Symbols
from ..layers.cell_clues import CellClues
from ..layers.side_clues import SideClues
from ..primitives.areas import Areas
from ..primitives.conditions import Condition
from ..primitives.counts import CluesCount, CluesLack
from ..scopes import Everywhere, columns, rows
from ..trials import values_in
from .drafts import IN_CELL, Brief, Site, with_clues

_MOST_VALUES = 200


def kinds_in(kind: Kind[object]) -> list[Kind[object]]:
    return [part for each in kind.kinds for part in kinds_in(each)] if isinstance(kind, Either) else [kind]


def board_constraints(brief: Brief) -> list[Constraint]:
    """Those of the rules about the whole board, as they are before there is any clue."""
    found: list[Constraint] = []
    for rule in brief.sheet.rules:
        with rule:
            found += () if rule.each else next(rule.instances(brief.blank))[1]
    return found


class Reader:
    """Reads the clues of one *frame*: a puzzle that has its layout, but no values yet.

    A primitive that knows a clue's value is asked for it. Otherwise each value is tried against the rules.
    """

    def __init__(self, brief: Brief, frame: CluePuzzle, constraints: Sequence[Constraint]) -> None:
        self._brief, self._frame = brief, frame
        self._cells, self._sides = brief.layer(CellClues), brief.layer(SideClues)
        self._lacks = [each.trait for each in constraints if isinstance(each, CluesLack)]
        self._counts = next((each for each in constraints if isinstance(each, CluesCount)), None)
        self._areas = next((each for each in constraints if isinstance(each, Areas)), None)
        self._demands: dict[tuple[Site, int], tuple[CluePuzzle, list[Constraint]]] = {}
        self._last: dict[Site, tuple[Callable[[bytes], object], object, object]] = {}

    def clues(self, solution: bytes, cells: Sequence[int]) -> dict[Site, object]:
        """The clue at each of these cells and beside each line, wherever one can stand."""
        clues = {**dict(self._in_cells(solution, cells)), **dict(self._at_sides(solution))}
        return {site: clue for site, clue in clues.items() if clue is not None}

    def _in_cells(self, solution: bytes, cells: Sequence[int]) -> Iterator[tuple[Site, object]]:
        if self._cells is None:
            return
        kind = self._cells.kind
        frame, values = self._frame, values_in(self._frame, solution)
        for trait in self._lacks:
            marks = zip(cells, trait.literals(frame.slots, cells), strict=True)
            cells = [cell for cell, mark in marks if solution[mark >> 1] != mark & 1]
        known: Sequence[object] | None = None
        givens: object = self._brief.sheet.answer.givens
        if givens is self._cells:
            known = [values[cell] for cell in cells]
        elif self._counts is not None:
            padded = [*values, 0].__getitem__  # The last is at index OUTSIDE.
            known = [sum(map(padded, self._counts.counted(frame.board, cell))) for cell in cells]
        elif self._areas is not None:
            wanted = self._areas.trait.literals(frame.slots, range(len(values)))
            inside = [cell for cell, mark in enumerate(wanted) if solution[mark >> 1] == mark & 1]
            sizes = {cell: len(area) for area in pieces(inside, neighbours_of(frame.board)) for cell in area}
            known = list(map(sizes.get, cells))
        for index, cell in enumerate(cells):
            site = (IN_CELL, cell)
            if known is None:
                yield site, self._tried(site, kind, solution)
            elif known[index] in kind.plain_numbers:
                yield site, known[index]

    def _at_sides(self, solution: bytes) -> Iterator[tuple[Site, object]]:
        if self._sides is None:
            return
        are_runs = isinstance(self._sides.kind, Lists) and self._frame.slots.is_binary
        for side in self._sides.sides:
            for index, line in enumerate((rows if side in ("left", "right") else columns).of(self._frame)):
                if are_runs and not self._brief.recipe.values:
                    marks = bytes(map(solution.__getitem__, line if side in ("top", "left") else line[::-1]))
                    yield (side, index), tuple(map(len, filter(None, marks.split(b"\0"))))
                else:
                    yield (side, index), self._tried((side, index), self._sides.kind, solution)

    def _tried(self, site: Site, kind: Kind[object], solution: bytes) -> object:
        """The first value that breaks no rule. It is kept for as long as the slots that decided it stay."""
        if (last := self._last.get(site)) and last[0](solution) == last[1]:
            return last[2]
        found, seen = None, list[Constraint]()
        for number, value in enumerate(self._brief.recipe.values or _values(kind)):
            if (site, number) not in self._demands:
                self._demands[site, number] = self._demanded(site, value)
            puzzle, constraints = self._demands[site, number]
            if not self._has_own_rules:
                if not self._brief.sheet.broken(puzzle, solution):
                    return value
                continue
            seen += constraints
            if not any(any(True for _ in each.faults(puzzle, solution)) for each in constraints):
                found = value
                break
        if seen and all(isinstance(each, Condition) or any(each.groups()) for each in seen):
            width, places = self._frame.slots.width, {p for c in seen for group in c.groups() for p in group}
            watched = itemgetter(0, *(place * width + value for place in places for value in range(width)))
            self._last[site] = watched, watched(solution), found
        return found

    @cached_property
    def _has_own_rules(self) -> bool:
        """Whether some rule is about each clue. If none is, a clue can only be tried on the whole board."""
        return any(rule.each and not isinstance(rule.each, Everywhere) for rule in self._brief.sheet.rules)

    def _demanded(self, site: Site, value: object) -> tuple[CluePuzzle, list[Constraint]]:
        self._brief.deadline.check()
        puzzle, found = with_clues(self._frame, {site: value}), list[Constraint]()
        for rule in self._brief.sheet.rules:
            if rule.each and not isinstance(rule.each, Everywhere):
                with rule:
                    for place, constraints in rule.instances(puzzle):
                        if place == site[1] if site[0] == IN_CELL else rule.each is self._sides:
                            found += constraints
        return puzzle, found


def _values(kind: Kind[object]) -> list[object]:
    names = [name for each in kinds_in(kind) if isinstance(each, Symbols) for name in each.signs]
    return [*islice(kind.plain_numbers, _MOST_VALUES), *(name for name in names if name != "#")]
