"""Time and peak memory at 1, 10 and 100 times the usual number of cells, on easy and medium puzzles.

Each figure is the median over the sample, and each puzzle gets a process of its own, so building the board
is counted. Memory is the rise in the process's peak during the call, as Linux reports it.
Generated puzzles are kept in a temporary folder, since the largest take longer to make than to solve.
"""

import argparse
import ctypes
import json
import multiprocessing
import re
import statistics
import tempfile
from itertools import product
from pathlib import Path

from harness import cpu_ms, figure, table

import cluegrid

GENRES = ("slitherlink", "fillapix", "shikaku")
SCALES = (1, 10, 100)
CACHE = Path(tempfile.gettempdir(), "cluegrid-growth")


def generated(genre, level, side, seed):
    path = CACHE / f"{genre}-{level}-{side}-{seed}.json"
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        (draft := path.with_suffix(".part")).write_text(
            json.dumps(cluegrid.generate(genre, side, level, seed).to_dict())
        )
        draft.replace(path)
    return path


def peak_mb():
    """Unlike getrusage, this does not start from the parent's size."""
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def measure(operation, path):
    record = json.loads(path.read_text())

    def call(clues):
        return getattr(cluegrid, operation)(cluegrid.from_dict({"genre": record["genre"], "clues": clues}))

    call([[4, None], [None, None]] if record["genre"] != "slitherlink" else [[4]])  # loads the modules
    ctypes.CDLL(None).malloc_trim(0)  # or memory freed during start-up would hide a small board
    Path("/proc/self/clear_refs").write_text("5")  # brings the peak down to the present size
    before = peak_mb()
    milliseconds, result = cpu_ms(call, record["clues"])
    megabytes = peak_mb() - before
    if operation == "solve":
        assert (result.status, result.to_dict()["solution"]) == ("unique", record["solution"]), path
    else:
        assert result.level == record["level"], path
    return milliseconds, megabytes


def medians(operation, paths):
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        runs = [pool.apply(measure, [operation, path]) for path in paths]
    return map(statistics.median, zip(*runs, strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=GENRES)
    parser.add_argument("--sample", type=int, default=3, help="puzzles of each genre, level and size")
    parser.add_argument("--side", type=int, default=15, help="of the usual board")
    parser.add_argument("--levels", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--operation", choices=["solve", "grade"], default="solve")
    arguments, rows = parser.parse_args(), []
    sides = [round(arguments.side * scale**0.5) for scale in SCALES]
    for genre, level in product(arguments.genres, arguments.levels):
        samples = [
            [generated(genre, level, side, seed) for seed in range(arguments.sample)] for side in sides
        ]
        times, memories = zip(*(medians(arguments.operation, paths) for paths in samples), strict=True)
        rows.append(
            [
                f"{genre}, level {level}",
                *map(figure, times),
                f"{times[2] / times[1]:.1f}x",
                *(f"{megabytes:.2f}" for megabytes in memories),
                f"{memories[2] / memories[1]:.1f}x" if memories[1] else "-",
            ]
        )
    print(f"The last step multiplies the cells by {(sides[2] / sides[1]) ** 2:.1f}.\n")
    columns = [[*(f"{side}x{side} {unit}" for side in sides), "Last step"] for unit in ("CPU ms", "MB")]
    table([arguments.operation.capitalize(), *columns[0], *columns[1]], rows)


if __name__ == "__main__":
    main()
