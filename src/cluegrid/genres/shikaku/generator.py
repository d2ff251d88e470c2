"""A Shikaku's clues cannot be taken away, so its layout is changed bit by bit to reach a level."""

from collections.abc import Container
from itertools import chain, compress
from math import isqrt, prod
from typing import NamedTuple

from ...core.board import OUTSIDE, square_board
from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ...engine.making.judging import graded, prepared, reason_up_to, solution_count
from ...engine.making.levels import Availability, Sizes
from ...engine.making.motifs import LEAST_CELLS_FOR_A_MOTIF, figures, motif
from ...engine.making.request import DEFAULT_LEVEL, GivingWay, Maker, Request
from ...engine.making.symmetry import TURNS, images, orbits_under, symmetries_of, symmetry_named
from ...engine.model import Model
from ...engine.reasoning.techniques import Techniques
from ...engine.reasoning.walk import reasoner_for
from ...engine.ruled import techniques_of
from ...kernel._search import box_of
from .layouts import Cutter, Layout, Piece, PinnedCutter, pieces_of
from .rules import Shikaku
from .windows import LARGEST_WHOLE, Window, random_window

LEVELS = {
    1: Availability(possible=Sizes(1, 1), ready=Sizes(1, 2)),
    2: Availability(possible=Sizes(2, 4), ready=Sizes(4, 4)),
    3: Availability(possible=Sizes(3, 4), ready=Sizes(5, 5)),
    4: Availability(possible=Sizes(3, 4), ready=Sizes(7, 7, most_cells=400)),
}
_EASING_ROUNDS = 120
_ROUNDS_TO_SETTLE = 5
_HARDENING_MOVES = 700
_WINDOWS_A_LAYOUT = 6
_PLACINGS_A_TRY = 30
_MOST_CELLS_FOR_A_MOTIF = 1000
"""Beyond this, to cut rectangles round given clues is many times slower than to cut them freely."""
_FIGURES = figures("##", "##", "###", "##. ..#", "#.# .#.", *["#.. .#. ..#"] * 2, "#... .#.. ..#. ...#")
_LOOSE_FIGURES = figures("#", "#.#", "#. .#")
"""These leave so many choices that a large board of them can hardly be eased."""


class _Hardness(NamedTuple):
    stalls: int
    """How many levels cannot finish the puzzle."""
    work: int
    """What the next level spends on it. This goes on rising when nearly the whole board is left open."""


