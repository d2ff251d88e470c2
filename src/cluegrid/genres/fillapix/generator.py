from ...core.board import OUTSIDE, square_board
from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ...engine.making.images import read_picture
from ...engine.making.judging import prepared, reason_up_to
from ...engine.making.levels import Availability, Sizes
from ...engine.making.request import Maker, Request
from ...engine.making.thinning import Orbits, Thinner
from ...engine.ruled import techniques_of
from .rules import BLOCK, FillAPix
from .shapes import Shapes, clues_of

LEVELS = {
    1: Availability(possible=Sizes(1, 1), ready=Sizes(1, 1)),
    2: Availability(possible=Sizes(1, 3), ready=Sizes(1, 3)),
    3: Availability(possible=Sizes(3, 3), ready=Sizes(3, 3)),
    4: Availability(possible=Sizes(3, 3), ready=Sizes(4, 4, most_cells=2500)),
}
_THINNINGS = 4


class Generator(Thinner):
    blank: FillAPix
    picture_symmetry = "none"

    def __init__(self, request: Request, deadline: Deadline) -> None:
        request.allow_only("Fill-a-Pix", "size", "level", "symmetry", "picture", "pattern")
        self._full: FillAPix | None = None
        if request.picture is None:
            board = square_board(*request.needed_size())
        else:
            from .portraits import unique_portrait

            self._full = unique_portrait(request.picture, deadline)
            board = self._full.board
        super().__init__(FillAPix(board.shaped([None] * board.cell_count)), request, deadline)
        # On a large board, only about one try in eight comes out expert.
        self.tries = max(self.tries, 50)
        if self._full:
            self._settle_level(self._full)
            # A picture cannot be redrawn to suit the level, so only many tries find its rare hard puzzles.
            self.tries = max(6, min(1000, 500_000 // board.cell_count))

    def _settle_level(self, full: FillAPix) -> None:
        """Taking clues away never makes a puzzle easier, so a picture has a lowest level."""
        highest, stalled = reason_up_to(techniques_of(prepared(full, self.deadline)), 4, as_graded=True)
        lowest = 5 if stalled else highest
        if self.request.level and self.request.level < lowest:
            raise PuzzleError(f"this picture needs level {lowest} even with every clue shown")
        if self.level > max(lowest, *LEVELS):
            raise PuzzleError("no extreme (level 5) Fill-a-Pix can be made: the hardest is expert (level 4)")
        self.level = max(self.level, lowest)

    def sketch(self, chance: Chance) -> Shapes:
        # Broad patches of one colour give themselves away, so hard puzzles get finer shapes.
        return Shapes(self.blank.board, chance, grain=1.0 if self.level < 4 else 0.72)

    def order(self, full: CluePuzzle, chance: Chance) -> Orbits:
        """Clues near 0 or near full make easy steps: the harder the level, the sooner they go."""
        sizes = [len(block) - block.count(OUTSIDE) for block in self.blank.board.windows(BLOCK)]
        slack = [min(clue, sizes[cell] - clue) for cell, clue in full.numbered_cells()]
        bias = max(0, self.level - 2) / 3
        return sorted(
            self.orbits, key=lambda orbit: chance.random() + bias * min(slack[cell] for cell in orbit)
        )

    def portray(self, picture: bytes, chance: Chance) -> CluePuzzle | None:
        full = self.blank.with_cell_clues(clues_of(self.blank.board, picture))
        stalled = self.stalled(full, min(self.level, 3))
        # Which clues go decides the level, so the same picture gets a few tries.
        tries = 0 if stalled else 1 if self.request.pattern else _THINNINGS
        return next(filter(None, (self.thinned(full, self.level, chance) for _ in range(tries))), None)

    def attempt(self, chance: Chance) -> CluePuzzle | None:
        if self._full is None:
            return super().attempt(chance)
        puzzle = self.thinned(self._full, self.level, chance)
        return puzzle and puzzle.replace(changed=self._full.changed)


MAKER = Maker(Generator, LEVELS, read_picture, size=(15, 15))
