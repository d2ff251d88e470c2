"""Slitherlink's patterns, and its arguments about closing early, inside and outside, and uniqueness."""

import random
import re
from functools import cache

import pytest
from boards import blank, random_loop_clues, random_slitherlink, thinned, tiled
from fuses import Fuse
from independent import faults

import cluegrid
from cluegrid import Mark, Slitherlink
from cluegrid.core.board import OUTSIDE
from cluegrid.core.tiling_data import TILINGS
from cluegrid.genres.slitherlink.patterns import find_patterns
from cluegrid.rules import typed
from cluegrid.rules.base import genre_of

pytestmark = pytest.mark.kernel
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


@cache
def sparse_boards():
    rng = random.Random(5)
    squares = [cluegrid.generate("slitherlink", size=6, level=3 + seed % 2, seed=seed) for seed in range(40)]
    drafts = [random_loop_clues(rng, tiled(name, 2, 2), 1) for name in TILINGS]
    drafts += [random_slitherlink(rng, 4, 5, 1) for _ in range(20)]
    return squares + [thinned(rng, each) for each in drafts if cluegrid.solve(each).status == "unique"]


@cache
def explained():
    return [cluegrid.explain(puzzle, 4) for puzzle in sparse_boards()]


def truths(puzzle):
    """The marks of the solution: its edges, and its cells' colours."""
    board, solution = puzzle.board, cluegrid.solve(puzzle).solution
    position, sides = genre_of(puzzle).answer.position_of(puzzle, solution), {OUTSIDE: 0}
    while len(sides) <= board.cell_count:
        for edge, cells in enumerate(board.edge_cells):
            for cell, other in (cells, cells[::-1]):
                if cell in sides:
                    sides[other] = sides[cell] ^ position[edge]
    colours = [Mark(cell=board.cell_key(cell), value=sides[cell]) for cell in range(board.cell_count)]
    return list(puzzle.slots.marks(position)), colours


def edge(first, second, value):
    return Mark(edge=(first, second), value=value)


def test_each_argument_comes_up_and_stands_alone():
    for each in explained():
        assert not faults(each.puzzle.to_dict(), each.to_dict()["steps"])
    steps = [step for each in explained() for step in each.steps]
    levels = {name: {s.level for s in steps if s.technique == name} for name in {s.technique for s in steps}}
    for name in ("closing-corridor", "closing-clue", "adjacent-ones", "one-beside-three"):
        assert levels[name] == {2}
    for name in ("closing-chain", "either-way", "only-passage", "colour-by-clue", "inside-outside"):
        assert levels[name] == {3}
    assert not any(name.startswith("unique-") for name in levels)
    for step in (step for step in steps if step.level < 4):
        assert not step.substeps and "suppose" not in step.text.lower()


def test_the_colours_that_steps_give_are_right():
    for each in explained():
        assert {mark for step in each.steps for mark in step.colours} <= set(truths(each.puzzle)[1])
        assert all(step.colours for step in each.steps if step.technique in ("only-passage", "cut-off"))


@pytest.mark.parametrize(
    ("clues", "technique", "marks"),
    [
        (". 1 1 . / . . . . / . . . .", "adjacent-ones", [((0, 2), (1, 2), 0)]),
        (". 1 3 . / . . . . / . . . .", "one-beside-three", [((0, 2), (0, 3), 1), ((0, 1), (1, 1), 0)]),
        (". 1 . . / 1 . . . / . . . 3", "ones-round-corner", [((0, 1), (1, 1), 0), ((1, 0), (1, 1), 0)]),
        (". 3 . . / 1 . . . / . . . 3", "one-and-three-round-corner", [((0, 1), (1, 1), 1)]),
        (
            ". . . . . / . 3 . . . / . . 2 . . / . . . 3 . / . . . . .",
            "threes-across-twos",
            [((1, 1), (1, 2), 1), ((3, 4), (4, 4), 1)],
        ),
    ],
)
def test_a_pattern_is_named(clues, technique, marks):
    puzzle = Slitherlink(typed(clues))
    explanation = cluegrid.explain(puzzle, 2)
    step = next(step for step in explanation.steps if step.technique == technique)
    assert {edge(*mark) for mark in marks} <= set(step.marks)
    assert not faults(puzzle.to_dict(), explanation.to_dict()["steps"])


@pytest.mark.parametrize("clues", [". 1 . / 1 . . / . . .", ". 3 . / 1 . . / . . ."])
def test_a_ring_in_the_corner_may_be_the_whole_loop(clues):
    steps = cluegrid.explain(Slitherlink(typed(clues))).steps
    assert edge((1, 0), (1, 1), 0) not in [mark for step in steps for mark in step.marks]


