"""Loose boards that are too large for brute force. Here search learns from what its propagators explain.

A wrong explanation, implied rule or stage would lose some solutions, and other ones in another search.
"""

import random
from itertools import islice, pairwise, product

import pytest

import cluegrid
from cluegrid.genres import genre_named

pytestmark = pytest.mark.kernel

BOARDS, MOST = 3, 1500


def clued(rng, side, clues):
    cells = [*clues, *[None] * (side * side - len(clues))]
    rng.shuffle(cells)
    return {"clues": [cells[start : start + side] for start in range(0, len(cells), side)]}


def rooms(rng, side, count):
    centres = rng.sample([(row, col) for row in range(side) for col in range(side)], count)

    def nearest(row, col):
        return min(range(count), key=lambda k: abs(centres[k][0] - row) + abs(centres[k][1] - col))

    return {"regions": [[nearest(row, col) for col in range(side)] for row in range(side)]}


def sides(rng, side, numbers):
    return {"sides": {name: rng.choices([None, None, *numbers], k=side) for name in ("top", "left")}}


def centres(rng, side):
    """Of the boxes that some cuts across and down leave."""
    down, across = ([0, *sorted(rng.sample(range(1, side), 3)), side] for _ in range(2))
    middles = ([(start + stop - 1) / 2 for start, stop in pairwise(cuts)] for cuts in (down, across))
    return {"size": [side, side], "centres": list(map(list, product(*middles)))}


LOOSE = {
    "battleships": lambda rng: sides(rng, 7, [1, 2, 3, 4]) | {"fleet": [4, 3, 3, 2, 2, 1, 1]},
    "binairo": lambda rng: clued(rng, 8, [0, 1] * 6),
    "cave": lambda rng: clued(rng, 7, rng.choices(range(3, 9), k=6)),
    "fillomino": lambda rng: clued(rng, 6, rng.choices([2, 3, 4, 5, 6], k=14)),
    "galaxies": lambda rng: centres(rng, 8),
    "heyawake": lambda rng: clued(rng, 7, [8]) | {"regions": [[col // 5 for col in range(7)]] * 7},
    "kurodoko": lambda rng: clued(rng, 7, rng.choices(range(4, 10), k=5)),
    "lits": lambda rng: rooms(rng, 7, 5),
    "norinori": lambda rng: rooms(rng, 8, 10),
    "numberlink": lambda rng: clued(rng, 6, [1, 2, 3] * 2),
    "skyscrapers": lambda rng: sides(rng, 6, [2, 2, 3, 3, 4]),
    "slant": lambda rng: clued(rng, 7, rng.choices([1, 2, 2], k=9)),
    "tapa": lambda rng: clued(rng, 7, rng.choices([[3], [2], [4], [1, 2], [1, 1]], k=5)),
    "tents": lambda rng: clued(rng, 8, ["tree"] * 10) | sides(rng, 8, [None, 1, 2]),
    "yinyang": lambda rng: clued(rng, 7, ["black", "white"] * 3),
}


def listed(models, marks, rng):
    """The positions of the solutions that have the marks, from a random start."""
    for model in models:
        slots, puzzle, solver = model.slots, model.puzzle, model.solver()
        answer = genre_named(puzzle.genre).answer
        solver.prefer([2 * slot + rng.randrange(2) for slot in range(slots.count)])
        for place, value in marks:
            solver.add_clause([slots.literal(place, value)] if value in slots.values else [])
        while solver.next_solution():
            values = solver.values()
            is_whole = slots is puzzle.slots
            yield (
                values[: slots.count]
                if is_whole
                else answer.position_of(puzzle, answer.decode(model, values))
            )


@pytest.mark.parametrize("name", LOOSE)
def test_search_in_stages_and_with_implied_rules_finds_what_the_plain_rules_allow(name):
    genre, rng, deadline = genre_named(name), random.Random(name), cluegrid.Deadline()
    drafts = (genre.from_dict(LOOSE[name](rng)) for _ in range(300 * BOARDS))
    solvable = list(islice((each for each in drafts if cluegrid.count(each, 1).count), BOARDS))
    assert len(solvable) == BOARDS
    for puzzle in solvable:
        slots, plain = puzzle.slots, [genre.model(puzzle, deadline, for_marks=True)]
        first = next(listed(plain, [], rng))
        every = [(place, *slots.candidates(place, first)) for place in range(slots.places.count)]
        rng.shuffle(every)
        # Some places keep their values, until the rest have few enough solutions to list.
        for sixteenths in range(17):
            marks = every[: len(every) * sixteenths // 16]
            if len(right := list(islice(listed(plain, marks, rng), MOST))) < MOST:
                break
        found = islice(listed(genre.sheet.stages(puzzle, deadline), marks, rng), MOST)
        assert sorted(found) == sorted(set(right)) == sorted(right), puzzle.to_dict()
        assert not any(genre.sheet.broken(puzzle, each) for each in right[:: MOST // 10])
