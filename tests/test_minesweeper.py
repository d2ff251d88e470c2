"""The genre that shows the design: it is one folder and one registry line, and gets every operation."""

import json
import random
from itertools import product

import pytest
from boards import brute_force

import cluegrid
from cluegrid.rules.base import genre_of


def positions(count):
    rng = random.Random(5)
    for _ in range(count):
        rows, cols = rng.choice([(1, 1), (1, 6), (2, 4), (3, 3)])
        cells = list(product(range(rows), range(cols)))
        mines = {cell for cell in cells if rng.random() < 0.35}
        clues = [[None] * cols for _ in range(rows)]
        for r, c in cells:
            if (r, c) not in mines and rng.random() < 0.6:
                around = len(mines.intersection(product(range(r - 1, r + 2), range(c - 1, c + 2))))
                clues[r][c] = rng.choice([around] * 12 + ["?", 1])
        total = rng.choice([None, len(mines), len(mines), len(mines) + 1])
        yield cluegrid.from_dict({"genre": "minesweeper", "clues": clues, "total": total})


def without(puzzle, cells):
    board = puzzle.board
    clues = [None if board.cell_key(cell) in cells else clue for cell, clue in enumerate(puzzle.cell_clues)]
    return puzzle.replace(clues=board.shaped(clues))


def test_solving_and_counting_match_brute_force():
    for puzzle in positions(60):
        expected = brute_force(puzzle)
        assert set(cluegrid.solutions(puzzle)) == expected
        assert cluegrid.count(puzzle).count == len(expected)


def test_explanations_make_exactly_the_marks_that_all_solutions_share():
    for puzzle in positions(60):
        ends = [genre_of(puzzle).answer.position_of(puzzle, solution) for solution in brute_force(puzzle)]
        explained = cluegrid.explain(puzzle)
        assert explained.status == ("none", "solved", "multiple")[min(len(ends), 2)]
        shared = {
            puzzle.slots.mark(cell, values[0])
            for cell, values in enumerate(zip(*ends, strict=True))
            if len(set(values)) == 1 and puzzle.cell_clues[cell] is None
        }
        assert {mark for step in explained.steps for mark in step.marks} == shared


def test_audits_match_brute_force():
    for puzzle in positions(40):
        audit = cluegrid.audit(puzzle)
        if audit.repair:
            assert len(brute_force(audit.repaired)) == 1
        if audit.status == "unique":
            places = map(puzzle.board.cell_key, puzzle.clue_cells())
            assert list(audit.redundant) == [
                at for at in places if len(brute_force(without(puzzle, {at}))) == 1
            ]


def test_a_hint_speaks_of_mines_and_can_use_the_total():
    puzzle = cluegrid.from_dict({"genre": "mines", "clues": [[1, None, None, None]], "total": 1})
    first, second = cluegrid.explain(puzzle).steps
    assert first == cluegrid.hint(puzzle).step
    assert "r1c2 is a mine" in first.text
    assert "whole board" in second.text
    assert "r1c3 and r1c4 are safe" in second.text


@pytest.mark.parametrize("command", ["solve", "count", "hint", "explain", "grade", "audit", "check"])
def test_commands(run, command):
    assert run(command, "examples/minesweeper.txt").exit_code == 0
    assert json.loads(run(command, "--json", "examples/minesweeper.txt").stdout).get("status") != "error"
