"""Counting and listing Gridflip's solutions."""

import json
import random
import tracemalloc
from itertools import islice, product
from math import comb

import numpy as np
import pytest
from click.testing import CliRunner

import cluegrid
from cluegrid import Gridflip
from cluegrid.cli import main
from cluegrid.genres.gridflip import census


def brute_force(values):
    """Each solution as the signs of all its lines, in the spelling that spares the first row."""
    grid, found = np.array(values), []
    cols = np.array(list(product((1, -1), repeat=grid.shape[1])))
    for rows in product((1, -1), repeat=grid.shape[0] - 1):
        turned = grid * np.array([1, *rows])[:, None]
        valid = (cols @ turned.T >= 0).all(axis=1) & (cols * turned.sum(axis=0) >= 0).all(axis=1)
        found += [(1, *rows, *each) for each in cols[valid].tolist()]
    return sorted(found)


def assert_exact(values):
    puzzle, height, width = Gridflip(values), len(values), len(values[0])
    listed = []
    for solution in cluegrid.solutions(puzzle):
        assert 2 * (len(solution["rows"]) + len(solution["cols"])) <= height + width
        flipped = [k in solution["rows"] for k in range(height)] + [
            k in solution["cols"] for k in range(width)
        ]
        listed.append(tuple(1 if flip == flipped[0] else -1 for flip in flipped))
    assert sorted(listed) == brute_force(values)
    assert cluegrid.count(puzzle).to_dict() == {"id": None, "count": len(listed), "complete": True}


@pytest.mark.parametrize("largest", [0, 1, 2, 100, 10**13])
def test_small_grids_match_brute_force(largest):
    chance = random.Random(largest)
    for height, width in product(range(1, 6), repeat=2):
        assert_exact([[chance.randint(-largest, largest) for _ in range(width)] for _ in range(height)])


@pytest.mark.parametrize("largest", [1, 9, 5000])
def test_grids_wide_enough_for_the_sieve_and_for_slices_match_brute_force(largest, monkeypatch):
    monkeypatch.setattr(census, "_SLICE_COLS", 8)
    monkeypatch.setattr(census, "_MOST_SUMS_HELD", 2)
    chance = random.Random(largest)
    assert_exact([[chance.randint(-largest, largest) for _ in range(11)] for _ in range(10)])


def test_counts_too_large_to_list_are_exact():
    assert cluegrid.count(Gridflip([[1, -1]] * 100)).count == comb(100, 50) + 1
    assert cluegrid.count(Gridflip([[0] * 60] * 60)).count == 2**119
    assert len(list(islice(cluegrid.solutions(Gridflip([[1, -1]] * 3000)), 3))) == 3


def test_a_limit_or_a_timeout_leaves_the_count_incomplete():
    puzzle = Gridflip([[0, 0], [0, 0]])
    assert [(found.count, found.complete) for found in (cluegrid.count(puzzle, n) for n in (7, 8))] == [
        (7, False),
        (8, True),
    ]
    large = Gridflip(np.random.default_rng(1).integers(-99, 99, (70, 70)))
    found = cluegrid.count(large, timeout=0.02)
    assert found.timed_out and not found.complete


def test_the_commands_agree():
    def run(*command):
        record = json.dumps({"genre": "gridflip", "values": [[2, -3], [-3, 2], [1, 1]]})
        return json.loads(CliRunner().invoke(main, [*command, "--json", "-"], input=record).stdout)

    expected = len(brute_force([[2, -3], [-3, 2], [1, 1]]))
    assert run("count")["count"] == len(run("solve", "--all")["solutions"]) == expected


def test_a_tall_grid_gives_its_first_solutions_before_it_holds_the_rest():
    puzzle = Gridflip(np.random.default_rng(1).integers(-999, 999, (1000, 18)))
    tracemalloc.start()
    try:
        assert cluegrid.count(puzzle, 2) == cluegrid.Count(puzzle, 2, complete=False)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()
