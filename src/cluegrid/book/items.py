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
from .moments import Moment

HARD = 3
"""The first level that gets a hint."""
_FAULTS = {"multiple": "has more than one solution", "none": "has no solution"}


class Unprintable(PuzzleError):
    """A puzzle with no solution, or with several."""


class Item(NamedTuple):
    result: Result
    """Of the puzzle without a player's marks."""
    level: int | None = None
    label: str = ""
    score: float | None = None
    key: Moment | None = None
    """The step that its hint gives."""

    @property
    def genre(self) -> GenreBase:
        return genre_of(self.result.puzzle)

    @property
    def forms(self) -> list[str]:
        """Those of its genre whose layers the puzzle has."""
        layers = self.result.puzzle.layers if isinstance(self.result.puzzle, CluePuzzle) else {}
        return [form for form, keys in self.genre.spelling.forms.items() if layers.get(keys[-1])]

    @property
    def kind(self) -> str:
        """Such as "Shikaku" or "Killer Sudoku"."""
        return " ".join([*map(str.title, self.forms), self.genre.title])

    @property
    def rank(self) -> tuple[float, int, float]:
        """By level, then genre, then difficulty within the level."""
        return self.level or inf, [*BUILT_IN, self.genre.name].index(self.genre.name), self.score or 0

    @property
    def notes(self) -> Sequence[str]:
        return self.genre.notes(self.result.puzzle)


def name_of(puzzle: Puzzle) -> str:
    called = puzzle.title or puzzle.picture or puzzle.id
    return f"{genre_of(puzzle).title} {puzzle.board}" + ("" if called is None else f" {quoted(called)}")


def examine(puzzle: Puzzle, timeout: Timeout = None, *, hints: bool = False) -> Item:
    """Raises Unprintable or OutOfTime, naming the puzzle, unless it is proved fit to print."""
    genre, name, deadline = genre_of(puzzle), name_of(puzzle), Deadline.of(timeout)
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
        key = Moment.key_of(puzzle, deadline) if hints and (found.level or 0) >= HARD else None
    except OutOfTime:
        raise OutOfTime(f"{name} ran out of time before it was graded") from None
    return Item(result, found.level, found.label or "", found.score, key)
