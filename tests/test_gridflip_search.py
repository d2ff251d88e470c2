"""Gridflip's search and kernel, against brute force."""

import multiprocessing
import random
import signal
import threading
from array import array
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import chain, product

import numpy as np
import pytest

from cluegrid.core.deadline import Deadline
from cluegrid.core.errors import PuzzleError
from cluegrid.genres.gridflip import rules, search, workers
from cluegrid.genres.gridflip.puzzle import Gridflip
from cluegrid.genres.gridflip.tasks import NO_BOUND, OBJECTIVES, Grid
from cluegrid.kernel._flips import BEST_INSTRUCTIONS

pytestmark = pytest.mark.kernel

INSTRUCTION_SETS = range(BEST_INSTRUCTIONS + 1)
GOALS = list(product(OBJECTIVES, (False, True)))


def solve(values, timeout=None, **options):
    return search.solve(Gridflip(values), Deadline.of(timeout), **options)


def random_grid(rows, cols, largest, seed=0):
    return np.random.default_rng(seed).integers(-largest, largest + 1, (rows, cols)).tolist()


def cost(objective, total, flips):
    return {"min-total": total, "max-total": -total, "fewest-flips": flips, "any": 0 * total}[objective]


def brute_force(values):
    """The least cost for each goal, or None, from every pattern of row flips and of column flips."""
    grid = np.array(values, dtype=np.int64)
    down, across = (np.array(list(product((1, -1), repeat=count))) for count in grid.shape)
    least = np.full((len(down), len(across)), NO_BOUND)
    for signs, sums in zip(down.T, grid @ across.T, strict=True):
        np.minimum(least, np.outer(signs, sums), out=least)
    for sums, signs in zip((down @ grid).T, across.T, strict=True):
        np.minimum(least, np.outer(sums, signs), out=least)
    totals = down @ grid @ across.T
    flips = np.add.outer((down < 0).sum(1), (across < 0).sum(1))
    return {
        (objective, strict): min(cost(objective, totals, flips)[least >= strict].tolist(), default=None)
        for objective, strict in GOALS
    }


def checked_cost(values, solution, objective, strict):
    row_sums, col_sums = rules.line_sums(Gridflip(values).flipped(solution))
    assert min(row_sums + col_sums) >= strict
    return cost(objective, sum(row_sums), len(solution["rows"]) + len(solution["cols"]))


def assert_exact(values):
    for (objective, strict), least in brute_force(values).items():
        result = solve(values, objective=objective, strict=strict)
        assert result.status == ("none" if least is None else "optimal"), (values, objective, strict)
        if least is not None:
            assert checked_cost(values, result.solution, objective, strict) == least, (
                values,
                objective,
                strict,
            )
            assert result.solution == rules.read_solution(result.puzzle, result.solution)


