"""Time solve(from_dict(record)) beside the yardstick on the reference corpus, checking every answer.

    python benchmarks/corpus.py [NAME...]

Each puzzle is timed once, in CPU time, in a process whose caches start empty.
"""

import argparse
import statistics

from harness import cpu_ms, load_yardstick, records, table

import cluegrid

SETS = ("slitherlink", "fillapix", "shikaku", "tilings", "minimal")


def solve_record(record):
    return cluegrid.solve(cluegrid.from_dict(record))


def timed(solve, record):
    milliseconds, result = cpu_ms(solve, record)
    expected, found = record["expected"], result.to_dict()
    assert found["status"] == expected["status"], record["id"]
    assert found["solution"] == expected.get("solution", found["solution"]), record["id"]
    return milliseconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=SETS)
    yardstick, rows = load_yardstick(), []
    for genre in ("slitherlink", "fillapix", "shikaku"):  # imports are start-up, not solving
        solve_record({"genre": genre, "clues": [[1]]})
    for name in parser.parse_args().names:
        puzzles = records(name)
        ours = [timed(solve_record, record) for record in puzzles]
        theirs = [cpu_ms(yardstick.answer, record)[0] for record in puzzles]
        slower = [r["id"] for r, a, b in zip(puzzles, ours, theirs, strict=True) if a > max(b, 20)]
        median, total = statistics.median(ours), sum(ours)
        rows.append(
            [
                name,
                f"{median:.3f} ({statistics.median(theirs) / median:.1f}x)",
                f"{total:.0f} ({sum(theirs) / total:.1f}x)",
                f"{max(ours):.1f} (yardstick {max(theirs):.0f})",
                " ".join(slower) or "none",
            ]
        )
    table(["Set", "Median ms", "Total ms", "Worst ms", "Over 20 ms and slower"], rows)


if __name__ == "__main__":
    main()
