"""What a book may say of a puzzle: only what solving and grading have shown."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ..core.deadline import Deadline, Timeout
from ..core.errors import OutOfTime, PuzzleError, quoted
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import Result
from ..genres import BUILT_IN
from ..operations.grade import grade
from ..operations.solve import solve
from ..rules.base import GenreBase, Optimisation, genre_of
from ..rules.genre import declared

_FAULTS = {"multiple": "has more than one solution", "none": "has no solution"}


class Unprintable(PuzzleError):
    """A puzzle with no solution, or with several."""


class Item(NamedTuple):
    result: Result
    """Of the puzzle without a player's marks."""
    level: int | None = None
    label: str = ""
    score: float | None = None

    @property
    def genre(self) -> GenreBase:
        return genre_of(self.result.puzzle)

    @property
    def kind(self) -> str:
        """The genre's title, after the name of any form whose layers the puzzle has: "Killer Sudoku"."""
        layers = self.result.puzzle.layers if isinstance(self.result.puzzle, CluePuzzle) else {}
        forms = (form for form, keys in self.genre.spelling.forms.items() if layers.get(keys[-1]))
        return " ".join([*map(str.title, forms), self.genre.title])

    @property
    def rank(self) -> tuple[float, int, float]:
        """By level, then genre, then difficulty within the level."""
        return self.level or inf, [*BUILT_IN, self.genre.name].index(self.genre.name), self.score or 0

    @property
    def notes(self) -> Sequence[str]:
        return self.genre.notes(self.result.puzzle)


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
    if result.status == "optimal" and isinstance(genre, Optimisation):
        return Item(result, label=genre.goal(result))
    if result.status != "unique":
        raise OutOfTime(f"{name} ran out of time before its answer was proved")
    if not declared(puzzle, "book").explains:
        return Item(result)
    try:
        found = grade(puzzle, deadline)
    except OutOfTime:
        raise OutOfTime(f"{name} ran out of time before it was graded") from None
    return Item(result, found.level, found.label or "", found.score)
