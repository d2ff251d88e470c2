"""Explain every corpus puzzle: the share at each level, the speed, and how scores follow Loopy's tiers."""

import random
import resource
import statistics
from collections import Counter

from harness import cpu_ms, records, table

import cluegrid


def ranks(values):
    order = sorted(values)
    return [order.index(value) + (order.count(value) - 1) / 2 for value in values]


def hint_times(puzzle, steps, rng):
    """From the start, from some random points of the walkthrough, and before its hardest step."""
    hardest = max(range(len(steps)), key=lambda k: (steps[k].level, len(steps[k].substeps)))
    for done in (0, hardest, *rng.sample(range(len(steps)), 3)):
        played = puzzle.replace(marks=[mark for step in steps[:done] for mark in step.marks])
        yield cpu_ms(cluegrid.hint, played)[0]


def main():
    rng, rows, small, hints = random.Random(0), [], [], []
    for name in ("slitherlink", "fillapix", "shikaku", "tilings", "minimal", "graded"):
        levels, slowest = Counter(), (0, "")
        for record in records(name):
            if record["expected"]["status"] != "unique":
                continue
            puzzle = cluegrid.from_dict(record)
            milliseconds, explained = cpu_ms(cluegrid.explain, puzzle)
            assert explained.status == "solved", record["id"]
            levels[max(step.level for step in explained.steps)] += 1
            slowest = max(slowest, (milliseconds, record["id"]))
            if str(puzzle.board) == "10x10":
                small.append(milliseconds)
            if 340 <= puzzle.board.cell_count <= 460:
                hints += hint_times(puzzle, explained.steps, rng)
        shares = [f"{100 * levels[level] / levels.total():.1f}%" for level in range(1, 6)]
        rows.append([name, levels.total(), *shares, f"{slowest[0] / 1000:.2f} s ({slowest[1]})"])
    table(["Set", "Puzzles", *(f"Level {level}" for level in range(1, 6)), "Slowest"], rows)

    graded = records("graded")
    scores = [cluegrid.grade(cluegrid.from_dict(record)).score for record in graded]
    spearman = statistics.correlation(ranks(scores), ranks([record["expected"]["tier"] for record in graded]))
    figures = [
        ["Whole 10x10 explanation, median", f"{statistics.median(small):.1f} ms"],
        ["Hint on about 20x20, median", f"{statistics.median(hints):.1f} ms"],
        ["Hint on about 20x20, worst", f"{max(hints):.0f} ms"],
        ["Peak memory", f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"],
        ["Spearman of score with Loopy's tier", f"{spearman:.2f}"],
    ]
    table(["Measure", "Result"], figures)


if __name__ == "__main__":
    main()