def test_ends_are_counted_where_the_border_is_out_of_sight():
    marks = [edge((2, 2), (1, 2), 1), edge((2, 2), (2, 1), 0), edge((2, 3), (1, 3), 0)]
    marks += [edge((2, 3), (2, 4), 0), edge((3, 3), (3, 4), 0), edge((3, 3), (4, 3), 0)]
    marks += [edge((3, 2), (3, 1), 0)]
    step = cluegrid.hint(Slitherlink(blank(6, 6), marks)).step
    assert (step.technique, step.marks) == ("counting-ends", (edge((3, 2), (4, 2), 1),))
    assert "holds one loose end" in step.text and (2, 2) in step.focus


def test_the_lit_region_keeps_clear_of_the_open_edges_round_it():
    ring = [(2, 2), (2, 3), (2, 4), (3, 4), (4, 4), (4, 3), (4, 2), (3, 2)]
    leaving = [(dot, (dot[0] + down, dot[1] + right)) for dot in ring for down, right in STEPS]
    leaving = [sorted(ends) for ends in leaving if ends[1] not in (*ring, (3, 3))]
    marks = [edge(*ends, int(index == 0)) for index, ends in enumerate(leaving[:-1])]
    step = cluegrid.hint(Slitherlink(blank(6, 6), marks)).step
    assert (step.technique, set(step.focus)) == ("counting-ends", {(2, 2), (2, 3), (3, 2), (3, 3)})


def test_a_closing_line_is_steered_by_one_clue_at_most():
    steps = [step for each in explained() for step in each.steps if step.technique.startswith("closing-")]
    for step in steps:
        for sentence in step.text.split(". "):
            assert len(re.findall(r"(?:use up|make) the \d", sentence)) <= 1, step.text
    assert any("use up" in step.text for step in steps)


def test_long_diagonals_of_twos_honour_the_deadline():
    rows = [[2 if 0 < row < 39 else 3] * 40 for row in range(40)]
    found = list(find_patterns(Slitherlink(rows), cluegrid.Deadline()))
    assert [len(each.cells) for each in found if each.name == "threes-across-twos"] == [40, 40]
    with pytest.raises(cluegrid.OutOfTime):
        list(find_patterns(Slitherlink(rows), Fuse(3)))


def test_coloured_neighbours_settle_their_edge():
    colours = [Mark(cell=(1, 1), value=1), Mark(cell=(1, 2), value=1), Mark(cell=(2, 1), value=0)]
    step = cluegrid.hint(Slitherlink(blank(4, 4), colours)).step
    assert (step.technique, step.level) == ("coloured-neighbours", 1)
    assert set(step.marks) == {edge((1, 2), (2, 2), 0), edge((2, 1), (2, 2), 1)}


def test_a_colour_carries_across_marked_edges():
    marks = [Mark(cell=(1, 1), value=1), Mark(cell=(1, 3), value=0), edge((1, 2), (2, 2), 0)]
    step = cluegrid.hint(Slitherlink(blank(4, 5), marks)).step
    assert (step.technique, step.marks) == ("inside-outside", (edge((1, 3), (2, 3), 1),))
    assert "r2c2 is coloured inside" in step.text and Mark(cell=(1, 2), value=1) in step.colours


def test_uniqueness_and_colours_lead_to_the_solution_from_any_right_marks():
    rng, names = random.Random(1), set()
    for puzzle in sparse_boards():
        edges, colours = truths(puzzle)
        for share in (0, 0.1, 0.3):
            marks = [mark for mark in edges + colours if rng.random() < share]
            steps = cluegrid.explain(puzzle.replace(marks=marks), 3, assume_unique=True).steps
            assert {mark for step in steps for mark in (*step.marks, *step.colours)} <= {*edges, *colours}
            names |= {step.technique for step in steps}
    assert names >= {"unique-two", "unique-detour", "coloured-neighbours"}


def test_an_audit_ignores_colours():
    puzzle = sparse_boards()[0]
    coloured = puzzle.replace(marks=truths(puzzle)[1])
    assert cluegrid.audit(coloured).redundant == cluegrid.audit(puzzle).redundant


def test_a_grade_ignores_colours():
    puzzle = sparse_boards()[1]
    coloured = puzzle.replace(marks=truths(puzzle)[1])
    assert cluegrid.grade(coloured).to_dict() == cluegrid.grade(puzzle).to_dict()
