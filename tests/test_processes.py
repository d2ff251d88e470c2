"""cluegrid as a process: its streams, its threads, its drafts, and its start and end."""

import os
import subprocess
import sys
import threading

import pytest
from running import (
    COMMAND,
    ENDLESS_COUNT,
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
from cluegrid.core import files
from cluegrid.core.files import replacing
from cluegrid.genres.gridflip import workers

PYTHON = [sys.executable, "-c"]


def ended(*arguments, text=QUICK, **options):
    """(exit status, standard output, standard error)"""
    with started(*arguments, **options) as process:
        streams = process.communicate(text, PATIENCE)
    return process.returncode, *streams


@posix_only("/dev/stdout")
@pytest.mark.parametrize(
    "line",
    [
        '"$@" -o /dev/stdout | cat',
        '"$@" -o >(cat)',
        'echo before >log; "$@" -o /dev/stdout >>log; grep -q before log && tail -n 1 log',
    ],
)
def test_output_can_be_named_as_a_stream(run, tmp_path, line):
    converting = ["convert", "--to", "json"]
    shell = ["bash", "-c", line, "bash", *COMMAND]
    assert ended(*converting, program=shell, cwd=tmp_path) == (0, run(*converting, input=QUICK).stdout, "")


@posix_only("fork, after which to close one")
@pytest.mark.parametrize("closed", [0, 1, 2])
def test_a_closed_stream_stops_nothing(run, tmp_path, closed):
    assert ended("solve", QUICK, text=None, before=lambda: os.close(closed))[::2] == (0, "")
    out = tmp_path / "out.jsonl"
    assert (
        ended("solve", QUICK, QUICK, "-j", 2, "-o", out, text=None, before=lambda: os.close(closed))[0] == 0
    )
    assert out.read_text() == run("solve", "--json", QUICK, QUICK).stdout


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
def test_a_full_standard_output_is_one_error():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        status, _, noted = ended("solve", stdout=full)
    assert status == 2 and noted.startswith("Error: ") and noted.count("\n") == 1


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_redirected_streams_are_utf_8_with_plain_newlines(encoding):
    command, environment = [*COMMAND, "solve", "-", "żółw.txt"], os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run(command, input=QUICK.encode(), capture_output=True, env=environment, check=False)
    assert "┌───────┐\n│ 3   3 │\n└───────┘\n" in done.stdout.decode()
    assert done.stderr.decode() == "Error: żółw.txt: no such file\n"


def test_ctrl_c_during_start_up():
    script = """
import signal, sys
from cluegrid.__main__ import run
sys.addaudithook(lambda event, about: event == "import" and about[0] == "click" and signal.raise_signal(2))
run()
"""
    assert ended(script, program=PYTHON) == (130, "", "Interrupted.\n")


def test_ctrl_c_during_a_large_png(tmp_path):
    with started("draw", "-g", "fillapix", str([[1] * 60] * 60), "-o", tmp_path / "a.png") as process:
        # In a virtual environment on Windows, an idle launcher stands before it.
        renderer = until(
            lambda: [each for each in workers_of(process, "resvg_py") if each.cpu_times().user > 0.02]
        )[-1]
        renderer.suspend()  # So that it cannot end by finishing.
        press_ctrl_c(process)
        assert (process.wait(PATIENCE), process.stderr.read()) == (130, "Interrupted.\n")
    assert until(lambda: is_gone(renderer)) and not list(tmp_path.iterdir())


@pytest.mark.kernel
@pytest.mark.parametrize(
    ("call", "record"),
    [("count(puzzle, None, ", ENDLESS_COUNT), ("solve(puzzle, ", gridflip(50))],
    ids=["search", "flips"],
)
def test_python_can_exit_while_a_daemon_thread_searches(call, record):
    script = f"""
import sys, threading, cluegrid
class Counting(cluegrid.Deadline):
    @property
    def expired(self):
        looks.release()
        return False
class SlowToGo:
    def __del__(self, lock=threading.Lock()):
        lock.acquire()
        lock.acquire(timeout=0.3)
looks, puzzle = threading.Semaphore(0), cluegrid.parse(input())
sys.modules["slow to go"] = SlowToGo()
threading.Thread(target=lambda: cluegrid.{call}Counting()), daemon=True).start()
for _ in range(10):
    looks.acquire()
"""
    assert ended(script, program=PYTHON, text=record) == (0, "", "")


@posix_only("fork server")
def test_a_fork_server_that_a_batch_starts_still_passes_on_ctrl_c():
    script = """
import multiprocessing, signal, cluegrid
multiprocessing.set_start_method("forkserver")
print(list(cluegrid.batch(abs, [-1, -2], jobs=2)))
with multiprocessing.Pool(1) as pool:
    print(pool.apply(signal.pthread_sigmask, (signal.SIG_BLOCK, [])))
"""
    assert ended(script, program=PYTHON) == (0, "[1, 2]\nset()\n", "")


@pytest.mark.parametrize("allowed", [0, 1, 2, 1024])
def test_gridflip_takes_a_thread_a_core_at_most_and_does_without(run, monkeypatch, allowed):
    alone, real, threads = run("solve", gridflip(27)), threading.Thread.start, []

    def start(thread):
        if len(threads) >= allowed:
            raise RuntimeError("can't start new thread")
        threads.append(thread.name)
        real(thread)

    monkeypatch.setattr(threading.Thread, "start", start)
    monkeypatch.setattr(workers, "_cores", lambda: 2)
    shared = run("solve", gridflip(27), "--jobs", 1024)
    assert (shared.exit_code, shared.stdout) == (0, alone.stdout)
    assert min(allowed, 2) <= len(threads) <= 3  # One reads the input.


def test_the_draft_of_a_killed_writer_goes_and_that_of_a_live_one_stays(tmp_path):
    script = f"""
from cluegrid.core.files import replacing
with replacing({str(target := tmp_path / "a.svg")!r}):
    print(flush=True)
    input()
"""
    (other := tmp_path / ".a.svg.notes.tmp").touch()
    with started(script, program=PYTHON, stderr=subprocess.DEVNULL) as process:
        process.stdout.readline()
        for path in tmp_path.iterdir():
            os.utime(path, (0, 0))
        cluegrid.save_picture(cluegrid.parse(QUICK), target)
        assert len(list(tmp_path.iterdir())) == 3
    files._drafts_in.cache_clear()
    with replacing(target) as file:
        file.write(b"new")
    assert set(tmp_path.iterdir()) == {target, other}


def test_resuming_clears_the_drafts_of_a_killed_batch(run, tmp_path):
    run("solve", "-o", out := tmp_path / "out.jsonl", input=QUICK)
    (draft := tmp_path / ".out.jsonl.job.0123abcd.tmp").touch()
    os.utime(draft, (0, 0))
    files._drafts_in.cache_clear()
    run("solve", "-o", out, "--resume", input=QUICK)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.jsonl", "out.jsonl.job"]


def test_a_fresh_draft_stays_though_it_is_not_locked_yet(tmp_path):
    (draft := tmp_path / ".a.svg.0123abcd.tmp").touch()
    with replacing(tmp_path / "a.svg") as file:
        file.write(b"new")
    assert draft.exists()


def test_a_folder_is_listed_once_for_many_files(tmp_path, monkeypatch):
    listed, real = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda folder: listed.append(folder) or real(folder))
    for name in "abc":
        with replacing(tmp_path / name) as file:
            file.write(b"new")
    assert listed.count(tmp_path) == 1
