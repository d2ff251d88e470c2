"""Frames of black cells: scattered, or parting the board into runs with sums."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from math import prod

from ...core.board import Board, square_board
from ...core.cells import DOWN, RIGHT, cells_of, pieces, squares
from ...core.errors import PuzzleError
from ...core.puzzle import CluePuzzle
from ...core.values import FrozenMap, plural
from ...engine.making.chance import Chance
from ...engine.making.symmetry import images
from ..scopes import Group, lines, stretches
from ..trials import values_in
from .drafts import IN_CELL, Draft, cell_near, with_clues
from .solved import Frame, Solved

_MOST_BLOCKS = 0.36
"""Where sums leave digits open, blocks are added, up to this share of the cells."""


class Blocks(Solved):
    def _with(self, blocks: set[int]) -> CluePuzzle:
        return self.brief.blank.with_cell_clues(
            ["#" if at in blocks else None for at in range(len(self.beside))]
        )

    def lay_out(self, chance: Chance) -> CluePuzzle | None:
        density = self.brief.recipe.density or 0.21
        blocks, wanted = set[int](), density * self.board.cell_count
        for orbit in [*self.motif(density, chance), *chance.shuffled(self.orbits)]:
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
        images(self.board, self.brief.symmetry, self.brief.deadline)  # A refusal names the user's size.
        for image in images(square_board(down - 1, across - 1), self.brief.symmetry, self.brief.deadline):
            moves: dict[int, int] = dict(zip(inner, map(inner.__getitem__, image), strict=True))
            found.append([moves.get(cell, cell) for cell in range(self.board.cell_count)])
        return found

    def lay_out(self, chance: Chance) -> CluePuzzle | None:
        if self.brief.pattern:
            return self._checked(self.pinned("#"))
        level, width = self.brief.level, self.brief.blank.slots.width
        white = frozenset[int](cell for cell in cells_of(self.board) if cell.row and cell.col)
        density = self.brief.recipe.density or (0.3 if level == 1 else 0.26 - 0.01 * level)
        wanted, longest = (1 - density) * len(white), min(width, 4 + level)
        for _ in range(2 * self.board.cell_count):
            self.brief.deadline.check()
            runs = _runs(self.board, white)
            long = [run for run in runs if len(run) > longest]
            if not long and len(white) <= wanted:
                break
            run = chance.choice(long) if long else max((chance.choice(runs) for _ in range(4)), key=len)
            # Broad white areas are seldom unique, so a block goes where the crossing run is long too.
            rivals = [chance.choice(run) for _ in range(3)]
            cell = max(rivals, key=lambda at: prod(len(each) for each in runs if at in each))
            white = self._without(white, cell) or white
        return self._with(white) if max(map(len, _runs(self.board, white))) <= width else None

    def _checked(self, frame: CluePuzzle) -> CluePuzzle:
        white, most = _white(frame), frame.slots.width
        if rim := [cell for cell in cells_of(self.board) if cell in white and not (cell.row and cell.col)]:
            where = self.board.cell_name(rim[0])
            raise PuzzleError(f"the pattern must fill the top row and the left column, but lacks {where}")
        if not white:
            raise PuzzleError("the pattern leaves no cell for a digit")
        for run in _runs(self.board, white):
            if not 2 <= len(run) <= most:
                found = f"a run of {plural(len(run), 'cell')} at {self.board.cell_name(run[0])}"
                raise PuzzleError(f"the pattern leaves {found}, but each must have 2 to {most}")
        return frame

    def _with(self, white: frozenset[int]) -> CluePuzzle:
        return self.brief.blank.with_cell_clues([None if at in white else "#" for at in cells_of(self.board)])

    def _without(self, white: frozenset[int], cell: int) -> frozenset[int] | None:
        """The white cells, less this one and any that are then alone in a run, if that looks well."""
        rest, going, cells = set(white), self.orbit(cell), cells_of(self.board)
        for each in going:
            if each in rest:
                rest.remove(each)
                for near in cells[each].neighbours:
                    if any(rest.isdisjoint(near.around(way, way.opposite)) for way in (RIGHT, DOWN)):
                        going.append(near)
        is_small = len(white) - len(rest) <= 2 * len(self.images)
        fills_the_board = sum(map(rest.isdisjoint, lines.of(self.brief.blank))) == 2
        is_fit = is_small and fills_the_board and len(pieces(sorted(rest), self.beside)) == 1
        return frozenset(rest) if is_fit else None

    def filled(self, frame: Frame, solution: bytes | None) -> Draft | None:
        if solution is None:
            return None
        digits, sums = values_in(frame.puzzle, solution), dict[int, dict[str, int]]()
        for run in _runs(self.board, _white(frame.puzzle)):
            way, block = ("across", run[0] - 1) if run[1] - run[0] == 1 else ("down", 2 * run[0] - run[1])
            sums.setdefault(block, {})[way] = sum(map(digits.__getitem__, run))
        clues = {(IN_CELL, block): FrozenMap(each) for block, each in sums.items()}
        return Draft(with_clues(frame.puzzle, clues), solution, frame)

    def start(self, chance: Chance) -> Draft | None:
        if (draft := super().start(chance)) is None:
            return None
        white = sorted(_white(draft.puzzle))
        return self._redrawn(draft, chance.shuffled(white * 4), chance, forced=False) or draft

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        white, (down, across) = _white(draft.puzzle), draft.puzzle.size
        if (cell := cell_near(draft, slots, chance)) not in white:
            return None
        if len(slots) == draft.puzzle.slots.count:  # It is to get harder, so tight sums are not sought.
            digit = chance.choice(draft.puzzle.slots.values)
            wish = draft.puzzle.slots.literal(cell, digit)
            return self.filled(draft.state, draft.state.solutions.near(draft.solution, [wish]))
        has_room = not self.brief.pattern and len(white) > (1 - _MOST_BLOCKS) * (down - 1) * (across - 1)
        if has_room and chance.random() < 0.25 and (rest := self._without(white, cell)):
            frame = self.framed(self._with(rest))
            return self.filled(frame, frame.solutions.near(draft.solution, []))
        near = [other for other in self.beside[cell] if other in white]
        return self._redrawn(draft, [cell, *chance.shuffled(near)[: chance.below(3)]], chance, forced=True)

    def _redrawn(self, draft: Draft, cells: Sequence[int], chance: Chance, *, forced: bool) -> Draft | None:
        """Each cell in turn takes a digit, mostly one with which the crossing sums leave few candidates."""
        frame, slots, digits = draft.state, draft.puzzle.slots, values_in(draft.puzzle, draft.solution)
        values, runs_at = tuple(map(int, slots.values)), dict[int, list[Group]]()
        for run in _runs(self.board, _white(frame.puzzle)):
            for member in run:
                runs_at.setdefault(member, []).append(run)

        def usable(run: Group, change: int = 0) -> int:
            return _usable(values, len(run)).get(sum(map(digits.__getitem__, run)) + change, 0)

        for cell in cells:
            taken = {digits[at] for run in runs_at[cell] for at in run if forced or at != cell}
            free, forced = [value for value in values if value not in taken], False
            costs = [1] * len(free)
            for run in runs_at[cell]:
                crossing = [
                    usable(other) for at in run if at != cell for other in runs_at[at] if other != run
                ]
                for index, value in enumerate(free):
                    own = usable(run, value - digits[cell])
                    costs[index] *= own.bit_count() ** 3 * prod(
                        [(own & each).bit_count() for each in crossing]
                    )
            if free:
                digits[cell] = chance.weighted(free, (1 / cost for cost in costs))
        wishes = [slots.literal(cell, digits[cell]) for cell in dict.fromkeys(cells)]
        return self.filled(frame, frame.solutions.near(draft.solution, wishes))


def _white(puzzle: CluePuzzle) -> frozenset[int]:
    return frozenset([cell for cell, clue in enumerate(puzzle.cell_clues) if clue is None])


@lru_cache(maxsize=8)
def _runs(board: Board, white: frozenset[int]) -> list[Group]:
    grid, cells = squares(board), cells_of(board)
    across = [tuple(cells[first : first + grid.cols]) for first in range(0, len(cells), grid.cols)]
    return stretches([*across, *zip(*across, strict=True)], set(cells) - white)


@cache
def _usable(values: tuple[int, ...], length: int) -> dict[int, int]:
    """For each total, a bit for every value that is in some set of that many different ones that makes it."""
    if not length or not values:
        return {} if length else {0: 0}
    found, bit = dict(_usable(values[1:], length)), 1 << len(values)
    for total, bits in _usable(values[1:], length - 1).items():
        found[total + values[0]] = found.get(total + values[0], 0) | bits | bit
    return found
