"""How many answers are named pictures, and the CPU time to make a puzzle with icons and without."""

import argparse
import time

import cluegrid

LEVELS = {"fillapix": (1, 2, 3, 4), "nonogram": (1, 3, 4)}


def timed(genre, size, level, count, picture):
    start = time.process_time()
    puzzles = [cluegrid.generate(genre, size, level, seed, picture=picture) for seed in range(count)]
    return [each.picture for each in puzzles if each.picture], 1000 * (time.process_time() - start) / count


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=["10x10", "15x15", "20x20", "30x30"])
    parser.add_argument("--count", type=int, default=40)
    given = parser.parse_args()
    print("| Genre | Size | Level | Named | Different | With icons | Abstract |\n" + "| --- " * 7 + "|")
    for genre, levels in LEVELS.items():
        for size in given.sizes:
            for level in levels:
                names, pictured = timed(genre, size, level, given.count, None)
                _, abstract = timed(genre, size, level, given.count, "none")
                row = (
                    genre,
                    size,
                    level,
                    len(names),
                    len(set(names)),
                    f"{pictured:.0f} ms",
                    f"{abstract:.0f} ms",
                )
                print("|", " | ".join(map(str, row)), "|", flush=True)
