"""Rules that are compiled once and used again, against their plain evaluators."""

import copy
import pickle
import random
from contextlib import suppress
from itertools import product

import pytest

import cluegrid
from cluegrid import rules as r
from cluegrid.genres import genre_named

pytestmark = pytest.mark.kernel

clue = r.CellClues(r.Numbers(0, 2, hidden=False))
shaded, line, digit = r.Shading(), r.Lines(), r.Digits(range(1, 3), except_on=clue)
TABLE = [0, 1, 1, 0, 1, 0, 0, 0, 1]


def genre_with(function, answer=shaded, each=clue):
    genre = r.Genre("tried", clues=[clue], answer=answer)
    genre.rule("It holds.", each=each)(function)
    return genre


def puzzles(genre, sizes, seed=0):
    rng = random.Random(seed)
    for rows, cols in sizes:
        yield genre.puzzle(
            [[rng.choice([None, None, None, 0, 1, 2]) for _ in range(cols)] for _ in range(rows)]
        )


def by_brute_force(genre, puzzle):
    slots = puzzle.slots
    ones = [bytes(slot == chosen for slot in range(slots.width)) for chosen in range(slots.width)]
    choices = [
        [bytes(slots.width)] if place in puzzle.valueless else ones + [b"\0"] * slots.is_binary
        for place in range(slots.places.count)
    ]
    return {each for each in map(b"".join, product(*choices)) if not genre.sheet.broken(puzzle, each)}


def check(genre, some):
    for puzzle in some:
        found = [genre.answer.position_of(puzzle, each) for each in cluegrid.solutions(puzzle)]
        assert sorted(found) == sorted(by_brute_force(genre, puzzle)), puzzle.clues


SIZES = [(2, 3), (1, 4), (3, 2), (4, 1), (1, 1), (2, 2), (2, 3), (2, 4)]


def neighbours(cell, amount):
    return r.count(shaded[cell.neighbours], amount)


def far_step(cell, amount):
    return shaded[cell] | ~shaded[cell.step(r.LEFT, amount)] & shaded[cell.step((1, 1))]


def helpers(cell, amount):
    return r.count([shaded[cell] | shaded[other] for other in cell.touching], r.at_most(amount))


def by_row(cell):
    return shaded[cell] if cell.row else ~shaded[cell]


def by_arithmetic(cell):
    return shaded[cell] if cell % 2 else ~shaded[cell]


def by_truth(cell):
    return shaded[cell] if cell else ~shaded[cell]


def by_table(cell):
    return shaded[cell] if TABLE[cell] else ~shaded[cell]


def by_set(cell):
    return shaded[cell] if cell in {1, 2} else ~shaded[cell]


def by_size(cell, puzzle):
    return shaded[cell] if puzzle.size[0] > 1 else ~shaded[cell]


def by_stealth(cell):
    with suppress(BaseException):
        if cell.col:
            return ~shaded[cell]
    return shaded[cell]


def only_sometimes(cell, amount):
    return shaded[cell] if amount < 2 or cell.col else ~shaded[cell]


def fixed_cell(cell):
    return r.same(shaded[cell], ~shaded[0])


def whole_board(cell):
    return [shaded[cell], r.no_shape(shaded, [(0, 0), (0, 1)])]


def far_off(cell):
    return shaded[cell] | shaded[cell.step(r.UP, 10**7)]


@pytest.mark.parametrize(
    "function",
    [
        *(neighbours, far_step, helpers, by_row, by_arithmetic, by_truth, by_table, by_set, by_size),
        *(by_stealth, only_sometimes, fixed_cell, whole_board, far_off),
    ],
)
def test_a_rule_about_clues_holds_wherever_they_are(function):
    genre = genre_with(function)
    check(genre, puzzles(genre, SIZES * 2))


@pytest.mark.parametrize("each", [clue.blanks, clue.showing(1), r.cells])
def test_a_rule_about_links_holds_at_the_places_of_its_scope(each):
    genre = genre_with(lambda cell: line.leaves(cell, r.UP).implies(line.turns(cell)), line, each)
    check(genre, puzzles(genre, SIZES[:-1]))


def test_a_rule_about_points_sees_which_cells_take_no_value():
    def unequal(point, puzzle):
        cells = [cell for cell in point.corners.values() if cell not in puzzle.valueless]
        return r.count(digit.being(1)[cells], r.at_most(1)) if len(cells) > 2 else None

    genre = genre_with(unequal, digit, r.points)
    check(genre, puzzles(genre, [*SIZES, (3, 3), (3, 3), (2, 5)]))


def test_a_rule_about_lines_holds_in_every_puzzle_of_a_size():
    genre = genre_with(lambda cells: r.count(shaded[cells], r.at_most(1)), each=r.lines)
    genre.rule("A number counts its neighbours.", each=clue)(neighbours)
    check(genre, puzzles(genre, [(2, 3)] * 6))


def test_a_rule_that_cannot_tell_where_it_is_is_not_asked_again_on_a_larger_board():
    asked = []

    def lonely(cell):
        asked.append(None)
        return shaded[cell].implies(r.none_of(shaded[cell.neighbours]))

    genre = genre_with(lonely, each=r.cells)
    assert cluegrid.count(genre.puzzle([[None] * 3] * 3)).count == 63
    asked.clear()
    assert cluegrid.count(genre.puzzle([[None] * 4] * 4)).count == 1234
    assert not asked