class Generator:
    """Cuts the board freely, and puts each clue anywhere in its rectangle."""

    _MOVES_TO_A_FIRST_STALL = 250

    def __init__(self, request: Request, deadline: Deadline) -> None:
        request.allow_only("Shikaku", "size", "level", "symmetry", "ones", "pattern")
        self._request, self._deadline, self._level = request, deadline, request.level or DEFAULT_LEVEL
        self._insists = bool(request.level)
        """Whether an easy puzzle will not do."""
        self._board = board = square_board(*request.needed_size())
        self._largest = max(
            min(board.cell_count // 3, 10 + isqrt(board.cell_count) // 2, 30), min(6, board.cell_count)
        )
        self._moves = min(_HARDENING_MOVES, board.cell_count**2)
        self._windows = 1 if board.cell_count <= LARGEST_WHOLE else _WINDOWS_A_LAYOUT
        self.tries = 60 // self._windows

    def attempt(self, chance: Chance) -> CluePuzzle | None:
        cutter = Cutter(self._board, chance, largest=self._largest, ones=self._request.ones)
        # Large rectangles look better, but small ones make hard puzzles far more often.
        if self._level > 1 and self._largest > 4:
            self._largest -= 1
        return self._levelled(cutter.fresh(), cutter, chance)

    def _levelled(self, layout: Layout, cutter: Cutter, chance: Chance) -> CluePuzzle | None:
        if not (level := self._eased(layout, cutter, chance)):
            return None
        if level == self._level and (puzzle := graded(self._puzzle(layout), level, self._deadline)):
            return puzzle
        for _ in range(self._windows):
            harder = self._harden(layout, random_window(self._board, layout, chance), cutter, chance)
            if harder and (puzzle := graded(self._puzzle(harder), self._level, self._deadline)):
                return puzzle
        return None if self._insists else graded(self._puzzle(layout), None, self._deadline)

    def _puzzle(self, layout: Layout) -> Shikaku:
        clues = [piece.area if piece.clue_cell == cell else None for cell, piece in enumerate(layout)]
        return Shikaku(self._board.shaped(clues))

    def _eased(self, layout: Layout, cutter: Cutter, chance: Chance) -> int | None:
        """Its level, once it has been changed wherever there was a 1 or reasoning stalled."""
        for done in range(min(_EASING_ROUNDS, 10 * len(layout))):
            faults = [] if self._request.ones else [p.clue_cell for p in pieces_of(layout) if p.area == 1]
            if not faults:
                model = prepared(self._puzzle(layout), self._deadline)
                level, stalled = reason_up_to(techniques_of(model), min(self._level, 3), as_graded=False)
                if not stalled:
                    return level
                # Where a third of a large board stays open, changes only stir it.
                if done >= _ROUNDS_TO_SETTLE and 3 * len(stalled) > max(self._board.edge_count, 600):
                    return None
                cells = (cell for edge in stalled for cell in self._board.edge_cells[edge] if cell != OUTSIDE)
                clues = chance.shuffled(sorted({layout[cell].clue_cell for cell in cells}))
                faults = clues[: 1 + len(clues) // 4]
            for cell in faults:
                cutter.change(layout, cell)
        return None

    def _harden(self, layout: Layout, window: Window, cutter: Cutter, chance: Chance) -> Layout | None:
        """Climb: keep a change if a higher level stalls, or the one that finishes works about as hard."""
        best, stalled = _Hardness(0, 0), list[int]()
        sound, record = (layout, best, stalled), best
        for move in range(self._moves):
            if move > self._MOVES_TO_A_FIRST_STALL and not stalled:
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


class Pinned(Generator):
    """The clues' places come first, from a pattern or a motif. The rectangles need not be symmetric."""

    _MOVES_TO_A_FIRST_STALL = 80

    def __init__(self, request: Request, deadline: Deadline) -> None:
        super().__init__(request, deadline)
        board, self._pattern = self._board, request.pattern_cells()
        self._insists |= not (self._pattern or request.symmetry)  # A default look gives way before the level.
        self._symmetries = (
            [images(board, request.symmetry, deadline)]
            if request.symmetry
            else symmetries_of(board, TURNS, deadline)
        )
        self._largest = min(self._largest, 18)  # Every possible rectangle is listed.
        if self._pattern:
            self._largest = max(self._largest, 3 * board.cell_count // len(self._pattern))
            while self._covering(self._pattern).solver().solve([], 20 * board.cell_count) is False:
                if self._largest >= board.cell_count:
                    ones = " without a clue of 1, which --ones allows" * (not request.ones)
                    raise PuzzleError(
                        f"no Shikaku fits the pattern: its cells cannot each get a rectangle{ones}"
                    )
                self._largest *= 2

    def attempt(self, chance: Chance) -> CluePuzzle | None:
        for _ in range(1 if self._pattern else _PLACINGS_A_TRY):
            model = self._covering(self._pattern or self._places(chance))
            boxes = (box_of(model.kernel, box) for box in range(model.kernel.variables))
            solver, pieces = model.solver(), [Piece(box[:4], box[4]) for box in boxes]
            odds = (0.6 if min(piece.box[2:]) > 1 else 0.03 for piece in pieces)
            solver.prefer([2 * box + (chance.random() < each) for box, each in enumerate(odds)])
            if solver.solve([], 20 * self._board.cell_count):
                cutter = PinnedCutter(self._board, chance, pieces, ones=self._request.ones)
                return self._levelled(cutter.laid(compress(pieces, solver.values())), cutter, chance)
        return None

    def _places(self, chance: Chance) -> set[int]:
        moves, density = self._symmetries[-(chance.random() < 0.3)], 0.16 + 0.09 * chance.random()
        figure = chance.choice(_FIGURES + _LOOSE_FIGURES * (self._board.cell_count <= LARGEST_WHOLE))
        return set(chain(*motif(self._board, moves, figure, density, chance)))

    def _covering(self, cells: Container[int]) -> Model:
        """Its solutions are the ways to give each of these cells a rectangle."""
        model = Model(Shikaku([[None]]), self._deadline)
        clues = tuple("?" if cell in cells else None for cell in range(self._board.cell_count))
        model.cover_with_boxes(self._board, clues, (1 if self._request.ones else 2, self._largest))
        return model


class Scattered(Pinned):
    """Keeps a symmetry that was asked for, where no motif will do."""

    _MOVES_TO_A_FIRST_STALL = Generator._MOVES_TO_A_FIRST_STALL

    def _places(self, chance: Chance) -> set[int]:
        cells, wanted = set[int](), (0.14 + 0.12 * chance.random()) * self._board.cell_count
        for orbit in chance.shuffled(orbits_under(self._symmetries[0])):
            crowded = any(near in cells for cell in orbit for near in self._board.cell_neighbours[cell])
            if len(cells) < wanted and not (crowded and chance.below(4)):
                cells.update(orbit)
        return cells


def _generator(request: Request, deadline: Deadline) -> Generator | GivingWay:
    if request.pattern:
        return Pinned(request, deadline)
    is_free = symmetry_named(request.symmetry) == "none"
    plain = (Generator if is_free else Scattered)(request, deadline)
    size, sizes = request.needed_size(), LEVELS.get(request.level or DEFAULT_LEVEL)
    if request.symmetry == "none" or not LEAST_CELLS_FOR_A_MOTIF <= prod(size) <= _MOST_CELLS_FOR_A_MOTIF:
        return plain
    is_ready = sizes and sizes.ready.hold(size, prod(size))
    return GivingWay(Pinned(request, deadline), plain, plain.tries // (2 if is_ready else 10))


MAKER = Maker(_generator, LEVELS, size=(10, 10))
