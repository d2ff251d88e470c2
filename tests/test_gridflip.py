"""Gridflip's puzzle, rules, picture and reach."""

import pickle
import random
from itertools import product

import numpy as np
import pytest

import cluegrid
from cluegrid.core.errors import CellError, PuzzleError
from cluegrid.genres import from_dict
from cluegrid.genres.gridflip import picture, rules
from cluegrid.genres.gridflip.puzzle import Gridflip
from cluegrid.genres.gridflip.reach import reach
from cluegrid.genres.shikaku import Shikaku

SMALL = Gridflip([[2, -3, 0], [-4, 5, 1]], id="small")


@pytest.mark.parametrize(
    "values",
    [
        np.array(SMALL.values),
        np.array(SMALL.values, dtype=float),
        [["+2", "−3", " 0"], [-4.0, "5.0", np.int8(1)]],
    ],
)
def test_values_in_any_spelling_become_ints(values):
    puzzle = Gridflip(values)
    assert puzzle == SMALL
    assert {type(value) for row in puzzle.values for value in row} == {int}


def test_records_and_pickles_round_trip():
    assert SMALL.to_dict() == {"id": "small", "genre": "gridflip", "values": [[2, -3, 0], [-4, 5, 1]]}
    assert from_dict(SMALL.to_dict()) == pickle.loads(pickle.dumps(SMALL)) == SMALL


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        *[(blank, "blank") for blank in (None, float("nan"), ".", "")],
        *[(bad, "not a whole number") for bad in (1.5, "x", "?", True, [1], float("inf"))],
        (2.0**53, "exact as a float"),
    ],
)
def test_a_bad_cell_is_named(value, cause):
    with pytest.raises(CellError, match=f"r2c1: .*{cause}"):
        Gridflip([[1, 2], [value, 4]])


def test_limits():
    assert Gridflip([[2**61, 1 - 2**61]]).board.cols == 2
    with pytest.raises(PuzzleError, match=r"less than 2\^62"):
        Gridflip([[2**61, -(2**61)]])
    with pytest.raises(PuzzleError, match="past the limit"):
        Gridflip([[0] * 1000] * 1001)


def test_deduction_is_declined_with_a_reason():
    with pytest.raises(PuzzleError, match="optimisation, not deduction"):
        cluegrid.hint(SMALL)


def test_an_answer_is_respelt_with_fewer_flips():
    assert rules.read_solution(SMALL, {"rows": [1, 0], "cols": [2]}) == {"rows": [], "cols": [0, 1]}
    square = Gridflip([[1, 2], [3, 4]])
    assert rules.read_solution(square, {"rows": [0], "cols": [0]}) == {"rows": [1], "cols": [1]}
    assert rules.read_solution(square, {"rows": [1], "cols": [1]}) == {"rows": [1], "cols": [1]}


@pytest.mark.parametrize(
    "answer", [[[0], [1]], {}, {"rows": 0}, {"rows": [2]}, {"cols": [-1]}, {"cols": [1, 1]}, {"rows": [True]}]
)
def test_a_malformed_answer_is_refused(answer):
    with pytest.raises(PuzzleError):
        rules.read_solution(SMALL, answer)


def test_violations_name_each_negative_line():
    assert [each.text for each in rules.broken(SMALL, {"rows": [], "cols": []})] == [
        "row 1 sums to -1, which is negative",
        "column 1 sums to -2, which is negative",
    ]
    assert rules.broken(SMALL, {"rows": [0], "cols": [0]}) == []


def test_the_picture_shows_flips_values_and_sums():
    solution = {"rows": [0], "cols": [0]}
    scene = picture.scene(SMALL, solution)
    assert list(scene.labels.values()) == ["2", "3", "0", "4", "5", "1"]
    assert scene.fills == {1: "flipped", 3: "flipped"}
    assert scene.margins == {
        "top": ["↕", "", ""],
        "left": ["↔", ""],
        "right": ["5", "10"],
        "bottom": ["6", "8", "1"],
    }
    assert picture.caption(SMALL, solution) == ["Flip row 1, and column 1.", "The total is 15."]
    assert picture.scene(SMALL).margins == {"right": ["-1", "2"], "bottom": ["-2", "2", "1"]}


def test_reach_agrees_with_brute_force():
    rng = random.Random(1)
    verdicts = set()
    for _ in range(400):
        rows, cols = rng.randint(1, 4), rng.randint(1, 4)
        grid = np.array([[rng.randint(-1, 1) for _ in range(cols)] for _ in range(rows)])
        target = grid * [[rng.choice((1, -1)) for _ in range(cols)] for _ in range(rows)]
        ways = [
            signs.count(-1)
            for signs in product((1, -1), repeat=rows + cols)
            if (grid * np.outer(signs[:rows], signs[rows:]) == target).all()
        ]
        answer = reach(grid, target)
        verdicts.add(answer.reachable)
        assert answer.reachable == bool(ways)
        if ways:
            assert Gridflip(grid).flipped(answer.solution) == target.tolist()
            assert len(answer.solution["rows"]) + len(answer.solution["cols"]) == min(ways)
        else:
            assert all(grid[cell] for cell in answer.witness)
            assert sum(grid[cell] != target[cell] for cell in answer.witness) % 2 == 1
            for lines in zip(*answer.witness, strict=True):
                assert all(lines.count(line) == 2 for line in lines)
    assert verdicts == {True, False}


def test_reach_in_words_and_json():
    answer = reach(SMALL, [[-2, 3, 0], [-4, 5, 1]])
    assert answer.to_dict() == {"id": "small", "reachable": True, "solution": {"rows": [0], "cols": []}}
    assert answer.describe() == "Reachable: flip row 1."
    assert pickle.loads(pickle.dumps(answer)) == answer
    answer = reach(SMALL, [[2, -3, 7], [-4, 5, 1]])
    assert answer.to_dict() == {"id": "small", "reachable": False, "witness": [[0, 2]]}
    assert answer.describe() == "Not reachable: r1c3 differs by more than its sign."


def test_reach_refuses_what_it_cannot_compare():
    with pytest.raises(PuzzleError, match="the grid is 2x3, but the target is 1x1"):
        reach(SMALL, [[1]])
    with pytest.raises(PuzzleError, match="only to Gridflip"):
        reach(Shikaku([[1]]), [[1]])
