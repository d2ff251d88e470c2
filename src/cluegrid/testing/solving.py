"""Search, and whatever a genre adds to help it, held against the plain rules."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from ..core.deadline import Deadline
from ..core.puzzle import CluePuzzle
from ..engine.model import literals
from ..operations.check import check
from ..operations.solve import count, solutions, solve
from ..rules.base import GenreBase
from ..rules.constraint import Constraint
from ..rules.genre import Genre
from ..rules.primitives.conditions import Condition, any_of
from ..rules.primitives.deductions import Deduction
from .brute_force import BruteForce
from .choosing import about
from .drafts import drafts, example_of, larger_drafts, sparse

_EFFORT = 250
_MOST = 100
_CONFLICTS = 1000
_SAMPLE_MARKS, _SAMPLE_CONFLICTS = 24, 30


def positions(genre: Genre, puzzle: CluePuzzle, most: int = _MOST) -> list[bytes]:
    """Of the first solutions."""
    return [genre.answer.position_of(puzzle, each) for each in islice(solutions(puzzle), most)]


def brute_force(genre: Genre, puzzle: CluePuzzle, effort: int = _EFFORT) -> BruteForce:
    """It starts from a solution or, where search finds none, from the example's if that fits."""
    starts = [
        *positions(genre, puzzle, 1),
        *positions(genre, example_of(genre), 1),
        bytes(puzzle.slots.count),
    ]
    start = next(each for each in starts if len(each) == puzzle.slots.count)
    return BruteForce(genre.sheet, puzzle, start, effort, Random(start))


def _searched(genre: Genre, puzzle: CluePuzzle, facts: list[int], for_marks: bool, most: int) -> list[bytes]:
    """By the whole model, and from a random start. `for_marks` leaves out what is only implied."""
    model, rng, found = genre.model(puzzle, Deadline(), for_marks=for_marks), Random(0), list[bytes]()
    solver = model.solver()
    solver.prefer([2 * slot + rng.randrange(2) for slot in range(puzzle.slots.count)])
    for fact in facts:
        solver.add_clause([fact])
    while len(found) < most and solver.next_solution():
        found.append(solver.values()[: puzzle.slots.count])
    return found


def _marked(puzzle: CluePuzzle, position: bytes) -> list[object]:
    return [mark.to_dict() for mark in puzzle.slots.marks(position) if mark.value and not mark.ruled_out]


def _assert_same(puzzle: CluePuzzle, found: list[bytes], right: set[bytes], other: str) -> None:
    assert len(found) == len(set(found)), "search gives a solution twice"
    for position in sorted(right.symmetric_difference(found)):
        who = (
            f"{other} finds, but search misses,"
            if position in right
            else f"search finds, but {other} misses,"
        )
        raise AssertionError(f"{who} the answer {_marked(puzzle, position)}")


def test_the_example_has_one_solution(any_genre: GenreBase) -> None:
    assert any_genre.example is not None
    result = solve(any_genre.example)
    assert result.status in ("unique", "optimal"), f'solving the example gives "{result.status}"'
    assert check(any_genre.example, result).status == "solved"


@pytest.mark.kernel
def test_search_agrees_with_brute_force(genre: Genre) -> None:
    for puzzle in drafts(genre):
        with about(puzzle):
            brute, listed = brute_force(genre, puzzle), positions(genre, puzzle)
            if len(listed) < _MOST:
                _assert_same(puzzle, list(filter(brute.covers, listed)), brute.found, "brute force")
            facts = [literals(brute.start)[slot] for slot in brute.fixed]
            searched = _searched(genre, puzzle, facts, True, len(brute.found) + 1)
            _assert_same(puzzle, searched, brute.found, "brute force")


@pytest.mark.kernel
def test_solve_count_and_solutions_agree(genre: Genre) -> None:
    """On larger boards search learns from its propagators, so a wrong explanation would lose solutions."""
    for puzzle in (*drafts(genre), *larger_drafts(genre)):
        with about(puzzle):
            listed, counted, result = positions(genre, puzzle), count(puzzle, _MOST), solve(puzzle)
            assert counted.count == len(listed), "count and solutions disagree"
            assert result.status == ("none", "unique", "multiple")[min(len(listed), 2)]
            if counted.complete:
                plain = set(_searched(genre, puzzle, [], True, _MOST + 1))
                _assert_same(puzzle, listed, plain, "search without the implied rules")
            for solution in islice(solutions(puzzle), 3):
                assert not (violations := check(puzzle, solution).violations), violations


def test_loose_boards_have_only_right_solutions(genre: Genre) -> None:
    for puzzle in (*drafts(genre), *sparse(genre)):
        with about(puzzle):
            for position in _sample(genre, puzzle):
                for each in genre.sheet.broken(puzzle, position):
                    raise AssertionError(f"search gives {_marked(puzzle, position)}, but {each.text}")


def test_what_is_said_to_follow_from_the_rules_does(genre: Genre) -> None:
    for puzzle in (*drafts(genre), *larger_drafts(genre), *sparse(genre)):
        with about(puzzle):
            # An objection refutes the model too, so only brute force can answer it.
            if objection := genre.why_impossible(puzzle, Deadline()):
                is_solvable = brute_force(genre, puzzle, _EFFORT // 4).found
                assert not is_solvable, f"it has a solution, but is called impossible: {objection}"
            for rule in genre.sheet.implied + genre.sheet.deductions:
                said = [each for _, constraints in rule.instances(puzzle) for each in constraints]
                facts = [each.fact if isinstance(each, Deduction) else each for each in said]
                for position in (*_exceptions(genre, puzzle, facts), *_sample(genre, puzzle)):
                    assert not any(True for fact in facts for _ in fact.faults(puzzle, position)), (
                        f'"{rule.name}" does not follow from the rules: see {_marked(puzzle, position)}'
                    )


def _exceptions(genre: Genre, puzzle: CluePuzzle, facts: list[Constraint]) -> list[bytes]:
    """A solution that goes against one of the facts, if search finds one. Only conditions can be denied."""
    if not (denials := [~fact for fact in facts if isinstance(fact, Condition)]):
        return []
    any_of(denials).compile(model := genre.model(puzzle, Deadline(), for_marks=True))
    return [solver.values()[: puzzle.slots.count]] if (solver := model.solver()).solve([], _CONFLICTS) else []


@cache
def _sample(genre: Genre, puzzle: CluePuzzle) -> list[bytes]:
    """Solutions of the rules alone, which are unlike each other: each has as much as it can of some marks."""
    solver, rng = genre.model(puzzle, Deadline(), for_marks=True).solver(), Random(0)
    found, slots = set[bytes](), puzzle.slots.count
    for share in (0.2, 0.5, 0.5, 0.8, 1):
        some = rng.sample(range(slots), min(slots, _SAMPLE_MARKS))
        marks = [2 * slot + (rng.random() < share) for slot in some]
        while (verdict := solver.solve(marks, _SAMPLE_CONFLICTS)) is False and solver.core:
            marks.remove(max(solver.core, key=marks.index))
        if verdict:
            found.add(solver.values()[:slots])
    return sorted(found)
