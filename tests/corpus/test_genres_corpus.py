"""The genres with layers, held against published puzzles and an independent referee.

These tests take samples. benchmarks/genres.py judges every puzzle.
"""

import json
import random
import runpy
from contextlib import suppress
from itertools import islice

import pytest

import cluegrid
from cluegrid.core.values import thaw
from cluegrid.genres import BUILT_IN, GUESSED, genre_named
from cluegrid.rules import DeclarationError
from cluegrid.testing.choosing import about
from cluegrid.testing.drafts import drafts
from cluegrid.testing.solving import brute_force
from cluegrid.testing.standing import assert_explained

SAMPLE, CONFLICTS = 100, 5_000
MOST_CELLS = {"fillomino": 150, "numberlink": 150}
"""Asking whether a search has another stage takes no limit on conflicts, so here the boards stay small."""

pytestmark = pytest.mark.parametrize("name", [name for name in BUILT_IN if name not in GUESSED])


@pytest.fixture(scope="module")
def obeys(shared):
    return runpy.run_path(str(shared / "genres" / "referee.py"))["obeys"]


@pytest.fixture
def published(shared, name):
    """In a random order. A genre without a corpus has only its fixtures."""
    if (corpus := shared / "genres" / "corpus" / f"{name}.jsonl").exists():
        lines = corpus.read_text("utf-8").splitlines()
    else:
        files = sorted((shared / "genres" / "fixtures").iterdir())
        lines = [
            line for file in files for line in file.read_text("utf-8").splitlines() if f'"{name}"' in line
        ]
    assert lines
    return map(json.loads, random.Random(name).sample(lines, len(lines)))


def is_quick(puzzle):
    """Whether search finds two solutions, or all, in a few conflicts. Those need no clock."""
    found = 0
    for model in genre_named(puzzle.genre).sheet.stages(puzzle, cluegrid.Deadline()):
        solver = model.solver()
        while (verdict := solver.solve([], CONFLICTS)) and (found := found + 1) < 2:
            values = solver.values()[: model.slots.count]
            solver.add_clause([2 * slot for slot, value in enumerate(values) if value])
        if verdict is not False:
            return bool(verdict)
    return True


def test_published_puzzles(name, published, obeys):
    if most := MOST_CELLS.get(name):
        published = (record for record in published if sum(map(len, record["clues"])) <= most)
    records, unfinished = list(islice(published, SAMPLE)), []
    for record in records:
        puzzle, expected = cluegrid.from_dict(record), record.get("expected", {}).get("solution")
        assert expected is None or cluegrid.check(puzzle, expected).status == "solved", record["id"]
        if not is_quick(puzzle):
            unfinished.append(record["id"])
            continue
        found = cluegrid.solve(puzzle).to_dict()
        assert obeys(record, found["solution"]), record["id"]
        if found["status"] == "unique":
            assert expected in (None, found["solution"]), record["id"]
        else:
            assert found["solution"] != found["other"] and obeys(record, found["other"]), record["id"]
    assert len(unfinished) <= len(records) / 10, unfinished


def test_the_plain_rules_agree_with_the_referee_on_small_drafts(name, obeys):
    """Both judge what brute force finds, and near misses: answers that need not obey one of the rules."""
    genre, verdicts = genre_named(name), set()
    looser = [genre.variant("looser", without=[rule.name]) for rule in genre.sheet.rules]
    for puzzle in drafts(genre):
        record, model = puzzle.to_dict(), genre.model(puzzle, cluegrid.Deadline())
        if not all(isinstance(cage["total"], int) for cage in record.get("cages", ())):
            continue  # The referee knows no hidden totals.
        answers = [genre.answer.decode(model, each) for each in sorted(brute_force(genre, puzzle, 100).found)]
        for other in (each for each in drafts(genre) if each.slots is puzzle.slots):
            answers += islice(cluegrid.solutions(other), 2)
        for variant in looser if len(looser) > 1 else ():
            with suppress(DeclarationError):  # Some answers cannot do without a certain rule.
                answers += islice(cluegrid.solutions(variant.from_dict(record)), 3)
        for answer in answers:
            with about(puzzle):
                verdicts.add(is_right := not genre.broken(puzzle, answer))
                assert obeys(record, thaw(answer)) == is_right, answer
    assert verdicts == {False, True}


def test_steps_on_published_puzzles_stand_alone(name, published):
    most = 64 if name in MOST_CELLS else 100
    small = (puzzle for puzzle in map(cluegrid.from_dict, published) if puzzle.board.cell_count <= most)
    puzzles = list(islice(small, 3))
    assert puzzles
    for puzzle in puzzles:
        with about(puzzle):
            assert assert_explained(puzzle, every=8).status in ("solved", "multiple")
