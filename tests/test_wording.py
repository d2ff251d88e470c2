"""Hints and messages name what they are about, and say what was found."""

from itertools import product

import pytest
from edge_genres import between, kropki, sums

import cluegrid
from cluegrid import PuzzleError, check, explain, from_dict, hint, parse, solve
from cluegrid import rules as r
from cluegrid.genres import genre_named
from cluegrid.testing.standing import assert_explained

pytestmark = pytest.mark.kernel

number, region, land, road = r.CellClues(r.Numbers(1, 9)), r.Regions(), r.Shading(), r.Lines()
islands = r.Genre("isles", clues=[number, region], answer=land)
roads = r.Genre("roads", clues=[region], answer=road)


@islands.rule("Each region has one island.", each=region)
def one_island(cells):
    return r.connected(land[cells]), r.count(land[cells], r.at_least(1))


@islands.rule("A number is the size of its region's island.", each=number)
def island_size(cell, amount, puzzle):
    return r.count(land[region.around(cell, puzzle)], amount)


@islands.rule("Islands never meet.", each=r.cells)
def never_meet(cell, puzzle):
    return [~(land[cell] & land[at]) for at in cell.neighbours if at not in region.around(cell, puzzle)]


@islands.rule("Neighbours differ in size.")
def sizes_differ(puzzle):
    return [r.counts_differ(land, *pair) for pair in region.borders(puzzle)]


@roads.rule("Draw one loop.")
def one_road():
    return r.one_loop(road)


@roads.rule("The loop crosses each border twice.", each=region)
def one_visit(cells):
    exits = [road.leaves(at, way) for at in cells for way in r.DIRECTIONS if at.step(way) not in cells]
    return r.count(exits, 2, called="the border of the country at {}")


def isles(clues, regions):
    return islands.from_dict({"clues": r.typed(clues), "regions": r.typed(regions)})


def faults(puzzle, answer):
    return [each.text for each in check(puzzle, answer).broken]


@pytest.mark.parametrize(
    ("record", "answer", "fault"),
    [
        ({"genre": "dominosa", "clues": "0 0 1 / 0 1 1"}, "1 2 3 / 1 2 3", None),
        ({"genre": "dominosa", "clues": "0 1 0 / 1 0 1"}, "1 2 3 / 1 2 3", "the 0-1 domino is used 3 times"),
        ({"genre": "dominosa", "clues": "0 1 0 / 1 0 1"}, "1 2 3 / 1 2 3", "the 0-0 domino has no place"),
        ({"genre": "dominosa", "clues": "0 0 1 / 0 1 1"}, "1 1 1 / 2 2 3", "r2c3 is in no domino"),
        ({"genre": "slant", "clues": "0 . / . ."}, [["\\"]], "the 0 at the top left of r1c1 has 1 diagonal,"),
        (
            {"genre": "skyscrapers", "size": [2, 2], "sides": {"right": [2, None]}},
            "1 2 / 2 1",
            "the 2 right of row 1 sees 1 building",
        ),
        (
            {"genre": "futoshiki", "size": [2, 2], "less": [[[0, 0], [0, 1]]]},
            "2 1 / 1 2",
            "the sign between r1c1 and r1c2 needs r1c1 < r1c2, but r1c1 is 2 and r1c2 is 1",
        ),
        ({"genre": "tapa", "clues": "2 . / . ."}, "0 1 / 0 0", "the 2 at r1c1 has 1 shaded cell (r1c2), but"),
        ({"genre": "lits", "regions": "a a a / a b b"}, "0 0 0 / 0 0 0", "the region at r2c2 has 0 shaded"),
        ({"genre": "shakashaka", "clues": "1 . / . ."}, [[None] * 2] * 2, "a white area has a corner of 270"),
        ({"genre": "shakashaka", "clues": "1 . / . ."}, [[None] * 2] * 2, "the 1 at r1c1 has 0 triangles"),
        (
            {"genre": "galaxies", "size": [1, 2], "centres": [[0, 0]]},
            "1 2",
            "the galaxy at r1c2 holds no dot",
        ),
    ],
)
def test_a_fault_says_what_was_found(record, answer, fault):
    record = {key: r.typed(each) if key in ("clues", "regions") else each for key, each in record.items()}
    found = faults(from_dict(record), r.typed(answer) if isinstance(answer, str) else answer)
    assert any(each.startswith(fault) for each in found) if fault else not found, found


