"""What the benchmarks share: the reference material, clocks and tables."""

import importlib.util
import json
import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
CLUEGRID = str(Path(sys.executable).with_name("cluegrid"))


def load_yardstick():
    spec = importlib.util.spec_from_file_location("yardstick", SHARED / "yardstick.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def records(name):
    with (SHARED / "corpus" / f"{name}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def cpu_ms(function, *arguments, **options):
    """(CPU milliseconds, what the function returned)"""
    start = time.process_time()
    result = function(*arguments, **options)
    return 1000 * (time.process_time() - start), result


def run_process(*command):
    """(wall seconds, CPU seconds, peak MB) of a whole process, whose output is dropped."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0, command
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)
