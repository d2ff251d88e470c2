"""Minesweeper's steps, guesses, audits and new puzzles."""

import json
import random
from itertools import product

import pytest
from boards import brute_force
from test_minesweeper_odds import every_layout, scattered

import cluegrid
from cluegrid.genres.minesweeper import cases, sweep
from cluegrid.rules.base import genre_of
from cluegrid.testing.standing import assert_explained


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


def certainties(puzzle):
    rows = enumerate(cluegrid.odds(puzzle).odds)
    chances = (((r, c), chance) for r, row in rows for c, chance in enumerate(row))
    return {cluegrid.Mark(cell=cell, value=int(chance)) for cell, chance in chances if chance in (0, 1)}


def test_steps_stand_alone_and_find_every_certainty():
    rng, seen = random.Random(1), set()
    for _ in range(250):
        puzzle = scattered(rng, *rng.choice([(5, 5), (6, 6), (3, 9), (8, 8)]), 0.4, rng.choice([0.2, 0.5]))
        steps = assert_explained(puzzle).steps
        assert {mark for step in steps for mark in step.marks} == certainties(puzzle)
        for step in steps:
            seen.add(step.technique)
            assert "open cell" not in step.text
            assert bool(step.substeps) == (step.level > 3)
    assert {"one-one", "one-two", "mines-left", "mine-count", "group-count"} <= seen


def with_extreme_totals(count):
    """Each has the fewest or the most mines that its numbers allow, so that the total forces much."""
    rng = random.Random(7)
    for _ in range(count):
        puzzle = scattered(rng, 6, 7, 0.35)
        totals = [total for total in range(43) if cluegrid.count(puzzle.replace(total=total), 1).count]
        yield puzzle.replace(total=rng.choice([totals[0], totals[-1]]))


def test_what_rests_on_the_total_is_argued_link_by_link():
    levels = set()
    for puzzle in with_extreme_totals(25):
        steps = assert_explained(puzzle).steps
        assert {mark for step in steps for mark in step.marks} == certainties(puzzle)
        for step in (step for step in steps if step.technique == "group-count"):
            assert step.substeps and step.level == 4 + any(link.substeps for link in step.substeps)
            levels.add(step.level)
        assert all(step.level < 5 for step in cluegrid.explain(puzzle, 4).steps)
    assert levels == {4, 5}


def test_a_step_with_too_many_cases_says_so(monkeypatch):
    monkeypatch.setattr(cases, "_MOST_WORK", 0)
    steps = [step for puzzle in with_extreme_totals(8) for step in assert_explained(puzzle).steps]
    untold = [step for step in steps if step.technique == "group-count"]
    assert untold and all(step.level == 5 and "too many to list" in step.text for step in untold)


def test_steps_are_found_by_search_where_a_sweep_is_too_large(monkeypatch):
    rng = random.Random(4)
    puzzles = [scattered(rng, 4, 5, 0.35) for _ in range(60)]
    expected = list(map(certainties, puzzles))
    monkeypatch.setattr(sweep, "_MOST_STATES", 0)
    for puzzle, marks in zip(puzzles, expected, strict=True):
        assert {mark for step in cluegrid.explain(puzzle).steps for mark in step.marks} == marks


def test_a_hint_offers_the_safest_cell_when_nothing_is_forced():
    puzzle = cluegrid.parse("Minesweeper\nMines: 2\n1 # # #\n# # # #")
    hint, layouts = cluegrid.hint(puzzle), every_layout(puzzle)
    assert (hint.status, hint.step, hint.safest) == ("multiple", None, cluegrid.odds(puzzle).safest)
    assert hint.risk == sum(each[puzzle.board.cell_index(hint.safest)] for each in layouts) / len(layouts)
    assert "25%, and no cell is safer" in hint.stages[2]


def test_a_guess_is_not_a_cell_that_is_marked_safe_and_trusts_no_flag():
    puzzle = cluegrid.parse("Minesweeper\nMines: 1\n# 1 # #")
    hint = cluegrid.hint(puzzle.replace(marks=[{"cell": [0, 3], "value": 0}]))
    assert hint.safest in ((0, 0), (0, 2)) and hint.risk == 0.5
    assert "first open what is safe (r1c4)" in hint.stages[2]
    hopeful = cluegrid.hint(cluegrid.parse("Minesweeper\nMines: 2\nF # # #"))
    assert hopeful.safest != (0, 0) and hopeful.risk == 0.5


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_new_puzzles_are_unique_and_have_their_level(level):
    for symmetry in ("none", "half-turn"):
        puzzle = cluegrid.generate("mines", "8x9", level, seed=2, symmetry=symmetry)
        assert puzzle == cluegrid.generate("mines", "8x9", level, seed=2, symmetry=symmetry)
        assert cluegrid.grade(puzzle).level == puzzle.level == level
        assert cluegrid.check(puzzle).status == "solved"
        assert 72 / 6 <= puzzle.total == sum(map(sum, puzzle.solution)) <= 72 * 0.36
    assert puzzle.clue_cells() == [71 - cell for cell in reversed(puzzle.clue_cells())]
