"""What `cluegrid solve --json` costs over a file, beside the solving alone and beside tdoku."""

import argparse
import json
import random
import subprocess
import tempfile
from pathlib import Path

from genres import in_new_process
from harness import CLUEGRID, cpu_ms, figure, json_lines, records, run_process, table
from peers_programs import Tdoku
from peers_tatham import installed_program

import cluegrid

SETS, ROUNDS = ("slitherlink", "fillapix", "shikaku"), 3
PUZZLES, SEED_SUDOKUS, SUDOKUS = 5000, 100, 30_000


def command_seconds(path, *options):
    """CPU seconds. The answers go beside the file."""
    with path.with_suffix(".out").open("w") as output:
        return run_process(CLUEGRID, "solve", "--json", *options, path, stdout=output, statuses=(0, 1))[1]


def solving_seconds(puzzles):
    cluegrid.solve(cluegrid.from_dict(puzzles[0]))
    return (
        sum(cpu_ms(lambda each: cluegrid.solve(cluegrid.from_dict(each)), each)[0] for each in puzzles) / 1000
    )


def overhead(folder, name):
    corpus = [{key: record[key] for key in record.keys() - {"expected"}} for record in records(name)]
    puzzles, whole, first = (corpus * PUZZLES)[:PUZZLES], folder / "all.jsonl", folder / "first.jsonl"
    whole.write_text("".join(json.dumps(record) + "\n" for record in puzzles))
    first.write_text(json.dumps(puzzles[0]))
    rounds = [
        (in_new_process(solving_seconds, puzzles), command_seconds(whole), command_seconds(first))
        for _ in range(ROUNDS)
    ]
    solving, command, start = map(min, zip(*rounds, strict=True))
    return [name, figure(solving), figure(command), figure(start), f"{(command - start) / solving - 1:.0%}"]


def shuffled(grid, rng):
    """The same Sudoku, with its digits, bands, stacks, rows and columns in another order."""
    rows, cols = ([3 * a + b for a in rng.sample(range(3), 3) for b in rng.sample(range(3), 3)] for _ in "rc")
    digits = dict(zip(range(1, 10), rng.sample("123456789", 9), strict=True))
    return "".join(digits.get(grid[row][col], ".") for row in rows for col in cols)


def hard_sudoku(folder):
    command = [installed_program("sgt-solo"), "--generate", str(SEED_SUDOKUS), "3x3du#1"]
    ids, rng = subprocess.check_output(command, text=True).split(), random.Random(0)
    grids = [cluegrid.parse(each, genre="sudoku").clues for each in ids]
    puzzles, path = [shuffled(rng.choice(grids), rng) for _ in range(SUDOKUS)], folder / "sudoku.txt"
    path.write_text("\n".join(puzzles) + "\n")
    seconds = {
        "`cluegrid solve --json`": min(command_seconds(path, "--genre", "sudoku") for _ in range(ROUNDS))
    }
    assert [each["status"] for each in json_lines(path.with_suffix(".out"))] == ["unique"] * SUDOKUS
    if Tdoku.is_installed():
        milliseconds, counts = cpu_ms(Tdoku().count, [each.encode() for each in puzzles], 2)
        assert counts == [1] * SUDOKUS
        seconds["tdoku, called from Python"] = milliseconds / 1000
    rows = [[name, figure(1e6 * took / SUDOKUS), figure(SUDOKUS / took)] for name, took in seconds.items()]
    table([f"{SUDOKUS:,} hard Sudoku", "µs each", "A second"], rows)


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as name:
        header = [f"{PUZZLES:,} puzzles", "Solving s", "Command s", "Start-up s", "More than solving"]
        table(header, [overhead(Path(name), each) for each in SETS])
        hard_sudoku(Path(name))


if __name__ == "__main__":
    main()
