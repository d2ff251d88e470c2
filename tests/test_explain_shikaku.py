"""Shikaku's steps argue about rectangles, and each step and sub-step stands alone."""

import random
import re
from functools import cache
from itertools import pairwise

import pytest
from boards import random_shikaku
from independent import Referee

import cluegrid
from cluegrid.core.board import OUTSIDE
from cluegrid.draw.frames import with_steps
from cluegrid.engine.reasoning import walk
from cluegrid.rules.base import genre_of

pytestmark = pytest.mark.kernel


def runs_of(step):
    starts = [number for number, each in enumerate(step.substeps) if each.technique == "suppose"]
    assert not step.substeps or starts[0] == 0
    return [step.substeps[start:end] for start, end in pairwise([*starts, len(step.substeps)])]


def within(steps):
    for step in steps:
        yield step
        yield from within(step.substeps)


def assert_follows(referee, steps, known):
    """Each run starts from the marks before its step, and owes nothing to the runs before it."""
    known = list(known)
    for step in steps:
        marks = [referee.literal(mark.to_dict()) for mark in step.marks]
        if step.technique == "contradiction":
            assert not marks
            assert not referee.allows(step.clues, known), step.text
            continue
        assert marks, step.text
        assert {abs(mark) for mark in marks}.isdisjoint(map(abs, known)), step.text
        if step.technique != "suppose":
            assert not any(referee.allows(step.clues, [*known, -mark]) for mark in marks), step.text
        for run in runs_of(step):
            assert run[-1].technique == "contradiction"
            assert_follows(referee, run, known)
        known += marks
    return known


def assert_sound(explanation):
    referee = Referee(explanation.puzzle.to_dict())
    made = [referee.literal(mark.to_dict()) for mark in explanation.puzzle.marks]
    return referee, assert_follows(referee, explanation.steps, made)


BOARDS = [
    *((seed, 5, 6, 0.3) for seed in range(8)),
    *((seed, 6, 7, 0.3) for seed in (25, 31, 45, 435)),
    *((seed, 8, 8, 0.25) for seed in (17, 94, 874)),
]
"""Seed, size and share of `?`. Few random boards need levels 4 and 5, so those were picked."""


def with_loose_marks(rng, puzzle):
    """A few marks of one solution, wherever they fall."""
    solved = genre_of(puzzle).answer.position_of(puzzle, cluegrid.solve(puzzle).solution)
    return puzzle.replace(marks=[mark for mark in puzzle.slots.marks(solved) if rng.random() < 0.08])


@cache
def explanations():
    puzzles = [random_shikaku(random.Random(seed), *rest) for seed, *rest in BOARDS]
    puzzles += [cluegrid.generate("shikaku", 7, level, seed=2) for level in (2, 3, 4)]
    rng = random.Random(1)
    return [cluegrid.explain(each) for each in puzzles + [with_loose_marks(rng, each) for each in puzzles]]


def all_steps():
    return [(each.puzzle, step) for each in explanations() for step in within(each.steps)]


def cells_named(text):
    return {(int(row) - 1, int(col) - 1) for row, col in re.findall(r"r(\d+)c(\d+)", text)}


def test_the_steps_stand_alone_and_make_all_that_is_forced():
    for explanation in explanations():
        referee, known = assert_sound(explanation)
        board = explanation.puzzle.board
        for edge, cells in enumerate(board.edge_cells):
            mark = referee.literal({"edge": board.edge_key(edge), "value": 1})
            if OUTSIDE not in cells and mark not in known and -mark not in known:
                assert all(referee.allows(referee.clues, [*known, each]) for each in (mark, -mark))


def test_every_technique_comes_up_at_its_level():
    levels = {(step.technique, step.level) for each in explanations() for step in each.steps}
    assert {level for name, level in levels if name == "whichever-clue"} == {2}
    assert {pair for pair in levels if pair[0] != "whichever-clue"} == {
        ("last-rectangle", 1),
        ("shared-cells", 1),
        ("only-reach", 1),
        ("would-strand", 2),
        ("would-block", 2),
        ("chain", 3),
        ("what-if", 4),
        ("deep-search", 5),
    }


def test_only_level_5_has_cases_within_cases():
    for step in (step for each in explanations() for step in each.steps):
        assert any(link.substeps for link in step.substeps) == (step.level == 5)
        links = len(step.substeps) - 2 * len(runs_of(step))
        assert step.level > 3 or links < step.level


def test_a_supposition_gives_a_clue_a_rectangle_and_nothing_speaks_of_borders():
    for puzzle, step in all_steps():
        assert len(step.text.split()) <= 80
        assert not re.search("border|edge|solver", step.text)
        if step.technique == "suppose":
            (clue,) = step.clues
            assert step.text.startswith(f"Suppose {puzzle.clue_name(puzzle.board.cell_index(clue))} takes ")
            rows, cols = (set(each) for each in zip(*step.focus, strict=True))
            assert clue in step.focus
            assert len(step.focus) == len(rows) * len(cols)


def test_the_picture_and_the_sentence_agree():
    for _, step in all_steps():
        clues = cells_named(" ".join(re.findall(r"he \S+ at r\d+c\d+", step.text)))
        assert clues <= set(step.clues)
        assert clues == set(step.clues) or step.substeps
        assert step.focus
        for phrase in re.findall(r"(?:can|could) reach r\d+c\d+", step.text):
            assert cells_named(phrase) <= set(step.focus)


def test_an_argument_is_as_easy_from_its_own_position():
    for explanation in explanations():
        for number, step in enumerate(explanation.steps):
            if step.level > 1:
                played = with_steps(explanation.puzzle, explanation.steps[:number])
                assert cluegrid.explain(played, step.level - 1).steps == ()


def test_the_solver_is_the_last_resort(monkeypatch):
    """With the search for arguments taken away, its proofs still finish the puzzle."""
    made = walk.reasoner_for
    monkeypatch.setattr(walk, "reasoner_for", lambda techniques, _, **rest: made(techniques, 1, **rest))
    explanation = cluegrid.explain(cluegrid.generate("shikaku", 6, 2, seed=1))
    assert explanation.status == "solved"
    assert any(step.text.startswith("The solver proved") for step in explanation.steps)
    assert_sound(explanation)


def test_a_clue_that_is_cited_only_for_its_size_is_said_to_be():
    puzzles = (cluegrid.generate("shikaku", size=7, level=3, seed=seed, symmetry="none") for seed in range(3))
    steps = [step for each in puzzles for step in cluegrid.explain(each).steps if "wrong size" in step.text]
    assert steps
    for step in steps:
        for name in re.findall(r"\d+ at r\d+c\d+", step.text.rsplit(". ", 1)[1]):
            assert not any(re.search(rf"{name}\b (takes|has|can reach)", each.text) for each in step.substeps)
