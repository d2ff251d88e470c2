"""The genres with layers: the registry, and particular records and messages."""

import re
from itertools import product
from pathlib import Path

import pytest

import cluegrid
from cluegrid import PuzzleError, from_dict, rules
from cluegrid.genres import BUILT_IN, genre_named
from cluegrid.rules import typed


def test_given_digits_need_no_marks():
    puzzle = genre_named("sudoku").example
    cells = product(range(4), repeat=2)
    digits = {(r, c): cluegrid.solve(puzzle).solution[r][c] for r, c in cells if puzzle.clues[r][c] is None}
    marks = [{"cell": cell, "value": digit} for cell, digit in digits.items()]
    assert cluegrid.check(puzzle.replace(marks=marks)).status == "solved"
    twice = cluegrid.check(puzzle.replace(marks=[{"cell": [0, 3], "value": 1}]))
    assert twice.violations == ("row 1 has more than one 1, at r1c1 and r1c4",)


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_registry_agrees_with_each_declaration(name):
    genre = genre_named(name)
    assert (genre.name, genre.aliases) == (name, BUILT_IN[name])


def test_no_genre_is_named_in_the_engine_the_kernel_or_the_vocabulary():
    package, names = Path(cluegrid.__file__).parent, "|".join(BUILT_IN).replace("starbattle", "star ?battle")
    sources = [*package.glob("engine/**/*.py"), *package.glob("rules/**/*.py")]
    sources += Path(__file__).parents[1].glob("kernel/search/**/*.?pp")
    assert len(sources) > 80
    assert [
        path.name
        for path in sources
        if re.search(f"(?i)(?<![a-z])(?:{names})(?!ed|at)", path.read_text("utf-8"))
    ] == []


