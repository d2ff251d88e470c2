"""Expert games of Minesweeper, played by `odds`, and the CPU time of the operations on their positions."""

import argparse
import random
import statistics
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from harness import SHARED, cpu_ms, figure, table

import cluegrid

ROWS, COLS, MINES = 16, 30, 99
CELLS = list(product(range(ROWS), range(COLS)))
AROUND = {
    (row, col): set(product(range(row - 1, row + 2), range(col - 1, col + 2))).intersection(CELLS)
    - {(row, col)}
    for row, col in CELLS
}
OPERATIONS = (cluegrid.solve, cluegrid.count, cluegrid.odds, cluegrid.hint)


def play(seed, watch=None):
    """Whether the game is won. The first click is in a corner, and is safe.

    To save time, the player opens all the safe cells at once, and asks only if no one number settles a cell.
    `watch` is shown each position that is asked about, with its odds.
    """
    rng = random.Random(seed)
    mines = set(sorted(CELLS[1:], key=lambda _: rng.random())[:MINES])
    numbers, flags, covered, unfinished = {}, set(), set(CELLS), set()
    clicks = {CELLS[0]}
    while not clicks & mines:
        numbers |= {cell: len(AROUND[cell] & mines) for cell in clicks}
        if len(numbers) + MINES == len(CELLS):
            return True
        covered -= clicks
        unfinished = {cell for cell in unfinished | clicks if AROUND[cell] & covered}
        for cell in unfinished:
            if len(unopened := AROUND[cell].difference(numbers)) == numbers[cell]:
                flags |= unopened
        covered -= flags
        full = [cell for cell in unfinished if len(AROUND[cell] & flags) == numbers[cell]]
        if not (clicks := {near for cell in full for near in AROUND[cell] & covered}):
            clues = [[numbers.get((row, col)) for col in range(COLS)] for row in range(ROWS)]
            found = cluegrid.odds(
                cluegrid.from_dict({"genre": "minesweeper", "clues": clues, "total": MINES})
            )
            if watch:
                watch(found)
            flags |= {(row, col) for row, col in covered if found.odds[row][col] == 1}
            clicks = {(row, col) for row, col in covered if found.odds[row][col] == 0} or {found.safest}
    return False


def positions(games):
    """By kind. Each has its certain mines flagged, so that `hint` has no easy step to offer."""
    seen, kinds = [], {"A cell is safe": [], "A guess is forced": []}
    for seed in range(games):
        play(seed, seen.append)
    for found in seen:
        flags = [{"cell": (row, col), "value": 1} for row, col in CELLS if found.odds[row][col] == 1]
        kind = "A guess is forced" if found.odds[found.safest[0]][found.safest[1]] else "A cell is safe"
        kinds[kind].append(found.puzzle.replace(marks=flags))
    return kinds


def times(puzzles, operation):
    found = [cpu_ms(operation, puzzle)[0] for puzzle in puzzles]
    return (
        figure(found[0]) if len(found) == 1 else f"{figure(statistics.median(found))} ({figure(max(found))})"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="how many games to play")
    parser.add_argument("--timed", type=int, default=30, help="how many games' positions to time")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes play")
    options = parser.parse_args()
    if options.timed:
        kinds = positions(options.timed)
        kinds |= {path.stem: [cluegrid.read(path)] for path in sorted(SHARED.glob("faults/mines-*.json"))}
        print("Milliseconds: the median, and the slowest in brackets.\n")
        table(
            ["Positions", "Number", *(f"`{operation.__name__}`" for operation in OPERATIONS)],
            [
                [kind, len(puzzles), *(times(puzzles, operation) for operation in OPERATIONS)]
                for kind, puzzles in kinds.items()
            ],
        )
    if games := options.games:
        with ProcessPoolExecutor(options.jobs) as pool:
            won = sum(pool.map(play, range(games), chunksize=20))
        error = (won * (games - won) / games**3) ** 0.5
        print(
            f"Won {won:,} of {games:,} expert games: {won / games:.1%}, with a standard error of {error:.1%}."
        )


if __name__ == "__main__":
    main()
