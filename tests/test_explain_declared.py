"""Steps that follow from a declaration alone."""

import re
import runpy

import pytest
from conftest import ROOT
from registry import own_registry

import cluegrid
from cluegrid import explain, from_dict, generate, grade, hint, parse
from cluegrid import rules as r
from cluegrid.genres import genre_named
from cluegrid.testing.standing import assert_explained

pytestmark = pytest.mark.kernel


def test_an_easy_sudoku_takes_one_step_for_each_empty_cell():
    puzzle = genre_named("sudoku").example
    steps = explain(puzzle).steps
    assert len(steps) == 12 and all(len(step.marks) == 1 and not step.marks[0].ruled_out for step in steps)


@pytest.mark.parametrize(
    ("text", "technique", "words"),
    [
        ("Sudoku\n123.\n....\n....\n....", "naked-single", "The only digit left for r1c4 is 4."),
        ("Kakuro\n# 4\\ 7\\\n\\3 . .\n\\8 . .", "crossing-sums", "Only 1 suits both, so r2c2 is 1."),
        ("Masyu\nb...\n....\n....\n....", "pearl-at-border", "so the line runs r1c3–r1c1–r3c1."),
        (
            "Masyu\n" + "........\n" * 3 + "...bb...\n" + "........\n" * 3,
            "blacks-side-by-side",
            "r4c4 to r4c5",
        ),
        ("Masyu\n" + ".......\n" * 2 + "..www..\n" + ".......\n" * 2, "row-of-whites", "beside r3c4"),
        ("Nurikabe\n2.2\n...\n...", "between-areas", "must stay apart, so r1c2 is shaded."),
        (
            "Akari\n.....\n.....\n..3..\n.....\n.....",
            "diagonal-of-number",
            "r2c2, r2c4, r4c2 or r4c4 were a lamp",
        ),
        ("Hashi\n2.2\n...\n2.2", "isolated-pair", "must not close each other off, so at most one bridge"),
    ],
)
def test_techniques_have_their_players_names(text, technique, words):
    step = hint(parse(text)).step
    assert step.technique == technique and words in step.text


@pytest.mark.parametrize("rows", ["1...\n.3..\n....\n....", "....\n....\n..3.\n...1"])
def test_of_two_overlapping_clues_the_greater_is_the_one_in_need(rows):
    text = hint(parse(f"Akari\n{rows}")).step.text
    assert "needs three lamps. The 1 at" in text and "just two other open cells" in text


def test_a_bridge_that_would_cut_off_several_islands_is_isolation():
    (step,) = (
        each for each in explain(parse("Hashi\n1.2.1\n.....\n1.3.2")).steps if each.technique == "isolation"
    )
    assert "islands at r3c1, r3c3 and r3c5 would be cut off" in step.text


def test_counts_of_opposite_colours_are_not_added_up():
    number, shaded = r.SideClues(r.Numbers(0, 9)), r.Shading()
    genre = r.Genre("colours", clues=[number], answer=shaded)

    @genre.rule("A number counts unshaded cells.", each=number)
    def counts(line, amount):
        return r.count((~shaded)[line], amount)

    @genre.rule("No 2x2 square has one colour.")
    def mixed():
        return [r.no_square(shaded), r.no_square(~shaded)]

    with own_registry():
        cluegrid.register(genre)
        steps = [step for seed in range(6) for step in explain(generate("colours", 5, 2, seed)).steps]
    sums = [step for step in steps if "That leaves it just" in step.text]
    assert sums and any("leave no choice" in step.text for step in steps)
    for step in sums:
        needed = "unshaded" if "unshaded" in step.text.partition(". ")[0] else "shaded"
        assert f"is {needed}" in step.text or f"are {needed}" in step.text


def test_a_sum_names_the_candidates_that_its_step_rests_on():
    steps = [step for seed in range(4) for step in explain(generate("kakuro", 6, 3, seed)).steps]
    bare = [(step, re.search(r"which can only be ([\d+, or]+), so", step.text)) for step in steps]
    assert any(re.search(r"which can only be [\d+, or]+\. r\dc\d can be", step.text) for step in steps)
    for step, sets in (each for each in bare if each[1]):
        assert all(str(mark.value) not in sets[1] for mark in step.marks if mark.ruled_out), step.text


def test_the_last_digit_of_a_killer_leans_on_no_other_cage():
    for seed in range(3):
        assert not explain(generate("killer", 6, 2, seed)).steps[-1].text.startswith("Given")


def test_a_count_is_called_after_its_clue():
    number, shaded = r.CellClues(r.Numbers(0, 8)), r.Shading()
    genre = r.Genre("ring", clues=[number], answer=shaded)

    @genre.rule("A number counts the shaded cells that touch it.", each=number)
    def counts(cell, amount):
        return r.count(shaded[cell.touching], amount)

    assert hint(genre.from_grid(r.typed(". . / 5 . / . ."))).step.text.startswith("The 5 at r2c1 needs five")


