"""Workers: order, laziness, crashes, signals and pipes."""

import itertools
import json
import multiprocessing
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import nullcontext, suppress

import psutil
import pytest
from running import (
    ENDLESS_COUNT,
    KILLED,
    PATIENCE,
    QUICK,
    gridflip,
    is_gone,
    posix_only,
    press_ctrl_c,
    started,
    until,
    workers_of,
)

import cluegrid
from cluegrid.batches import processes
from cluegrid.batches.ordered import batch
from cluegrid.operations import solve as solving

EXAMPLES = [
    f"examples/{name}" for name in ("mixed.links", "draft-impossible.json", "none.txt", "gridflip.txt")
]


def uneven(number):
    time.sleep(0.1 * (600 <= number < 604))
    return 1 / (number - 7)


def fatal(number):
    if number in (0, 500):
        psutil.Process().kill()
    return number


@pytest.mark.parametrize("pool", [None, ThreadPoolExecutor, ProcessPoolExecutor])
def test_results_keep_their_order_and_errors_their_place(pool):
    with pool(2) if pool else nullcontext() as executor:
        found = batch(uneven, range(1000), 2, executor, on_error=lambda item, error: (item, type(error)))
        assert list(found) == [1 / (n - 7) if n != 7 else (7, ZeroDivisionError) for n in range(1000)]
        found = batch(uneven, range(1000), 2, executor)
        assert len(list(itertools.islice(found, 7))) == 7
        with pytest.raises(ZeroDivisionError):
            next(found)


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_error_in_the_items_comes_after_the_results_before_it(jobs):
    found = batch(abs, map(int, ["-1", "-2", "x"]), jobs)
    assert [next(found), next(found)] == [1, 2]
    with pytest.raises(ValueError, match="'x'"):
        next(found)


def test_endless_items_are_read_only_a_window_ahead():
    numbers = itertools.count()
    found = batch(abs, numbers, jobs=2)
    assert list(itertools.islice(found, 30_000)) == list(range(30_000))
    found.close()
    assert next(numbers) < 50_000
    assert not multiprocessing.active_children()


def test_a_crash_costs_only_its_own_item():
    found = batch(fatal, range(1000), jobs=2, on_error=lambda _, error: type(error))
    assert list(found) == [ChildProcessError if n in (0, 500) else n for n in range(1000)]


def test_a_result_that_cannot_travel_is_an_error():
    with pytest.raises(TypeError, match="pickle"):
        list(batch(memoryview, [b"x"], jobs=2))


def test_lack_of_memory_costs_only_its_own_line(run, monkeypatch):
    real = solving.solve
    monkeypatch.setattr(solving, "solve", lambda p, *a, **k: bytes(2**60) if p.id else real(p, *a, **k))
    result = run("solve", "--json", input=QUICK.replace("{", '{"id": 1, ') + QUICK)
    first, second = map(json.loads, result.stdout.splitlines())
    assert first == {"id": 1, "status": "error", "error": "standard input, line 1: out of memory"}
    assert (second["status"], result.exit_code) == ("unique", 2)


@pytest.mark.parametrize(
    "arguments",
    [
        *([command, "--json", *EXAMPLES] for command in ("solve", "count", "grade", "explain", "audit")),
        ["solve", *EXAMPLES],
        ["solve", "--all", *EXAMPLES],
        ["solve", "--to", "codingame", "2 2\n0 0\n0 2\n", "2 1\n2 0\n"],
        ["generate", "shikaku", "--size", "3x3", "--seed", 1, "--count", 12, "--distinct", "--steps"],
    ],
    ids=lambda arguments: " ".join(arguments[:2]),
)
def test_output_does_not_depend_on_jobs(run, arguments):
    alone, shared = run(*arguments), run(*arguments, "--jobs", 2)
    assert alone.stdout and (shared.stdout, shared.exit_code) == (alone.stdout, alone.exit_code)
    *notes, summary = shared.stderr.splitlines()
    assert notes == alone.stderr.splitlines() and " puzzles in " in summary


def test_pictures_are_numbered_in_input_order(run, tmp_path):
    run("solve", "examples/shikaku.txt", "examples/fillapix.txt", "-j", 2, "-o", tmp_path / "a.svg")
    assert "Shikaku" in (tmp_path / "a.svg").read_text() and "Fill" in (tmp_path / "a-2.svg").read_text()


