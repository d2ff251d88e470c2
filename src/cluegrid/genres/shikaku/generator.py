"""A Shikaku's clues cannot be taken away, so its layout is changed bit by bit to reach a level."""

from math import isqrt
from typing import NamedTuple

from ...core.board import OUTSIDE, square_board
from ...core.deadline import Deadline
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ...engine.making.judging import graded, prepared, reason_up_to, solution_count
from ...engine.making.levels import Availability, Sizes
from ...engine.making.request import DEFAULT_LEVEL, Maker, Request
from ...engine.making.symmetry import orbits
from ...engine.model import Model
from ...engine.reasoning.techniques import Techniques
from ...engine.reasoning.walk import reasoner_for
from ...engine.ruled import techniques_of
from ...kernel._search import box_of
from .layouts import Cutter, Layout, Piece, pieces_of
from .rules import Shikaku
from .windows import LARGEST_WHOLE, Window, random_window

LEVELS = {
    1: Availability(possible=Sizes(1, 1), ready=Sizes(1, 2)),
    2: Availability(possible=Sizes(2, 4), ready=Sizes(4, 4)),
    3: Availability(possible=Sizes(3, 4), ready=Sizes(5, 5)),
    4: Availability(possible=Sizes(3, 4), ready=Sizes(7, 7, most_cells=400)),
}
_EASING_ROUNDS = 120
_HARDENING_MOVES = 700
_MOVES_TO_A_FIRST_STALL = 250
_WINDOWS_A_LAYOUT = 6
_CELLS_A_SYMMETRIC_CLUE = 6


class _Hardness(NamedTuple):
    stalls: int
    """How many levels cannot finish the puzzle."""
    work: int
    """What the next level spends on it. This goes on rising when nearly the whole board is left open."""


