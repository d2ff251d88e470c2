"""What a player and a setter are told: marks, steps, audits and new puzzles."""

from random import Random

import pytest

from ..core.deadline import Deadline
from ..core.errors import DeclarationError, OutOfTime, PuzzleError
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle
from ..engine.making.levels import offered_levels
from ..engine.reasoning.steps import Cite
from ..operations.audit import audit
from ..operations.check import check
from ..operations.explain import hint
from ..operations.generate import generate, maker_for
from ..operations.grade import grade
from ..operations.solve import count, solve
from ..rules.auditing.variations import Variations
from ..rules.genre import Genre
from .brute_force import frame_of
from .choosing import about
from .drafts import drafts, example_of
from .solving import positions
from .standing import assert_explained, keeping

_MOST = 200
_SMALL_SIDE = 6


def _solved_example(genre: Genre) -> tuple[CluePuzzle, bytes, list[int]]:
    """With its solution, and the slots that are left to the player."""
    puzzle = example_of(genre)
    given = genre.answer.with_givens(puzzle, puzzle.position)
    found = positions(genre, puzzle, 2)
    if len(found) != 1:
        pytest.skip("the example must first have one solution")
    return puzzle, found[0], [slot for slot, value in enumerate(given) if value == OPEN]


def _needs_steps(genre: Genre) -> None:
    if not genre.explains:
        pytest.skip("its answer has no steps without a techniques hook")


def test_marks_are_judged_one_by_one(genre: Genre) -> None:
    (puzzle, position, free), rng = _solved_example(genre), Random(0)
    slots = puzzle.slots
    assert check(puzzle.replace(marks=slots.marks(position))).status == "solved"
    for slot in rng.sample(free, min(6, len(free))):
        wrong = slots.mark(slot, 1 - position[slot])
        elsewhere = [each for each in free if each // slots.width != slot // slots.width]
        right = [slots.mark(each, position[each]) for each in rng.sample(elsewhere, len(elsewhere) // 4)]
        with about(played := puzzle.replace(marks=right)):
            assert check(played).status != "mistake" and not genre.sheet.broken(played, played.position)
        with about(played := puzzle.replace(marks=[wrong, *right])):
            assert check(played).mistakes == (wrong,), f"the one wrong mark is {wrong}"


@pytest.mark.kernel
def test_steps_stand_alone_and_go_as_far_as_they_can(genre: Genre) -> None:
    _needs_steps(genre)
    for puzzle in drafts(genre):
        if not (right := positions(genre, puzzle, _MOST)):
            continue
        with about(puzzle):
            found, slots = assert_explained(puzzle), puzzle.slots
            assert found.status == ("solved" if len(right) == 1 else "multiple")
            frame = frame_of(genre.sheet, puzzle)
            made = slots.position([mark for step in found.steps for mark in step.marks])
            for slot, value in enumerate(genre.answer.finished(puzzle, made) if len(right) < _MOST else ()):
                is_missed = value == 0 and slot not in frame and all(each[slot] for each in right)
                assert not is_missed, f"every solution has {slots.mark(slot, 1)}, but no step makes it"


def test_hints_lead_from_any_right_marks_to_the_solution(genre: Genre) -> None:
    _needs_steps(genre)
    puzzle, position, free = _solved_example(genre)
    wrong = puzzle.slots.mark(free[-1], 1 - position[free[-1]])
    assert hint(puzzle.replace(marks=[wrong])).mistakes == (wrong,), "a wrong mark comes before any hint"
    some = Random(0).sample(free, len(free) // 4)
    puzzle = puzzle.replace(marks=[puzzle.slots.mark(slot, position[slot]) for slot in some])
    while (found := hint(puzzle)).step:
        with about(puzzle):
            assert all(found.stages) and not set(found.step.marks) <= set(puzzle.marks)
        puzzle = puzzle.replace(marks=[*puzzle.marks, *found.step.marks])
    assert found.status == check(puzzle).status == "solved"


def _number(genre: Genre, puzzle: CluePuzzle, kept: set[Cite]) -> int:
    return len(positions(genre, keeping(puzzle, kept), 2))


@pytest.mark.kernel
def test_the_audit_agrees_with_search(genre: Genre) -> None:
    for puzzle in {solve(draft).status: draft for draft in drafts(genre)}.values():
        with about(puzzle):
            found, right = audit(puzzle), positions(genre, puzzle, _MOST)
            assert found.status == ("none", "unique", "multiple")[min(len(right), 2)]
            slots = enumerate(zip(*right, strict=True))
            loose = {puzzle.slots.key(slot) for slot, values in slots if len(set(values)) > 1}
            assert loose == set(found.ambiguous) or (len(right) == _MOST and loose <= set(found.ambiguous))
            clues = set(Variations(puzzle, Deadline()).clues({}))
            conflict, redundant = (
                clues & {each if isinstance(each, Cite) else Cite("clues", each) for each in part}
                for part in (found.conflict, found.redundant)
            )
            if genre.auditor is None and found.status == "unique":
                assert redundant == {clue for clue in clues if _number(genre, puzzle, clues - {clue}) == 1}
            if genre.auditor is None and conflict:
                assert not _number(genre, puzzle, conflict), "the clues of the conflict can all hold"
                assert all(_number(genre, puzzle, conflict - {clue}) for clue in conflict), (
                    "it is not minimal"
                )
            assert found.repaired is None or solve(found.repaired).status == "unique", "the repair fails"


def _sizes_for(name: str, level: int) -> list[tuple[int, int]]:
    """About 6x6, and the genre's usual size, if the level is offered there."""
    down, across = maker_for(name).size or (_SMALL_SIDE, _SMALL_SIDE)
    sizes = [(side, side + across - down) for side in sorted({min(down, _SMALL_SIDE), down})]
    return [size for size in sizes if level in offered_levels(maker_for(name, size).levels, size)]


@pytest.mark.kernel
def test_new_puzzles_have_one_solution_and_their_level(genre: Genre, pytestconfig: pytest.Config) -> None:
    unmet, timeout = {}, pytestconfig.getoption("making_timeout", None) if genre.sheet.is_users else None
    for level in (1, 2, 3) if genre.maker else ():
        for size in _sizes_for(genre.name, level):
            try:
                puzzle = generate(genre.name, size, level, seed=1, timeout=timeout)
            except DeclarationError:
                raise
            except OutOfTime:
                unmet[level] = f"no puzzle of level {level} turned up within --timeout"
                break
            except PuzzleError as error:
                unmet[level] = str(error)
                continue
            with about(puzzle):
                assert count(puzzle, 2).count == 1 and check(puzzle).status == "solved"
                assert grade(puzzle).level == puzzle.level == level
            unmet.pop(level, None)
            break
    if unmet:  # A user's rules need not allow every level, but the built-in recipes say which do.
        (pytest.skip if genre.sheet.is_users and len(unmet) < 3 else pytest.fail)("; ".join(unmet.values()))
