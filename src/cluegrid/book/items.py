"""What a book may say of a puzzle: only what solving and grading have shown."""

from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple, Protocol

from ..core.deadline import Deadline, Timeout
from ..core.errors import OutOfTime, PuzzleError, quoted
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import Result
from ..genre import Genre
from ..genres import FOLDERS, genre_of
from ..operations.grade import grade
from ..operations.solve import solve

_FAULTS = {"multiple": "has more than one solution", "none": "has no solution"}


class Printing(Protocol):
    """A genre's optional `printing.py`."""

    EXAMPLE: Puzzle
    """A small puzzle to show solved beside the rules."""

    def notes(self, puzzle: Any) -> Sequence[str]:
        """What a reader must know of this puzzle beyond the rule sheet."""

    def goal(self, result: Result) -> str:
        """Only in a genre without levels: the label that takes their place."""


class Unprintable(PuzzleError):
    """A puzzle with no solution, or with several."""


class Item(NamedTuple):
    result: Result
    """Of the puzzle without a player's marks."""
    level: int | None = None
    label: str = ""
    score: float | None = None

    @property
    def genre(self) -> Genre:
        return genre_of(self.result.puzzle)

    @property
    def rank(self) -> tuple[float, int, float]:
        """By level, then genre, then difficulty within the level."""
        return self.level or inf, list(FOLDERS).index(self.genre.name), self.score or 0

    @property
    def notes(self) -> Sequence[str]:
        part = printing(self.genre)
        return part.notes(self.result.puzzle) if part else ()


def printing(genre: Genre) -> Printing | None:
    part: Printing | None = genre.optional_part("printing")
    return part


def examine(puzzle: Puzzle, timeout: Timeout = None) -> Item:
    """Raises Unprintable or OutOfTime, naming the puzzle, unless it is proved fit to print."""
    genre, deadline = genre_of(puzzle), Deadline.of(timeout)
    called = puzzle.title or puzzle.id
    name = f"{genre.title} {puzzle.board}" + ("" if called is None else f" {quoted(called)}")
    if isinstance(puzzle, CluePuzzle) and puzzle.marks:
        puzzle = puzzle.replace(marks=None)
    result = solve(puzzle, deadline)
    if result.status in _FAULTS:
        raise Unprintable(f"{name} {_FAULTS[result.status]}")
    if result.status == "optimal":
        part = printing(genre)
        return Item(result, label=part.goal(result) if part else "")
    if result.status != "unique":
        raise OutOfTime(f"{name} ran out of time before its answer was proved")
    try:
        found = grade(puzzle, deadline)
    except OutOfTime:
        raise OutOfTime(f"{name} ran out of time before it was graded") from None
    return Item(result, found.level, found.label or "", found.score)
