"""A primitive or a stage may not rely on a rule that a variant has dropped, or trip over one it adds."""

import pytest
from fuses import Fuse

import cluegrid
from cluegrid import rules as r
from cluegrid.core.errors import DeclarationError
from cluegrid.genres import genre_named
from cluegrid.rules.fitting import fitting_for

fillomino, kenken, skyscrapers = map(genre_named, ("fillomino", "kenken", "skyscrapers"))
size = fillomino.answer


def variant(genre, says=None, **options):
    made = genre.variant("trial", **options)
    if says:
        made.rule("It holds.")(lambda puzzle: says(r.cells.of(puzzle)))
    return made


@pytest.mark.parametrize(
    ("says", "without", "givens", "solution"),
    [
        (lambda cells: size.holds(cells[5], 11), [], [1], (1, *[11] * 11)),
        (lambda cells: r.count(size.being(11)[cells], 11), [], [1], (1, *[11] * 11)),
        (lambda cells: r.all_of(size.holds(c, 9) for c in cells[2:]), ["areas"], [1, 1], (1, 1, *[9] * 10)),
        (
            lambda cells: size.holds(cells[0], 10) & size.holds(cells[11], 2),
            ["givens"],
            [1, 1],
            (*[10] * 10, 2, 2),
        ),
    ],
)
def test_areas_larger_than_the_first_stage_tries(says, without, givens, solution):
    puzzle = variant(fillomino, says, without=without).puzzle([(givens + [None] * 12)[:12]])
    assert list(cluegrid.solutions(puzzle)) == [(solution,)]


def test_a_cage_may_repeat_a_digit_once_the_lines_may():
    cages = [{"cells": [[row, 0], [row, 1]], "total": 2 + row, "op": "+"} for row in (0, 1)]
    puzzle = variant(kenken, without=["once_in_line"]).from_dict({"size": [2, 2], "cages": cages})
    assert sorted(cluegrid.solutions(puzzle)) == [((1, 1), (1, 2)), ((1, 1), (2, 1))]


def test_equal_heights_hide_each_other():
    record = {"sides": {"top": [None, None], "left": [1, None]}}
    assert cluegrid.count(variant(skyscrapers, without=["once_in_line"]).from_dict(record)).count == 3 * 4
    broken = cluegrid.check(skyscrapers.from_dict(record), [[1, 1], [2, 2]]).broken
    assert {each.rule for each in broken} == {"once-in-line"}


def test_a_clue_lacks_shading_and_not_a_line_where_the_answer_has_both():
    yajilin = genre_named("yajilin")
    genre = variant(yajilin, lambda cells: r.clues_lack(yajilin.answer.shaded))
    assert cluegrid.count(genre.puzzle([[None] * 3, [None, "#", None], [None] * 3])).count == 1


digit, shaded, line = r.Digits(range(3)), r.Shading(), r.Lines()


@pytest.mark.parametrize(
    ("answer", "says", "words"),
    [
        (shaded, lambda p: r.no_loop(shaded), "needs an answer of Diagonals"),
        (line, lambda p: r.no_loop(~line), "takes the answer itself"),
        (line, lambda p: r.joined_pairs(~line), "takes the answer itself"),
        (line, lambda p: r.one_join(line, [0, 1], called="it"), "for an answer on edges"),
        (digit, lambda p: r.right_angles(r.points.of(p)[0]), "needs an answer of Triangles"),
        (digit, lambda p: r.makes(digit[r.cells.of(p)], 2), "rise from 1"),
        (digit, lambda p: r.in_view(digit[r.cells.of(p)], 2), "rise from 1"),
        (shaded, lambda p: r.own_sizes(shaded), "an answer of Sizes"),
        (shaded, lambda p: r.fleet(shaded, [0, 1]), "1 or more"),
    ],
)
def test_a_primitive_that_does_not_suit_the_answer_says_so(answer, says, words):
    genre = r.Genre("trial", clues=[r.CellClues(r.Numbers(1, 9))], answer=answer)
    genre.rule("It holds.")(lambda puzzle: says(puzzle))
    with pytest.raises(DeclarationError, match=words):
        cluegrid.solve(genre.puzzle([[1, None], [None, 1]]))


def test_stages_that_ran_out_of_time_never_say_that_nothing_fits():
    fitting = fitting_for(fillomino.model(fillomino.example, fuse := Fuse(1000), for_marks=True))
    fuse.left = 0
    for _ in range(2):
        with pytest.raises(cluegrid.OutOfTime):
            fitting.find([])
