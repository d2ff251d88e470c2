"""How generated puzzles look beside published ones: symmetry, density, motifs and the mix of clues."""

import argparse
import statistics
from collections import Counter
from functools import cache
from itertools import product
from math import prod
from random import Random

from harness import SHARED, cpu_ms, figure, json_lines, table

import cluegrid
from cluegrid.core.board import square_board
from cluegrid.core.deadline import Deadline
from cluegrid.engine.making.symmetry import SYMMETRIES, images
from cluegrid.genres import genre_names
from cluegrid.operations.generate import maker_for

AROUND = list(product((-1, 0, 1), repeat=2))
LEVELS = (1, 2, 3)
NEIGHBOURS = {"Beside": ((0, 1), (1, 0)), "Diagonal": ((1, 1), (1, -1))}


def published(name):
    """Records with half to 2.25 times the cells of the default size. A Sudoku must be a plain one."""
    paths = [SHARED / folder / f"{name}.jsonl" for folder in ("corpus", "genres/corpus")]
    return [
        record
        for record in json_lines(*filter(lambda path: path.exists(), paths))
        if not (name == "sudoku" and {"cages", "regions"} & record.keys())
        and places(grid_of(record))
        and 0.5 <= prod(size_of(record)) / prod(maker_for(name).size) <= 2.25
    ]


def size_of(record):
    grid, on_points = record.get("clues") or record.get("regions"), record["genre"] == "slant"
    return tuple(record["size"]) if not grid else (len(grid) - on_points, len(grid[0]) - on_points)


def grid_of(record):
    """The clues by place. Centres, and the borders of regions and cages, stand on a grid of half cells."""
    if "clues" in record:
        skip = int(record["genre"] == "kakuro")  # Its top row and left column are always black.
        return [row[skip:] for row in record["clues"][skip:]]
    if not {"regions", "cages", "centres"} & record.keys():
        return []
    owner = {(r, c): label for r, row in enumerate(record.get("regions", ())) for c, label in enumerate(row)}
    owner |= {tuple(at): k for k, cage in enumerate(record.get("cages", ())) for at in cage["cells"]}
    marked = {(2 * r, 2 * c) for r, c in record.get("centres", ())} | {
        (2 * r + down, 2 * c + across)
        for (r, c), label in owner.items()
        for down, across in NEIGHBOURS["Beside"]
        if owner.get((r + down, c + across), label) != label
    }
    rows, cols = size_of(record)
    return [[() if (r, c) in marked else None for c in range(2 * cols - 1)] for r in range(2 * rows - 1)]


def generated(name, like, count, limit):
    """Records of the sizes of puzzles spread through `like`, at each level in turn, and their CPU times."""
    made, times = [], []
    for seed in range(count):
        size = size_of(like[seed * len(like) // count])
        try:
            time, puzzle = cpu_ms(
                cluegrid.generate, name, size, LEVELS[seed % len(LEVELS)], seed, timeout=limit
            )
        except (cluegrid.PuzzleError, cluegrid.OutOfTime):
            continue
        times.append(time)
        if places(grid_of(record := puzzle.to_dict())):
            made.append(record)
    return made, times


def places(grid):
    return {(r, c) for r, row in enumerate(grid) for c, clue in enumerate(row) if clue is not None}


@cache
def moves(rows, cols, symmetry):
    is_possible = rows == cols or symmetry not in ("quarter-turn", "diagonal")
    return images(square_board(rows, cols), symmetry, Deadline()) if is_possible else None


def symmetry_of(grid):
    """The fullest that the clues' places have."""
    rows, cols = len(grid), len(grid[0])
    cells = {r * cols + c for r, c in places(grid)}
    held = [
        name
        for name in SYMMETRIES
        if (found := moves(rows, cols, name)) and all(move[cell] in cells for move in found for cell in cells)
    ]
    return max(held, key=lambda name: len(SYMMETRIES[name]))


def runs(grids, steps, length):
    """How often that many clues stand in a line, against as many clues scattered at random."""
    found = expected = 0
    for grid in grids:
        rows, cols, cells = len(grid), len(grid[0]), places(grid)
        chance = 1
        for k in range(length):
            chance *= max(0, len(cells) - k) / (rows * cols - k)
        for down, across in steps:
            found += sum(
                all((r + k * down, c + k * across) in cells for k in range(length)) for r, c in cells
            )
            expected += chance * (rows - (length - 1) * down) * (cols - (length - 1) * abs(across))
    return found / expected if expected else 0


def repeats(grids):
    """How often two clues have the same eight cells round them, against the same clues shuffled."""

    def alike(cells):
        views = Counter(tuple((r + down, c + right) in cells for down, right in AROUND) for r, c in cells)
        return sum(count * (count - 1) for count in views.values()) / len(cells) ** 2

    found, expected, random = 0, 0, Random(0)
    for grid in grids:
        cells, board = places(grid), list(product(range(len(grid)), range(len(grid[0]))))
        found += alike(cells)
        expected += statistics.mean(alike(set(random.sample(board, len(cells)))) for _ in range(5))
    return found / expected


def commonest(counts, most):
    return ", ".join(f"{key} {count / counts.total():.0%}" for key, count in counts.most_common(most))


def mix(grids):
    clues = (clue for grid in grids for row in grid for clue in row if clue is not None)
    return Counter(clue for clue in clues if isinstance(clue, int | str))


def figures(records):
    grids = list(map(grid_of, records))
    symmetries = Counter(map(symmetry_of, grids))
    share, kind = 1 - symmetries.pop("none", 0) / len(grids), commonest(symmetries, 2)
    density = statistics.mean(len(places(grid)) / len(grid) / len(grid[0]) for grid in grids)
    lines = [
        " / ".join(f"{runs(grids, steps, length):.1f}" for length in (2, 3)) for steps in NEIGHBOURS.values()
    ]
    return [
        len(grids),
        f"{share:.0%}",
        kind,
        f"{density:.0%}",
        *lines,
        f"{repeats(grids):.1f}",
        commonest(mix(grids), 6),
    ]


def main():
    folders = (SHARED / "corpus", SHARED / "genres" / "corpus")
    stems = {path.stem for folder in folders for path in folder.glob("*.jsonl")}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=30, help="puzzles to make in each genre")
    parser.add_argument("--limit", type=float, default=10, help="seconds for one puzzle")
    parser.add_argument("--only", nargs="+", default=sorted(stems.intersection(genre_names())))
    options, rows = parser.parse_args(), []
    for name in options.only:
        if like := published(name):
            made, times = generated(name, like, options.count, options.limit)
            rows.append([name, *figures(like), ""])
            if made:
                rows.append(["ours", *figures(made), figure(statistics.mean(times))])
    header = [
        "Genre",
        "Puzzles",
        "Symmetric",
        "By",
        "Density",
        *NEIGHBOURS,
        "Repeats",
        "Commonest clues",
        "Mean CPU ms",
    ]
    table(header, rows)


if __name__ == "__main__":
    main()
