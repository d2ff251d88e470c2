"""Which value a clue must have, given the solution."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, islice
from operator import itemgetter

from ...core.cells import Point, cells_of, neighbours_of, pieces
from ...core.puzzle import CluePuzzle
from ...core.values import FrozenMap
from ..constraint import Constraint
from ..edge_trials import EdgeReader
from ..kinds import Arrows, Kind, Lengths, Lists, Symbols
from ..layers.cell_clues import CellClues
from ..layers.edge_clues import EdgeClues
from ..layers.point_clues import PointClues
from ..layers.side_clues import SideClues
from ..layers.signs import LessSigns
from ..primitives.areas import Areas
from ..primitives.conditions import Condition, all_of, any_of
from ..primitives.counts import CluesCount, CluesLack
from ..scopes import Everywhere, columns, rows
from ..trials import board_constraints, kinds_in, values_in
from .drafts import BETWEEN, IN_CELL, SIGN, Brief, Site, with_clues

_MOST_VALUES = 200


class Reader:
    """Reads the clues of one *frame*: a puzzle that has its layout, but no values yet.

    A primitive that knows a clue's value is asked for it. Otherwise each value is tried against the rules.
    """

    def __init__(self, brief: Brief, frame: CluePuzzle) -> None:
        self._brief, self._frame = brief, frame
        self._cells, self._sides = brief.layer(CellClues) or brief.layer(PointClues), brief.layer(SideClues)
        edges = brief.layer(EdgeClues)
        self._edges = edges and (EdgeReader(edges, frame), clue_values(edges.kind))
        self._lacks = [each.trait for each in board_constraints(brief.blank, CluesLack)]
        self._counts = next(iter(board_constraints(brief.blank, CluesCount)), None)
        self._areas = next(iter(board_constraints(brief.blank, Areas)), None)
        self._demands: dict[tuple[Site, int], tuple[CluePuzzle, list[Constraint]]] = {}
        self._last: dict[Site, tuple[Callable[[bytes], object], object, object]] = {}

    def clues(self, solution: bytes, cells: Sequence[int]) -> dict[Site, object]:
        """The clue at each of these cells or points, and in every other layer, wherever one can stand."""
        clues = (*self._in_cells(solution, cells), *self._at_sides(solution), *self._on_pairs(solution))
        return {site: clue for site, clue in clues if clue is not None}

    def demands(self, cells: Sequence[int]) -> Iterator[Condition]:
        """That some symbol fits each of these cells, as far as the rules about symbols are conditions."""
        symbols = (
            clue_values(self._cells.kind) if self._cells and isinstance(self._cells.kind, Symbols) else []
        )
        sites = [(IN_CELL, cell) for cell in cells]
        for number, symbol in enumerate(symbols):
            self._ask(sites, number, symbol)
        for site in sites:
            ways = [self._demands[site, number][1] for number in range(len(symbols))]
            sure = [[each for each in way if isinstance(each, Condition)] for way in ways]
            if sure and all(sure):
                yield any_of(map(all_of, sure))

    def _on_pairs(self, solution: bytes) -> Iterator[tuple[Site, object]]:
        if self._edges:
            reader, tried = self._edges
            for pair in reader.pairs:
                yield (BETWEEN, pair), next(reader.fitting(pair, tried, solution), None)
        if self._brief.layer(LessSigns):
            values = values_in(self._frame, solution)
            for cell in cells_of(self._frame.board):
                larger = (other for other in cell.neighbours if 0 < values[cell] < values[other])
                yield from (((SIGN, (cell, other)), True) for other in larger)

    def _in_cells(self, solution: bytes, cells: Sequence[int]) -> Iterator[tuple[Site, object]]:
        if self._cells is None or not cells:
            return
        kind, frame, answer = self._cells.kind, self._frame, self._brief.sheet.answer
        # Where the frame has settled the clues' places, one puzzle serves to try a value in them all.
        together = [(IN_CELL, cell) for cell in cells] if len(cells) < frame.board.cell_count else ()
        for trait in self._lacks:
            marks = zip(cells, trait.literals(frame.slots, cells), strict=True)
            cells = [cell for cell, mark in marks if solution[mark >> 1] != mark & 1]
        known: Sequence[object] | None = None
        givens: object = answer.givens
        if givens is self._cells:
            values = values_in(frame, solution)
            spelt = {answer.given_by(each): each for each in _names(kind)}
            known = [spelt.get(values[cell], values[cell]) for cell in cells]
        elif self._counts is not None:
            padded = [*values_in(self._frame, solution), 0].__getitem__  # The last is at index OUTSIDE.
            known = [sum(map(padded, self._counts.counted(frame.board, cell))) for cell in cells]
        elif self._areas is not None:
            wanted = self._areas.trait.literals(frame.slots, range(frame.board.cell_count))
            inside = [cell for cell, mark in enumerate(wanted) if solution[mark >> 1] == mark & 1]
            sizes = {cell: len(area) for area in pieces(inside, neighbours_of(frame.board)) for cell in area}
            known = list(map(sizes.get, cells))
        for index, cell in enumerate(cells):
            site = (IN_CELL, cell)
            if known is None:
                yield site, self._tried(site, kind, solution, together)
            elif isinstance(known[index], str) or known[index] in kind.plain_numbers:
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

    def _tried(
        self, site: Site, kind: Kind[object], solution: bytes, together: Sequence[Site] = ()
    ) -> object:
        """The first value that breaks no rule. It is kept for as long as the slots that decided it stay."""
        if (last := self._last.get(site)) and last[0](solution) == last[1]:
            return last[2]
        found, seen = None, list[Constraint]()
        for number, value in enumerate(self._brief.recipe.values or clue_values(kind)):
            if isinstance(value, Mapping) and not self._points_well(site, value):
                continue
            if (site, number) not in self._demands:
                self._ask(together if self._has_own_rules and together else [site], number, value)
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

    def _points_well(self, site: Site, arrow: Mapping[str, object]) -> bool:
        """Any way would be true, so cells point across and down by turns, towards the farther side."""
        if not (
            isinstance(self._cells, CellClues) and site[0] == IN_CELL and arrow.keys() <= Arrows.WAYS.keys()
        ):
            return True
        cell, (down, across) = cells_of(self._frame.board)[site[1]], self._frame.size
        ways = ("up", "down")[2 * cell.row < down], ("left", "right")[2 * cell.col < across]
        return ways[(cell.row + cell.col) % 2] in arrow

    @cached_property
    def _has_own_rules(self) -> bool:
        """Whether some rule is about each clue. If none is, a clue can only be tried on the whole board."""
        return any(rule.each and not isinstance(rule.each, Everywhere) for rule in self._brief.sheet.rules)

    def _ask(self, sites: Sequence[Site], number: int, value: object) -> None:
        """Note what the rules demand where these sites, which are cells or else just one, show the value."""
        self._brief.deadline.check()
        puzzle = with_clues(self._frame, dict.fromkeys(sites, value))
        found: dict[object, list[Constraint]] = {index: [] for _, index in sites}
        for rule in self._brief.sheet.rules:
            if rule.each and not isinstance(rule.each, Everywhere):
                with rule:
                    for place, constraints in rule.instances(puzzle):
                        if sites[0][0] == IN_CELL:
                            found.get(place.index if isinstance(place, Point) else place, []).extend(
                                constraints
                            )
                        elif rule.each is self._sides:
                            found[sites[0][1]] += constraints
        self._demands |= {(site, number): (puzzle, found[site[1]]) for site in sites}


def _names(kind: Kind[object]) -> list[str]:
    return [
        name for each in kinds_in(kind) if isinstance(each, Symbols) for name in each.signs if name != "#"
    ]


@lru_cache(maxsize=16)
def clue_values(kind: Kind[object]) -> list[object]:
    """The smallest come first."""
    found: list[object] = [*islice(kind.plain_numbers, _MOST_VALUES), *_names(kind)]
    for each in kinds_in(kind):
        if isinstance(each, Arrows):
            numbers = each.numbers.plain_numbers[: _MOST_VALUES // 4]
            found += [FrozenMap({way: number}) for number in numbers for way in each.WAYS]
        elif isinstance(each, Lengths):
            numbers, lengths = each.numbers.plain_numbers[:12], range(1, min(each.longest, 6) + 1)
            lists = (one for length in lengths for one in combinations_with_replacement(numbers, length))
            found += sorted(filter(each.match, lists), key=lambda one: sum(one) + len(one))[:_MOST_VALUES]
    return found
