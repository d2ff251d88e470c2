"""Batches: the time and memory of a data set as it grows tenfold, and what a second worker gains."""

import argparse
import filecmp
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from harness import CLUEGRID, figure, table

_SAMPLE_SECONDS = 0.25


def measured(*arguments):
    """(wall seconds, the peak of the summed resident MB of a command and its workers)"""
    start, peak = time.perf_counter(), 0
    process = subprocess.Popen([CLUEGRID, *map(str, arguments)], stderr=subprocess.DEVNULL)
    parent = psutil.Process(process.pid)
    while process.returncode is None:
        with suppress(psutil.Error):
            peak = max(
                peak, sum(each.memory_info().rss for each in [parent, *parent.children(recursive=True)])
            )
        with suppress(subprocess.TimeoutExpired):
            process.wait(_SAMPLE_SECONDS)
    assert process.returncode == 0, arguments
    return time.perf_counter() - start, peak / 2**20


def data_sets(folder, request, counts):
    rows = []
    for count in counts:
        path = folder / "data.jsonl"
        wall, peak = measured(
            *request, "--count", count, "--steps", "--distinct", "-j", 2, "-o", path, "--force"
        )
        with path.open("rb") as lines:
            assert sum(b'"steps":' in line for line in lines) == count
        rows.append([f"{count:,}", *map(figure, (wall, peak, path.stat().st_size / 2**20))])
    table(["Puzzles", "Wall s", "Peak MB, all processes", "File MB"], rows)


def speed_ups(folder, request, count):
    """Each command runs on what generate made. The quick ones read it many times, to run for long enough."""
    made, rows = folder / "generate-1.jsonl", []
    commands = [([*request, "--count", count], count)]
    for name, passes in {"solve": 30, "grade": 10, "explain": 4, "audit": 2}.items():
        commands.append(([name, *[made] * passes], count * passes))
    for command, puzzles in commands:
        paths = {jobs: folder / f"{command[0]}-{jobs}.jsonl" for jobs in (1, 2)}
        one, two = (measured(*command, "-j", jobs, "-o", path)[0] for jobs, path in paths.items())
        assert filecmp.cmp(*paths.values(), shallow=False)
        rows.append([f"`{command[0]}`", f"{puzzles:,}", figure(one), figure(two), f"{one / two:.2f}"])
    table(["Command", "Puzzles", "One job, s", "Two jobs, s", "Speed-up"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every number of puzzles")
    parser.add_argument("--genre", default="slitherlink")
    parser.add_argument("--size", default="6x6")
    parser.add_argument("--only", choices=["data-sets", "speed-ups"])
    arguments = parser.parse_args()
    request = ["generate", arguments.genre, "--size", arguments.size, "--seed", 1]
    few, some, many = (max(2, round(count * arguments.scale)) for count in (2_000, 10_000, 100_000))
    with tempfile.TemporaryDirectory() as name:
        if arguments.only != "data-sets":
            speed_ups(Path(name), request, few)
        if arguments.only != "speed-ups":
            data_sets(Path(name), [*request, "--symmetry", "none"], [some, many])


if __name__ == "__main__":
    main()
