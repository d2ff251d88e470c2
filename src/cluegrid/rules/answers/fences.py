"""Answers made of lines along the edges of cells, which enclose some of them."""

from collections.abc import Mapping
from itertools import pairwise

from ...core.board import Board
from ...core.colours import sides_of
from ...core.errors import DeclarationError, PuzzleError
from ...core.marks import Slots
from ...core.places import EdgesAndColours
from ...core.puzzle import CluePuzzle, Solution
from ...core.scene import Fill, Scene, slots_with
from ...core.values import Record, listed
from ...engine.model import Model
from ..primitives.traits import Trait
from .answer import Answer
from .shading import read_shading, shaded_cells


class Fences(Answer, Trait):
    """A loop runs along the edges of cells. The solution has a 1 for each cell inside it.

    A player marks edges, and may also colour cells as inside the loop or outside it.
    """

    words = ("crossed out", "a line")
    gesture = "lines"
    grid = "dots"

    def __init__(self) -> None:
        Trait.__init__(self, 1, "line", "gap")

    def slots(self, puzzle: CluePuzzle) -> Slots:
        return self._shared(puzzle.board, None, lambda: Slots(EdgesAndColours(puzzle.board)))

    def decode(self, model: Model, values: bytes) -> Solution:
        if not model.insides:
            raise DeclarationError("an answer of Fences needs a rule that returns one_loop")
        return model.puzzle.board.shaped(values[model.insides.start : model.insides.stop])

    def read_solution(self, puzzle: CluePuzzle, given: object) -> Solution:
        """A 1 for each cell inside the loop, or the loop's points in order."""
        if isinstance(given, Mapping) and "loop" in given:
            return _inside(puzzle.board, given["loop"])
        try:
            return read_shading(puzzle.board, given)
        except PuzzleError:
            if not _starts_along_an_edge(puzzle.board, given):
                raise
        return _inside(puzzle.board, given)

    def position_of(self, puzzle: CluePuzzle, solution: Solution) -> bytes:
        inside = shaded_cells(puzzle.board, solution) + b"\0"  # the last is at index OUTSIDE
        return bytes([inside[first] != inside[second] for first, second in puzzle.board.edge_cells])

    def extras(self, puzzle: CluePuzzle, solution: Solution) -> Record:
        board = puzzle.board
        return {"loop": board.graph.outline(shaded_cells(board, solution), board.point_keys)}

    def drawn(self, puzzle: CluePuzzle, scene: Scene, solution: Solution | None) -> Scene:
        if solution is None:
            return super().drawn(puzzle, scene, None)
        inside: dict[int, Fill] = dict.fromkeys(slots_with(shaded_cells(puzzle.board, solution), 1), "inside")
        return scene._replace(fills=inside, lines=slots_with(self.position_of(puzzle, solution), 1))


def _starts_along_an_edge(board: Board, answer: object) -> bool:
    try:
        points = [board.point_index(key) for key in listed(answer, "the answer")[:3]]
    except PuzzleError:
        return False
    return len(set(points)) == 3 and board.edge_between(*points[:2]) is not None


def _inside(board: Board, loop: object) -> Solution:
    """The cells that are reached from outside the board by crossing the loop an odd number of times."""
    points = [board.point_index(key) for key in listed(loop, "the loop")]
    lines: set[int] = set()
    for start, end in pairwise(points if points[:1] == points[-1:] else [*points, points[0]]):
        edge = board.edge_between(start, end)
        if edge is None or edge in lines:
            fault = "no edge joins them" if edge is None else "it has already run along that edge"
            raise PuzzleError(
                f"the loop goes from {board.point_name(start)} to {board.point_name(end)}, but {fault}"
            )
        lines.add(edge)
    return board.shaped(sides_of(board, bytes(edge in lines for edge in range(board.edge_count))))
