"""Counts and odds, against a list of every layout."""

import json
import pickle
import random
from decimal import Decimal
from fractions import Fraction
from itertools import product
from math import comb

import pytest

import cluegrid
from cluegrid.core.deadline import Deadline
from cluegrid.engine import census
from cluegrid.genres.minesweeper import Minesweeper, minesweeper, sweep
from cluegrid.genres.minesweeper.layouts import Layouts, around
from cluegrid.genres.minesweeper.wording import percent

_ = None


def scattered(rng, rows, cols, shown, density=0.3):
    cells = list(product(range(rows), range(cols)))
    mines = {cell for cell in cells if rng.random() < density}
    clues = [[None] * cols for _ in range(rows)]
    for r, c in cells:
        if (r, c) not in mines and rng.random() < shown:
            clues[r][c] = len(mines.intersection(product(range(r - 1, r + 2), range(c - 1, c + 2))))
    return Minesweeper(clues, total=len(mines))


def every_layout(puzzle):
    """By trying every subset of the covered cells."""
    rows, cols = puzzle.size
    covered = sum(1 << cell for cell, clue in enumerate(puzzle.cell_clues) if clue is None)
    cells = list(product(range(rows), range(cols)))
    counts = [
        (sum(1 << at for at, (r, c) in enumerate(cells) if abs(r - row) < 2 > abs(c - col)), clue)
        for (row, col), clue in zip(cells, puzzle.cell_clues, strict=True)
        if isinstance(clue, int)
    ] + [(covered, puzzle.total)] * (puzzle.total is not None)
    layouts = [0]
    for cell in range(rows * cols):
        layouts += [mines | 1 << cell for mines in layouts if covered >> cell & 1]
    for near, number in counts:
        layouts = [mines for mines in layouts if (mines & near).bit_count() == number]
    return sorted(bytes(mines >> cell & 1 for cell in range(rows * cols)) for mines in layouts)