def test_a_drawn_polygon_board_as_pdf(run, tmp_path):
    record = cluegrid.dumps(cluegrid.generate("slitherlink", 3, seed=1, tiling="honeycomb"))
    assert "to see it" in run("solve", input=record).stdout
    assert "to see it" not in run("solve", "-o", tmp_path / "a.pdf", input=record).stdout
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_one_puzzle_loads_nothing_for_batches():
    with started("solve", program=[sys.executable, "-X", "importtime", "-m", "cluegrid"]) as process:
        loaded = process.communicate(QUICK)[1]
    assert "cluegrid.cli.batch" in loaded
    assert not [name for name in ("multiprocessing", "tqdm", "batches", "concurrent") if name in loaded]


@posix_only("pseudo-terminals of this kind")
def test_a_terminal_gets_a_bar_a_summary_and_colour_from_workers():
    import termios

    near, far = os.openpty()
    termios.tcsetwinsize(far, (24, 100))
    options = {"stdout": far, "stderr": far, "env": os.environ | {"NO_COLOR": ""}}
    with started("solve", "-j", 2, **options) as process, os.fdopen(near, "rb", 0) as screen:
        os.close(far)
        process.stdin.write(QUICK * 3)
        process.stdin.close()
        shown = b""
        with suppress(OSError):
            while more := screen.read(4096):
                shown += more
    assert b" puzzles/s" in shown and b"\x1b[48" in shown and shown.endswith(b" s: 3 unique.\r\n")


@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
def test_lines_do_not_wait_for_input_or_for_slow_puzzles_and_workers_do_not_linger(ending):
    with started("count", "--json", "-j", 2) as process:
        for quick, slow in ((1, 0), (200, 0), (5, 2)):
            process.stdin.write(QUICK * quick + ENDLESS_COUNT * slow)
            process.stdin.flush()
            assert [json.loads(process.stdout.readline())["count"] for _ in range(quick)] == [1] * quick
        workers = workers_of(process)
        assert len(workers) == 2
        press_ctrl_c(process) if ending == "ctrl-c" else process.kill()
        ended = process.wait(PATIENCE), process.stderr.read()
        assert ended == ((130, "Interrupted.\n") if ending == "ctrl-c" else (KILLED, ""))
        until(lambda: all(map(is_gone, workers)))


def test_ctrl_c_ends_a_wait_for_input():
    with started("solve", "--json", "-j", 2) as process:
        process.stdin.write(QUICK)
        process.stdin.flush()
        process.stdout.readline()
        press_ctrl_c(process)
        assert (process.wait(PATIENCE), process.stderr.read()) == (130, "Interrupted.\n")


def test_more_workers_than_can_be_awaited_at_once(monkeypatch):
    calls, wait = [], processes.wait
    monkeypatch.setattr(processes, "_MOST_AWAITED", 2)
    monkeypatch.setattr(processes, "wait", lambda *given: calls.append(given) or wait(*given))
    assert list(batch(time.sleep, [0.05] * 12, jobs=5)) == [None] * 12
    assert max(len(pipes) for pipes, _ in calls) == 2 and any(
        pipes and not seconds for pipes, seconds in calls
    )


def test_a_closed_pipe_ends_quietly():
    with started("generate", "shikaku", "--size", 5, "--level", 1, "--count", 10**9, "-j", 2) as process:
        process.stdout.readline()
        workers = workers_of(process)
        process.stdout.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")
    assert workers and all(map(is_gone, workers))


def test_a_worker_killed_from_outside_costs_nothing(run):
    arguments = ["generate", "shikaku", "--size", 5, "--level", 1, "--count", 400, "--seed", 1]
    with started(*arguments, "-j", 2) as process:
        first = process.stdout.readline()
        workers_of(process)[0].kill()
        assert first + process.stdout.read() == run(*arguments).stdout


def test_ctrl_c_in_one_long_search_prints_the_best_so_far():
    with started("solve", "-j", 2, gridflip(44)) as process:
        watched = psutil.Process(process.pid)
        until(lambda: watched.num_threads() > 2 and watched.cpu_times().user > 1.2)
        assert not workers_of(process)
        press_ctrl_c(process)
        printed, noted = process.communicate(timeout=PATIENCE)
    assert "Stopped early: this is the best found" in printed
    assert (process.returncode, noted) == (130, "Interrupted.\n")


def test_a_mistyped_input_does_not_cost_the_results_it_would_overwrite(run, tmp_path):
    (results := tmp_path / "done.jsonl").write_text("earlier\n")
    refused = run("solve", "missing.jsonl", "-o", results, "--force")
    assert (refused.exit_code, results.read_text()) == (2, "earlier\n")
    assert "no such file" in refused.stderr
