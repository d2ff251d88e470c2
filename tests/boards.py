"""Random boards, and solvers too simple to be wrong."""

import random
from itertools import product

import cluegrid
from cluegrid import FillAPix, Shikaku, Slitherlink
from cluegrid.core.tilings import face_count
from cluegrid.rules.base import genre_of


def blank(rows, cols):
    return [[None] * cols for _ in range(rows)]


def tiled(tiling, rows, cols):
    return Slitherlink([None] * face_count(tiling, rows, cols), tiling=tiling, size=(rows, cols))


def random_tiling(rng, rows, cols):
    owner, boxes = {}, []
    for top, left in product(range(rows), range(cols)):
        while (top, left) not in owner:
            height, width = rng.randint(1, min(3, rows - top)), rng.randint(1, min(4, cols - left))
            cells = list(product(range(top, top + height), range(left, left + width)))
            if owner.keys().isdisjoint(cells):
                owner.update(dict.fromkeys(cells))
                boxes.append((top, left, height, width))
    return boxes


def random_shikaku(rng, rows, cols, unknown=0.15):
    clues = blank(rows, cols)
    for top, left, height, width in random_tiling(rng, rows, cols):
        area = "?" if rng.random() < unknown else height * width
        clues[top + rng.randrange(height)][left + rng.randrange(width)] = area
    return Shikaku(clues)


def random_fillapix(rng, rows, cols, density=0.6):
    filled = {cell for cell in product(range(rows), range(cols)) if rng.random() < 0.5}

    def clue(row, col):
        return len(filled.intersection(product(range(row - 1, row + 2), range(col - 1, col + 2))))

    return FillAPix(
        [[clue(r, c) if rng.random() < density else None for c in range(cols)] for r in range(rows)]
    )


def random_loop_clues(rng, empty, density):
    """Clues for a loop grown at random on the board of the puzzle `empty`."""
    board, rules = empty.board, genre_of(empty)
    inside = [0] * board.cell_count
    for cell in rng.choices(range(board.cell_count), k=4 * board.cell_count):
        if not inside[cell] and sum(inside[n] for n in board.cell_neighbours[cell] if n >= 0) <= 1:
            inside[cell] = 1
            inside[cell] = int(not rules.broken(empty, board.shaped(inside)))
    lines = rules.answer.position_of(empty, board.shaped(inside))
    counts = [sum(lines[edge] for edge in edges) for edges in board.cell_edges]
    return empty.replace(clues=board.shaped([n if rng.random() < density else None for n in counts]))


def random_slitherlink(rng, rows, cols, density=0.6):
    return random_loop_clues(rng, Slitherlink(blank(rows, cols)), density)


MAKERS = {"fillapix": random_fillapix, "shikaku": random_shikaku, "slitherlink": random_slitherlink}


def disturbed(rng, puzzle):
    """The puzzle with two cells' clues swapped, which often leaves it no solution."""
    clues = list(puzzle.cell_clues)
    a, b = rng.randrange(len(clues)), rng.randrange(len(clues))
    clues[a], clues[b] = clues[b], clues[a]
    return puzzle.replace(clues=puzzle.board.shaped(clues))


def random_puzzles(genre, count, sizes, seed=0):
    rng = random.Random(seed)
    for _ in range(count):
        puzzle = MAKERS[genre](rng, *rng.choice(sizes))
        yield disturbed(rng, puzzle) if rng.random() < 0.3 else puzzle


def thinned(rng, puzzle):
    """A unique puzzle with every spare clue taken out."""
    clues = list(puzzle.cell_clues)
    for cell in rng.sample(range(len(clues)), len(clues)):
        clue, clues[cell] = clues[cell], None
        if cluegrid.solve(puzzle.replace(clues=puzzle.board.shaped(clues))).status != "unique":
            clues[cell] = clue
    return puzzle.replace(clues=puzzle.board.shaped(clues))


def all_tilings(rows, cols, taken=frozenset()):
    free = [cell for cell in product(range(rows), range(cols)) if cell not in taken]
    if not free:
        yield ()
        return
    top, left = free[0]
    for height, width in product(range(1, rows - top + 1), range(1, cols - left + 1)):
        cells = set(product(range(top, top + height), range(left, left + width)))
        if taken.isdisjoint(cells):
            for rest in all_tilings(rows, cols, taken | cells):
                yield ((top, left, height, width), *rest)


def brute_force(puzzle):
    """Every answer that the plain rule checker accepts."""
    board = puzzle.board
    if isinstance(puzzle, Shikaku):
        answers = all_tilings(board.rows, board.cols)
    else:
        answers = map(board.shaped, product((0, 1), repeat=board.cell_count))
    return {answer for answer in answers if not genre_of(puzzle).broken(puzzle, answer)}
