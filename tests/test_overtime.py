"""--timeout covers all the work on a puzzle. Each test cancels the deadline, and none waits for a clock."""

import importlib
import json
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest
from running import KILLED, QUICK, gridflip

import cluegrid
from cluegrid.batches import processes
from cluegrid.batches.executors import Borrowed
from cluegrid.book import pages
from cluegrid.cli import overtime, solving
from cluegrid.core.deadline import Deadline, outer_deadline
from cluegrid.core.errors import OutOfTime, PuzzleError
from cluegrid.draw import pictures, terminal
from cluegrid.formats import Entry
from cluegrid.genres.gridflip import reach
from cluegrid.operations import generate
from cluegrid.rules.sheet import Sheet

LONG = ["--timeout", 10**6]


def endless(*arguments, **options):
    """Work during which time runs out, and which never looks."""
    outer_deadline.get().cancel()
    while True:
        pass


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("solve", {"solution": None}),
        ("count", {"count": 0, "complete": False}),
        *((command, {}) for command in ("check", "hint", "explain", "grade", "candidates")),
    ],
)
def test_reading_a_puzzle_counts(run, monkeypatch, command, keys):
    monkeypatch.setattr(Entry, "load", endless)
    result = run(command, "-", "--json", *LONG, input=QUICK.replace("{", '{"id": 7, '))
    assert (result.exit_code, json.loads(result.stdout)) == (3, {"id": 7, "status": "timeout"} | keys)


@pytest.mark.parametrize("keys", [("id", "clues"), ("clues", "id")])
def test_a_long_record_keeps_its_id_wherever_that_stands(run, monkeypatch, keys):
    monkeypatch.setattr(Entry, "load", endless)
    record = {key: {"id": "long", "clues": [[None] * 50] * 50}[key] for key in keys}
    assert json.loads(run("solve", "--json", *LONG, input=json.dumps(record)).stdout)["id"] == "long"


def test_making_a_puzzle_counts(run, monkeypatch):
    monkeypatch.setattr(generate, "make", endless)
    result = run("generate", "shikaku", "--size", 3, *LONG)
    assert (result.exit_code, result.stderr) == (3, "Error: out of time\n")


def test_workers_are_told_the_timeout(run, monkeypatch):
    monkeypatch.setattr(Entry, "load", endless)
    with ThreadPoolExecutor(2) as pool:
        monkeypatch.setattr(processes, "Processes", lambda work, jobs, afresh: Borrowed(work, pool, jobs))
        assert run("solve", "--json", "-j", 2, *LONG, input=QUICK * 2).stdout.count('"timeout"') == 2


def test_reach_can_run_out_of_time(run, monkeypatch):
    monkeypatch.setattr(reach, "reach", endless)
    result = run("reach", gridflip(2), gridflip(2), *LONG)
    assert (result.exit_code, result.stdout) == (3, "Out of time.\n")


def test_a_slow_puzzle_costs_only_its_own_line(run, monkeypatch):
    real = Sheet.model
    monkeypatch.setattr(Sheet, "model", lambda sheet, p, *more: (endless if p.id else real)(sheet, p, *more))
    result = run("solve", "--json", *LONG, input=QUICK.replace("{", '{"id": 7, ') + QUICK)
    assert [json.loads(line)["status"] for line in result.stdout.splitlines()] == ["timeout", "unique"]


def test_the_flips_are_told_though_no_time_is_left_for_the_board(run, monkeypatch):
    monkeypatch.setattr(terminal, "as_text", endless)
    result = run("solve", "-g", "gridflip", "[-1 -2; 3 4]", *LONG)
    assert result.exit_code == 3 and "No time was left to show the board.\nFlip row 1." in result.stdout


@pytest.mark.parametrize("command", [["draw"], ["draw", "--solution"], ["solve"], ["audit"]])
def test_drawing_counts_and_leaves_no_file(run, monkeypatch, tmp_path, command):
    monkeypatch.setattr(pictures, "lower", endless)
    result = run(*command, "-o", tmp_path / "a.svg", *LONG, input=QUICK)
    assert result.exit_code == 3 and "Out of time" in result.output and not list(tmp_path.iterdir())
    assert ("Unique" in result.stdout) == (command[0] != "draw")