@pytest.mark.parametrize("largest", [1, 2, 9, 1000, 2**62 // 37])
def test_small_grids_match_brute_force(largest):
    for seed, (rows, cols) in enumerate(product(range(1, 7), repeat=2)):
        assert_exact(random_grid(rows, cols, largest, seed))


def test_grids_of_zero_sum_rows_match_brute_force():
    rng = random.Random(2)
    for seed in range(100):
        values = random_grid(rng.randint(2, 11), rng.randint(1, 3), rng.choice((1, 3, 40)), seed)
        assert_exact([[*row, rng.choice((0, 0, 0, 1)) - sum(row)] for row in values])


@pytest.mark.parametrize(
    "values",
    [[[0]], [[0, 0], [0, 0]], [[1 - 2**62]], [[2**61 - 1], [-(2**61)]], [[2**60 - 1, 1 - 2**60]] * 2],
)
def test_extreme_grids_match_brute_force(values):
    assert_exact(values)


def lane_grids():
    """Grids wide enough for the vector code: for each lane width, and on both sides of its limit."""
    for seed, largest in enumerate([1, 1, 2, 5, 100, 3000, 10**6, 2 * 10**8, 10**13, 2**62 // 82]):
        yield random_grid(9, 9, largest, seed)
    for scale in (20, 5000, 2**40):
        yield (scale * np.array(random_grid(9, 9, 1, scale))).tolist()
    for bits, excess in product((7, 15, 31), (-1, 0)):
        values = random_grid(9, 9, 2, bits)
        values[0][0] = 2**bits + excess - sum(map(abs, values[0][1:]))
        yield values


@pytest.mark.parametrize("values", list(lane_grids()))
def test_the_walk_alone_matches_brute_force_in_every_instruction_set(values):
    cells = array("q", chain.from_iterable(values)).tobytes()
    for (objective, strict), least in brute_force(values).items():
        kernel = Grid(cells, 9, objective, strict).kernel
        bounds = [NO_BOUND] if least is None else [NO_BOUND, least + 1]
        outcomes = {kernel.walk(b"", bound, bool, each) for bound in bounds for each in INSTRUCTION_SETS}
        assert len(outcomes) == 1
        found, rows, cols, finished = outcomes.pop()
        assert finished
        assert found == (NO_BOUND if least is None else least)
        if least is not None:
            solution = {"rows": np.flatnonzero(list(rows)), "cols": np.flatnonzero(list(cols))}
            assert checked_cost(values, solution, objective, strict) == least


@pytest.mark.parametrize("largest", [1, 3, 900, 10**7, 10**15])
def test_the_sieve_loses_nothing_on_rows_of_many_vectors(largest):
    """With no free columns the walk judges a single pattern, and so does not use the sieve."""
    cells = array("q", chain.from_iterable(random_grid(37, 10, largest))).tobytes()
    for objective, strict in GOALS:
        kernel = Grid(cells, 10, objective, strict).kernel
        least = min(kernel.walk(bytes(fixed), NO_BOUND, bool)[0] for fixed in product((0, 1), repeat=10))
        for bound, each in product((NO_BOUND, min(least + 9, NO_BOUND)), INSTRUCTION_SETS):
            assert kernel.walk(b"", bound, bool, each)[0] == least


def test_many_equal_zero_sum_rows_do_not_blow_up():
    result = solve([[3, -3]] * 201 + [[2, -2]] * 2 + [[6, -6]] * 100)
    assert (result.status, result.total) == ("optimal", 2 * (603 + 4 + 600))


@pytest.fixture
def small_slices(monkeypatch):
    monkeypatch.setattr(search, "_SLICE_WORK_BITS", range(13, 14))


@pytest.fixture(scope="module")
def processes():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.mark.parametrize(("objective", "strict"), GOALS)
def test_the_flips_do_not_depend_on_who_searches(objective, strict, processes, request):
    goal = {"objective": objective, "strict": strict}
    grids = [random_grid(15, 14, 1, seed) for seed in range(3)]
    alone = [solve(values, **goal) for values in grids]
    request.getfixturevalue("small_slices")
    for options in ({}, {"jobs": 3}, {"executor": processes}):
        assert [solve(values, **goal, **options) for values in grids] == alone


def test_a_slice_that_outlasts_its_lease_is_sent_again(monkeypatch):
    values = random_grid(400, 17, 10**12)
    monkeypatch.setattr(workers, "_FIRST_LEASE_SECONDS", 0.0001)
    with ThreadPoolExecutor(2) as pool:
        assert solve(values, executor=pool) == solve(values)


def test_progress_rises_to_the_total_on_the_calling_thread(small_slices, monkeypatch):
    monkeypatch.setattr(search, "_PROGRESS_SECONDS", 0)
    calls = []
    solve(
        random_grid(14, 14, 50), jobs=2, progress=lambda *call: calls.append((*call, threading.get_ident()))
    )
    assert calls == sorted(calls)
    assert len(set(calls)) > 2
    assert calls[-1][0] == 2**13
    assert {call[1:] for call in calls} == {(2**13, threading.get_ident())}


def partition_grid():
    """Two columns, but a total of 0 needs an even split of 70 large numbers: all the time goes there."""
    rng = random.Random(3)
    numbers = [rng.getrandbits(54) for _ in range(70)]
    numbers[0] += sum(numbers) % 2
    return [[number, -number] for number in numbers]


ENDLESS = [random_grid(60, 60, 100), random_grid(90, 70, 100), partition_grid()]


@pytest.mark.parametrize("values", ENDLESS)
@pytest.mark.parametrize(("timeout", "jobs"), [(0, 1), (0.03, 1), (0.03, 2)])
def test_a_timeout_gives_the_best_found(values, timeout, jobs):
    result = solve(values, timeout, jobs=jobs)
    assert result.status == "feasible"
    assert rules.broken(result.puzzle, result.solution) == []


def test_a_timeout_without_an_answer_proves_nothing():
    """The last two rows and columns can never all be positive, but only a full walk would show it."""
    values = [[*row, 0, 0] for row in random_grid(50, 50, 9)] + [[0] * 50 + [1, 1], [0] * 50 + [1, -1]]
    assert solve(values, 0.03, strict=True).status == "timeout"


@pytest.mark.parametrize("values", ENDLESS)
@pytest.mark.parametrize("jobs", [1, 2])
def test_cancel_and_ctrl_c_stop_the_search(values, jobs):
    deadline = Deadline()
    threading.Timer(0.02, deadline.cancel).start()
    assert solve(values, deadline, jobs=jobs).status == "feasible"
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.02, signal.raise_signal, [signal.SIGINT]).start()
        solve(values, jobs=jobs)
    for thread in threading.enumerate():
        if thread.name.startswith("gridflip"):  # Ctrl-C came as it started, so the pool did not wait for it.
            thread.join(10)
            assert not thread.is_alive()


@pytest.mark.parametrize(("size", "largest", "strict"), [(1000, 100, False), (200, 1, True)])
def test_any_needs_no_walk(size, largest, strict):
    values = random_grid(size, size, largest)
    result = solve(values, objective="any", strict=strict)
    assert result.status == "optimal"
    assert checked_cost(values, result.solution, "any", strict) == 0


def test_bounds_prove_grids_too_large_to_walk():
    signs = np.random.default_rng(0).choice((1, -1), 80)
    assert solve(7 * np.outer(signs, signs), objective="max-total").total == 7 * 80 * 80
    assert solve(np.diag(signs * 3)).total == 240
    assert solve([[0] * 80] * 80).total == 0
    ones = np.ones((80, 80), dtype=int)
    ones[:, [5, 70]] = -1
    assert solve(ones, objective="fewest-flips").solution == {"rows": [], "cols": [5, 70]}


def test_a_line_of_zeros_explains_why_strict_is_impossible():
    result = solve([[1, 0], [2, 0]], strict=True)
    assert (result.status, result.reason) == (
        "none",
        "column 2 holds only zeros, so its sum can never be positive",
    )


@pytest.mark.parametrize("options", [{"objective": "least"}, {"jobs": 0}, {"jobs": 1.5}, {"strict": "no"}])
def test_bad_options_are_refused(options):
    with pytest.raises(PuzzleError, match=next(iter(options))):
        solve([[1]], **options)
