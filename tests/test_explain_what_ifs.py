"""What-ifs and trees of cases: their size, their words, and each of their links."""

import random
import re

import pytest
from independent import faults

import cluegrid
from cluegrid.core.deadline import Deadline
from cluegrid.engine.reasoning import trees
from cluegrid.engine.reasoning.events import Event
from cluegrid.engine.reasoning.summaries import Link, Verdict, chain_summary
from cluegrid.engine.reasoning.techniques import Techniques
from cluegrid.engine.reasoning.walk import reasoner_for
from cluegrid.rules.genre import course_of
from cluegrid.testing.standing import assert_explained, assert_stands

pytestmark = pytest.mark.kernel


@pytest.fixture(scope="module")
def hard_loop():
    return cluegrid.generate("slitherlink", (7, 7), 5, seed=1).replace(solution=None)


def open_paths(rng, full):
    cells = [1, 1, 2, 2, 3, 3, 4, 4, *[None] * 28]
    rng.shuffle(cells)
    clues = [cells[k : k + 6] for k in range(0, 36, 6)]
    return cluegrid.from_dict({"genre": "numberlink", "clues": clues, "full": full})


def links_of(step):
    return [each for link in step.substeps for each in (link, *links_of(link))]


def inner_what_ifs(step):
    return sum(bool(link.substeps) + inner_what_ifs(link) for link in step.substeps)


def test_level_5_is_a_tree_whose_every_link_stands_alone(hard_loop):
    explained = cluegrid.explain(hard_loop)
    deep = [step for step in explained.steps if step.level == 5]
    assert deep and faults(hard_loop.to_dict(), explained.to_dict()["steps"]) == []
    for step in deep:
        assert step.technique == "deep-search" and inner_what_ifs(step) and "cases, depending on" in step.text
    techniques = [step.technique for step in explained.steps]
    assert cluegrid.grade(hard_loop).techniques == {name: techniques.count(name) for name in techniques}


def test_a_declared_genre_gets_trees_even_with_several_solutions():
    rng, deep = random.Random(3), []
    while not deep:
        if cluegrid.solve(puzzle := open_paths(rng, full=True)).status == "multiple":
            deep = [step for step in assert_explained(puzzle).steps if inner_what_ifs(step)]
    assert all(step.level == 5 for step in deep)


def test_without_a_tree_the_step_says_that_the_solver_proved_it(hard_loop, monkeypatch):
    monkeypatch.setattr(trees, "_WORK_A_TREE", 0)
    monkeypatch.setattr(trees, "_LEAST_WORK", 0)
    explained = assert_explained(hard_loop)
    deep = [step for step in explained.steps if step.level == 5]
    assert explained.status == "solved" and deep
    assert all(step.text.startswith("The solver proved") and not step.substeps for step in deep)


def test_small_trees_are_sought_when_a_walkthrough_has_spent_its_work(hard_loop, monkeypatch):
    monkeypatch.setattr(trees, "_WORK_A_WALK", 0)
    deep = [step for step in cluegrid.explain(hard_loop).steps if step.level == 5]
    assert deep and all(map(inner_what_ifs, deep))


def test_links_about_two_pairs_stand_alone_and_cite_both():
    rng, unseen = random.Random(1), {"would have to cross", "would both need"}
    while unseen:
        if cluegrid.solve(puzzle := open_paths(rng, full=False)).status == "none":
            continue
        for link in (link for step in assert_explained(puzzle).steps for link in links_of(step)):
            for words in {words for words in unseen if words in link.text and not link.substeps}:
                assert len(link.clues) == 4
                unseen.remove(words)


def test_a_tree_without_a_split_is_level_4(hard_loop):
    model = course_of(hard_loop, "explain", Deadline()).model
    reasoner = reasoner_for(Techniques(model), 4, tracing=True)
    while Event(*reasoner.event(reasoner.advance())).level < 4:
        pass
    assert Event(*reasoner.event(trees.Trees(model).grow(reasoner, reasoner.position()))).level == 4
    reasoner.finish()
    stuck = reasoner.position()
    assert trees.Trees(model).grow(reasoner, stuck) < 0 and reasoner.position() == stuck


def test_a_chain_rules_out_every_value_that_leads_into_it():
    puzzles = (cluegrid.generate("sudoku", 9, 4, seed=seed).replace(solution=None) for seed in range(8))
    steps = (step for puzzle in puzzles for step in assert_explained(puzzle).steps)
    assert any("The same would follow if" in step.text and step.marks[1:] for step in steps)


@pytest.mark.parametrize("genre", ["slitherlink", "masyu", "nurikabe"])
def test_every_link_lights_something_and_a_clash_lights_the_cells_that_it_names(genre):
    explained = cluegrid.explain(cluegrid.generate(genre, 7, 4, seed=2).replace(solution=None))
    links = [link for step in explained.steps for link in links_of(step)]
    assert links and all(link.clues or link.focus or link.marks for link in links)
    for link in links:
        if found := re.search(r"(?:end at .*|Then )r(\d)c(\d)", link.text):
            assert (int(found[1]) - 1, int(found[2]) - 1) in link.clues + link.focus


def test_a_what_if_takes_what_follows_along_a_corridor(hard_loop):
    steps = [step for step in cluegrid.explain(hard_loop).steps if step.level > 3]
    assert all(step.substeps for step in steps) and any(step.marks[1:] for step in steps)


def test_a_broken_link_is_noticed(hard_loop):
    made = []
    for step in cluegrid.explain(hard_loop).steps:
        if step.level == 5:
            break
        made += map(hard_loop.slots.literal_of, step.marks)
    shorn = type(step)(**vars(step) | {"substeps": (step.substeps[0], step.substeps[-1])})
    with pytest.raises(AssertionError, match="does not follow"):
        assert_stands(hard_loop, shorn, made)


@pytest.mark.parametrize("length", [0, 1, 2, 5, 12, 200])
def test_a_summary_of_any_chain_is_short_and_has_both_its_ends(length):
    links = [Link(f"r{k}c1 would be 5", f", because of row {k}", [f"row {k}"]) for k in range(length)]
    verdict = Verdict("r1c2 is 3", ", ".join(["r9c9 is 1"] * length), length)
    text = chain_summary("r1c2 is 4", links, "column 1 would have two 5s", verdict)
    assert len(text.split()) <= 80 and text.startswith("Suppose r1c2 is 4. Then")
    assert "column 1 would have two 5s. So r1c2 is 3" in text
    assert not links or links[-1].outcome in text


def test_only_one_solution_keeps_a_path_from_running_beside_itself():
    used = 0
    for seed in range(8):
        puzzle = cluegrid.generate("numberlink", (6, 6), 3, seed=seed).replace(solution=None, full=False)
        plain, bold = (cluegrid.explain(puzzle, assume_unique=flag) for flag in (False, True))
        assert "short-cut" not in {step.technique for step in plain.steps}
        used += any(step.technique == "short-cut" for step in bold.steps)
        plain_marks, bold_marks = (
            {mark for step in each.steps for mark in step.marks} for each in (plain, bold)
        )
        assert bold.status == plain.status and bold_marks == plain_marks
    assert used
