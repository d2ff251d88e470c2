"""Steps that weigh the ways to satisfy one clue, and steps that rest on what a puzzle shows."""

import random

import pytest

import cluegrid
from cluegrid import explain, from_dict, hint
from cluegrid import rules as r
from cluegrid.genres import BUILT_IN, genre_named
from cluegrid.rules.telling.families import FAMILIES, family_of
from cluegrid.testing.standing import assert_explained

pytestmark = pytest.mark.kernel

DEDUCING = [name for name in BUILT_IN if isinstance(g := genre_named(name), r.Genre) and g.sheet.deductions]


def packing(**options):
    """Rows with numbers, whose shaded cells never touch."""
    number, shaded = r.SideClues(r.Numbers(0, 9)), r.Shading()
    genre = r.Genre("packing", clues=[number], answer=shaded)

    @genre.rule("A number counts its line's shaded cells.", each=number)
    def numbers(line, amount):
        return r.count(shaded[line], amount)

    @genre.rule("Shaded cells never touch.")
    def apart():
        return r.apart(shaded, corners=True)

    @genre.deduction("A line can be filled in only a few ways.")
    def few_ways():
        return r.ways_of(numbers, **{"minding": [apart], "to": "fill {}"} | options)

    return genre.from_dict({"sides": {"left": [2, None], "top": [None] * 4}})


def test_what_all_ways_force_is_one_step_without_a_supposition():
    step = hint(packing()).step
    assert (step.technique, step.level, step.substeps) == ("few-ways", 2, ())
    assert step.text == "All the ways to fill row 1 agree: r2c1 to r2c4 are unshaded."
    assert [(each.layer, each.place) for each in step.cites] == [("sides", ("left", 0))]


def test_the_plainest_ways_can_be_level_1():
    assert hint(packing(level=1)).step.level == 1


def test_ways_wait_for_their_level():
    assert all(step.technique != "few-ways" for step in explain(packing(level=3), 2).steps)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"minding": [len]}, 'rules of its own genre, which "len" is not'),
        ({"minding": "apart"}, "a list of them"),
        ({"level": 4}, "level from 1 to 3"),
        ({"others": -1}, "for others= a number"),
    ],
)
def test_a_slip_in_ways_of_is_named(options, cause):
    with pytest.raises(r.DeclarationError, match=cause):
        hint(packing(**options))


def test_a_way_that_fails_names_and_cites_the_clue_that_it_breaks():
    puzzle = genre_named("cave").example
    step = next(step for step in explain(puzzle).steps if "fail" in step.text)
    assert "the 7 at r3c4" in step.text and "the 3 at r1c4" in step.text
    assert {(2, 3), (0, 3)} <= set(step.clues)


def test_givens_take_no_step_but_are_cited():
    clues = [[1, 1, None, None], *[[None] * 4] * 3]
    step = hint(from_dict({"genre": "binairo", "clues": clues})).step
    assert step.clues == ((0, 0), (0, 1)) and step.marks[0].cell == (0, 2)


@pytest.mark.parametrize("name", DEDUCING)
def test_steps_stand_alone_from_any_right_marks(name):
    genre, rng = genre_named(name), random.Random(name)
    puzzle = genre.example
    position = genre.answer.position_of(puzzle, cluegrid.solve(puzzle).solution)
    for number in (0, 2, 4):
        some = rng.sample(
            [slot for slot, value in enumerate(position) if value or puzzle.slots.is_binary], number
        )
        played = puzzle.replace(marks=[puzzle.slots.mark(slot, position[slot]) for slot in some])
        assert assert_explained(played).status == "solved"
    while (found := hint(puzzle)).step:
        assert all(found.stages)
        puzzle = puzzle.replace(marks=[*puzzle.marks, *found.step.marks])
    assert found.status == cluegrid.check(puzzle).status == "solved"


def test_every_family_is_for_the_primitive_that_the_table_names():
    for name in FAMILIES:
        assert family_of(name).__orig_bases__[0].__args__[0].__name__ == name


def test_a_step_about_loose_ends_cites_the_clue_that_it_needs():
    puzzle = genre_named("slitherlink").variant("plain").from_grid([[None, 1, None], [2, None, "?"]])
    steps = [step for step in assert_explained(puzzle).steps if "loose ends" in step.text]
    assert any(step.clues and "to satisfy the" in step.text for step in steps)


def test_ways_that_stop_short_are_not_called_the_only_one():
    # With r2c3 black, r3c3 may still be either colour.
    clues = r.typed(". . . . . / . b . w . / . w . w . / . . . . . / . . . . .")
    step = hint(from_dict({"genre": "yinyang", "clues": clues})).step
    assert step.technique == "mixed-square" and step.text.startswith("Whichever way")


def test_a_finished_shape_bars_its_like_at_the_easiest_level():
    regions = r.typed("a a a a b b b b b / c c c c c c c c b / c c c c c c c c c")
    steps = explain(from_dict({"genre": "lits", "regions": regions}), 1).steps
    assert [step.level for step in steps if step.technique == "like-shapes"][:1] == [1]
