from collections.abc import Container, Iterator
from itertools import chain

from ...core.board import Board, SquareBoard, square_board
from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...core.puzzle import CluePuzzle
from ...core.tilings import tiled_board, tiling_named
from ...engine.making.chance import Chance
from ...engine.making.levels import Availability, Sizes
from ...engine.making.loops import Loop, Suited
from ...engine.making.motifs import LEAST_CELLS_FOR_A_MOTIF, figures, motif
from ...engine.making.request import GivingWay, Maker, Request
from ...engine.making.symmetry import TURNS, orbits_under, symmetries_of
from ...engine.making.thinning import Orbits, Thinner
from .rules import Slitherlink

LEVELS = {
    1: Availability(possible=Sizes(1, 1), ready=Sizes(1, 1)),
    2: Availability(possible=Sizes(1, 2), ready=Sizes(1, 2)),
    3: Availability(possible=Sizes(1, 3), ready=Sizes(2, 3)),
    4: Availability(possible=Sizes(1, 3), ready=Sizes(3, 3, most_cells=1600)),
    5: Availability(possible=Sizes(2, 4), ready=Sizes(5, 5, most_cells=900)),
}
_FIGURES = figures(
    "##",
    "###",
    "####",
    "#####",
    "## #.",
    "## ##",
    "### #..",
    "##. .##",
    "#.# .#.",
    "#.. .#. ..#",
    "#... .#.. ..#. ...#",
    "##.. ..##",
)
_DENSITIES = {1: 0.33, 2: 0.46, 3: 0.42, 4: 0.42}
"""By level, the share of the cells that are in the motif."""
_CLUE_LIKINGS = {
    1: (0.28, 0.8, 1, 2.1, 1),
    2: (0.25, 0.9, 1, 1.5, 1),
    3: (0.22, 0.9, 1, 1.3, 1),
    4: (0.22, 1, 1, 1, 1),
}
"""By level, a weight for each clue from 0 to 4."""
_BLANK_LIKING = 0.4, 0.8, 1.2, 1.5, 1
_STAYING = {0: 0.3, 2: -0.3}
_DESIGNS = 12


def _tables(board: Board) -> Iterator[object]:
    yield board.cell_points
    yield board.cell_edges
    yield board.edge_points
    yield board.edge_cells
    yield board.cell_neighbours


class Generator(Thinner):
    def __init__(self, request: Request, deadline: Deadline) -> None:
        request.allow_only("Slitherlink", "size", "level", "symmetry", "tiling", "board", "pattern")
        super().__init__(_blank(request), request, deadline)
        if self.level == 5 and not self.pattern:
            self.tries *= 3  # Few small drafts are beyond every what-if.
        # On a large board, each of these tables takes a while to build.
        for _ in _tables(self.blank.board):
            deadline.check()

    def sketch(self, chance: Chance) -> Loop:
        if self.pattern:
            return self._suited(self.pattern, chance)
        # A slacker loop leaves more zeros, which give the easier levels their start.
        return Loop(self.blank.board, chance, slack={1: 0.4, 2: 0.3, 3: 0.3}.get(self.level, 0.15))

    def _suited(self, cells: Container[int], chance: Chance) -> Loop:
        board, (zero, *others) = self.blank.board, _CLUE_LIKINGS[min(self.level, 4)]
        # Fitting brings zeros in, and a large board gets less of it.
        liking = zero * min(2, max(1, board.cell_count / 120)), *others
        return Suited(
            board, chance, [liking if at in cells else _BLANK_LIKING for at in range(board.cell_count)]
        )

    def order(self, full: CluePuzzle, chance: Chance) -> Orbits:
        """A winding loop has far more 2s than a setter shows, so they tend to go first, and zeros last."""
        # It is 2s that make a puzzle hard, and a single line of cells has little else.
        if self.level > 3 or min(self.request.size or [2]) == 1:
            return super().order(full, chance)
        clues = dict(full.numbered_cells())
        return sorted(
            self.orbits,
            key=lambda orbit: chance.random() + sum(_STAYING.get(clues[at], 0) for at in orbit) / len(orbit),
        )


class Designed(Generator):
    """The clues' places come first, as a symmetric motif, and the loop is fitted to them."""

    def __init__(self, request: Request, deadline: Deadline) -> None:
        super().__init__(request, deadline)
        names = [request.symmetry] if request.symmetry else TURNS[: 1 if self.level > 3 else None]
        self.symmetries = symmetries_of(self.blank.board, names, deadline)
        # A change costs more on a large board, and an added clue shows less.
        self._patience = max(8, min(40, 6000 // self.blank.board.cell_count))

    def attempt(self, chance: Chance) -> CluePuzzle | None:
        board, moves = self.blank.board, chance.choice(self.symmetries)
        self.orbits = orbits_under(moves)
        if not isinstance(board, SquareBoard):
            return super().attempt(chance)
        groups = motif(board, moves, chance.choice(_FIGURES), _DENSITIES[self.level], chance)
        if self.level == 1:
            # Sparser clues are easy only if a fifth of them are zeros, so here the gaps form the motif.
            groups = [sorted(set(range(board.cell_count)).difference(*groups))]
        cells = set(chain(*groups))
        loop = self.fitted(self._suited(cells, chance), cells, self.level, self._patience, 4 * self._patience)
        full = self.blank.with_cell_clues(loop.clues())
        if puzzle := self.finished(full, cells):
            return puzzle
        # Clues are added where the motif is not enough. Whole figures go where it is more than enough.
        extra = [orbit for orbit in self.order(full, chance) if orbit[0] not in cells]
        kept = self.kept(full, [*extra, *chance.shuffled(groups)], self.level)
        if self.level == 4:
            full = self.blank.with_cell_clues(
                self.fitted(loop, kept, self.level, self._patience, 4 * self._patience).clues()
            )
        return self.finished(full, kept)


def _generator(request: Request, deadline: Deadline) -> Generator | GivingWay:
    plain = Generator(request, deadline)
    is_small = plain.blank.board.cell_count < LEAST_CELLS_FOR_A_MOTIF
    # Hardly any motif is beyond every what-if.
    if request.pattern or request.symmetry == "none" or request.level == 5 or is_small:
        return plain
    designed = Designed(request, deadline)
    return GivingWay(designed, plain, _DESIGNS * bool(designed.symmetries))


def _blank(request: Request) -> Slitherlink:
    if request.pattern and (request.board or tiling_named(request.tiling or "square") != "square"):
        raise PuzzleError("the pattern is a grid of squares, so it cannot be given a tiling or a board too")
    if request.board is not None:
        if not isinstance(request.board, Slitherlink) or request.size or request.tiling:
            raise PuzzleError("board takes a Slitherlink puzzle, in place of size and tiling")
        blank = request.board.with_cell_clues([None] * request.board.board.cell_count)
        return blank.replace(full=False, marks=None)
    (rows, cols), tiling = request.needed_size(), tiling_named(request.tiling or "square")
    if tiling == "square":
        board = square_board(rows, cols)
        return Slitherlink(board.shaped([None] * board.cell_count))
    return Slitherlink([None] * tiled_board(tiling, rows, cols).cell_count, tiling=tiling, size=(rows, cols))


MAKER = Maker(_generator, LEVELS, size=(7, 7))
