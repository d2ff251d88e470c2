"""Judging a finished answer, or a player's marks."""

from collections.abc import Mapping
from typing import Any

from ..core.deadline import Deadline, Timeout
from ..core.errors import PuzzleError, quoted
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import Check, Result
from ..engine.model import Model, literals
from ..engine.ruled import broken_by, model_of
from ..rules.base import genre_of
from ..rules.colouring import ColouredFitting, miscoloured
from ..rules.fitting import unmet
from ..rules.genre import declared

NOT_TOGETHER = "each mark fits some solution, but no solution fits them all"
"""The last of the violations where no one mark is to blame."""


def check(puzzle: Puzzle, answer: Any = None, timeout: Timeout = None) -> Check:
    """Judge `answer`: a solution, a result, or a puzzle or record that holds a solution or marks.

    Without one, judge the puzzle's own solution, else its marks. A finished answer is judged by the
    plain rules alone. Marks need search, which raises OutOfTime after `timeout` seconds.
    """
    genre = genre_of(puzzle)
    solution, marks = unwrapped(puzzle if answer is None else answer)
    if solution is not None:
        broken = tuple(genre.broken(puzzle, genre.read_solution(puzzle, solution)))
        return Check(
            puzzle, "mistake" if broken else "solved", (), tuple(each.text for each in broken), broken
        )
    if not isinstance(puzzle, CluePuzzle):
        raise PuzzleError("there is nothing to check: give an answer, or a record with a solution")
    if isinstance(answer, Puzzle) and (answer.genre, answer.board) != (puzzle.genre, puzzle.board):
        raise PuzzleError(f"the answer is for another board: {answer.genre} {answer.board}")
    played = puzzle if answer is None else puzzle.replace(marks=marks)
    return check_marks(model_of(played, Deadline.of(timeout), for_marks=True))


def unwrapped(answer: Any) -> tuple[Any, Any]:
    """(solution, marks)"""
    if isinstance(answer, Puzzle):
        return answer.solution, answer.marks
    if isinstance(answer, Result):
        answer = {"solution": answer.solution, "status": answer.status}
    if isinstance(answer, Mapping) and answer.get("solution") is None and answer.get("loop") is not None:
        return {"loop": answer["loop"]}, ()
    if isinstance(answer, Mapping) and answer.keys() & {"solution", "marks", "status"}:
        if answer.get("solution") is None and answer.get("marks") is None:
            why = f": its status is {quoted(answer['status'])}" if "status" in answer else ""
            raise PuzzleError(f"the answer has no solution and no marks to check{why}")
        return answer.get("solution"), answer.get("marks")
    return answer, ()


def check_marks(model: Model) -> Check:
    """A mistake with no marks to blame means that the puzzle has no solution."""
    puzzle, fitting = model.puzzle, ColouredFitting(model)
    in_slots, marks = literals(puzzle.position), literals(puzzle.coloured_position)
    if fitting.find(marks) is not None:
        return Check(puzzle, "solved" if in_slots and _is_finished(puzzle, fitting, marks) else "on-track")
    broken = (*broken_by(puzzle, puzzle.position), *miscoloured(puzzle))
    said = [each.text for each in broken]
    # Colours are notes on the way to a loop, so they take the blame before its lines do.
    nearest = fitting.find(in_slots, near=marks) if puzzle.colours else None
    if (nearest := nearest or fitting.find([], near=marks)) is None:
        return Check(puzzle, "mistake", (), ("the puzzle has no solution, whatever the marks", *said), broken)
    wrong = _in_no_solution(fitting, unmet(marks, nearest))
    if not wrong:
        wrong = _in_the_way(fitting, marks, unmet(marks, nearest))
        said.append(NOT_TOGETHER)
    return Check(
        puzzle, "mistake", tuple(puzzle.slots.mark(*divmod(mark, 2)) for mark in wrong), tuple(said), broken
    )


def _is_finished(puzzle: CluePuzzle, fitting: ColouredFitting, marks: list[int]) -> bool:
    """Where the kind of answer does not take a blank as ruled out, the marks must rule it out."""
    answer = declared(puzzle, "check").answer
    if answer.marks_both and OPEN in answer.with_givens(puzzle, puzzle.position):
        return False
    position = answer.finished(puzzle, puzzle.position)
    if broken_by(puzzle, position.replace(bytes([OPEN]), b"\0")):
        return False
    more = [2 * slot + 1 for slot, value in enumerate(position) if value == OPEN]
    return not more or fitting.find(marks, any_of=more) is None


def _in_no_solution(fitting: ColouredFitting, suspects: list[int]) -> list[int]:
    wrong = []
    while suspects:
        if (found := fitting.find([mark := suspects.pop()])) is None:
            wrong.append(mark)
        else:
            suspects = unmet(suspects, found)
    return sorted(wrong)


def _in_the_way(fitting: ColouredFitting, marks: list[int], suspects: list[int]) -> list[int]:
    """A minimal set of marks to take back, so that the rest fit one solution."""
    kept, wrong = sorted(set(marks).difference(suspects)), list[int]()
    for mark in suspects:
        (wrong if fitting.find([*kept, mark]) is None else kept).append(mark)
    return wrong
