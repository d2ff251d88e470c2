"""Hints and walkthroughs. Both start from the puzzle's marks."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ..core.board import Key
from ..core.deadline import Deadline, Timeout
from ..core.errors import OutOfTime
from ..core.marks import OPEN, Mark
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import thawed
from ..core.scene import slots_with
from ..core.values import Record, in_words, whole_in
from ..engine.model import literals
from ..engine.reasoning.course import Course
from ..engine.reasoning.gambling import GamblingCourse
from ..engine.reasoning.steps import Step
from ..engine.reasoning.summaries import within_limit
from ..engine.reasoning.words import sentence
from ..rules.colouring import ColouredFitting
from ..rules.genre import course_of
from .check import check_marks
from .solve import count
from .subjects import first_cell

Ending = Literal["solved", "stuck", "multiple", "none", "mistake"]
_MOST_CLUES = 3
"""More than this are not a place to look."""


@dataclass(frozen=True)
class Explanation:
    puzzle: Puzzle
    status: Ending
    steps: tuple[Step, ...] = ()
    mistakes: tuple[Mark, ...] = ()
    undecided: int = 0
    """How many cells or edges the steps leave for a player to mark."""
    caveat: str = ""
    """A warning, if some steps follow from marks that are only the player's guesses."""

    def to_dict(self) -> Record:
        record = {"id": self.puzzle.id, "status": self.status, "steps": self.steps}
        record |= {"caveat": self.caveat} if self.caveat else {}
        return thawed(record | ({"mistakes": self.mistakes} if self.status == "mistake" else {}))


class Part(NamedTuple):
    """A step that a hint tells, with just the clues that its own sentence names."""

    step: Step
    assumed: tuple[Mark, ...] = ()
    """The obvious marks that are taken as made since the part before."""


@dataclass(frozen=True)
class Hint:
    """The easiest next step if `status` is "step"; otherwise the status says why there is none."""

    puzzle: Puzzle
    status: Literal["step"] | Ending
    step: Step | None = None
    stages: tuple[str, ...] = ()
    """Where to look; which technique; the move and why."""
    mistakes: tuple[Mark, ...] = ()
    safest: Key | None = None
    """Where nothing is proved but the game goes on, the cell to try. With no step, `stages` are about it."""
    risk: float | None = None
    """The chance that trying it loses the game."""
    _parts: tuple[Part, ...] = field(default=(), repr=False)
    """Of a useful hint: the steps that lead up to the move, and then the move."""
    guessed: tuple[Mark, ...] = ()
    """The player's marks that the step trusts, though the clues do not prove them."""

    @property
    def before(self) -> tuple[Step, ...]:
        """The steps that a useful hint's move rests on, in order."""
        return tuple(part.step for part in self._parts[:-1])

    @property
    def assumed(self) -> tuple[Mark, ...]:
        """The obvious marks that a useful hint takes as made, and rests on."""
        return tuple(mark for part in self._parts for mark in part.assumed)

    def to_dict(self) -> Record:
        record = {"id": self.puzzle.id, "status": self.status, "step": self.step, "stages": self.stages}
        if self._parts:
            record |= {"assumed": self.assumed, "before": self.before}
        if self.guessed:
            record |= {"guessed": self.guessed}
        if self.safest is not None:
            record |= {"safest": self.safest, "risk": self.risk}
        return thawed(record | ({"mistakes": self.mistakes} if self.status == "mistake" else {}))


def parts_of(hint: Hint) -> tuple[Part, ...]:
    """All that a hint tells, with its move last."""
    return hint._parts or ((Part(hint.step),) if hint.step else ())


