"""Frames of black cells: scattered, or parting the board into runs with sums."""

from collections.abc import Sequence
from functools import cache, cached_property

from ...core.board import square_board
from ...core.cells import DOWN, RIGHT, cells_of, pieces
from ...core.puzzle import CluePuzzle
from ...core.values import FrozenMap
from ...engine.making.chance import Chance
from ...engine.making.symmetry import images
from ..scopes import Group, lines, stretches
from .drafts import IN_CELL, Draft, cell_near, values_in, with_clues
from .solved import Frame, Solved


class Blocks(Solved):
    def _with(self, blocks: set[int]) -> CluePuzzle:
        return self.brief.blank.with_cell_clues(
            ["#" if at in blocks else None for at in range(len(self.beside))]
        )

    def lay_out(self, chance: Chance) -> CluePuzzle | None:
        blocks, wanted = set[int](), (self.brief.recipe.density or 0.21) * self.board.cell_count
        for orbit in chance.shuffled(self.orbits):
            if len(blocks) < wanted:
                blocks.update(orbit)
        return self._with(blocks)

    def lay_out_again(self, frame: CluePuzzle, cell: int, chance: Chance) -> CluePuzzle | None:
        if chance.random() < 0.5:
            return None
        blocks = frame.clue_cells()
        gone = self.orbit(chance.choice(blocks)) if chance.random() < 0.3 else ()
        return self._with({*blocks, *self.orbit(cell)}.difference(gone))


class Runs(Solved):
    """The top row and the left column are black, and symmetry is that of the rest."""

    thins = False

    @cached_property
    def images(self) -> Sequence[Sequence[int]]:
        down, across = self.brief.blank.size
        inner = [cell for cell in cells_of(self.board) if cell.row and cell.col]
        found = []
        for image in images(square_board(down - 1, across - 1), self.brief.symmetry, self.brief.deadline):
            moves: dict[int, int] = dict(zip(inner, map(inner.__getitem__, image), strict=True))
            found.append([moves.get(cell, cell) for cell in range(self.board.cell_count)])
        return found

    def lay_out(self, chance: Chance) -> CluePuzzle | None:
        blank, level, cells = self.brief.blank, self.brief.level, cells_of(self.board)
        white: set[int] = {cell for cell in cells if cell.row and cell.col}
        density = self.brief.recipe.density or (0.33 if level == 1 else 0.29 - 0.01 * level)
        wanted, longest = (1 - density) * len(white), min(blank.slots.width, 4 + level)
        runs = stretches(lines.of(blank), set(cells) - white)
        for _ in range(2 * len(cells)):
            long = [run for run in runs if len(run) > longest]
            if not long and len(white) <= wanted:
                break
            run = chance.choice(long) if long else max(chance.choice(runs), chance.choice(runs), key=len)
            rest = self._without(white, chance.choice(run))
            is_small = len(white) - len(rest) <= 2 * len(self.images)
            if is_small and len(pieces(sorted(rest), self.beside)) == 1 and self._spans(rest):
                white, runs = rest, stretches(lines.of(blank), set(cells) - rest)
        if max(map(len, runs)) > blank.slots.width:
            return None
        return blank.with_cell_clues([None if cell in white else "#" for cell in cells])

    def _without(self, white: set[int], cell: int) -> set[int]:
        """The white cells, less this one and any that are then alone in a run."""
        rest, going, cells = set(white), self.orbit(cell), cells_of(self.board)
        for each in going:
            if each in rest:
                rest.remove(each)
                for near in cells[each].neighbours:
                    if any(rest.isdisjoint(near.around(way, way.opposite)) for way in (RIGHT, DOWN)):
                        going.append(near)
        return rest

    def _spans(self, white: set[int]) -> bool:
        """Whether only the top row and the left column are all black."""
        return sum(map(white.isdisjoint, lines.of(self.brief.blank))) == 2

    def _runs(self, frame: CluePuzzle) -> list[Group]:
        return stretches(lines.of(frame), frame.valueless)

    def filled(self, frame: Frame, solution: bytes | None) -> Draft | None:
        if solution is None:
            return None
        digits, sums = values_in(frame.puzzle, solution), dict[int, dict[str, int]]()
        for run in self._runs(frame.puzzle):
            way, block = ("across", run[0] - 1) if run[1] - run[0] == 1 else ("down", 2 * run[0] - run[1])
            sums.setdefault(block, {})[way] = sum(map(digits.__getitem__, run))
        clues = {(IN_CELL, block): FrozenMap(each) for block, each in sums.items()}
        return Draft(with_clues(frame.puzzle, clues), solution, frame)

    def start(self, chance: Chance) -> Draft | None:
        if (draft := super().start(chance)) is None:
            return None
        white = [cell for cell in range(self.board.cell_count) if cell not in draft.puzzle.valueless]
        return self._redrawn(draft, chance.shuffled(white * 4), chance, forced=False) or draft

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        cell = cell_near(draft, slots, chance)
        near = [other for other in self.beside[cell] if other not in draft.puzzle.valueless]
        return self._redrawn(draft, [cell, *chance.shuffled(near)[: chance.below(3)]], chance, forced=True)

    def _redrawn(self, draft: Draft, cells: Sequence[int], chance: Chance, *, forced: bool) -> Draft | None:
        """Each cell in turn takes a digit, mostly one with which its runs' sums can be made in few ways."""
        frame, slots, digits = draft.state, draft.puzzle.slots, values_in(draft.puzzle, draft.solution)
        values, runs = tuple(map(int, slots.values)), self._runs(frame.puzzle)
        for cell in cells:
            others = [[digits[at] for at in run if at != cell] for run in runs if cell in run]
            taken = {digit for rest in others for digit in rest} | ({digits[cell]} if forced else set())
            if free := [value for value in values if value not in taken]:
                weights = [1.0] * len(free)
                for rest in others:
                    ways, total = _ways(values, len(rest) + 1), sum(rest)
                    for index, value in enumerate(free):
                        weights[index] /= ways[total + value] * (1 if forced else ways[total + value])
                digits[cell] = chance.weighted(free, weights)
            forced = False
        wishes = [slots.literal(cell, digits[cell]) for cell in dict.fromkeys(cells)]
        return self.filled(frame, frame.solutions.near(draft.solution, wishes))


@cache
def _ways(values: tuple[int, ...], length: int) -> dict[int, int]:
    """For each total, how many sets of that many different values make it."""
    if not length or not values:
        return {} if length else {0: 1}
    ways = dict(_ways(values[1:], length))
    for total, count in _ways(values[1:], length - 1).items():
        ways[total + values[0]] = ways.get(total + values[0], 0) + count
    return ways
