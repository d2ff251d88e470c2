"""The verdict on a final answer."""

from dataclasses import dataclass
from typing import Any, Literal

from ..core.deadline import Deadline, Timeout
from ..core.errors import OutOfTime, PuzzleError
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import Broken
from ..core.values import Record, thaw
from ..engine.ruled import broken_by
from ..rules.base import Optimisation, genre_of
from ..rules.genre import declared
from .free_text import answer_from


@dataclass(frozen=True)
class Score:
    puzzle: Puzzle
    status: Literal["solved", "mistake", "unreadable", "missing", "timeout"]
    broken: tuple[Broken, ...] = ()
    reason: str | None = None
    """What is wrong, in words."""

    @property
    def rule(self) -> str | None:
        """The name of the first rule that is broken."""
        return self.broken[0].rule if self.broken else None

    def to_dict(self) -> Record:
        return {
            "id": thaw(self.puzzle.id),
            "genre": self.puzzle.genre,
            "level": thaw(self.puzzle.level),
            "status": self.status,
            "rule": self.rule,
            "reason": self.reason,
            "violations": [each.text for each in self.broken],
            "broken": [each.to_dict() for each in self.broken],
        }


def score(puzzle: Puzzle, answer: Any, timeout: Timeout = None) -> Score:
    """Judge a solution, or free text that holds one, as a final answer. Any solution of the puzzle is right.

    Only Gridflip needs a search, for its least total. That raises OutOfTime after `timeout` seconds.
    """
    genre = genre_of(puzzle)
    try:
        found = answer_from(answer, puzzle)
        broken = _unfinished(found) if isinstance(found, CluePuzzle) else list(genre.broken(puzzle, found))
    except PuzzleError as error:
        return Score(puzzle, "unreadable", reason=str(error))
    except RecursionError:
        return Score(puzzle, "unreadable", reason="the answer is nested too deeply")
    if isinstance(genre, Optimisation) and not broken:
        broken = _short_of_the_goal(genre, puzzle, found, Deadline.of(timeout))
    return Score(puzzle, "mistake", tuple(broken), broken[0].text) if broken else Score(puzzle, "solved")


def _unfinished(played: CluePuzzle) -> list[Broken]:
    """What marks break, if the player stops there."""
    answer = declared(played, "check").answer
    marks = answer.with_givens(played, played.position)
    if answer.marks_both and OPEN in marks:
        cell = played.slots.places.cells(marks.index(OPEN))[0]
        text = f"{played.board.cell_name(cell)} is left blank"
        return [Broken("answer", (played.board.cell_key(cell),), text, "Every cell is filled in.")]
    return list(broken_by(played, answer.finished(played, played.position).replace(bytes([OPEN]), b"\0")))


def _short_of_the_goal(genre: Optimisation, puzzle: Puzzle, moves: Any, deadline: Deadline) -> list[Broken]:
    status, _, text = genre.judge(puzzle, moves, deadline)
    if status != "solved" and deadline.expired:
        raise OutOfTime("out of time")
    said = text.removeprefix("But ").removesuffix(".")
    return [] if status == "solved" else [Broken("least-total", (), said, "Reach the least total.")]
