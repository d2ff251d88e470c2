import json

from cluegrid.core.deadline import Deadline
from cluegrid.genres import from_dict
from cluegrid.genres.gridflip import rules, search


def test_every_expected_value(shared):
    lines = (shared / "corpus" / "gridflip.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines
    for record in map(json.loads, lines):
        puzzle = from_dict(record)
        for goal, expected in record["expected"].items():
            objective, strict = goal.removesuffix("-strict"), goal.endswith("-strict")
            result = search.solve(puzzle, Deadline(), objective=objective, strict=strict)
            assert result.status == ("none" if expected is None else "optimal"), (puzzle, goal)
            if expected is not None:
                row_sums, col_sums = rules.line_sums(puzzle.flipped(result.solution))
                assert min(row_sums + col_sums) >= strict, (puzzle, goal)
                flips = len(result.solution["rows"]) + len(result.solution["cols"])
                assert (flips if objective == "fewest-flips" else result.total) == expected, (puzzle, goal)