def test_a_digit_that_a_scan_settles_is_told_with_its_rule():
    view, height = r.SideClues(r.Numbers(1, 9)), r.Digits()
    genre = r.Genre("stairs", clues=[view], answer=height)

    @genre.rule("A line with a clue rises.", each=view)
    def rises(line, _):
        return r.scan(height[line], 0, lambda last, new: new if new > last else None, bool)

    step = hint(genre.from_dict({"sides": {"top": [1, None, None], "left": [None] * 3}})).step
    assert step.text.startswith("A line with a clue rises. Given the digits that column 1 can hold")


def test_of_two_equal_runs_the_step_says_which():
    record = {"sides": {"top": [None] * 7, "left": [[2, 2]]}, "marks": [{"cell": [0, 0], "value": 1}]}
    assert "one place for the first 2" in hint(from_dict({"genre": "nonogram", **record})).step.text


def test_a_pearl_is_at_the_border_only_where_the_border_is_the_reason():
    puzzle = parse("Masyu\n" + "......\n" * 3 + ".b....\n" + "......\n" * 3)
    assert hint(puzzle).step.technique == "pearl-at-border"
    lines = [[[2, 0], [2, 1]], [[3, 1], [3, 2]], [[3, 2], [3, 3]]]
    steps = explain(puzzle.replace(marks=[{"link": link, "value": 1} for link in lines]), max_level=1).steps
    assert [step.technique for step in steps if "r4c2–r6c2" in step.text] == ["black-pearl"]


def test_an_inherited_name_does_not_hide_a_variants_rule():
    masyu = genre_named("masyu")
    genre = masyu.variant("level")

    @genre.rule("The loop crosses a white pearl from left to right.", each=masyu.layers[0].showing("white"))
    def across(cell):
        return masyu.answer.leaves(cell, r.RIGHT)

    rows = [["w" if (row, col) == (3, 3) else None for col in range(7)] for row in range(7)]
    assert "from left to right" in hint(genre.from_grid(rows)).step.text


def test_a_step_cites_clues_outside_the_cells_and_lights_their_line():
    step = hint(from_dict({"genre": "nonogram", "sides": {"top": [None] * 3, "left": [[2], None]}})).step
    assert step.to_dict() | {"text": ""} == {
        "technique": "overlap",
        "level": 1,
        "text": "",
        "clues": [],
        "marks": [{"cell": [0, 1], "value": 1}],
        "cites": [{"layer": "sides", "place": ["left", 0]}],
        "focus": [[0, 0], [0, 1], [0, 2]],
    }


def test_the_rule_of_45_cites_its_cages():
    cages = [{"cells": [[0, 0], [0, 1], [0, 2]], "total": 7}]
    found = assert_explained(from_dict({"genre": "sudoku", "size": [4, 4], "cages": cages}))
    assert found.steps[0].marks == (cluegrid.Mark(cell=(0, 3), value=3),)
    assert [each.layer for each in found.steps[0].cites] == ["cages"]


def test_a_users_genre_is_explained_without_another_line():
    puzzle = runpy.run_path(str(ROOT / "examples" / "canal.py"))["canal"].example
    assert assert_explained(puzzle).status == "solved"
    assert hint(puzzle).stages[1] and grade(puzzle).level


@pytest.mark.parametrize("name", ["slitherlink", "fillapix", "minesweeper", "shikaku"])
def test_variants_of_the_older_genres_are_explained(name):
    genre = genre_named(name)
    puzzle = genre.variant("mine").from_dict(genre.example.to_dict())
    found = explain(puzzle)
    assert (
        cluegrid.check(puzzle, {"marks": [m for step in found.steps for m in step.marks]}).status == "solved"
    )


def test_a_genre_names_its_own_technique_and_a_slip_in_it_is_reported():
    genre = genre_named("nurikabe").variant("mine")
    puzzle = genre.from_grid([[1, None]])

    @genre.technique("A 1 is walled in.", of="finished-area")
    def lone_one(step):
        return f"{step.puzzle.clue_name(step.clues[0])} is whole"

    assert hint(puzzle).stages[1:] == ("A 1 is walled in.", "The 1 at r1c1 is whole, so r1c2 is shaded.")
    genre.sheet.namings.clear()
    genre.technique("Broken.", of="finished-area")(lambda step: step.clues[9])
    with pytest.raises(r.DeclarationError, match="IndexError"):
        hint(puzzle)
    genre.technique("Misspelt.", of="finished-are")(lone_one)
    with pytest.raises(r.DeclarationError, match='no technique "finished-are"'):
        hint(puzzle)