def explain(
    puzzle: Puzzle, max_level: int = 5, timeout: Timeout = None, *, assume_unique: bool = False
) -> Explanation:
    """Go as far as reasoning up to `max_level` can, always by an easiest step.

    Never guesses. A step rests on there being one solution only with `assume_unique`, and only if that is so.
    Raises OutOfTime after `timeout` seconds.
    """
    max_level, deadline = whole_in(max_level, "max_level", 1, 5), Deadline.of(timeout)
    course = _course(puzzle, "explain", deadline)
    checked = check_marks(model := course.model)
    if checked.status == "mistake":
        return Explanation(puzzle, "mistake" if checked.mistakes else "none", mistakes=checked.mistakes)
    if assume_unique:
        _allow_uniqueness(course)
    steps = tuple([move.step() for move in course.walk(model.puzzle.position, max_level)])
    caveat = course.caveat(steps) if isinstance(course, GamblingCourse) else None
    warning = caveat.text if caveat else ""
    if OPEN not in course.position:
        return Explanation(puzzle, "solved", steps, caveat=warning)
    marks = literals(course.position + model.puzzle.coloured_position[model.slots.count :])
    solution = (fitting := ColouredFitting(model)).find(marks)
    assert solution is not None
    otherwise = [2 * slot + 1 - solution[slot] for slot in slots_with(course.position, OPEN)]
    status: Ending = "stuck" if fitting.find(marks, any_of=otherwise) is None else "multiple"
    undecided = {slot // model.slots.width for slot in slots_with(course.position, OPEN)}
    return Explanation(puzzle, status, steps, undecided=len(undecided), caveat=warning)


def hint(
    puzzle: Puzzle, timeout: Timeout = None, *, useful: bool = False, assume_unique: bool = False
) -> Hint:
    """The easiest next step, unless there is a mistake to mend first. The rest is as in `explain`.

    A `useful` hint goes on to the next thing that a player who draws no crosses would write down.
    """
    course = _course(puzzle, "hint", Deadline.of(timeout))
    checked = check_marks(course.model)
    if checked.status == "mistake":
        return Hint(puzzle, "mistake" if checked.mistakes else "none", mistakes=checked.mistakes)
    if checked.status == "solved":
        return Hint(puzzle, "solved")
    if assume_unique:
        _allow_uniqueness(course)
    if isinstance(course, GamblingCourse) and course.guessed():
        found = _wary_hint(course, useful)
    else:
        found = _next_move(course, useful)
    return found or _without_a_move(puzzle, course)


def _next_move(course: Course, useful: bool) -> Hint | None:
    puzzle = course.model.puzzle
    position = bytearray(puzzle.position)
    unwritten = course.unwritten_marks(position)
    if useful:
        return _useful_hint(puzzle, course, unwritten)
    for mark in unwritten:
        position[mark >> 1] = mark & 1
    if (move := next(course.walk(position), None)) is None:
        return None
    step = move.step()
    where = sentence(f"look {move.where or _where(puzzle, step)}")
    return Hint(puzzle, "step", step, (where, course.summary(step.technique), step.text))


def _wary_hint(course: GamblingCourse, useful: bool) -> Hint | None:
    """A step that holds without the player's guesses, or else one that says that it trusts them."""
    puzzle, guessed = course.model.puzzle, set(course.guessed())
    proved = puzzle.replace(
        marks=[mark for mark in puzzle.marks if puzzle.slots.literal_of(mark) not in guessed]
    )
    if course.can_prove_more() and (
        sure := _next_move(_course(proved, "hint", course.model.deadline), useful)
    ):
        where, how, move = sure.stages
        how += " The step does without the marks that you have only guessed."
        return replace(sure, puzzle=puzzle, stages=(where, how, move))
    found = _next_move(course, useful)
    if found is None or found.step is None or (caveat := course.caveat([found.step])) is None:
        return found
    where, how, move = found.stages
    text = within_limit([warned := f"{move} {caveat.text}", f"{move} This rests on a guess.", move])
    return replace(
        found,
        step=replace(found.step, text=text),
        stages=(f"{where} Beware: the move there follows from a guess of yours.", how, warned),
        safest=caveat.safest,
        risk=caveat.risk,
        guessed=tuple(puzzle.slots.mark(*divmod(mark, 2)) for mark in caveat.guessed),
    )


def _course(puzzle: Puzzle, operation: str, deadline: Deadline) -> Course:
    course = course_of(puzzle, operation, deadline)
    if not course.model.puzzle.colours:
        return course
    from .coloured_course import ColouredCourse

    return ColouredCourse(course)


def _useful_hint(puzzle: CluePuzzle, course: Course, unwritten: list[int]) -> Hint | None:
    from .useful.leading import lead_to_a_move, standing_alone

    if not (lead := lead_to_a_move(course, unwritten)):
        return None
    parts, assumed = list[Part](), list[Mark]()
    for each in lead:
        if each.summary:
            parts.append(Part(each.step, tuple(assumed)))
            assumed.clear()
        else:
            assumed += [puzzle.slots.mark(*divmod(mark, 2)) for mark in each.marks]
    *earlier, move = told = [each for each in lead if each.summary]
    hardest = max(earlier or told, key=lambda each: each.step.level)
    places, named = list[str](), set[Key]()
    for each in (told[0], hardest, move):
        # A later place leaves out the clues that have been named.
        is_by_clues = not each.where and 0 < len(each.step.clues) <= _MOST_CLUES
        unseen = tuple(clue for clue in each.step.clues if clue not in named)
        if not is_by_clues:
            places.append(each.where or _where(puzzle, each.step))
        elif unseen:
            places.append(_where(puzzle, replace(each.step, clues=unseen)))
            named.update(unseen)
    how = " ".join(dict.fromkeys([hardest.summary, move.summary]))
    stages = sentence(f"look {', and then '.join(dict.fromkeys(places))}"), how, move.step.text
    return Hint(puzzle, "step", standing_alone(lead), stages, _parts=tuple(parts))


def _allow_uniqueness(course: Course) -> None:
    """It is the puzzle that must have one solution: marks that leave just one are not enough."""
    found = count(course.model.puzzle, 1, course.model.deadline)
    if found.timed_out:
        raise OutOfTime("out of time")
    if found.complete:
        course.assume_unique()


def _without_a_move(puzzle: Puzzle, course: Course) -> Hint:
    if OPEN not in course.position:
        return Hint(puzzle, "solved")
    if (guess := course.guess(course.position)) is None:
        return Hint(puzzle, "multiple")
    return Hint(puzzle, "multiple", stages=guess.stages, safest=guess.cell, risk=guess.risk)


def _where(puzzle: CluePuzzle, step: Step) -> str:
    board = puzzle.board
    if 0 < len(step.clues) <= _MOST_CLUES:
        return f"at {in_words([puzzle.clue_name(board.cell_index(key)) for key in step.clues])}"
    return f"around {board.cell_name(first_cell(puzzle, step))}"
