"""Minesweepers to solve on paper: some numbers and the total are shown, and no cell is ever opened."""

from collections.abc import Container, Sequence

from ...core.board import SquareBoard, square_board
from ...core.deadline import Deadline
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ...engine.making.judging import prepared
from ...engine.making.levels import Availability, Sizes
from ...engine.making.request import Maker, Request
from ...engine.making.thinning import Orbits, Thinner, needed
from ...engine.reasoning.walk import reasoner_for
from .course import MinesCourse
from .layouts import around, numbers_model
from .rules import Minesweeper
from .techniques import Techniques

LEVELS = {
    1: Availability(possible=Sizes(1, 1), ready=Sizes(1, 1)),
    2: Availability(possible=Sizes(2, 3), ready=Sizes(2, 3)),
    3: Availability(possible=Sizes(2, 4), ready=Sizes(4, 4)),
    4: Availability(possible=Sizes(2, 4), ready=Sizes(5, 5, most_cells=2500)),
}
_LEAST_DENSITY, _DENSITY_SPREAD = 0.25, 0.1


class _Field:
    """A number can be shown only where the cell and its mirror images are all safe."""

    def __init__(self, board: SquareBoard, orbits: Orbits, chance: Chance) -> None:
        self._board, self._chance = board, chance
        self._orbit_of = {cell: orbit for orbit in orbits for cell in orbit}
        # Mines are drawn from part of the orbits, or a symmetric board would have no room for numbers.
        share = 1 if len(orbits) == board.cell_count else 0.55
        cells = [cell for orbit in chance.shuffled(orbits) for cell in orbit]
        room = cells[: round(share * len(cells))]
        density = _LEAST_DENSITY + _DENSITY_SPREAD * chance.random()
        self._mines = set(chance.shuffled(room)[: round(density * len(cells))])

    def clues(self) -> Sequence[int | None]:
        board, mines = self._board, self._mines
        return [
            len(mines.intersection(around(board, cell))) if mines.isdisjoint(self._orbit_of[cell]) else None
            for cell in range(board.cell_count)
        ]

    def nudge(self, stalled: Sequence[int]) -> None:
        for cell in self._chance.shuffled(stalled)[: 1 + len(stalled) // 20]:
            self._mines.difference_update(self._orbit_of[cell])


class _FieldRound:
    """Mines in any cells but those of a pattern."""

    def __init__(self, board: SquareBoard, pattern: frozenset[int], chance: Chance) -> None:
        self._board, self._chance = board, chance
        self._room = [cell for cell in range(board.cell_count) if cell not in pattern]
        self._mines = {cell for cell in self._room if chance.random() < 0.4}

    def clues(self) -> Sequence[int | None]:
        board, mines = self._board, self._mines
        return [
            None if at in mines else len(mines.intersection(around(board, at)))
            for at in range(board.cell_count)
        ]

    def nudge(self, stalled: Sequence[int]) -> None:
        cell = self._chance.choice(stalled)
        near = [at for at in (cell, *around(self._board, cell)) if at in self._room]
        self._mines ^= set(self._chance.shuffled(near)[: 1 + self._chance.below(2)])


class Generator(Thinner):
    blank: Minesweeper

    def __init__(self, request: Request, deadline: Deadline) -> None:
        request.allow_only("Minesweeper", "size", "level", "symmetry", "pattern")
        board = square_board(*request.needed_size())
        super().__init__(Minesweeper(board.shaped([None] * board.cell_count)), request, deadline)
        self.tries = max(self.tries, 50)

    def showing(self, clues: Sequence[object], cells: Container[int]) -> CluePuzzle:
        """With a pattern, the cells that give no number are just the mines."""
        return Minesweeper(super().showing(clues, cells).clues, total=clues.count(None))

    def sketch(self, chance: Chance) -> _Field | _FieldRound:
        if self.pattern:
            return _FieldRound(self.blank.board, self.pattern, chance)
        return _Field(self.blank.board, self.orbits, chance)

    def order(self, full: CluePuzzle, chance: Chance) -> Orbits:
        """A 0 gives much away, so above level 1 it is among the first to go."""
        clues, bias = full.cell_clues, (self.level > 1) / 2
        shown = [orbit for orbit in self.orbits if clues[orbit[0]] is not None]
        return sorted(shown, key=lambda orbit: chance.random() + bias * all(clues[cell] for cell in orbit))

    def thinned(self, full: CluePuzzle, level: int, chance: Chance) -> CluePuzzle | None:
        """A number that goes also stops saying that its cell is safe. The total comes in at the end."""
        model = numbers_model(full, self.deadline)
        reasoner = reasoner_for(Techniques(model), level, tracing=False, dormant=model.binding("clue"))
        first = model.families["clue"].start

        def show(cells: list[int]) -> None:
            reasoner.give([2 * cell for cell in cells])
            reasoner.wake([first + cell for cell in cells])

        kept = {cell for orbit in needed(reasoner, self.order(full, chance), show) for cell in orbit}
        clues = [clue if cell in kept else None for cell, clue in enumerate(full.cell_clues)]
        solution = next(prepared(full, self.deadline).solutions())
        if 1 not in solution and len(solution) > 1:
            return None
        return self.graded(Minesweeper(full.board.shaped(clues), total=solution.count(1)))

    def graded(self, puzzle: CluePuzzle) -> CluePuzzle | None:
        course, wanted = MinesCourse(prepared(puzzle, self.deadline)), self.request.level
        level = max((move.level for move in course.walk(puzzle.position, self.level)), default=1)
        return (
            puzzle.replace(level=level) if OPEN not in course.position and wanted in (level, None) else None
        )


MAKER = Maker(Generator, LEVELS, size=(10, 10))
