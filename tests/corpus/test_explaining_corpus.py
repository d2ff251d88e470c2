from bisect import bisect_left, bisect_right
from collections import Counter
from statistics import correlation

import pytest
from independent import faults

import cluegrid
from cluegrid.rules.base import genre_of

PUBLISHED = ["fillapix", "shikaku", "slitherlink"]
OTHERS = ["minimal", "graded", "tilings"]


def unique(records):
    return [record for record in records if record["expected"]["status"] == "unique"]


def ranks(values):
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


@pytest.mark.parametrize("name", PUBLISHED + OTHERS)
def test_every_unique_puzzle_is_graded(corpus, name):
    levels = Counter()
    for record in corpus(name):
        graded = cluegrid.grade(cluegrid.from_dict(record))
        assert graded.status == record["expected"]["status"], record["id"]
        if graded.status == "unique":
            levels[graded.level] += 1
    print(name, dict(sorted(levels.items())))
    assert name in OTHERS or levels[5] <= 0.02 * levels.total()


def test_scores_follow_loopys_tiers(corpus):
    records = corpus("graded")
    scores = [cluegrid.grade(cluegrid.from_dict(record)).score for record in records]
    spearman = correlation(ranks(scores), ranks([record["expected"]["tier"] for record in records]))
    print(f"Spearman {spearman:.3f}")
    assert spearman >= 0.75


@pytest.mark.parametrize("name", PUBLISHED + OTHERS)
def test_a_sample_is_explained_to_the_end_by_steps_that_stand_alone(corpus, name):
    pairs = [(record, cluegrid.from_dict(record)) for record in unique(corpus(name))]
    small = [pair for pair in pairs if pair[1].board.cell_count <= 225]
    assert small
    for record, puzzle in small[:: max(1, len(small) // 8)]:
        explanation = cluegrid.explain(puzzle)
        assert explanation.status == "solved", record["id"]
        assert faults(record, explanation.to_dict()["steps"]) == [], record["id"]
        rules = genre_of(puzzle).answer
        expected = rules.position_of(puzzle, rules.read_solution(puzzle, record["expected"]["solution"]))
        made = {mark for step in explanation.steps for mark in step.marks}
        assert made <= set(puzzle.slots.marks(expected)), record["id"]
