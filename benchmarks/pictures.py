"""CPU time to draw crowded 100x100 boards as SVG: a clue in every cell, and a random mark in every slot."""

import random
import time

import cluegrid
from cluegrid.draw.pictures import to_svg

SIDE = 100


def crowded(rng):
    grid = [[rng.randint(1, 3) for _ in range(SIDE)] for _ in range(SIDE)]
    for genre in (cluegrid.FillAPix, cluegrid.Shikaku, cluegrid.Slitherlink):
        slots = genre(grid).slots
        yield genre(grid, marks=[slots.mark(slot, rng.randrange(2)) for slot in range(slots.count)])
    yield cluegrid.Gridflip(grid)


if __name__ == "__main__":
    for puzzle in crowded(random.Random(0)):
        start = time.process_time()
        size = len(to_svg(puzzle))
        print(f"{puzzle.genre:12} {time.process_time() - start:.2f} s  {size / 1e6:.1f} MB")