@pytest.mark.parametrize("size", [(1, 1), (1, 4), (4, 1), (2, 2), (3, 5)])
def test_cells_and_the_kernel_number_links_as_their_places_do(size):
    puzzle = genre_with(lambda cell: None, line).puzzle([[None] * size[1]] * size[0])
    links = puzzle.slots.places
    for cell, way in product(r.cells.of(puzzle), r.DIRECTIONS):
        other = cell.step(way)
        assert cell.link(way) == (
            None if other is None else links.between[min(cell, other), max(cell, other)]
        )
    assert list(puzzle.slots.lattice.spelt_links()) == [sum(links.key(k), ()) for k in range(links.count)]


@pytest.mark.parametrize("blocks", list(product([None, 0], repeat=4)))
def test_the_clauses_of_a_point_allow_just_its_right_angles(blocks):
    def middle(point, puzzle):
        return r.right_angles(point, puzzle.valueless) if len(point.corners) == 4 else None

    genre = genre_with(middle, r.Triangles(except_on=clue), r.points)
    check(genre, [genre.puzzle([blocks[:2], blocks[2:]])])


@pytest.mark.parametrize(
    ("name", "size", "clues"),
    [
        ("masyu", (3, 3), ["white", "black"]),
        ("yajilin", (2, 3), ["#", {"right": 0}, {"left": 1}, {"down": 1}]),
        ("slant", (4, 4), [0, 1, 1, 2, 2, 3]),
        ("shakashaka", (2, 2), ["#", 0, 1]),
        ("hashi", (3, 3), [1, 2, 2, 3, "?"]),
    ],
)
def test_built_in_genres_have_the_solutions_that_their_rules_allow(name, size, clues):
    genre, rng = genre_named(name), random.Random(1)
    for number in range(5 if name in ("masyu", "yajilin") else 16):
        cells = [None] * (size[0] * size[1])
        for cell in rng.sample(range(len(cells)), number % 3 + 3 * (name in ("hashi", "slant"))):
            cells[cell] = rng.choice(clues)
        check(genre, [genre.puzzle([cells[at : at + size[1]] for at in range(0, len(cells), size[1])])])


@pytest.mark.parametrize("said", [r.apart(shaded), r.no_square(shaded), r.no_checkers(shaded)])
def test_a_rule_about_the_whole_board_is_not_learnt_from_a_board_too_small_for_it(said):
    genre = genre_with(lambda cell: said)
    check(genre, [genre.puzzle([[1]]), genre.puzzle([[1, None], [None, None]])])


def test_an_impossible_clue_does_not_stop_a_rule_from_being_reused():
    asked = []

    def counted(cell, amount):
        asked.append(None)
        return r.count((~shaded)[cell.neighbours], amount)

    genre = genre_with(counted)
    assert [cluegrid.count(genre.puzzle([row])).count for row in ([2, None], [1, None])] == [0, 2]
    asked.clear()
    assert cluegrid.count(genre.puzzle([[1, None, None]])).count == 4
    assert not asked


def test_a_rule_that_takes_the_puzzle_may_depend_on_what_changes():
    wanted = [shaded]
    genre = genre_with(lambda cell, puzzle: wanted[0][cell])
    assert cluegrid.solve(genre.puzzle([[1]])).solution == ((1,),)
    wanted[0] = ~shaded
    assert cluegrid.solve(genre.puzzle([[1]])).solution == ((0,),)


def test_a_given_in_a_cell_that_takes_no_digit_leaves_no_solution():
    answer = r.Digits(range(1, 3), givens=clue, except_on=clue.showing(2))
    genre = genre_with(lambda cells: None, answer, r.rows)
    assert cluegrid.solve(genre.puzzle([[2, 1]])).status == "none"


def test_check_refuses_runs_that_name_a_place_twice():
    genre = genre_with(lambda cell: r.runs(shaded[cell, cell], [1]))
    with pytest.raises(cluegrid.PuzzleError, match="same place twice"):
        cluegrid.check(genre.puzzle([[1]]), [[1]])


@pytest.mark.parametrize("name", ["masyu", "nonogram"])
def test_rules_can_be_copied_once_they_have_been_compiled(name):
    genre = genre_named(name)
    cluegrid.solve(genre.example)
    assert [rule.text for rule in copy.deepcopy(genre.sheet.rules)] == [
        rule.text for rule in genre.sheet.rules
    ]


def test_cages_and_boards_can_be_pickled():
    assert pickle.loads(pickle.dumps(r.Cages(r.Numbers(1, 9)))).ops == ("+",)
    triangle = {"vertices": [[0, 0], [1, 0], [0, 1]], "faces": [[0, 1, 2]], "clues": [3]}
    for record in (triangle, {"clues": [[4]]}):
        board = cluegrid.solve(cluegrid.from_dict(record, "slitherlink")).puzzle.board
        assert pickle.loads(pickle.dumps(board)).point_edges == board.point_edges


def test_given_digits_need_a_board_of_squares():
    genre = r.Genre("tried", clues=[clue], answer=r.Digits(range(1, 3), givens=clue), polygons=True)
    puzzle = genre.from_dict({"vertices": [[0, 0], [1, 0], [0, 1]], "faces": [[0, 1, 2]], "clues": [1]})
    with pytest.raises(cluegrid.PuzzleError, match="board of squares"):
        cluegrid.solve(puzzle)


def test_a_total_of_too_many_digits_names_the_limit():
    many = r.Digits(range(65))
    genre = genre_with(lambda cell: r.total(many[cell.neighbours], 3), many)
    with pytest.raises(cluegrid.PuzzleError, match="past the limit of 64"):
        cluegrid.solve(genre.puzzle([[1, None]]))
