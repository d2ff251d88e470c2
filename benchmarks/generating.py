"""Whole-process CPU time of `generate`, beside Debian's sgt-puzzles, and each level's cost at 10x10."""

import statistics

from harness import CLUEGRID, run_process, table

RIVALS = [
    ("slitherlink", "20x20", 3, "sgt-loopy", "20x20t0dh"),
    ("shikaku", "40x40", 1, "sgt-rect", "40x40"),
    ("fillapix", "50x50", 1, "sgt-mosaic", "50x50"),
]
COUNT = 20


def ours(genre, size, level, seed, count):
    options = f"--size {size} --level {level} --seed {seed} --count {count}"
    return run_process(CLUEGRID, "generate", genre, *options.split())


def main():
    rows = []
    for genre, size, level, program, parameters in RIVALS:
        mine = ours(genre, size, level, 1, COUNT)[1] / COUNT
        theirs = run_process(f"/usr/games/{program}", "--generate", str(COUNT), f"{parameters}#1")[1] / COUNT
        rival = f"{program} {parameters}"
        rows.append(
            [f"{genre} {size}, level {level}", f"{mine:.3f}", rival, f"{theirs:.3f}", f"{theirs / mine:.1f}x"]
        )
    table(["Ours", "CPU s a puzzle", "Theirs", "CPU s a puzzle", "Ours is faster by"], rows)

    rows = []
    for genre, *_ in RIVALS:
        runs = [[ours(genre, "10x10", level, seed, 1) for seed in range(15)] for level in (1, 2, 3, 4)]
        medians = [f"{statistics.median(cpu for _, cpu, _ in level):.2f}" for level in runs]
        rows.append([genre, *medians, f"{max(memory for level in runs for _, _, memory in level):.0f}"])
    table(["10x10, median CPU s", "Level 1", "Level 2", "Level 3", "Level 4", "Peak MB"], rows)


if __name__ == "__main__":
    main()
