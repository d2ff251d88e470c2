"""Useful hints, as a player takes them who writes down nothing but the answer."""

import pytest

from ..core.puzzle import CluePuzzle
from ..engine.model import literals
from ..engine.reasoning.cases import literals_of
from ..operations.check import check
from ..operations.explain import Hint, hint, parts_of
from ..operations.useful.writing import Writing
from ..rules.genre import Genre
from .choosing import about
from .drafts import drafts
from .solving import positions
from .standing import _is_forced


def written_down(puzzle: CluePuzzle, found: Hint) -> CluePuzzle:
    """The puzzle after the hint's move, without its crosses. Each part of the hint must stand alone."""
    assert found.step and all(found.stages)
    slots, made = puzzle.slots, literals(puzzle.coloured_position)
    marks = literals_of(slots, found.step)
    assert _is_forced(puzzle, found.step, made, marks), f"the move does not follow: {found.step.text}"
    for step, assumed in parts_of(found):
        made += map(slots.literal_of, assumed)
        own = literals_of(slots, step)
        assert _is_forced(puzzle, step, made, own), f"a step lacks a mark that it rests on: {step.text}"
        made += own
    after = puzzle.replace(marks=[slots.mark(*divmod(mark, 2)) for mark in made])
    written = Writing(puzzle).written(marks, after.position)
    assert written, f"the hint gives nothing to write down: {found.step.text}"
    return puzzle.replace(marks=[*puzzle.marks, *(slots.mark(*divmod(mark, 2)) for mark in written)])


@pytest.mark.kernel
def test_useful_hints_lead_to_the_end_without_crosses(genre: Genre) -> None:
    if not genre.explains:
        pytest.skip("its answer has no steps without a techniques hook")
    # The first draft with one solution, and the first with several.
    kinds = {len(positions(genre, draft, 2)): draft for draft in reversed(list(drafts(genre)))}
    for number, puzzle in kinds.items():
        while (found := hint(puzzle, useful=True)).step:
            with about(puzzle):
                puzzle = written_down(puzzle, found)
        with about(puzzle):
            assert found.status in (["none"], ["solved"], ["multiple", "solved"])[number]
            assert number != 1 or not puzzle.marks or check(puzzle).status == "solved"