def test_a_number_that_no_area_has_room_for_is_a_mistake():
    found = faults(parse("Fillomino\n1 . 1"), [[1, 30, 1]])
    assert found == ["the 30 at r1c2 is too large: no area here can have more than 1 cell"]


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (
            {"genre": "skyscrapers", "size": [2, 2], "sides": {"top": [3, None]}},
            "the 3 above column 1 has only 2 buildings to see",
        ),
        (
            {"genre": "suguru", "clues": r.typed("5 . / . ."), "regions": r.typed("a a / a a")},
            "the 5 at r1c1 fits nowhere: a digit here is 1 to 4",
        ),
        (
            {"genre": "tapa", "clues": [[None] * 3, [None, [4, 4], None], [None] * 3]},
            "the 4-4 at r2c2 has room for no pattern",
        ),
        (
            {"genre": "heyawake", "clues": r.typed("1 . / . 2"), "regions": r.typed("a a / a a")},
            "the 1 at r1c1 and the 2 at r2c2 are in one room",
        ),
    ],
)
def test_a_plain_fault_is_the_reason_for_no_solution(record, reason):
    assert solve(from_dict(record)).reason == reason


def test_dominoes_numbered_from_one_are_told_where_a_set_starts():
    with pytest.raises(PuzzleError, match="starts at 0: on a 2x3 board, write 0 to 1, not 1 to 2"):
        parse("Dominosa\n1 1 2\n1 2 2")


def test_a_count_of_conditions_has_its_name_and_both_numbers():
    puzzle = roads.from_dict({"regions": r.typed("a a b / a a b")})
    assert faults(puzzle, [[0, 0, 0, 1], [0, 0, 1, 0], [0, 1, 1, 1], [1, 0, 1, 1]]) == [
        f"the border of the country at {cell} has 0 lines, but must have 2" for cell in ("r1c1", "r1c3")
    ]


def test_a_rule_calls_its_region_or_its_clue_by_name():
    found = faults(isles("2 . . / . . .", "a a b / a b b"), [[0] * 3] * 2)
    assert [each.partition(" has 0")[0] for each in found[:3]] == [
        "the region at r1c1",
        "the region at r1c3",
        "the 2 at r1c1",
    ]
    record, answer = {"size": [2, 2]}, [[1, 2], [2, 1]]
    assert faults(sums.from_dict(record | {"between": between("0001=4")}), answer) == [
        "the 4 between r1c1 and r1c2 adds up to 3, but must make 4"
    ]
    texts = " ".join(step.text for step in explain(kropki.example).steps)
    assert "white dot between r" in texts and "the run from" not in texts


def test_a_bare_rule_gives_the_marks_that_it_rests_on():
    puzzle = isles("2 . . .", "a a b b")
    assert explain(puzzle).steps[1].text == "Islands never meet. r1c2 is shaded, so r1c3 is unshaded."


def test_connection_within_a_region_and_counts_that_differ():
    puzzle = isles(". . . . / . . . . / . . . .", "a a a b / a b b b / a a c c")
    every = (puzzle.board.shaped(list(bits)) for bits in product((0, 1), repeat=12))
    right = [each for each in every if not islands.sheet.broken(puzzle, None, each)]
    assert cluegrid.count(puzzle, limit=5000).count == len(right) > 0
    assert "the shaded cell at r1c3 is cut off from the shaded cell at r1c1" in faults(
        isles(". . . / . . .", "a a a / b b b"), [[1, 0, 1], [1, 1, 1]]
    )
    assert "row 1 and row 2 have equally many shaded cells" in faults(
        isles(". . . / . . .", "a a a / b b b"), [[1, 0, 0], [0, 0, 1]]
    )
    assert_explained(isles("3 . . 2 . / . . . . .", "a a b b b / a c c b b"))


def test_counts_that_are_equal_may_share_cells():
    even = r.Genre("even", clues=[number], answer=land)
    even.rule("Alike.")(lambda puzzle: r.counts_equal(land, r.rows.of(puzzle)[0], r.columns.of(puzzle)[0]))
    assert cluegrid.count(even.from_grid([[None] * 3] * 2), limit=99).count == 3 * 2 * 4


@pytest.mark.parametrize(
    ("name", "technique", "words"),
    [
        ("yajilin", "satisfied", "all its shaded cells, its other cells"),
        ("suguru", "hidden-single", "in a region goes"),
        ("futoshiki", "hidden-single", "in a row or column goes"),
        ("sudoku", "hidden-single", "in a row, column or region goes"),
    ],
)
def test_a_summary_speaks_of_what_the_genre_has(name, technique, words):
    puzzle = cluegrid.generate(name, size=9 if name == "sudoku" else 6, level=1, seed=1)
    marks = []
    for step in explain(puzzle).steps:
        given = hint(puzzle.replace(marks=marks))
        if given.step.technique == technique:
            break
        marks += step.marks
    assert words in " ".join(given.stages)


def test_a_clue_that_sees_every_building_takes_one_step():
    step = hint(genre_named("skyscrapers").example).step
    assert step.technique == "staircase" and len(step.marks) == 4
