"""The kernel's quick ways to search, against models for marks and the plain evaluators."""

import random
from itertools import islice, product

import pytest

import cluegrid
from cluegrid import rules as r
from cluegrid.genres import genre_named
from cluegrid.kernel._search import Solver

pytestmark = pytest.mark.kernel

MOST = 40
number = r.CellClues(r.Numbers(0, 9, hidden=False))
shaded = r.Shading()


def agree(genre, puzzle):
    """The number of solutions, up to two."""
    found = [genre.answer.position_of(puzzle, each) for each in islice(cluegrid.solutions(puzzle), MOST)]
    model = genre.model(puzzle, cluegrid.Deadline(), for_marks=True)
    solver, plain = Solver(model.kernel, (), bool), []
    while not model.is_refuted and len(plain) < MOST and solver.next_solution():
        plain.append(solver.values()[: puzzle.slots.count])
    assert len(set(found)) == len(found) == len(plain), puzzle.to_dict()
    assert len(found) == MOST or set(found) == set(plain), puzzle.to_dict()
    assert not any(genre.sheet.broken(puzzle, each) for each in found[:2]), puzzle.to_dict()
    return min(len(found), 2)


def cells_in(rows, cols):
    return r.cells.of(genre_with(shaded).puzzle([[None] * cols] * rows))


def genre_with(answer, *constraints):
    genre = r.Genre("tried", clues=[number], answer=answer)
    genre.rule("It holds.")(lambda: constraints)
    return genre


def thinned(rng, clues):
    """With some clues gone, and sometimes one that is wrong."""
    share = rng.choice([0.4, 0.7, 1])
    clues = [[clue if rng.random() < share else None for clue in row] for row in clues]
    if rng.random() < 0.3:
        rng.choice(clues)[rng.randrange(len(clues[0]))] = rng.randrange(4)
    return clues


def loop_case(rng):
    rows, cols = rng.randint(1, 7), rng.randint(1, 7)
    cells, inside = list(product(range(rows), range(cols))), {(0, 0)}

    def unlike(y, x):
        return sum(((y + down, x + right) in inside) != ((y, x) in inside) for down, right in r.DIRECTIONS)

    for cell in rng.choices(cells, k=3 * len(cells)):
        if cell not in inside and unlike(*cell) == 1:
            inside.add(cell)
    clues = thinned(rng, [[unlike(y, x) for x in range(cols)] for y in range(rows)])
    genre = genre_named("slitherlink")
    return genre, genre.from_dict({"clues": clues, "full": rng.random() < 0.1})


