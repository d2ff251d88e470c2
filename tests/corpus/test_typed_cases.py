"""Boards as people type and paste them."""

import json
import warnings

import pytest
from conftest import SHARED

import cluegrid

FILE = SHARED / "formats" / "typed-cases.jsonl"
CASES = list(map(json.loads, FILE.read_text().splitlines())) if FILE.is_file() else [{"id": "absent"}]
# Where a message will do, the words in it that name the cause.
CAUSES = {
    "one-line": "one row or a 4x4 grid",
    "loop-task": "game ID without its size",
    "space-blank": "a space cannot stand for a blank",
    "trailing-line": "'unit 24'.*remark",
    "bad-cell-as-title": "r1c3.*'about 4' is not a clue",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_typed_case(shared, case):
    expected = case["expected"]
    if case["id"] in CAUSES:
        assert case.get("or_message") or expected["error"]
        with pytest.raises(cluegrid.PuzzleError, match=CAUSES[case["id"]]):
            cluegrid.parse(case["text"], case.get("genre"))
        return
    with warnings.catch_warnings(action="ignore", category=cluegrid.PuzzleWarning):
        puzzle = cluegrid.parse(case["text"], case.get("genre"))
    if "count" in expected:
        assert cluegrid.count(puzzle).count == expected["count"]
    else:
        result = cluegrid.solve(puzzle).to_dict()
        assert (result["status"], result["solution"]) == ("unique", expected["solution"])
