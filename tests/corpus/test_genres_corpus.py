"""The genres with layers, held against published puzzles and an independent referee."""

import json
import random
import runpy

import pytest
from drafts import DRAFTS, SMALL, answers, drafts
from standing import assert_explained

import cluegrid
from cluegrid.core.values import freeze

ROOMIER = {
    "akari": [(3, 4)],
    "kakuro": [(3, 3)],
    "masyu": [(4, 4)],
    "nonogram": [(4, 3)],
    "nurikabe": [(3, 4)],
}


@pytest.fixture(scope="module")
def obeys(shared):
    return runpy.run_path(str(shared / "genres" / "referee.py"))["obeys"]


@pytest.mark.parametrize("genre", DRAFTS)
def test_published_puzzles(shared, obeys, genre):
    lines = (shared / "genres" / "corpus" / f"{genre}.jsonl").read_text("utf-8").splitlines()
    unfinished = []
    for record in map(json.loads, lines):
        puzzle, expected = cluegrid.from_dict(record), record["expected"]["solution"]
        assert cluegrid.check(puzzle, expected).status == "solved", record["id"]
        # The benchmark times the slowest few; here work is limited by conflicts, which need no clock.
        solver = cluegrid.genres.genre_named(genre).model(puzzle, cluegrid.Deadline()).solver()
        if solver.solve([], 20_000) is None:
            unfinished.append(record["id"])
            continue
        found = cluegrid.solve(puzzle).to_dict()
        if found["status"] == "unique":
            assert found["solution"] == expected, record["id"]
        else:
            assert found["solution"] != found["other"], record["id"]
            assert obeys(record, found["solution"]) and obeys(record, found["other"]), record["id"]
    assert len(unfinished) < len(lines) / 100, unfinished


@pytest.mark.parametrize("genre", DRAFTS)
def test_small_boards_match_brute_force_with_the_referee(obeys, genre):
    counts = set()
    for record in drafts(genre, random.Random(5), 48, SMALL[genre] + ROOMIER.get(genre, [])):
        puzzle = cluegrid.from_dict(record)
        right = {freeze(each) for each in answers(record, *puzzle.size) if obeys(record, each)}
        assert set(cluegrid.solutions(puzzle)) == right, record
        assert cluegrid.count(puzzle).count == len(right), record
        counts.add(min(len(right), 2))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("genre", DRAFTS)
def test_steps_on_published_puzzles_stand_alone(shared, genre):
    lines = (shared / "genres" / "corpus" / f"{genre}.jsonl").read_text("utf-8").splitlines()
    small = [each for line in lines if (each := cluegrid.from_dict(json.loads(line))).board.cell_count <= 100]
    for puzzle in random.Random(genre).sample(small, 3):
        assert assert_explained(puzzle, every=8).status in ("solved", "multiple")
