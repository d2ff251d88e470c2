"""CPU time of the general generator at each genre's default size, beside Debian's sgt-puzzles."""

import argparse
import statistics

from harness import cpu_ms, figure, run_process, table

import cluegrid
from cluegrid.genres import all_genres
from cluegrid.operations.generate import maker_for

RIVALS = {
    "sudoku": ("solo", {1: "3x3db", 2: "3x3di", 3: "3x3da"}),
    "jigsaw": ("solo", {1: "9jdb", 2: "9jdi", 3: "9jda"}),
    "killer": ("solo", {2: "3x3kdi"}),
    "nonogram": ("pattern", {1: "15x15"}),
    "masyu": ("pearl", {1: "10x10de", 2: "10x10dt"}),
    "akari": ("lightup", {level + 1: f"10x10b20s2d{level}" for level in range(3)}),
    "hashi": ("bridges", {level + 1: f"11x11i30e10m2d{level}" for level in range(3)}),
    "binairo": ("unruly", {1: "10x10udt", 2: "10x10ude", 3: "10x10udn"}),
    "dominosa": ("dominosa", {1: "6dt", 2: "6db", 3: "6dh"}),
    "futoshiki": ("unequal", {1: "5de", 2: "5dk", 3: "5dx"}),
    "galaxies": ("galaxies", {2: "10x10dn"}),
    "hitori": ("singles", {1: "8x8de", 2: "8x8dk"}),
    "kenken": ("keen", {1: "6de", 2: "6dn", 3: "6dh"}),
    "kurodoko": ("range", {2: "9x9"}),
    "skyscrapers": ("towers", {1: "5de", 2: "5dh", 3: "5dx"}),
    "slant": ("slant", {1: "10x10de", 2: "10x10dh"}),
    "tents": ("tents", {1: "10x10de", 2: "10x10dt"}),
}
"""For each level, the parameters of his nearest tier."""
THEIR_COUNT = 20


def ours(name, level, seeds, limit):
    """The time of each seed, and how many gave no puzzle. It stops once most have failed."""

    def made(seed):
        try:
            return cluegrid.generate(name, level=level, seed=seed, timeout=limit)
        except (cluegrid.OutOfTime, cluegrid.PuzzleError):
            return None

    times, failed = [], 0
    for seed in range(seeds):
        time, puzzle = cpu_ms(made, seed)
        times.append(time if puzzle else float("inf"))
        if 2 * (failed := failed + (puzzle is None)) > seeds:
            break
    return times, failed


def theirs(program, parameters):
    """The mean time of a puzzle, without the program's start."""
    path = f"/usr/games/sgt-{program}"
    idle = min(run_process(path, "--version")[1] for _ in range(3))
    return (
        1000 * (run_process(path, "--generate", str(THEIR_COUNT), f"{parameters}#1")[1] - idle) / THEIR_COUNT
    )


def measured(name, level, options):
    """The level's entry in the table, and the mean time if every seed gave a puzzle."""
    try:
        cluegrid.generate(name, level=level, timeout=0)
    except cluegrid.OutOfTime:
        pass
    except cluegrid.PuzzleError:
        return "refused", None
    times, failed = ours(name, level, options.seeds, options.limit)
    if 2 * failed > options.seeds:
        return f"over {1000 * options.limit:,.0f}", None
    return figure(statistics.median(times)) + "*" * bool(failed), None if failed else statistics.mean(times)


def main():
    general = [genre for genre in all_genres() if genre.maker and genre.maker().fit]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=9)
    parser.add_argument("--limit", type=float, default=3, help="seconds for one puzzle")
    parser.add_argument(
        "--only", nargs="+", default=[n for g in general for n in (g.name, *g.spelling.forms)]
    )
    options, rows, rivals = parser.parse_args(), [], []
    for name in options.only:
        cluegrid.generate(name, seed=options.seeds)  # Imports are not counted.
        size = "{}x{}".format(*maker_for(name).size)
        found = {level: measured(name, level, options) for level in (1, 2, 3, 4)}
        rows.append([f"{name} {size}", *(text for text, _ in found.values())])
        if name in RIVALS:
            program, tiers = RIVALS[name]
            pairs = [
                f"{figure(mean)} / {figure(theirs(program, tiers[level]))} (`{tiers[level]}`)"
                if level in tiers and (mean := found[level][1])
                else ""
                for level in (1, 2, 3)
            ]
            rivals.append([f"{name} / sgt-{program}", *pairs])
    table(["Median CPU ms", "Level 1", "Level 2", "Level 3", "Level 4"], rows)
    table(["Mean CPU ms, ours / theirs", "Level 1", "Level 2", "Level 3"], rivals)


if __name__ == "__main__":
    main()
