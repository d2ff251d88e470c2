"""From a player's marks to the next thing to write down, by just the steps that it rests on."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from ...core.cells import squares
from ...core.marks import Position, Slots
from ...core.rectangles import bounding_box, span_name
from ...engine.reasoning.cases import literals_of
from ...engine.reasoning.course import Course
from ...engine.reasoning.steps import Step
from ...engine.reasoning.summaries import MOST_WORDS
from .grounds import Grounds, cites_of
from .writing import Writing


class Taken(NamedTuple):
    step: Step
    marks: Sequence[int]
    """As literals. Of an obvious step that a move rests on, just those that it needs."""
    where: str = ""
    summary: str = ""
    """Of its technique. An obvious step, which goes untold, has none."""


def lead_to_a_move(course: Course, unwritten: Sequence[int]) -> list[Taken]:
    """The steps in order, with the move last; none if no forced mark is of the kind that is written down."""
    puzzle, slots = course.model.puzzle, course.model.puzzle.slots
    writing, position = Writing(puzzle), bytearray(puzzle.coloured_position)
    taken = [Taken(Step("", 1, "", (), ()), unwritten)]
    _make(unwritten, position)
    for move in course.walk(position[: slots.count]):
        marks = literals_of(slots, step := move.step())
        _make(marks, position)
        written = writing.written(marks, position)
        is_told = written or step.level > 1 or step.colours or writing.raised(marks, position)
        taken.append(Taken(step, marks, move.where, course.summary(step.technique) if is_told else ""))
        if written:
            taken[-1] = _in_full(slots, taken[-1], writing.whole(written), writing, position)
            return _needed(taken, slots, Grounds(puzzle, course.model.deadline))
    return []


def _make(marks: Sequence[int], position: bytearray) -> None:
    for mark in marks:
        position[mark >> 1] = mark & 1


def _in_full(
    slots: Slots, last: Taken, written: Sequence[int], writing: Writing, position: Position
) -> Taken:
    """The move makes all that is written: the whole of a rectangle or a tile, or a link's number."""
    if set(written) <= set(last.marks) and not writing.is_by_rectangle:
        return last
    text = last.step.text
    for cells in writing.rectangles(last.marks, position) if writing.is_by_rectangle else ():
        span = span_name(bounding_box(squares(slots.places.board), cells))
        longer = f"{text} That completes the rectangle {'from' if cells[1:] else 'at'} {span}."
        text = text if span in text or len(longer.split()) > MOST_WORDS else longer
    marks = sorted({*last.marks, *written})
    step = replace(last.step, text=text, marks=tuple(slots.mark(*divmod(mark, 2)) for mark in marks))
    return last._replace(step=step, marks=marks)


def _needed(taken: list[Taken], slots: Slots, grounds: Grounds) -> list[Taken]:
    earlier = [mark for each in reversed(taken) for mark in each.marks]
    wanted, kept = set(taken[-1].marks), list[Taken]()
    has_candidates = slots.kind == "cell" and not slots.is_binary
    while taken:
        each = taken.pop()
        del earlier[: len(each.marks)]
        if wanted.isdisjoint(each.marks):
            continue
        marks = [mark for mark in each.marks if each.summary or mark in wanted]
        kept.append(each._replace(marks=marks))
        if has_candidates:  # A course rules these out only when the next value to be placed needs that.
            for before in takewhile(lambda it: not any(mark & 1 for mark in it.marks), reversed(taken)):
                wanted.update(before.marks)
        # Parts of a rectangle may have been found before, by steps that its own argument does without.
        repeated = set(marks).intersection(earlier) if len(kept) == 1 else set()
        wanted -= repeated
        if not wanted.issuperset(earlier):
            wanted |= grounds.of(each.step, [mark for mark in marks if mark not in repeated], earlier)
        wanted |= {mark for mark in sorted(repeated) if not grounds.follows(each.step, mark, wanted)}
    return kept[::-1]


def standing_alone(lead: Sequence[Taken]) -> Step:
    """The move, citing all that its lead-up does, so that it follows from the player's own marks."""
    *earlier, move = (each.step for each in lead)
    clues = {clue for step in earlier for clue in step.clues}
    cites = {cite for step in earlier for cite in cites_of(step)}
    has_cites = any(step.cites for step in earlier)

    def widened(step: Step) -> Step:
        if step.technique == "suppose":
            return step
        return replace(
            step,
            clues=tuple(sorted(clues.union(step.clues))),
            cites=tuple(sorted(cites | cites_of(step))) if has_cites or step.cites else (),
            substeps=tuple(map(widened, step.substeps)),
        )

    return replace(widened(move), level=max(each.step.level for each in lead))