def test_a_search_for_the_best_leaves_time_for_its_picture(run, monkeypatch, tmp_path):
    given = []
    monkeypatch.setattr(solving, "Deadline", lambda seconds: given.append(seconds) or Deadline())
    for puzzle, more in (
        (gridflip(9), []),
        (QUICK, ["-o", tmp_path / "a.svg"]),
        (gridflip(9), ["-o", tmp_path / "b.svg"]),
    ):
        run("solve", puzzle, "--timeout", 100, *more)
    assert given[0] == given[1] == 100 > given[2] >= 50


def test_a_large_png_is_rendered_by_a_process_that_the_deadline_ends(monkeypatch, tmp_path):
    puzzle, renderers, real = cluegrid.FillAPix([[None] * 14] * 14), [], subprocess.Popen

    def start(*arguments, **options):
        renderers.append(real(*arguments, **options))
        outer_deadline.get().cancel()
        return renderers[-1]

    cluegrid.save_picture(puzzle, tmp_path / "whole.png")
    assert (tmp_path / "whole.png").read_bytes().startswith(b"\x89PNG")
    monkeypatch.setattr(subprocess, "Popen", start)
    with pytest.raises(OutOfTime), overtime.time_limit(10**6):
        cluegrid.save_picture(puzzle, tmp_path / "late.png")
    assert renderers[0].returncode == KILLED and not (tmp_path / "late.png").exists()


def outlast_the_grace():
    looks, real = threading.Semaphore(0), overtime._Limit.enforce
    with mock.patch.object(overtime._Limit, "enforce", lambda limit: (real(limit), looks.release())):
        for _ in range(2 * overtime._GRACE_LOOKS):
            looks.acquire()


@pytest.mark.parametrize(
    ("command", "answer", "method"),
    [("solve", cluegrid.Result, "_record"), ("audit", cluegrid.Audit, "to_dict")],
)
def test_an_answer_in_hand_is_not_lost(run, monkeypatch, command, answer, method):
    real = getattr(answer, method)

    def slow(result):
        outer_deadline.get().cancel()
        outlast_the_grace()
        return real(result)

    monkeypatch.setattr(answer, method, slow)
    assert json.loads(run(command, "--json", *LONG, input=QUICK).stdout)["status"] == "unique"


def test_an_import_is_never_cut_short(tmp_path, monkeypatch):
    (tmp_path / "slow_module.py").write_text(
        f"import {__name__}\n{__name__}.outlast_the_grace()\nwhole = True"
    )
    monkeypatch.syspath_prepend(tmp_path)
    with overtime.time_limit(0):
        assert importlib.import_module("slow_module").whole


def test_a_limit_within_a_limit_ends_no_later():
    with overtime.time_limit(0):
        assert Deadline(10**6).expired and not Deadline().expired
    assert not Deadline(10**6).expired


def test_running_out_of_time_is_never_taken_for_bad_input():
    with pytest.raises(OutOfTime), overtime.time_limit(10**6):
        try:
            endless()
        except OSError:
            raise PuzzleError("cannot read it") from None


def test_reading_a_puzzle_for_a_book_counts(run, monkeypatch, tmp_path):
    monkeypatch.setattr(Entry, "load", endless)
    result = run("book", "-o", tmp_path / "a.pdf", *LONG, input=QUICK)
    assert result.exit_code == 3 and "out of time" in result.stderr and not list(tmp_path.iterdir())


def test_setting_the_pages_of_a_book_counts(run, monkeypatch, tmp_path):
    monkeypatch.setattr(pages, "typeset", endless)
    result = run("book", "-o", tmp_path / "a.pdf", *LONG, input=QUICK)
    assert result.exit_code == 3 and "time ran out" in result.stderr and not list(tmp_path.iterdir())


def test_an_audit_that_never_began_has_every_key(run, monkeypatch):
    expected = cluegrid.audit(cluegrid.parse(QUICK), timeout=0).to_dict()
    monkeypatch.setattr(Entry, "load", endless)
    result = run("audit", "--json", *LONG, input=QUICK)
    assert (result.exit_code, json.loads(result.stdout)) == (3, expected)


@pytest.mark.parametrize(("needed", "given"), [(10, 50), (1000, 30)])
def test_a_search_can_leave_time_for_what_follows(monkeypatch, needed, given):
    monkeypatch.setattr(overtime, "monotonic", iter([0, 40]).__next__)
    with overtime.time_limit(100):
        monkeypatch.setattr(overtime, "Deadline", lambda seconds: seconds)
        assert overtime.sooner(100, needed) == given