class Generator:
    def __init__(self, request: Request, deadline: Deadline) -> None:
        request.allow_only("Shikaku", "size", "level", "symmetry", "ones")
        self._request, self._deadline, self._level = request, deadline, request.level or DEFAULT_LEVEL
        self._board = board = square_board(*request.needed_size())
        self._orbits = orbits(board, request.symmetry, deadline)
        self._symmetric = len(self._orbits) < board.cell_count
        self._largest = max(
            min(board.cell_count // 3, 10 + isqrt(board.cell_count) // 2, 30), min(6, board.cell_count)
        )
        self._moves = min(_HARDENING_MOVES, board.cell_count**2)
        self._windows = 1 if board.cell_count <= LARGEST_WHOLE else _WINDOWS_A_LAYOUT
        self.tries = 60 // self._windows

    def attempt(self, chance: Chance) -> CluePuzzle | None:
        cutter = Cutter(
            self._board, chance, largest=self._largest, ones=self._request.ones, pinned=self._symmetric
        )
        layout = self._symmetric_layout(cutter, chance) if self._symmetric else cutter.fresh()
        # Large rectangles look better, but small ones make hard puzzles far more often.
        if self._level > 1 and self._largest > (_CELLS_A_SYMMETRIC_CLUE + 3 if self._symmetric else 4):
            self._largest -= 1
        if layout is None or not self._ease(layout, cutter, chance):
            return None
        if self._level == 1:
            return graded(self._puzzle(layout), self._request.level, self._deadline)
        for _ in range(self._windows):
            harder = self._harden(layout, random_window(self._board, layout, chance), cutter, chance)
            if harder and (puzzle := graded(self._puzzle(harder), self._level, self._deadline)):
                return puzzle
        return None if self._request.level else graded(self._puzzle(layout), None, self._deadline)

    def _puzzle(self, layout: Layout) -> Shikaku:
        clues = [piece.area if piece.clue_cell == cell else None for cell, piece in enumerate(layout)]
        return Shikaku(self._board.shaped(clues))

    def _symmetric_layout(self, cutter: Cutter, chance: Chance) -> Layout | None:
        """Scatter the clues, and let the solver find rectangles for them, which need not be symmetric."""
        board, least = self._board, 1 if self._request.ones else 2
        for _ in range(30):
            cells: set[int] = set()
            for orbit in chance.shuffled(self._orbits):
                crowded = any(n in cells for cell in orbit for n in board.cell_neighbours[cell])
                if len(cells) * _CELLS_A_SYMMETRIC_CLUE < board.cell_count and not (
                    crowded and chance.below(4)
                ):
                    cells.update(orbit)
            model = Model(Shikaku([[None]]), self._deadline)
            clues = tuple("?" if cell in cells else None for cell in range(board.cell_count))
            model.cover_with_boxes(board, clues, (least, self._largest))
            solver, boxes = model.solver(), range(model.kernel.variables)
            plump = [min(box_of(model.kernel, box)[2:4]) > 1 for box in boxes]
            solver.prefer([2 * box + (chance.random() < (0.6 if plump[box] else 0.03)) for box in boxes])
            if solver.solve([], 20 * board.cell_count):
                chosen = (box_of(model.kernel, box) for box, value in enumerate(solver.values()) if value)
                return cutter.laid(Piece(box[:4], box[4]) for box in chosen)
        return None

    def _ease(self, layout: Layout, cutter: Cutter, chance: Chance) -> bool:
        """Change it wherever there is a 1 or the basic logic stalls, until there is no such place."""
        for _ in range(min(_EASING_ROUNDS, 10 * len(layout))):
            faults = [] if self._request.ones else [p.clue_cell for p in pieces_of(layout) if p.area == 1]
            if not faults:
                model = prepared(self._puzzle(layout), self._deadline)
                _, stalled = reason_up_to(techniques_of(model), 1, as_graded=False)
                if not stalled:
                    return True
                cells = (cell for edge in stalled for cell in self._board.edge_cells[edge] if cell != OUTSIDE)
                clues = chance.shuffled(sorted({layout[cell].clue_cell for cell in cells}))
                faults = clues[: 1 + len(clues) // 4]
            for cell in faults:
                cutter.change(layout, cell)
        return False

    def _harden(self, layout: Layout, window: Window, cutter: Cutter, chance: Chance) -> Layout | None:
        """Climb: keep a change if a higher level stalls, or the one that finishes works about as hard."""
        best, stalled = _Hardness(0, 0), list[int]()
        sound, record = (layout, best, stalled), best
        for move in range(self._moves):
            if move > _MOVES_TO_A_FIRST_STALL and not stalled:
                break
            trial = layout.copy()
            # Difficulty grows outwards from where easy logic already stalls.
            near = stalled and chance.below(4)
            cell = window.cell_beside(chance.choice(stalled)) if near else chance.choice(window.cells)
            cutter.change(trial, cell, window.inside)
            if trial == layout:
                continue
            techniques = techniques_of(prepared(window.puzzle(trial), self._deadline))
            if not (found := self._hardness(techniques, best)):
                continue
            (hardness, position), done = found, False
            if hardness.stalls == self._level - 1:
                level, beyond = reason_up_to(techniques, min(self._level, 4), as_graded=True)
                done = (5 if beyond else level) == self._level
                if beyond and not done:
                    continue
            layout, best = trial, hardness
            stalled = [edge for edge, value in enumerate(position) if value == OPEN]
            if done or best > record:
                # A window cannot see solutions that cross its rim, so each advance is checked on the whole.
                if (
                    len(window.cells) < len(layout)
                    and solution_count(self._puzzle(layout), self._deadline) != 1
                ):
                    layout, best, stalled = sound
                elif done:
                    return layout
                else:
                    sound, record = (layout, best, stalled), best
        return None

    def _hardness(self, techniques: Techniques, best: _Hardness) -> tuple[_Hardness, bytes] | None:
        """Tries the levels below the one wanted, and also gives the position where the last of them stalled.

        None if that is a step back from `best`, or if there is a second solution.
        """
        position = b""
        for stalls in range(self._level - 1):
            reasoner = reasoner_for(techniques, stalls + 1, tracing=False)
            reasoner.finish()
            if reasoner.complete:
                work = reasoner.spent if stalls else 0
                is_step_back = (stalls, work) < (best.stalls, 0.9 * best.work)
                return None if is_step_back else (_Hardness(stalls, work), position)
            # Most drafts yield to level 1, and so need no search.
            if not stalls and solution_count(techniques.puzzle, self._deadline) != 1:
                return None
            position = reasoner.position()
        return _Hardness(self._level - 1, 0), position


MAKER = Maker(Generator, LEVELS, size=(10, 10))