@pytest.mark.parametrize(
    ("record", "answer", "rule", "place", "text"),
    [
        (
            {"genre": "sudoku", "size": [4, 4]},
            typed("1 2 3 4 / 3 4 1 2 / 2 1 4 3 / 4 3 2 2"),
            "once-in-line",
            [[3, 2], [3, 3]],
            "row 4 has more than one 2, at r4c3 and r4c4",
        ),
        (
            {"genre": "sudoku", "size": [1, 1]},
            [[None]],
            "one-value",
            [[0, 0]],
            "r1c1 has no digit",
        ),
        (
            {"genre": "kakuro", "clues": [[{"across": 6}, None, None, None]]},
            [[None, 1, 2, 4]],
            "sums",
            [[0, 1], [0, 2], [0, 3]],
            "the run from r1c2 to r1c4 adds up to 7, but must make 6",
        ),
        (
            {"genre": "nonogram", "sides": {"top": [None] * 3, "left": [[2]]}},
            [[1, 0, 1]],
            "run-lengths",
            [[0, 0], [0, 1], [0, 2]],
            "row 1 has runs of 1 and 1, but must have a run of 2",
        ),
        (
            {"genre": "nurikabe", "clues": [[None, 1, None]]},
            [[1, 0, 1]],
            "one-wall",
            [[0, 2]],
            "the shaded cell at r1c3 is cut off from the shaded cell at r1c1",
        ),
        (
            {"genre": "masyu", "clues": [["white", None], [None, None]]},
            [[0, 0, 0, 1], [0, 0, 1, 0], [0, 1, 1, 1], [1, 0, 1, 1]],
            "straight-through-white",
            [[0, 0]],
            'r1c1 breaks the rule "The loop goes straight through a white pearl"',
        ),
        (
            {"genre": "hashi", "clues": [[1, None, 1]]},
            [[0, 0, 0, 2, 2]],
            "numbers",
            [[0, 0], [0, 2]],
            "the number of bridges at r1c1 adds up to 2, but must make 1",
        ),
        (
            {"genre": "akari", "clues": [[None, "#", None]]},
            [[1, 0, 0]],
            "all-lit",
            [[0, 2]],
            "no lamp lights r1c3",
        ),
    ],
)
def test_a_broken_rule_is_named_and_placed(record, answer, rule, place, text):
    found = cluegrid.check(from_dict(record), answer).to_dict()
    assert (found["status"], found["violations"][0]) == ("mistake", text)
    assert (found["broken"][0]["rule"], found["broken"][0]["place"]) == (rule, place)


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (
            {"genre": "nonogram", "sides": {"top": [[1], [1]], "left": [[1, 1]]}},
            "row 1 has 2 cells, but needs 3",
        ),
        (
            {"genre": "nonogram", "sides": {"top": [[1], [1]], "left": [[1]]}},
            "add up to 1, but the columns' add",
        ),
        ({"genre": "kakuro", "clues": [[{"across": 18}, None, None]]}, "can make only 3 to 17"),
        ({"genre": "kakuro", "clues": [[None] * 10]}, "has 10 cells, but there are only 9 different digits"),
        ({"genre": "hashi", "clues": [[1, 2]]}, "add up to 3, which is odd"),
        ({"genre": "nurikabe", "clues": [[3, None]]}, "the areas need 3 cells, but the board has 2"),
        ({"genre": "starbattle", "regions": [[0, 0], [0, 0]], "stars": 1}, "there are 2, 2 and 1"),
        (
            {"genre": "kakuro", "clues": [[None, {"across": 4}]]},
            "the empty run across from r1c2 adds up to 0",
        ),
        ({"genre": "sudoku", "clues": [[1, 0, 0, 1], *[[0] * 4] * 3]}, "row 1 has more than one 1"),
    ],
)
def test_a_plain_impossibility_is_explained(record, reason):
    result = cluegrid.solve(from_dict(record))
    assert result.status == "none" and reason in result.reason


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"genre": "sudoku"}, 'needs "clues" or "regions" or "size"'),
        ({"genre": "sudoku", "size": [6, 6]}, 'needs jigsaw "regions", or a "box"'),
        ({"genre": "sudoku", "size": [81, 81]}, "at most 64x64"),
        ({"genre": "sudoku", "clues": [[2]]}, "the 2 at r1c1 is too high"),
        ({"genre": "sudoku", "clues": [[1]], "size": [4, 4]}, '"clues" is 1x1, but "size" is 4x4'),
        ({"genre": "sudoku", "regions": [[0, 0], [0, 1]]}, "the region at r1c1 has 3 cells"),
        (
            {"genre": "sudoku", "size": [4, 4], "cages": [{"cells": [[0, 4]], "total": 1}]},
            "cage 1: .* off the",
        ),
        (
            {"genre": "sudoku", "size": [1, 1], "cages": [{"cells": [[0, 0]], "op": "*"}]},
            "the operation here",
        ),
        ({"genre": "masyu", "clues": [[None, "grey"]]}, "r1c2: 'grey' is not a clue: use w for white"),
        ({"genre": "kakuro", "clues": [[{"up": 3}]]}, "r1c1: .* no 'up'"),
        ({"genre": "nonogram", "sides": {"top": [[1, -2]], "left": [[1]]}}, "the top clue of column 1: -2"),
        ({"genre": "nonogram", "sides": {"top": [[]] * 1001, "left": [[]]}}, "past the limit"),
        ({"genre": "starbattle", "regions": [[0]]}, 'needs "stars"'),
        ({"genre": "queens", "regions": [[0]], "stars": 2}, 'queens means "stars": 1'),
        (
            {"genre": "hashi", "clues": [[1, 2, 1]], "marks": [{"link": [[0, 0], [0, 2]], "value": 1}]},
            "no link",
        ),
        ({"genre": "sudoku", "size": [4, 4], "marks": [{"cell": [0, 0], "not": 5}]}, "must be 1 to 4"),
    ],
)
def test_bad_records_name_the_place_and_cause(record, message):
    with pytest.raises(PuzzleError, match=message):
        from_dict(record)


def test_givens_hold_without_a_rule_of_their_own():
    given = rules.CellClues(rules.Numbers(1, 2))
    latin = rules.Genre("latin", clues=[given], answer=(digit := rules.Digits(givens=given)))
    latin.rule("No digit repeats in a line.", each=rules.lines)(lambda line: rules.distinct(digit[line]))
    puzzle = latin.from_grid([[1, None], [None, None]])
    assert list(cluegrid.solutions(puzzle)) == [((1, 2), (2, 1))]
    assert [each.rule for each in cluegrid.check(puzzle, [[2, 1], [1, 2]]).broken] == ["givens"]


@pytest.mark.parametrize("size", ["2x1", 1, [2, 1]])
def test_clues_show_the_size_whatever_else_the_record_says(size):
    assert from_dict({"genre": "fillapix", "clues": [[1, 1]], "size": size}).size == (1, 2)


def test_a_total_of_zero_is_no_blank():
    with pytest.raises(cluegrid.PuzzleError, match="cannot be 0"):
        from_dict({"genre": "sudoku", "size": [4, 4], "cages": [{"cells": [[0, 0]], "total": 0}]})


def test_the_smallest_sudoku_has_no_game_id():
    with pytest.raises(cluegrid.PuzzleError, match="from 2x2"):
        cluegrid.dumps(from_dict({"genre": "sudoku", "size": [1, 1]}), "tatham")


def test_the_clues_of_another_genre_are_not_dropped_in_silence():
    with pytest.warns(cluegrid.PuzzleWarning, match='"sides" is ignored: Sudoku has no such clues'):
        from_dict({"genre": "sudoku", "size": [4, 4], "sides": {"top": [1, 2, 3, 4]}})
