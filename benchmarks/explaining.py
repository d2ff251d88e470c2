"""Explain every corpus puzzle: the share at each level, the speed, and how scores follow Tatham's tiers."""

import argparse
import random
import resource
import statistics
from collections import Counter

from harness import SHARED, cpu_ms, lines, records, table

import cluegrid
from cluegrid.genres import BUILT_IN, genre_named
from cluegrid.rules import Genre

SECONDS = 20
SUPPOSING = ("would-block", "early-closure", "chain", "wing", "colouring", "what-if", "deep-search")


def ranks(values):
    order = sorted(values)
    return [order.index(value) + (order.count(value) - 1) / 2 for value in values]


def hint_times(puzzle, steps, rng):
    """From the start, from some random points of the walkthrough, and before its hardest step."""
    hardest = max(range(len(steps)), key=lambda k: (steps[k].level, len(steps[k].substeps)))
    for done in (0, hardest, *rng.sample(range(len(steps)), 3)):
        played = puzzle.replace(marks=[mark for step in steps[:done] for mark in step.marks])
        yield cpu_ms(cluegrid.hint, played)[0]


def size_of(step):
    """Its links and its cases, at any depth."""
    inner = [size_of(each) for each in step.substeps if each.substeps]
    ends = sum(each.technique == "contradiction" for each in step.substeps)
    return len(step.substeps) + sum(links for links, _ in inner), ends + sum(cases for _, cases in inner)


def spread(values):
    return f"{statistics.median(values):.0f} / {max(values)}" if values else ""


class Arguments:
    """The steps of levels 4 and 5, by set. Each pair of figures is the median and the greatest."""

    def __init__(self):
        self.sizes = {}

    def add(self, name, steps):
        for step in steps:
            if step.level > 3:
                found = (len(step.text.split()), len(step.marks), *size_of(step))
                self.sizes.setdefault(name, {4: [], 5: []})[step.level].append(found)

    def show(self):
        rows = []
        for name, by_level in self.sizes.items():
            what_ifs, trees = by_level[4], [each for each in by_level[5] if each[2]]
            row = [name, len(what_ifs), *(spread([each[k] for each in what_ifs]) for k in (0, 2, 1))]
            row += [len(trees), *(spread([each[k] for each in trees]) for k in (3, 2))]
            rows.append([*row, len(by_level[5]) - len(trees)])
        heads = ["What-ifs", "Words", "Links", "Marks", "Trees", "Cases", "Tree links", "Left to the solver"]
        table(["Set", *heads], rows)


def spearman(first, second):
    return statistics.correlation(ranks(first), ranks(second))


def published(name):
    """The genre's corpus or, if it has none, its links and IDs."""
    if (SHARED / "genres" / "corpus" / f"{name}.jsonl").exists():
        return lines(f"corpus/{name}")
    return [each for each in lines("fixtures/tatham") + lines("fixtures/puzzlink") if each["genre"] == name]


