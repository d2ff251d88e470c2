"""What the benchmarks share: the reference material, clocks and tables."""

import importlib.util
import json
import os
import subprocess
import sys
import time
from pathlib import Path

# Idle threads of NumPy's would spin, and count as the CPU time of whatever ran next.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
CLUEGRID = str(Path(sys.executable).with_name("cluegrid"))


def load_yardstick():
    spec = importlib.util.spec_from_file_location("yardstick", SHARED / "yardstick.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def json_lines(*paths):
    for path in paths:
        with path.open(encoding="utf-8") as file:
            yield from map(json.loads, file)


def records(name):
    return list(json_lines(SHARED / "corpus" / f"{name}.jsonl"))


def lines(name):
    return list(json_lines(SHARED / "genres" / f"{name}.jsonl"))


def cpu_ms(function, *arguments, **options):
    """(CPU milliseconds, what the function returned)"""
    start = time.process_time()
    result = function(*arguments, **options)
    return 1000 * (time.process_time() - start), result


def wall_ms(function, *arguments, **options):
    """(wall-clock milliseconds, what the function returned)"""
    start = time.perf_counter()
    result = function(*arguments, **options)
    return 1000 * (time.perf_counter() - start), result


def run_process(*command, stdin=None, stdout=subprocess.DEVNULL, statuses=(0,)):
    """(wall seconds, CPU seconds, peak MB) of a whole process.

    On Linux a child's peak starts at its parent's size, so measure memory from a small process.
    """
    start = time.perf_counter()
    process = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in statuses, command
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def figure(number):
    """Three significant digits, and never an exponent."""
    return f"{number:,.0f}" if number >= 99.95 else f"{number:#.3g}" if number >= 0.001 else f"{number:.4f}"


def table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)
