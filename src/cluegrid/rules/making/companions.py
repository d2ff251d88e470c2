"""Clues that are fitted to a shading: a partner beside each mark, or a twin in line with it."""

from collections.abc import Sequence
from functools import cached_property

from ...core.cells import cells_of
from ...engine.making.chance import Chance
from ..layers.cell_clues import CellClues
from ..primitives.pairing import PairedOff
from ..primitives.repeats import CluesDiffer
from ..trials import board_constraints
from .drafts import Brief, Draft, cell_near
from .reading import clue_values
from .solutions import Solutions
from .solved import Solved


class Partners(Solved):
    """A draft's state gives each marked cell the cell of its clue."""

    thins = takes_symmetry = heeds_rules = False

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        self._solutions, layer = Solutions(brief, brief.blank, without=(PairedOff,)), brief.layer(CellClues)
        assert layer
        self._clue = (brief.recipe.values or clue_values(layer.kind))[0]
        self._wanted = max(1, round((brief.recipe.density or 0.19) * self.board.cell_count))

    def start(self, chance: Chance) -> Draft | None:
        return self._seated(self._solutions.draw(chance, 1, density=1), {}, chance)

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        """A clue goes to another side of its mark, or a mark to another side of its clue."""
        cell, seats = cells_of(self.board)[cell_near(draft, slots, chance)], dict(draft.state)
        if not (marks := [mark for mark in (cell, *cell.touching) if mark in seats]):
            return None
        seat, solution = seats.pop(mark := chance.choice(marks)), bytearray(draft.solution)
        if chance.random() < 0.4:
            return self._seated(draft.solution, seats, chance)
        solution[mark] = 0
        kept = [2 * each + 1 for each in seats]
        for new in chance.shuffled(self.beside[seat]) + chance.shuffled(cell.touching):
            is_free = new != mark and not solution[new] and new not in seats.values()
            if is_free and (found := self._solutions.near(bytes(solution), [*kept, 2 * new + 1])):
                return self._seated(found, seats | ({new: seat} if new in self.beside[seat] else {}), chance)
        return None

    def _seated(self, solution: bytes | None, seats: dict[int, int], chance: Chance) -> Draft | None:
        if solution is None:
            return None
        seats = {mark: seat for mark, seat in seats.items() if solution[mark] and not solution[seat]}
        taken, cells = set(seats.values()), range(self.board.cell_count)
        for mark in chance.shuffled(cell for cell in cells if solution[cell] and cell not in seats):
            free = [cell for cell in self.beside[mark] if not solution[cell] and cell not in taken]
            if free and len(seats) < self._wanted:
                seats[mark] = chance.choice(free)
                taken.add(seats[mark])
        puzzle = self.brief.blank.with_cell_clues([self._clue if cell in taken else None for cell in cells])
        return self.drafted(puzzle, bytes(map(seats.__contains__, cells)), seats) if seats else None


class Twins(Solved):
    """Every cell has a number. As many as can be are free to repeat, and each copies one that is not."""

    thins = takes_symmetry = takes_pattern = False

    @cached_property
    def _rule(self) -> CluesDiffer:
        return board_constraints(self.brief.blank, CluesDiffer)[0]

    @cached_property
    def _peers(self) -> list[list[int]]:
        peers: list[list[int]] = [[] for _ in self.beside]
        for line in self._rule.lines:
            for cell in line:
                peers[cell] += [other for other in line if other != cell]
        return peers

    @cached_property
    def _numbers(self) -> Sequence[object]:
        layer = self.brief.layer(CellClues)
        assert layer
        return self.brief.recipe.values or clue_values(layer.kind)[: max(map(len, self._rule.lines))]

    def start(self, chance: Chance) -> Draft | None:
        (kept,) = self._rule.trait.literals(self.brief.blank.slots, [0])
        solution = self.bare.solutions.draw(chance, 1, density=1e-9 if kept else 1)
        return self._numbered(solution, {}, chance) if solution else None

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        numbers, cell = dict(enumerate(draft.puzzle.cell_clues)), cell_near(draft, slots, chance)
        for each in (cell, chance.choice(self.beside[cell] or [cell])):
            numbers.pop(each, None)
        return self._numbered(draft.solution, numbers, chance)

    def _numbered(self, solution: bytes, numbers: dict[int, object], chance: Chance) -> Draft | None:
        cells, marks = cells_of(self.board), self._rule.trait.of_cells(self.brief.blank.slots)
        kept = [solution[mark >> 1] == mark & 1 for mark in marks]
        waiting = chance.shuffled(int(cell) for cell in cells if kept[cell] and cell not in numbers)
        for cell in waiting:  # A cell that finds every number taken takes one anyway, from the fewest cells.
            if len(waiting) > 20 * len(cells):
                return None
            holders: dict[object, list[int]] = {number: [] for number in self._numbers}
            for peer in self._peers[cell]:
                if kept[peer] and peer in numbers:
                    holders[numbers[peer]].append(peer)
            numbers[cell] = min(holders, key=lambda number: len(holders[number]) + 1.1 * chance.random())
            for peer in dict.fromkeys(holders[numbers[cell]]):
                del numbers[peer]
                waiting.append(peer)
        for at in (cell for cell in cells if not kept[cell]):
            if not (peers := [cells[peer] for peer in self._peers[at] if kept[peer]]):
                return None
            if numbers.get(at) not in map(numbers.get, peers):
                # Twins that are close make the patterns that easy puzzles start from.
                gaps = [abs(peer.row - at.row) + abs(peer.col - at.col) for peer in peers]
                numbers[at] = numbers[
                    chance.weighted(peers, (1 / (gap + self.brief.level - 1) for gap in gaps))
                ]
        return self.drafted(self.brief.blank.with_cell_clues([numbers[at] for at in cells]), solution, None)
