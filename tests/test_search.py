import random
import threading
from itertools import islice

import pytest
from boards import MAKERS, blank, brute_force, random_puzzles, random_shikaku, random_slitherlink
from fuses import Fuse

import cluegrid
from cluegrid import FillAPix, Shikaku, Slitherlink

pytestmark = pytest.mark.kernel

SMALL = [(1, 1), (1, 5), (6, 1), (2, 2), (2, 4), (3, 3)]


def assert_matches_brute_force(puzzle):
    expected, found = brute_force(puzzle), list(cluegrid.solutions(puzzle))
    assert sorted(found) == sorted(expected), puzzle.to_dict()
    result = cluegrid.solve(puzzle)
    assert result.status == ("none", "unique", "multiple")[min(len(expected), 2)]
    assert len({result.solution, result.other} & expected) == min(len(expected), 2)
    assert cluegrid.count(puzzle).count == len(expected)


@pytest.mark.parametrize("genre", MAKERS)
def test_small_boards_match_brute_force(genre):
    for puzzle in random_puzzles(genre, 120, SMALL):
        assert_matches_brute_force(puzzle)


def test_full_loops_match_brute_force():
    rng = random.Random(1)
    for size in [(1, 3), (2, 2), (2, 3), (3, 3)] * 6:
        assert_matches_brute_force(random_slitherlink(rng, *size, density=0.15).replace(full=True))


@pytest.mark.parametrize("genre", MAKERS)
def test_enumeration_on_larger_boards_is_sound_and_symmetric(genre):
    for puzzle in random_puzzles(genre, 25, [(6, 7), (8, 6)]):
        found = list(islice(cluegrid.solutions(puzzle), 40))
        assert len(set(found)) == len(found)
        assert all(cluegrid.check(puzzle, solution).status == "solved" for solution in found[::8])
        turned = type(puzzle)(list(zip(*puzzle.clues, strict=True)))
        assert cluegrid.count(puzzle, 5000).count == cluegrid.count(turned, 5000).count


@pytest.mark.parametrize(("side", "loops"), [(1, 1), (2, 13), (3, 213), (4, 9349)])
def test_loops_of_blank_boards(side, loops):
    assert cluegrid.count(Slitherlink(blank(side, side))).count == loops  # OEIS A140517


def test_hamiltonian_cycles_need_clause_deletion_and_stay_exact():
    assert cluegrid.count(Slitherlink(blank(5, 7), full=True)).count == 32675  # OEIS A180504


def test_a_limit_leaves_the_count_incomplete_only_if_more_exist():
    puzzle = Slitherlink(blank(2, 2))
    counts = [cluegrid.count(puzzle, limit) for limit in (12, 13, 14)]
    assert [(c.count, c.complete) for c in counts] == [(12, False), (13, True), (13, True)]


def test_solutions_are_lazy():
    assert len(list(islice(cluegrid.solutions(FillAPix(blank(30, 30))), 50))) == 50


def test_no_time_proves_nothing():
    puzzle = Slitherlink([[3, 3]])
    assert cluegrid.solve(puzzle, timeout=0).status == "timeout"
    assert not cluegrid.count(puzzle, timeout=0).complete
    with pytest.raises(cluegrid.OutOfTime):
        next(cluegrid.solutions(puzzle, timeout=0))


def test_another_thread_runs_during_a_search_and_can_cancel_it():
    deadline = cluegrid.Deadline()
    threading.Timer(0.05, deadline.cancel).start()
    endless = cluegrid.count(Slitherlink(blank(12, 12)), timeout=deadline)
    assert endless.timed_out and not endless.complete


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (Shikaku([[2, None, None]]), "the areas sum to 2, but the board has 3 cells"),
        (Shikaku([[1, None], [None, 3]]), "no rectangle fits the 3 at r2c2"),
        (FillAPix([[5, None], [None, None]]), "the 5 at r1c1 is more than"),
        (Slitherlink([[0]]), "drawing nothing is not a loop"),
        (Slitherlink(blank(40, 40), full=True), "even number of dots"),
    ],
)
def test_plain_impossibilities_say_why(puzzle, reason):
    result = cluegrid.solve(puzzle)
    assert result.status == "none"
    assert reason in result.reason


