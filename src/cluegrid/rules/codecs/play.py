"""What other programs keep of a game in play. Only genres whose marks they can store declare these."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from ...core.board import Board, SquareBoard
from ...core.puzzle import CluePuzzle, Solution
from ...core.values import Record


class PzprFile(NamedTuple):
    """The marks in a pzprv3 file, which follow its rows of clues."""

    version: str
    marks: Mapping[str, int]
    """Each token's mark. Of two tokens for one mark, the first is written."""
    mark_rows: Callable[[SquareBoard, str], Iterable[Sequence[int | None]]]
    """Given the file's version, the slots on each line; None for a token that is not kept.

    Cells that can be coloured are numbered on from the slots.
    """


class Moves(NamedTuple):
    """The moves in a saved game of Tatham's."""

    play: Callable[[Board, bytearray, str], bool]
    """Makes a move in a position, if it is one."""
    leading_to: Callable[[Board, bytes], list[str]]


class Game(ABC):
    """A game of Tatham's whose ID hides the solution, and in which play opens the clues."""

    board: SquareBoard
    position: bytearray

    @abstractmethod
    def __init__(self, board: SquareBoard, hidden: bytes) -> None: ...

    @classmethod
    @abstractmethod
    def described(cls, board: SquareBoard, description: str) -> Self: ...

    @abstractmethod
    def record(self) -> Record:
        """What the player sees."""

    @abstractmethod
    def solution(self) -> Solution: ...

    @abstractmethod
    def play(self, move: str) -> bool:
        """Make the move, if it is one."""

    @abstractmethod
    def set_up(self, puzzle: CluePuzzle, saved: bool) -> tuple[str, str, list[str]]:
        """Open the clues and, in a saved game, make the marks. Gives the ID's halves and the moves."""


def _slots_set(board: SquareBoard, position: bytes) -> list[int]:
    return [slot for slot, value in enumerate(position) if value]


class Penpa(NamedTuple):
    """Numbers in cells as a Penpa+ link holds them, with the marks and an answer check."""

    tag: str | None
    tools: tuple[list[str], str, list[str | int]]
    """The style of the grid, the tool in hand and its options."""
    pens: Sequence[str]
    """In pairs, for the marks 0 and 1."""
    checks: Sequence[str]
    solution_of: Callable[[SquareBoard, bytes], Solution] = SquareBoard.shaped
    to_draw: Callable[[SquareBoard, bytes], list[int]] = _slots_set
    likely: bool = True
    """If not, a guess at a link's genre prefers any other."""
    statement_of: Callable[[CluePuzzle], str] = lambda _: ""
    """What the link's rules must say, since Penpa+ has no other place for it."""
    stated_in: Callable[[str, str], Record] = lambda title, rules: {}