@pytest.fixture(scope="module")
def cases():
    rng, found = random.Random(3), []
    while len(found) < 200:
        puzzle = scattered(
            rng, *rng.choice([(1, 1), (1, 14), (2, 9), (3, 6), (4, 5)]), rng.choice([0.3, 0.5])
        )
        clues = [rng.choice([clue] * 30 + ["?", 2]) for clue in puzzle.cell_clues]
        total = rng.choice([None, puzzle.total, puzzle.total, puzzle.total + 1, puzzle.total // 2])
        if clues.count(None) <= 14:
            puzzle = Minesweeper(puzzle.board.shaped(clues), total=total)
            found.append((puzzle, every_layout(puzzle)))
    return found


@pytest.fixture
def impatient(monkeypatch):
    """Search gives way to the census at its first conflict."""
    monkeypatch.setattr(census, "_patience", lambda variables: 0)


def assert_odds(puzzle, layouts):
    found = cluegrid.odds(puzzle)
    assert found.status == ("none", "unique", "multiple")[min(len(layouts), 2)]
    if not layouts:
        assert found.odds is found.safest is None
        return
    exact = [Fraction(sum(values), len(layouts)) for values in zip(*layouts, strict=True)]
    covered = {cell: exact[cell] for cell, clue in enumerate(puzzle.cell_clues) if clue is None}
    assert sum(found.odds, ()) == tuple(
        float(each) if cell in covered else None for cell, each in enumerate(exact)
    )
    if covered:
        assert covered[puzzle.board.cell_index(found.safest)] == min(covered.values())
    else:
        assert found.safest is None


def assert_solutions(puzzle, layouts):
    assert sorted(bytes(sum(rows, ())) for rows in cluegrid.solutions(puzzle)) == layouts
    assert cluegrid.count(puzzle).count == len(layouts)
    assert cluegrid.count(puzzle, 3) == cluegrid.Count(puzzle, min(3, len(layouts)), len(layouts) <= 3)


def test_odds_counts_and_solutions_are_exact(cases, impatient):
    for puzzle, layouts in cases:
        assert_odds(puzzle, layouts)
        assert_solutions(puzzle, layouts)


def test_search_with_a_census_keeps_to_marks_and_clauses(cases, impatient):
    rng = random.Random(1)
    for puzzle, layouts in cases:
        literals = range(2 * puzzle.board.cell_count)
        marks, *clauses = (rng.choices(literals, k=size) for size in (2, 4, 3, 5))
        marked = [each for each in layouts if all(each[mark >> 1] == mark & 1 for mark in marks)]
        assert sorted(Layouts.of(puzzle, Deadline(), marks)) == marked
        fitting = [each for each in marked if all(any(each[m >> 1] == m & 1 for m in c) for c in clauses)]
        solver = minesweeper.model(puzzle, Deadline()).solver()
        for clause in clauses:
            solver.add_clause(clause)
        assert solver.solve(marks, 10**9) == bool(fitting)
        assert not fitting or solver.values() in fitting


def test_search_takes_over_where_a_sweep_is_too_large(cases, impatient, monkeypatch):
    monkeypatch.setattr(sweep, "_MOST_STATES", 0)
    for puzzle, layouts in cases[:80]:
        assert_solutions(puzzle, layouts)
        if len(layouts) < 2 and puzzle.total is None:
            assert_odds(puzzle, layouts)
    with pytest.raises(cluegrid.PuzzleError, match="too much memory"):
        cluegrid.odds(Minesweeper([[_, 1, _]]))


def test_a_sweep_agrees_with_search_on_wider_boards():
    rng, by_search = random.Random(2), minesweeper.variant("searched")
    for _ in range(8):
        puzzle = scattered(rng, 8, 8, 0.5)
        assert cluegrid.count(puzzle).count == cluegrid.count(by_search.from_dict(puzzle.to_dict())).count


def test_a_total_that_cannot_come_out_is_refuted():
    clues = [[1 if (r % 3, c % 3) == (1, 1) else None for c in range(30)] for r in range(15)]
    assert cluegrid.count(Minesweeper(clues, total=50)).count == 8**50
    for total in (49, 51):
        assert cluegrid.solve(Minesweeper(clues, total=total), 20).status == "none"
        assert cluegrid.check(Minesweeper(clues, total=total), timeout=20).status == "mistake"


def test_an_open_board_gets_its_verdict_without_a_clause_for_the_whole_board(monkeypatch):
    added = []
    monkeypatch.setattr(census.AidedSolver, "add_clause", lambda _, literals: added.append(literals))
    result = cluegrid.solve(Minesweeper([[None] * 40] * 40, total=300))
    assert result.status == "multiple" and result.solution != result.other and not added


def test_a_vast_count_is_printed_in_full(run):
    puzzle, exact = Minesweeper([[None] * 130] * 130, total=8000), comb(130 * 130, 8000)
    record = json.dumps(puzzle.to_dict())
    assert json.loads(run("count", "--json", input=record).stdout, parse_int=Decimal)["count"] == exact
    assert f"Exactly {Decimal(exact):,} solutions." in run("count", input=record).stdout
    assert str(Decimal(exact)) in repr(cluegrid.count(puzzle))
    assert cluegrid.count(puzzle, 10**30) == cluegrid.Count(puzzle, 10**30, complete=False)


def test_a_job_resumes_past_a_vast_count(run, tmp_path):
    source, results = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    source.write_text(2 * (json.dumps(Minesweeper([[None] * 130] * 130, total=8000).to_dict()) + "\n"))
    assert run("count", str(source), "-o", str(results)).exit_code == 0
    whole = results.read_text()
    results.write_text(whole[:-100])
    assert run("count", str(source), "-o", str(results), "--resume").exit_code == 0
    assert results.read_text() == whole


def test_odds_ignore_marks_and_are_a_plain_value(run):
    puzzle = Minesweeper([[1, _, _], [_, _, _]], total=2, id="a")
    found = cluegrid.odds(puzzle)
    assert found.odds == ((None, 1 / 3, 1 / 2), (1 / 3, 1 / 3, 1 / 2))
    assert cluegrid.odds(puzzle.replace(marks=[{"cell": [0, 1], "value": 1}])).odds == found.odds
    assert pickle.loads(pickle.dumps(found)) == found in {found}
    assert json.loads(run("odds", "--json", input=json.dumps(puzzle.to_dict())).stdout) == found.to_dict()


def test_a_tie_goes_to_a_cell_that_can_tell_something():
    assert cluegrid.odds(Minesweeper([[None] * 9] * 9, total=10)).safest in product((0, 8), repeat=2)
    assert cluegrid.odds(Minesweeper([[_, "?", _, _]], total=1)).safest != (0, 0)


def test_only_certainties_are_shown_as_0_and_100():
    chances = [0, 1e-9, 0.005, 0.0051, 0.5, 0.9949, 0.995, 1]
    assert list(map(percent, chances)) == ["0", "<1", "<1", "1", "50", "99", ">99", "100"]


@pytest.mark.parametrize(
    ("board", "status", "words"),
    [
        ("Mines: 1\n1 # #", 0, "You need not guess: r1c3 is safe."),
        ("# 1 #", 0, "You must guess. Open r1c1, whose chance of a mine is 50%."),
        ("1 #", 0, "Every covered cell is a mine"),
        ("0 0", 0, "No cell is covered"),
        ("2 #", 1, "No solution"),
        ('{"genre": "shikaku", "clues": [[1]]}', 2, "odds does not apply to Shikaku"),
    ],
)
def test_the_command_says_whether_to_guess(run, board, status, words):
    result = run("odds", input=board)
    assert result.exit_code == status and words in result.output


def test_odds_keep_to_a_deadline(run):
    result = run("odds", "--json", "--timeout", "0", input="# 1 #")
    assert result.exit_code == 3 and json.loads(result.stdout)["status"] == "timeout"


def test_an_endgame_tie_goes_to_the_cell_that_wins_most_often():
    def wins_by(puzzle, layouts, opened, cell):
        by_number = {}
        for each in layouts:
            if not each[cell]:
                by_number.setdefault(sum(each[near] for near in around(puzzle.board, cell)), []).append(each)
        return sum(wins(puzzle, rest, opened | {cell}) for rest in by_number.values())

    def wins(puzzle, layouts, opened):
        if len(layouts) == 1:
            return 1
        risks = {
            cell: sum(mines) for cell, mines in enumerate(zip(*layouts, strict=True)) if cell not in opened
        }
        tied = [cell for cell, risk in risks.items() if risk == min(risks.values())]
        return max(wins_by(puzzle, layouts, opened, cell) for cell in (tied if risks[tied[0]] else tied[:1]))

    rng, guesses = random.Random(6), 0
    while guesses < 15:
        found = cluegrid.odds(puzzle := scattered(rng, 3, 4, 0.3))
        if 1 < cluegrid.count(puzzle).count < 100 and found.odds[found.safest[0]][found.safest[1]]:
            game, guesses = (puzzle, every_layout(puzzle), set(puzzle.clue_cells())), guesses + 1
            assert wins_by(*game, puzzle.board.cell_index(found.safest)) == wins(*game)