def tally_case(rng):
    rows, cols = rng.randint(1, 6), rng.randint(1, 7)
    on = {cell for cell in product(range(rows), range(cols)) if rng.random() < 0.4}
    offsets = rng.sample(list(product(range(-1, rng.choice([2, 3])), repeat=2)), rng.randint(2, 9))
    clues = [
        [sum((y + down, x + right) in on for down, right in offsets) for x in range(cols)]
        for y in range(rows)
    ]
    constraints = [r.clues_count(shaded, offsets)]
    for _ in range(rng.randint(0, rows * cols // 5)):
        cells = rng.sample(cells_in(rows, cols), rng.randint(1, rng.choice([4, rows * cols])))
        amount = sum(divmod(cell, cols) in on for cell in cells)
        allowed = [amount, r.at_most(amount), r.at_least(amount), range(amount % 2, amount + 3, 2)]
        constraints.append(r.count(shaded[cells], rng.choice(allowed)))
    genre = genre_with(shaded, *constraints)
    return genre, genre.puzzle(thinned(rng, clues))


def connected_case(rng):
    rows, cols = rng.choice([1, 2, 3, 4, 5, 6]), rng.randint(1, 7)
    trait, is_apart = rng.choice([shaded, ~shaded]), rng.random() < 0.3
    constraints = [r.connected(trait, to_border=rng.random() < 0.3)]
    if is_apart or rng.random() < 0.4:
        constraints.append(r.apart(~trait) if is_apart else r.connected(~trait, to_border=rng.random() < 0.5))
    if rng.random() < 0.4:
        constraints.append(r.no_square(trait))
    share = rng.choice([0.2, 0.4, 0.6])
    for cell in range(rows * cols):
        if rng.random() < share:
            constraints.append((trait if rng.random() < (0.7 if is_apart else 0.5) else ~trait)[cell])
    genre = genre_with(shaded, *constraints)
    return genre, genre.puzzle([[None] * cols] * rows)


def tangled_case(rng):
    """Loose counts lead to conflicts, and so to explanations."""
    rows, cols = rng.randint(4, 6), rng.randint(4, 6)
    constraints = [r.connected(trait, to_border=rng.random() < 0.4) for trait in (shaded, ~shaded)]
    constraints += [r.no_square(shaded), r.no_square(~shaded)]
    for cell in rng.sample(cells_in(rows, cols), rng.randint(2, rows * cols // 2)):
        constraints.append(r.count(shaded[cell.touching], range(rng.randrange(2), 9, 2)))
    genre = genre_with(shaded, *constraints)
    return genre, genre.puzzle([[None] * cols] * rows)


def is_odd(*values):
    return sum(values) % 2 == 1


def digits_case(rng):
    rows, cols, lowest = rng.randint(1, 3), rng.randint(1, 4), rng.choice([1, 1, 1, 0, 2, -2])
    values = range(lowest, lowest + rng.randint(1, 5))
    digit = r.Digits(values, givens=number)
    hidden = [rng.choice(values) for _ in range(rows * cols)]

    def any_constraint(kinds):
        cells = rng.sample(cells_in(rows, cols), rng.randint(0, min(len(hidden), 5)))
        kind = rng.choice(kinds)
        if kind in ("distinct", "numbered", "different") and rng.random() < 0.9:
            cells = list({hidden[cell]: cell for cell in cells}.values())
        group, amount = digit[cells], sum(hidden[cell] for cell in cells) + (rng.random() < 0.05)
        if kind == "makes" and lowest > 0 and cells:
            return r.makes(group, rng.choice([amount, amount, 0, 1, 2, 4]), rng.choice([None, None, *"+-*/"]))
        if kind == "in_view" and lowest > 0:
            return r.in_view(group, rng.randint(1, 2))
        if kind == "apart":
            return r.count_each(digit.being(rng.choice(values)), [cells], r.at_most(1))
        if kind == "satisfy":
            return r.satisfy(digit[cells[:3]], is_odd)
        if kind in ("total", "different"):
            return r.total(group, amount, different=kind == "different")
        return r.numbered(group) if kind == "numbered" and lowest == 1 else r.distinct(group)

    kinds = ["distinct", "distinct", "numbered"]
    if rng.random() < 0.8:
        kinds += ["different", "different", "total", "makes", "in_view", "apart", "satisfy"]
    genre = genre_with(digit, *(any_constraint(kinds) for _ in range(rng.randint(1, 6))))
    clues = [max(value, 0) for value in hidden]
    return genre, genre.puzzle(thinned(rng, [clues[at : at + cols] for at in range(0, len(clues), cols)]))


@pytest.mark.parametrize("case", [loop_case, tally_case, connected_case, tangled_case, digits_case])
def test_search_finds_just_the_solutions_of_the_plain_model(case):
    assert {agree(*case(random.Random(seed))) for seed in range(500)} == {0, 1, 2}


@pytest.mark.parametrize("values", [range(1, 2), range(1, 3)])
def test_a_given_cannot_stay_in_a_cell_that_takes_no_digit(values):
    genre = genre_with(r.Digits(values, except_on=number.showing(1), givens=number))
    assert agree(genre, genre.puzzle([[1, None]])) == 0
