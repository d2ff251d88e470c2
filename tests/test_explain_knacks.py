"""The kernel's tactics for areas and for paths, and marks judged by the stages of search."""

import random

import pytest

import cluegrid
from cluegrid.genres import genre_named
from cluegrid.testing.standing import assert_explained

pytestmark = pytest.mark.kernel


def areas(rng):
    """Most have several solutions, so a step that assumed too much would show."""
    clues = [rng.choices([None] * 12 + [1, 2, 3, 4, 5, 6], k=5) for _ in range(4)]
    puzzle = cluegrid.from_dict({"genre": "fillomino", "clues": clues})
    solution = cluegrid.solve(puzzle).solution
    return solution and puzzle.replace(
        clues=[[n if rng.random() < 0.55 else None for n in row] for row in solution]
    )


def paths(rng):
    cells = [1, 1, 2, 2, 3, 3, *[None] * 19]
    rng.shuffle(cells)
    record = {
        "genre": "numberlink",
        "clues": [cells[k : k + 5] for k in range(0, 25, 5)],
        "full": rng.random() < 0.5,
    }
    return (puzzle := cluegrid.from_dict(record)) and cluegrid.solve(puzzle).solution and puzzle


@pytest.mark.parametrize(
    ("make", "boards", "techniques"),
    [
        (areas, 40, {"only-exit", "lone-cell", "needed-cell", "only-number", "every-shape"}),
        (paths, 80, {"forced-exit", "must-pass", "different-numbers", "way-through", "corridor"}),
    ],
)
def test_steps_stand_alone_and_hold_for_every_solution(make, boards, techniques):
    puzzles = filter(None, (make(random.Random(seed)) for seed in range(boards)))
    assert techniques <= {step.technique for each in puzzles for step in assert_explained(each).steps}


@pytest.mark.parametrize("name", ["fillomino", "numberlink"])
def test_a_wrong_mark_is_found_among_right_ones(name):
    puzzle = genre_named(name).example
    *right, last = (mark for step in cluegrid.explain(puzzle).steps[:3] for mark in step.marks)
    wrong = puzzle.slots.mark(*divmod(puzzle.slots.literal_of(last) ^ 1, 2))
    assert cluegrid.check(puzzle.replace(marks=[*right, last])).status == "on-track"
    assert cluegrid.check(puzzle.replace(marks=[*right, wrong])).mistakes == (wrong,)


def test_a_mark_that_fits_only_a_later_solution_is_no_mistake():
    puzzle = cluegrid.from_dict({"genre": "numberlink", "clues": [[1, None, 1], [None] * 3, [None] * 3]})
    for solution in cluegrid.solutions(puzzle):
        marks = [{"link": [link[:2], link[2:]], "value": 1} for link in solution]
        assert cluegrid.check(puzzle.replace(marks=marks)).status == "solved"
