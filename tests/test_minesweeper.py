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


def test_flags_solve_a_position_only_if_no_other_solution_fits_them():
    seen = set()
    for puzzle in positions(80):
        ends = [genre_of(puzzle).answer.position_of(puzzle, solution) for solution in brute_force(puzzle)]
        for end in filter(any, sorted(ends)[:4]):
            flagged = puzzle.replace(marks=[mark for mark in puzzle.slots.marks(end) if mark.value])
            alone = sum(all(map(int.__ge__, other, end)) for other in ends) == 1
            assert cluegrid.check(flagged).status == ("solved" if alone else "on-track")
            assert (cluegrid.hint(flagged).status == "solved") == alone
            assert cluegrid.check(puzzle.replace(marks=puzzle.slots.marks(end))).status == "solved"
            seen.add(alone)
    assert seen == {True, False}


def test_a_game_whose_flags_meet_every_number_still_has_a_next_click():
    hint = cluegrid.hint(cluegrid.parse("Minesweeper\n0 1 # # #\n0 1 F # #\n0 1 # # #"))
    assert cluegrid.Mark(cell=(0, 2), value=0) in hint.step.marks


def test_numbers_are_not_counted_among_the_cells_left(run):
    assert "with 7 cells" in run("explain", input="Minesweeper\n# # # #\n1 2 # #\n0 1 # #").stdout


def test_an_audit_points_to_a_total_that_is_at_fault(run):
    assert "Try another total." in run("audit", input="Mines: 9\n? 1 .\n. . .").stdout
