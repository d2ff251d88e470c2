import random
from collections import Counter
from pathlib import Path

import pytest
from boards import MAKERS, thinned

import cluegrid
from cluegrid import FillAPix, Mark, PuzzleError

pytestmark = pytest.mark.kernel

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
PINNED = {
    "fillapix": (
        2,
        "medium",
        2.076,
        {"diagonal-pair": 1, "no-room-to-spare": 9, "satisfied-clue": 11, "side-by-side": 1, "two-apart": 1},
    ),
    "shikaku": (1, "easy", 1.029, {"last-rectangle": 9, "shared-cells": 9}),
    "slitherlink": (
        4,
        "expert",
        4.598,
        {
            "closing-clue": 1,
            "closing-corridor": 1,
            "clue-and-dot": 2,
            "colour-by-clue": 1,
            "corner-chain": 6,
            "diagonal-threes": 1,
            "early-loop": 9,
            "full-dot": 17,
            "inside-outside": 1,
            "line-continues": 27,
            "no-room-to-spare": 17,
            "satisfied-clue": 6,
            "two-in-corner": 1,
            "what-if": 1,
        },
    ),
}


@pytest.mark.parametrize("genre", PINNED)
def test_the_examples_get_the_same_grade_on_every_machine(genre):
    graded = cluegrid.grade(cluegrid.read(EXAMPLES / f"{genre}.txt", genre=genre))
    assert (graded.level, graded.label, graded.score, dict(graded.techniques)) == PINNED[genre]


@pytest.mark.parametrize("genre", MAKERS)
def test_grade_agrees_with_explain(genre):
    levels = set()
    for seed in [*range(12), 120, 881, 1626] if genre == "shikaku" else range(12):
        rng = random.Random(seed)
        puzzle = MAKERS[genre](rng, 6, 7, 0.1) if genre == "shikaku" else MAKERS[genre](rng, 4, 6, 1)
        if cluegrid.solve(puzzle).status != "unique":
            assert cluegrid.grade(puzzle).status == "multiple"
            continue
        puzzle = puzzle if genre == "shikaku" else thinned(rng, puzzle)
        graded, steps = cluegrid.grade(puzzle), cluegrid.explain(puzzle).steps
        assert graded.level == max(step.level for step in steps) == int(graded.score)
        assert dict(graded.techniques) == Counter(step.technique for step in steps)
        levels.add(graded.level)
    assert len(levels) > 1


@pytest.mark.parametrize(("clues", "status"), [([[1, None]], "multiple"), ([[1, 2]], "none")])
def test_only_a_unique_puzzle_has_a_level(clues, status):
    record = cluegrid.grade(FillAPix(clues)).to_dict()
    assert record == {"id": None, "status": status, "techniques": {}} | dict.fromkeys(
        ["level", "label", "score"]
    )


@pytest.mark.parametrize("value", [0, 1])
def test_marks_are_ignored(value):
    plain = FillAPix([[2, None]])
    marked = plain.replace(marks=[Mark(cell=(0, 0), value=value)])
    assert cluegrid.grade(marked).to_dict() == cluegrid.grade(plain).to_dict()


def test_gridflip_has_no_grade():
    with pytest.raises(PuzzleError):
        cluegrid.grade(cluegrid.Gridflip([[1]]))
