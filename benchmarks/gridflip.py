"""Gridflip's least total: one thread beside the yardstick, the gain from a second thread, and a large proof.

Seeded grids have entries from -100 to 100. The runs that are compared take turns, grid by grid.
"""

import argparse
import random
import statistics

from harness import cpu_ms, figure, load_yardstick, records, table, wall_ms

import cluegrid

SIDE = 26


def seeded(side, count):
    rng = random.Random(side)
    return [[[rng.randint(-100, 100) for _ in range(side)] for _ in range(side)] for _ in range(count)]


def solve(values, jobs=1, timeout=None):
    return cluegrid.solve(cluegrid.Gridflip(values), timeout, jobs=jobs)


def checked_total(values, result):
    """Works out afresh what the flips give."""
    flips = result.to_dict()["solution"]
    grid = [
        [-value if (r in flips["rows"]) != (c in flips["cols"]) else value for c, value in enumerate(row)]
        for r, row in enumerate(values)
    ]
    assert min(map(sum, (*grid, *zip(*grid, strict=True)))) >= 0
    assert sum(map(sum, grid)) == result.total
    return result.total


def compared(name, slow, fast, digits):
    row = [name]
    for summary in (statistics.median, sum):
        row += [figure(summary(slow)), figure(summary(fast)), f"{summary(slow) / summary(fast):.{digits}f}x"]
    return row


def beside_yardstick(count):
    (published,) = (r for r in records("gridflip") if len(r["values"]) == len(r["values"][0]) == SIDE)
    yardstick, ours, theirs = load_yardstick(), [], []
    for values in [published["values"], *seeded(SIDE, count)]:
        our_ms, result = cpu_ms(solve, values)
        their_ms, least = cpu_ms(yardstick.gridflip, values)
        assert result.status == "optimal" and checked_total(values, result) == least
        assert values is not published["values"] or least == published["expected"]["min-total"]
        ours.append(our_ms)
        theirs.append(their_ms)
    header = ["One thread, CPU ms", "Yardstick median", "cluegrid median", "Ratio"]
    table(
        [*header, "Yardstick total", "cluegrid total", "Ratio"],
        [compared(f"{SIDE}x{SIDE}, the corpus grid and {count} seeded", theirs, ours, digits=0)],
    )


def second_thread(side, count, rounds):
    best_times = []
    for values in seeded(side, count):
        runs = [wall_ms(solve, values, jobs) for _ in range(rounds) for jobs in (1, 2)]
        times, results = zip(*runs, strict=True)
        assert {(result.status, checked_total(values, result)) for result in results} == {
            ("optimal", results[0].total)
        }
        best_times.append((min(times[::2]), min(times[1::2])))
    return compared(f"{side}x{side}, {count} seeded", *zip(*best_times, strict=True), digits=2)


def proof(values, timeout):
    wall, (cpu, result) = wall_ms(cpu_ms, solve, values, 2, timeout)
    total = "-" if result.solution is None else checked_total(values, result)
    return [f"{len(values)}x{len(values)}", result.status, total, figure(wall / 1000), figure(cpu / 1000)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=5, help="seeded grids of each size")
    parser.add_argument("--rounds", type=int, default=3, help="a wall time is the least of this many")
    parser.add_argument("--proofs", type=int, default=1, help="large grids to prove")
    parser.add_argument("--proof-side", type=int, default=36)
    parser.add_argument("--timeout", type=float, default=300, help="seconds for a large grid")
    arguments = parser.parse_args()
    solve(seeded(SIDE - 2, 1)[0], jobs=2)  # imports are start-up, not solving
    beside_yardstick(arguments.sample)
    table(
        [
            "Wall ms",
            "1 thread median",
            "2 threads median",
            "Gain",
            "1 thread total",
            "2 threads total",
            "Gain",
        ],
        [second_thread(side, arguments.sample, arguments.rounds) for side in (SIDE, 30)],
    )
    if grids := seeded(arguments.proof_side, arguments.proofs):
        rows = [proof(values, arguments.timeout) for values in grids]
        table(["Two threads", "Status", "Total", "Wall s", "CPU s"], rows)


if __name__ == "__main__":
    main()
