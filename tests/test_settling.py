"""What is settled before search, against models for marks, which take no such short cuts."""

import random
from itertools import groupby, islice, product

import pytest

import cluegrid
from cluegrid import rules as r
from cluegrid.genres import genre_named

pytestmark = pytest.mark.kernel

MOST = 60
BLOCK = list(product((-1, 0, 1), repeat=2))
number, shaded = r.CellClues(r.Numbers(0, 9)), r.Shading()
lengths = r.SideClues(r.Lists(1, 99))


def agree(genre, puzzle):
    """The number of solutions, up to MOST."""
    found = [genre.answer.position_of(puzzle, each) for each in islice(cluegrid.solutions(puzzle), MOST)]
    model = genre.model(puzzle, cluegrid.Deadline(), for_marks=True)
    plain = [values[: puzzle.slots.count] for values in islice(model.solutions(), MOST)]
    assert len(set(found)) == len(found) == len(plain), puzzle.to_dict()
    assert len(found) == MOST or set(found) == set(plain), puzzle.to_dict()
    assert not any(genre.sheet.broken(puzzle, each) for each in found[:3]), puzzle.to_dict()
    return len(found)


def picture(rng, rows, cols):
    share = rng.choice([0.2, 0.5, 0.8])
    return [[int(rng.random() < share) for _ in range(cols)] for _ in range(rows)]


@pytest.mark.parametrize("size", [(1, 1), (1, 5), (4, 1), (5, 6), (3, 56), (3, 57), (4, 115)])
def test_numbers_that_count_the_cells_round_them(size):
    rng, counts = random.Random(sum(size)), set()
    for trial in range(40):
        offsets = BLOCK if trial % 2 else rng.sample(BLOCK, rng.randint(1, 9))
        genre = r.Genre("tried", clues=[number], answer=shaded)
        genre.rule("It holds.")(lambda offsets=offsets: r.clues_count(shaded, offsets))
        cells = {(y, x): on for y, row in enumerate(picture(rng, *size)) for x, on in enumerate(row)}
        clues = [
            [sum(cells.get((y + down, x + right), 0) for down, right in offsets) for x in range(size[1])]
            for y in range(size[0])
        ]
        for y, x in rng.sample(sorted(cells), len(cells) * (trial % 5) // 10):
            clues[y][x] = None
        if trial % 3 == 0:
            clues[rng.randrange(size[0])][rng.randrange(size[1])] = rng.randrange(5)
        counts.add(min(agree(genre, genre.puzzle(clues)), 2))
    assert counts >= {0, 2} or counts >= {0, 1}


def runs_in(lines):
    return [[len(list(run)) for on, run in groupby(line) if on] for line in lines]


def nonogram_sides(rng, rows, cols, *, damaged=False):
    grid = picture(rng, rows, cols)
    top = runs_in(zip(*grid, strict=True))
    if damaged:
        rng.shuffle(rng.choice(grid))
    return {"top": top, "left": runs_in(grid)}


@pytest.mark.parametrize("size", [(1, 1), (1, 6), (5, 5), (9, 8), (2, 61), (62, 2), (2, 63)])
def test_runs_along_lines(size):
    genre, rng = genre_named("nonogram"), random.Random(sum(size))
    records = [{"sides": nonogram_sides(rng, *size, damaged=trial % 3 == 0)} for trial in range(30)]
    assert 1 in {agree(genre, genre.from_dict(record)) for record in records}


@pytest.mark.parametrize(
    "says",
    [
        lambda line, numbers: r.runs((~shaded)[line], numbers),
        lambda line, numbers: r.runs(shaded[line[::-1]], numbers),
        lambda line, numbers: r.runs(shaded[line], sorted(numbers)),
        lambda line, numbers: r.runs(shaded[line], numbers) if len(line) > 3 else None,
        lambda line, numbers: r.runs(shaded[line], (*numbers, 0)),
        lambda line, numbers: r.runs(shaded[line], (10**12,)) if numbers == (2,) else None,
    ],
)
def test_a_rule_that_changes_its_line_or_its_clue_is_asked_about_each(says):
    genre, rng = r.Genre("tried", clues=[lengths], answer=shaded), random.Random(1)
    genre.rule("It holds.", each=lengths)(says)
    assert sum(agree(genre, genre.from_dict({"sides": nonogram_sides(rng, 3, 4)})) for _ in range(40))


@pytest.mark.parametrize("side", [4, 7, 12, 34])
def test_rectangles_round_clues(side):
    genre, rng, counts = genre_named("shikaku"), random.Random(side), set()
    made = [cluegrid.generate("shikaku", side, 1, seed) for seed in range(4)]
    for trial in range(24 if side < 20 else 6):
        clues = [list(row) for row in made[trial % 4].clues]
        places = [(y, x) for y, x in product(range(side), repeat=2) if clues[y][x]]
        for y, x in rng.sample(places, len(places) * (trial % 3) // 5):
            clues[y][x] = "?"
        for _ in range(trial % 2):
            (y, x), (other_y, other_x) = rng.choice(places), (rng.randrange(side), rng.randrange(side))
            clues[y][x], clues[other_y][other_x] = clues[other_y][other_x], clues[y][x]
        counts.add(agree(genre, genre.puzzle(clues)))
    assert len(counts) > 1


@pytest.mark.parametrize("size", [(1, 1), (1, 5), (4, 1), (3, 4), (5, 5), (6, 7)])
def test_rectangles_told_by_their_spreads(size, monkeypatch):
    monkeypatch.setattr("cluegrid.rules.primitives.rectangles._MOST_BOXES_A_CELL", 0)
    genre, rng, counts = genre_named("shikaku"), random.Random(sum(size)), set()
    for _ in range(60):
        choices = [None] * rng.randrange(8, 40) + ["?"] * 5 + [1, 2, 3, 4]
        counts.add(agree(genre, genre.puzzle([rng.choices(choices, k=size[1]) for _ in range(size[0])])))
    assert len(counts) > 1
