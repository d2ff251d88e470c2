"""What every kind of answer can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from typing import Literal

from ...core.board import Board, SquareBoard
from ...core.cells import Cell
from ...core.marks import OPEN, Slots
from ...core.puzzle import CluePuzzle, Solution
from ...core.scene import Grid, Marks, Scene, marks_in, slots_with
from ...core.values import Record
from ...engine.model import Model
from ..constraint import Constraint, Fault
from ..scopes import Scope

Gesture = Literal[
    "paint", "digits", "lines", "links", "bridges", "rectangles", "headers", "figures", "pieces"
]


class Answer(ABC):
    noun: str
    """What one place with a mark of 1 is called."""
    words: tuple[str, str] = ("ruled out", "marked")
    """What a slot *is* when marked 0, and when marked 1."""
    piece = ""
    gesture: Gesture | None = None
    """How it is played on the page, if it can be."""
    crosses_are_notes = False
    """Whether a player who places something seldom goes on to rule out what that excludes."""
    marks_both = False
    """Whether a 0 is as much a thing to write as a 1 is, so that a player leaves no place blank."""
    grid: Grid = "lines"
    givens: "Scope[Cell, object] | None" = None
    """The clues that are part of the answer."""
    search_rule: "tuple[Callable[[Cell], Constraint], Scope[Cell, object]] | None" = None
    """What `compile` leaves out of a model for search, as a rule's function and its scope."""

    @abstractmethod
    def slots(self, puzzle: CluePuzzle) -> Slots: ...

    def _shared(self, board: Board, key: object, make: Callable[[], Slots]) -> Slots:
        """Slots that all puzzles on this board share, and with them what their rules have worked out."""
        slots: Slots | None = board.derived.get((self, key))
        return slots or board.derived.setdefault((self, key), make())

    def valueless(self, puzzle: CluePuzzle) -> Collection[int]:
        return ()

    def compile(self, model: Model) -> None:
        """Give the model its first variables, which are the slots."""
        model.variables(model.slots.count)

    def has_candidates(self, slots: Slots) -> bool:
        """Whether it asks only that each cell has one number, so that search can do without a model."""
        return False

    @abstractmethod
    def decode(self, model: Model, values: bytes) -> Solution:
        """The solution, from the values of the model's variables."""

    @abstractmethod
    def read_solution(self, puzzle: CluePuzzle, given: object) -> Solution:
        """The solution that a user means; PuzzleError if it cannot be one."""

    @abstractmethod
    def position_of(self, puzzle: CluePuzzle, solution: Solution) -> bytes:
        """The solution as a mark in every slot."""

    @property
    def givens_rule(self) -> str:
        return f"Any given {self.noun}s stay."

    def given_by(self, clue: object) -> int | None:
        """The value that one of the `givens` stands for, if any."""
        return clue if isinstance(clue, int) else None

    def with_givens(self, puzzle: CluePuzzle, position: bytes) -> bytes:
        """The position with those values written in that the puzzle itself shows."""
        if self.givens is None:
            return position
        slots, written = puzzle.slots, bytearray(position)
        for cell, clue in self.givens.entries(puzzle):
            value, own = self.given_by(clue), position[cell * slots.width : (cell + 1) * slots.width]
            if value is not None and value in slots.values and 1 not in own:
                slot, mark = divmod(slots.literal(cell, value), 2)
                written[slot] = mark if written[slot] == OPEN else written[slot]
        return bytes(written)

    def fixed(self, puzzle: CluePuzzle) -> Marks:
        """The slots that a player leaves alone, since the puzzle itself shows their marks."""
        return marks_in(self.with_givens(puzzle, bytes([OPEN]) * puzzle.slots.count))

    def finished(self, puzzle: CluePuzzle, position: bytes) -> bytes:
        """The position of a player who stops here. Players seldom rule out all that they leave blank."""
        return self.with_givens(puzzle, position).replace(bytes([OPEN]), b"\0")

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterable[Fault]:
        """What is wrong under any rules, such as a cell with no digit."""
        return ()

    def solution_faults(self, puzzle: CluePuzzle, solution: Solution) -> Iterable[Fault]:
        """What is wrong with a solution under any rules, but would not show in its position."""
        return ()

    @property
    def own_rule(self) -> str:
        """What those faults go against."""
        return ""

    def as_matrix(self, puzzle: CluePuzzle, solution: Solution) -> Solution:
        """The solution as rows of numbers, or None if it cannot be written so."""
        return solution if isinstance(puzzle.board, SquareBoard) and puzzle.slots.kind != "link" else None

    def pieces(self, puzzle: CluePuzzle) -> Iterable[list[int]]:
        """The cells of each thing that a player has drawn in one go, and which is called a `piece`."""
        return ()

    def extras(self, puzzle: CluePuzzle, solution: Solution) -> Record:
        """What results give beside the solution."""
        return {}

    def drawn(self, puzzle: CluePuzzle, scene: Scene, solution: Solution | None) -> Scene:
        """The scene with the solution added or, without one, the puzzle's marks."""
        if solution is None:
            marks = marks_in(puzzle.coloured_position)
        else:
            marks = dict.fromkeys(slots_with(self.position_of(puzzle, solution), 1), 1)
        slots = puzzle.slots
        return (
            scene if slots.is_binary and slots.kind != "link" else scene._replace(slots=slots)
        ).with_marks(marks)
