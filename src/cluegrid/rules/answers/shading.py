"""Answers in which each cell is marked or not."""

from itertools import chain
from typing import Literal

from ...core.board import Board, SquareBoard
from ...core.cells import Cell
from ...core.clues import read_number
from ...core.errors import PuzzleError, quoted, warn
from ...core.marks import OPEN, Slots
from ...core.places import CellPlaces
from ...core.puzzle import CluePuzzle, Solution
from ...core.scene import SHIP_PARTS, Fill, Marks, Scene, slots_with
from ...core.values import grid_rows, listed, plain, plural
from ...engine.model import Model
from ..layers.layer import check_look
from ..primitives.traits import Trait
from ..scopes import Scope, lines, stretches
from .answer import Answer

ShadingLook = Literal[
    "filled", "dotted", "ringed", "lamp", "star", "circle", "tent", "ship", "stones", "bits"
]
_TOKENS = {
    "filled": ("", "×"),
    "dotted": ("", "dot"),
    "ringed": ("", "ring"),
    "lamp": ("☼", "×"),
    "star": ("★", "×"),
    "circle": ("●", "×"),
    "tent": ("tent", "dot"),
    "ship": ("ship", "water"),
    "stones": ("black", "white"),
    "bits": ("1", "0"),
}
"""For each look, what a marked cell holds and what an unmarked one does."""
_SIGNS = dict.fromkeys("#xX█■*", 1) | dict.fromkeys(".-_·□", 0)


class Shading(Answer, Trait):
    """Each cell is shaded or holds a thing, or does not. The solution is rows of 1 and 0."""

    gesture = "paint"

    def __init__(
        self,
        marked: str = "shaded",
        unmarked: str = "unshaded",
        *,
        look: ShadingLook = "filled",
        givens: Scope[Cell, object] | None = None,
    ) -> None:
        """The two words finish the sentence "r1c1 is ...": "filled" and "empty", or "a lamp" and "dark".

        Of clues that are `givens`, a 1 or the first word is a marked cell, and any other is an unmarked one.
        """
        check_look("Shading", look, ShadingLook)
        Trait.__init__(self, 1, _noun(marked), _noun(unmarked))
        self.words, self.look, self.givens = (unmarked, marked), look, givens
        self.crosses_are_notes = look in ("lamp", "star", "tent", "ship")
        self.marks_both = look in ("stones", "bits")

    @property
    def givens_rule(self) -> str:
        return f"The given cells stay as they are, and every other is {self.words[1]} or {self.words[0]}."

    def given_by(self, clue: object) -> int:
        return int(clue in (1, self.words[1]))

    def fixed(self, puzzle: CluePuzzle) -> Marks:
        clues = enumerate(puzzle.cell_clues if self.look == "ship" else ())
        shown = {cell: int(clue != "water") for cell, clue in clues if clue == "water" or clue in SHIP_PARTS}
        return {**shown, **super().fixed(puzzle)}

    def finished(self, puzzle: CluePuzzle, position: bytes) -> bytes:
        marks = bytearray(position)
        for cell, mark in self.fixed(puzzle).items() if self.look == "ship" else ():
            marks[cell] = mark if marks[cell] == OPEN else marks[cell]
        return super().finished(puzzle, bytes(marks))

    def slots(self, puzzle: CluePuzzle) -> Slots:
        return self._shared(puzzle.board, None, lambda: Slots(CellPlaces(puzzle.board)))

    def decode(self, model: Model, values: bytes) -> Solution:
        return model.puzzle.board.shaped(values[: model.slots.count])

    def read_solution(self, puzzle: CluePuzzle, given: object) -> Solution:
        return read_shading(puzzle.board, given)

    def position_of(self, puzzle: CluePuzzle, solution: Solution) -> bytes:
        return shaded_cells(puzzle.board, solution)

    def drawn(self, puzzle: CluePuzzle, scene: Scene, solution: Solution | None) -> Scene:
        position = puzzle.position if solution is None else self.position_of(puzzle, solution)
        fills: dict[int, Fill] = dict.fromkeys(slots_with(position, 1), "filled")
        token, empty_token = _TOKENS[self.look]
        if solution is None or self.look in ("stones", "bits", "ship"):
            fills.update(dict.fromkeys(slots_with(position, 0), "empty"))
        if solution is not None and self.look == "ship":  # The water rounds the ships off, but is not drawn.
            empty_token = ""
        if self.look == "stones" and self.givens:  # Given stones look like the player's own.
            scene = scene._replace(closed={cell for cell, _ in self.givens.entries(puzzle)})
        shines = self.look == "lamp" and isinstance(puzzle.board, SquareBoard)
        beams = stretches(lines.of(puzzle), {*scene.blocks, *scene.holes}) if shines else ()
        return scene._replace(fills=fills, token=token, empty_token=empty_token, beams=beams)


def _noun(word: str) -> str:
    return word.partition(" ")[2] if word.startswith(("a ", "an ")) else f"{word} cell"


def cell_values(board: Board, answer: object) -> list[object]:
    """An answer's value for each cell."""
    if isinstance(board, SquareBoard):
        rows = grid_rows(answer, "the answer")
        if (len(rows), len(rows[0])) != (board.rows, board.cols):
            raise PuzzleError(f"the answer is {len(rows)}x{len(rows[0])}, but the board is {board}")
        return list(map(plain, chain.from_iterable(rows)))
    cells = listed(answer, "the answer")
    if len(cells) != board.cell_count:
        raise PuzzleError(
            f"the answer has {plural(len(cells), 'cell')}, but the board has {board.cell_count}"
        )
    return list(map(plain, cells))


def read_shading(board: Board, answer: object) -> Solution:
    """An answer that gives each cell a 1 or a 0."""
    values, cells = [], cell_values(board, answer)
    signs = _signs_among({str(cell) for cell in cells if isinstance(cell, str | int)})
    for cell, given in enumerate(cells):
        sign = signs.get(given) if isinstance(given, str) else int(given) if isinstance(given, bool) else None
        values.append(read_number(given) if sign is None else sign)
        if values[-1] not in (0, 1):
            raise PuzzleError(
                f"the answer has {quoted(given)} at {board.cell_name(cell)}, where 1 or 0 belongs"
            )
    return board.shaped(values)


def _signs_among(used: set[str]) -> dict[str, int]:
    """An x marks a cell, unless another sign does: then it crosses the cell out."""
    if used.isdisjoint("xX") or used.isdisjoint("#█■*1"):
        return _SIGNS
    if not used.isdisjoint(".-_·□0"):
        warn("x was read as an empty cell, since the answer has another sign for a marked one")
    return _SIGNS | dict.fromkeys("xX", 0)


def shaded_cells(board: Board, solution: Solution) -> bytes:
    return b"".join(map(bytes, solution)) if isinstance(board, SquareBoard) else bytes(solution)
