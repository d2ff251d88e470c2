"""What whole `cluegrid` processes cost: starting up, streaming the corpus, and counting loops.

This script never imports cluegrid or holds the corpus, since a child's peak memory starts at its parent's.
"""

import argparse
import json
import statistics
import sys
import tempfile
from itertools import zip_longest
from pathlib import Path

from harness import CLUEGRID, SHARED, figure, json_lines, run_process, table

LOOPS = {4: 9349, 5: 1222363}
"""The loops that can be drawn on a blank board with this many cells a side."""


def run_to_file(output, *arguments, **options):
    with output.open("w") as stdout:
        return run_process(CLUEGRID, *arguments, stdout=stdout, **options)


def start_up(folder, runs):
    puzzle = folder / "puzzle.json"
    run_to_file(puzzle, *["generate", "slitherlink", "--size", "10x10", "--seed", "1", "--json"])
    commands = {
        "`python -c pass`": (sys.executable, "-c", "pass"),
        "`cluegrid solve`, a 10x10 Slitherlink": (CLUEGRID, "solve", puzzle),
    }
    rounds = [[run_process(*command) for command in commands.values()] for _ in range(runs)]
    walls, cpus = ([[run[k] for run in column] for column in zip(*rounds, strict=True)] for k in (0, 1))
    rows = []
    for name, wall, cpu in zip(commands, walls, cpus, strict=True):
        wall_ms, cpu_ms, bare_ms = (1000 * statistics.median(times) for times in (wall, cpu, walls[0]))
        rows.append([name, figure(wall_ms), figure(cpu_ms), f"{wall_ms - bare_ms:.0f}"])
    table([f"Median of {runs} runs", "Wall ms", "CPU ms", "Wall ms more than Python alone"], rows)


def whole_corpus(folder):
    paths, output = sorted((SHARED / "corpus").glob("*.jsonl")), folder / "answers.jsonl"
    cost = run_to_file(output, "solve", "--json", *paths, statuses=(0, 1))  # some have no solution
    puzzles = 0
    for record, answer in zip_longest(json_lines(*paths), json_lines(output)):
        expected, puzzles = record["expected"], puzzles + 1
        answer["min-total"] = answer.get("total")
        assert answer["id"] == record["id"] and answer["status"] not in ("error", "timeout"), answer
        for key in expected.keys() & {"status", "solution", "min-total"}:
            assert answer[key] == expected[key], record["id"]
    return f"`cluegrid solve --json`, the corpus's {puzzles:,} puzzles", cost


def blank_board(folder, side):
    puzzle, output = folder / "blank.json", folder / "count.json"
    puzzle.write_text(json.dumps({"genre": "slitherlink", "clues": [[None] * side] * side}))
    cost = run_to_file(output, "count", "--json", puzzle)
    (answer,) = json_lines(output)
    assert (answer["count"], answer["complete"]) == (LOOPS[side], True), answer
    return f"`cluegrid count`, the {answer['count']:,} loops of a blank {side}x{side}", cost


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=30, help="runs of each start-up")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        start_up(folder, arguments.sample)
        jobs = [whole_corpus(folder), *(blank_board(folder, side) for side in LOOPS)]
    table(["One run", "Wall s", "CPU s", "Peak MB"], [[job, *map(figure, cost)] for job, cost in jobs])


if __name__ == "__main__":
    main()