def declared_genres(names, every):
    """Level 2 and 3 steps include short suppositions, so the share that needs none at all is given too.

    A walkthrough that runs out of time counts as level 5.
    """
    rng, rows, everything = random.Random(0), [], Counter()
    arguments = Arguments()
    for name in names:
        levels, hints, walks = Counter(), [], []
        for record in published(name)[::every]:
            if cluegrid.solve(puzzle := cluegrid.from_dict(record), timeout=3).status != "unique":
                continue
            try:
                milliseconds, explained = cpu_ms(cluegrid.explain, puzzle, 5, SECONDS)
            except cluegrid.OutOfTime:
                levels[5] += 1
                walks.append(1000 * SECONDS)
                continue
            assert explained.status == "solved", record["id"]
            levels[max((step.level for step in explained.steps), default=1)] += 1
            arguments.add(name, explained.steps)
            levels["direct"] += not any(s.substeps or s.technique in SUPPOSING for s in explained.steps)
            if len(explained.steps) > 2 and (len(walks) % 5 == 0 or not hints):
                hints += hint_times(puzzle, explained.steps, rng)
            walks.append(milliseconds)
        if hints:
            everything += levels
            timings = [f"{statistics.median(hints):.1f}", f"{max(hints):.0f}"]
            timings += [f"{statistics.median(walks):.0f}", f"{max(walks) / 1000:.2f}"]
            rows.append([name, *shares(levels), *timings])
    levels = [f"Level {level}" for level in range(1, 6)]
    times = ["Hint median ms", "Hint worst ms", "Walkthrough median ms", "Slowest walkthrough s"]
    table(
        ["Genre", "Puzzles", *levels, "No supposition", *times],
        [*rows, ["all", *shares(everything), "", "", "", ""]],
    )
    arguments.show()

    tiers = {}
    for record in lines("fixtures/tatham"):
        if record["genre"] in names and record.get("tier") is not None:
            score = cluegrid.grade(cluegrid.from_dict(record)).score
            tiers.setdefault((record["genre"], record["input"].partition(":")[0]), []).append(
                (record["tier"], score)
            )
    rows = [
        [*game, len(set(dict(pairs))), f"{spearman(*zip(*pairs, strict=True)):.2f}"]
        for game, pairs in tiers.items()
        if len(dict(pairs)) > 1
    ]
    table(["Genre", "Tatham's parameters", "Tiers", "Spearman"], rows)


def shares(levels):
    puzzles = levels.total() - levels["direct"]
    return [puzzles, *(f"{100 * levels[key] / puzzles:.1f}%" for key in (1, 2, 3, 4, 5, "direct"))]


def older_genres():
    rng, rows, small, hints = random.Random(0), [], [], []
    arguments = Arguments()
    for name in ("slitherlink", "fillapix", "shikaku", "tilings", "minimal", "graded"):
        levels, slowest = Counter(), (0, "")
        for record in records(name):
            if record["expected"]["status"] != "unique":
                continue
            puzzle = cluegrid.from_dict(record)
            milliseconds, explained = cpu_ms(cluegrid.explain, puzzle)
            assert explained.status == "solved", record["id"]
            levels[max(step.level for step in explained.steps)] += 1
            arguments.add(name, explained.steps)
            slowest = max(slowest, (milliseconds, record["id"]))
            if str(puzzle.board) == "10x10":
                small.append(milliseconds)
            if 340 <= puzzle.board.cell_count <= 460:
                hints += hint_times(puzzle, explained.steps, rng)
        rows.append([name, *shares(levels)[:-1], f"{slowest[0] / 1000:.2f} s ({slowest[1]})"])
    table(["Set", "Puzzles", *(f"Level {level}" for level in range(1, 6)), "Slowest"], rows)
    arguments.show()

    graded = records("graded")
    scores = [cluegrid.grade(cluegrid.from_dict(record)).score for record in graded]
    tiers = [record["expected"]["tier"] for record in graded]
    figures = [
        ["Whole 10x10 explanation, median", f"{statistics.median(small):.1f} ms"],
        ["Hint on about 20x20, median", f"{statistics.median(hints):.1f} ms"],
        ["Hint on about 20x20, worst", f"{max(hints):.0f} ms"],
        ["Peak memory", f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"],
        ["Spearman of score with Loopy's tier", f"{spearman(scores, tiers):.2f}"],
    ]
    table(["Measure", "Result"], figures)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["older", "declared"])
    parser.add_argument(
        "--every", type=int, default=1, help="take one in so many of the declared genres' puzzles"
    )
    parser.add_argument("genres", nargs="*", help="of the declared ones; by default, all")
    arguments = parser.parse_args()
    if arguments.only != "declared" and not arguments.genres:
        older_genres()
    if arguments.only != "older":
        general = [n for n in BUILT_IN if isinstance(g := genre_named(n), Genre) and g.techniques is None]
        declared_genres(arguments.genres or general, arguments.every)


if __name__ == "__main__":
    main()