def test_one_unknown_area_on_a_large_board():
    clues = blank(300, 300)
    clues[150][150] = "?"
    assert cluegrid.solve(Shikaku(clues)).solution == ((0, 0, 300, 300),)


def test_candidates_do_not_need_a_solution():
    found = cluegrid.candidates(Shikaku([[2, None, None], [None, 5, "?"]])).candidates
    assert [clue.rectangles for clue in found] == [
        ((0, 0, 1, 2), (0, 0, 2, 1)),
        (),
        ((0, 2, 2, 1), (1, 2, 1, 1)),
    ]


def test_the_loop_is_given_in_order():
    result = cluegrid.solve(Slitherlink([[3, 3]]))
    assert result.loop == ((0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0))


def test_loosely_clued_loops_are_joined_up_and_then_enumerated():
    rng = random.Random(4)
    for density in (0.1, 0.2, 0.3, 0.4):
        puzzle = random_slitherlink(rng, 24, 30, density)
        found = list(islice(cluegrid.solutions(puzzle), 24))
        assert len(set(found)) == 24
        assert all(cluegrid.check(puzzle, solution).status == "solved" for solution in found[::4])


def test_a_large_board_of_many_separate_choices():
    puzzle = random_shikaku(random.Random(1), 70, 70)
    result = cluegrid.solve(puzzle)
    assert result.status == "multiple"
    assert cluegrid.check(puzzle, result.other).status == "solved"


def test_the_patterns_that_large_boards_start_from_keep_the_exception():
    clues = [[0] * 40 for _ in range(40)]
    for row, text in enumerate(["0110", "1331", "0110"], 20):
        clues[row][20:24] = map(int, text)
    assert len(cluegrid.solve(Slitherlink(clues)).loop) == 6
    bare = blank(40, 40)
    bare[21][21:23] = 3, 3
    found = cluegrid.solve(Slitherlink(bare))
    assert found.status == "multiple"
    assert cluegrid.check(found.puzzle, found.other).status == "solved"


def test_a_giant_region_or_cage_is_refused():
    cells = [[row, col] for row in range(40) for col in range(40)]
    for record, words in (
        ({"genre": "lits", "regions": [[0] * 60] * 60}, "3,600 cells, past the limit of 2,500"),
        (
            {"genre": "kenken", "size": [40, 40], "cages": [{"cells": cells, "total": 32_800}]},
            "too many cases",
        ),
    ):
        with pytest.raises(cluegrid.PuzzleError, match=words):
            cluegrid.solve(cluegrid.genres.genre_named(record["genre"]).from_dict(record))


def test_one_area_that_fills_a_large_board():
    puzzle = cluegrid.genres.genre_named("fillomino").puzzle([[1600] + [None] * 39, *[[None] * 40] * 39])
    assert next(cluegrid.solutions(puzzle)) == ((1600,) * 40,) * 40


@pytest.mark.parametrize(
    ("name", "record"),
    [
        ("battleships", {"sides": {"top": [None] * 58, "left": [None] * 62}, "fleet": [2]}),
        ("yinyang", {"clues": [[None] * 58] * 62}),
    ],
)
def test_one_rule_about_a_large_board_looks_at_the_deadline_while_it_is_compiled(name, record):
    genre = cluegrid.genres.genre_named(name)
    with pytest.raises(cluegrid.OutOfTime):
        genre.model(genre.from_dict(record), Fuse(10))


def test_a_stage_that_runs_out_of_patience_does_not_call_itself_the_last():
    genre = cluegrid.genres.genre_named("fillomino")
    puzzle = genre.puzzle([[None] * 4, [None, 8, 8, None], [None] * 4])
    model = genre.sheet.model(puzzle, cluegrid.Deadline(), False, 0)
    assert not model.has_later_stage()  # The two 8s leave no room for an area of 9 or 10.
    model.patience = 0
    assert model.has_later_stage()
