import json

import pytest

import cluegrid


@pytest.mark.parametrize("name", ["slitherlink", "shikaku", "fillapix", "minimal", "graded", "tilings"])
def test_every_expected_answer(corpus, name):
    for record in corpus(name):
        puzzle, expected = cluegrid.from_dict(record), record["expected"]
        result = cluegrid.solve(puzzle)
        assert result.status == expected["status"], record["id"]
        if result.status == "unique":
            assert result.to_dict()["solution"] == expected["solution"], record["id"]
        for solution in filter(None, (result.solution, result.other)):
            assert cluegrid.check(puzzle, solution).status == "solved", record["id"]


def test_every_expected_count(corpus, run):
    for record in corpus("counts"):
        expected, found = record["expected"], cluegrid.count(cluegrid.from_dict(record))
        assert (found.count, found.complete) == (expected["count"], True), record["id"]
        if "first" in expected:
            printed = run("solve", "--to", "codingame", input=json.dumps(record)).stdout
            assert printed.split() == [str(expected["count"]), *expected["first"]]
