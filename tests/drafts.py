"""Random records of the genres with layers.

A draft is made from a random answer, which is seldom a right one, and then loses or changes some clues. So
drafts with no solution, with one and with several all turn up.
"""

from functools import cache
from itertools import groupby, pairwise, permutations, product


def grid(rows, cols, value):
    return [[value(row, col) for col in range(cols)] for row in range(rows)]


def scattered(rng, rows, cols, share, values):
    return grid(rows, cols, lambda *_: rng.choice(values) if rng.random() < share else None)


def patches(rng, rows, cols, count):
    """Labels for connected patches that grow from random cells."""
    cells = list(product(range(rows), range(cols)))
    label = dict(zip(rng.sample(cells, count), range(count), strict=True))
    while len(label) < len(cells):
        (row, col), (down, right) = rng.choice(list(label)), rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        if (row + down, col + right) in cells:
            label.setdefault((row + down, col + right), label[row, col])
    return grid(rows, cols, lambda row, col: label[row, col])


def nonogram(rng, rows, cols):
    def lengths(line):
        return None if rng.random() < 0.1 else [len(list(run)) for on, run in groupby(line) if on]

    picture = grid(rows, cols, lambda *_: rng.random() < 0.45)
    top, left = list(map(lengths, zip(*picture, strict=True))), list(map(lengths, picture))
    if rng.random() < 0.3:
        rng.shuffle(top)
    return {"sides": {"top": top, "left": left}}


def nurikabe(rng, rows, cols):
    return {"clues": scattered(rng, rows, cols, 0.17, [1, 2, 2, 3, 3, 4, 5, 6, "?"])}


def akari(rng, rows, cols):
    return {"clues": scattered(rng, rows, cols, 0.25, ["#", "#", "#", 0, 1, 1, 2])}


def starbattle(rng, rows, cols):
    regions = patches(rng, rows, cols, rows)
    if rng.random() < 0.2:
        regions[rng.randrange(rows)][rng.randrange(cols)] = None
    return {"regions": regions, "stars": 1 if rows < 9 else 2}


def masyu(rng, rows, cols):
    return {"clues": scattered(rng, rows, cols, 0.14, ["white", "white", "black"])}


def hashi(rng, rows, cols):
    islands = scattered(rng, rows, cols, 0.55, [0])
    for (row, col), (other_row, other_col) in sight_lines(islands):
        bridges = rng.choice([0, 1, 1, 1, 2])
        islands[row][col] += bridges
        islands[other_row][other_col] += bridges
    hidden = grid(rows, cols, lambda *_: rng.random() < 0.3)
    return {
        "clues": grid(
            rows, cols, lambda r, c: "?" if islands[r][c] and hidden[r][c] else islands[r][c] or None
        )
    }


def sight_lines(clues):
    islands = [(r, c) for r, row in enumerate(clues) for c, clue in enumerate(row) if clue is not None]
    across = [(a, b) for a, b in pairwise(islands) if a[0] == b[0]]
    down = [(a, b) for a, b in pairwise(sorted(islands, key=lambda cell: cell[1])) if a[1] == b[1]]
    return sorted(across + down)


def kakuro(rng, rows, cols):
    digits = grid(rows, cols, lambda r, c: rng.randint(1, 9) if r and c and rng.random() < 0.85 else None)

    def block(row, col):
        sums = {}
        for way, line in (
            ("across", digits[row][col + 1 :]),
            ("down", [each[col] for each in digits[row + 1 :]]),
        ):
            if (total := sum(line[: [*line, None].index(None)])) and rng.random() < 0.95:
                sums[way] = min(total, 45) if rng.random() < 0.95 else "?"
        return sums or "#"

    return {"clues": grid(rows, cols, lambda r, c: None if digits[r][c] else block(r, c))}


def sudoku(rng, side, _):
    record = {"clues": scattered(rng, side, side, rng.choice([0.05, 0.2]), range(1, side + 1))}
    if side != 4 or rng.random() < 0.4:
        labels = rng.sample([label for label in range(side) for _ in range(side)], side * side)
        record["regions"] = grid(side, side, lambda row, col: labels[row * side + col])
    if rng.random() < 0.5:
        cages, square = patches(rng, side, side, 2 * side), rng.choice(latin_squares(side))
        record["cages"] = [
            {"cells": cells, "total": sum(square[row][col] for row, col in cells)}
            for label in range(3)
            if (cells := [[r, c] for r, c in product(range(side), repeat=2) if cages[r][c] == label])
        ]
    return record


@cache
def latin_squares(side):
    squares = [[]]
    for _ in range(side):
        squares = [
            [*rows, row]
            for rows in squares
            for row in permutations(range(1, side + 1))
            if all(a != b for above in rows for a, b in zip(above, row, strict=True))
        ]
    return squares


DRAFTS = {
    each.__name__: each for each in (akari, hashi, kakuro, masyu, nonogram, nurikabe, starbattle, sudoku)
}


def drafts(genre, rng, count, sizes):
    return [{"genre": genre} | DRAFTS[genre](rng, *sizes[number % len(sizes)]) for number in range(count)]
