"""Answers in which a cell takes a diagonal or a triangle."""

from collections.abc import Sequence
from itertools import chain

from ...core.cells import Cell, Point
from ...core.clues import is_blank
from ...core.errors import DeclarationError, PuzzleError, quoted
from ...core.marks import EMPTY, Slots, Value
from ...core.places import CellPlaces
from ...core.puzzle import CluePuzzle, Solution
from ...core.scene import FIGURES, Scene, marks_in
from ...engine.model import Model
from ..primitives.conditions import Condition
from ..primitives.traits import Trait
from ..scopes import Scope
from .answer import Answer
from .digits import Choice
from .shading import cell_values

FALLING, RISING = "\\", "/"
CORNERS = ("nw", "ne", "se", "sw")


class Diagonals(Answer, Trait):
    """Each cell has one diagonal. As a trait, it is the rising one. The solution is rows of / and \\."""

    words = ("a falling diagonal", "a rising diagonal")
    gesture = "figures"
    marks_both = True

    def __init__(self) -> None:
        Trait.__init__(self, RISING, "rising diagonal", "falling diagonal")

    def slots(self, puzzle: CluePuzzle) -> Slots:
        board = puzzle.board
        return self._shared(board, None, lambda: Slots(CellPlaces(board), (FALLING, RISING), binary=True))

    def meeting(self, point: Point) -> list[Condition]:
        """For each cell at the point, the condition that its diagonal ends there."""
        return [self[cell] if side in ("ne", "sw") else ~self[cell] for side, cell in point.corners.items()]

    def finished(self, puzzle: CluePuzzle, position: bytes) -> bytes:
        return position

    def decode(self, model: Model, values: bytes) -> Solution:
        return model.puzzle.board.shaped([model.slots.values[each] for each in values[: model.slots.count]])

    def read_solution(self, puzzle: CluePuzzle, given: object) -> Solution:
        return puzzle.board.shaped(_read_figures(puzzle, given, (FALLING, RISING), "/ or \\", blanks=False))

    def position_of(self, puzzle: CluePuzzle, solution: Solution) -> bytes:
        return bytes([each == RISING for each in chain.from_iterable(solution)])

    def drawn(self, puzzle: CluePuzzle, scene: Scene, solution: Solution | None) -> Scene:
        position = puzzle.position if solution is None else self.position_of(puzzle, solution)
        return scene._replace(slots=puzzle.slots).with_marks(marks_in(position))


class Triangles(Choice):
    """A cell may take a black triangle, named for the corner that it fills. Solutions have None elsewhere."""

    noun = "triangle"
    gesture = "figures"

    def __init__(self, *, except_on: Scope[Cell, object] | None = None) -> None:
        self._except_on = except_on
        self.placed = ~Trait(EMPTY, "empty cell", "triangle")
        """The trait of having any triangle. It is not for the cells that the answer is `except_on`."""

    @property
    def own_rule(self) -> str:
        return "Each white cell has one triangle, or is empty."

    def slots(self, puzzle: CluePuzzle) -> Slots:
        return self._shared(puzzle.board, None, lambda: Slots(CellPlaces(puzzle.board), (EMPTY, *CORNERS)))

    def holds(self, place: int | None, value: int | str) -> Condition:
        if value not in (EMPTY, *CORNERS):
            raise DeclarationError(f'a triangle is "nw", "ne", "se", "sw" or "empty", not {quoted(value)}')
        return self.being(value)[place]

    def finished(self, puzzle: CluePuzzle, position: bytes) -> bytes:
        """A cell with no triangle is empty, unless that was ruled out."""
        done, width = bytearray(super().finished(puzzle, position)), puzzle.slots.width
        for cell, first in enumerate(range(0, len(done), width)):
            if cell not in puzzle.valueless and position[first] and 1 not in done[first : first + width]:
                done[first] = 1
        return bytes(done)

    def decode(self, model: Model, values: bytes) -> Solution:
        found = self._values(model.slots, values)
        return model.puzzle.board.shaped([None if each == EMPTY else each for each in found])

    def read_solution(self, puzzle: CluePuzzle, given: object) -> Solution:
        allowed = "nw, ne, se, sw or a blank"
        return puzzle.board.shaped(_read_figures(puzzle, given, CORNERS, allowed, blanks=True))

    def position_of(self, puzzle: CluePuzzle, solution: Solution) -> bytes:
        figures = enumerate(chain.from_iterable(solution))
        values = (figure or (None if cell in puzzle.valueless else EMPTY) for cell, figure in figures)
        return self._position(puzzle.slots, values)

    def drawn(self, puzzle: CluePuzzle, scene: Scene, solution: Solution | None) -> Scene:
        scene = super().drawn(puzzle, scene, solution)
        if solution is None:
            return scene
        return scene._replace(entries={cell: each for cell, each in scene.entries.items() if each != EMPTY})


def _read_figures(
    puzzle: CluePuzzle, given: object, names: Sequence[str], allowed: str, blanks: bool
) -> Sequence[Value | None]:
    signs = {sign: name for name in names for sign in (name, FIGURES[name])}
    figures: list[Value | None] = []
    for cell, value in enumerate(cell_values(puzzle.board, given)):
        figures.append(figure := signs.get(value.strip().lower()) if isinstance(value, str) else None)
        if figure is None and not (
            blanks and (is_blank(value) or value == EMPTY or cell in puzzle.valueless)
        ):
            where = puzzle.board.cell_name(cell)
            raise PuzzleError(f"the answer has {quoted(value)} at {where}, where {allowed} belongs")
    return figures
