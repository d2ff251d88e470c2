"""The command line as a real process, for tests of signals, pipes and workers."""

import json
import random
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil

COMMAND = [sys.executable, "-m", "cluegrid"]
PATIENCE = 30
QUICK = json.dumps({"genre": "slitherlink", "clues": [[3, 3]]}) + "\n"
ENDLESS_COUNT = json.dumps({"genre": "slitherlink", "clues": [[None] * 12] * 12}) + "\n"


def gridflip(side):
    chance = random.Random(side)
    values = [[chance.randint(-99, 99) for _ in range(side)] for _ in range(side)]
    return json.dumps({"genre": "gridflip", "values": values}) + "\n"


@contextmanager
def started(*arguments, program=COMMAND, before=lambda: None, **streams):
    def prepare():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Background jobs ignore it.
        before()

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    line = [*program, *map(str, arguments)]
    with subprocess.Popen(line, text=True, preexec_fn=prepare, start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def until(condition):
    end = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.01)
    return found


def workers_of(process):
    found = []
    for child in psutil.Process(process.pid).children():
        with suppress(psutil.Error):
            found += [child] * ("spawn_main" in " ".join(child.cmdline()))
    return found


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
